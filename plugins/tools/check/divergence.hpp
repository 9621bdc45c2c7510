// Where two runs first differ, and whose doing that is.
#pragma once

#include <fmt/format.h>
#include <spinneret/tracer.h>

#include <algorithm>
#include <optional>
#include <spinneret/child.hpp>

namespace spn::check {

using std::chrono::milliseconds;

template <class Options>
void describe_patience(Fields<Options>& field) {
  field(&Options::patience, "patience", "Milliseconds of work on one command that count as a hang")
      .range(1, 3'600'000);
}

// So that what a plugin reads from time() is sure to have changed.
inline void await_second_after(std::time_t then) {
  while (std::time(nullptr) == then) std::this_thread::sleep_for(milliseconds(10));
}

// One line of a trace: see trace_file.hpp. With no turn, it stands for the trace's end.
struct TraceLine {
  TraceLine() = default;
  explicit TraceLine(std::string_view line) {
    auto fields = split_at('\t', line);
    fields.resize(7);
    auto next = fields.begin();
    for (std::string* field : {&turn, &event, &plugin, &handler, &subject, &sign, &value})
      *field = *next++;
  }

  bool is_attributed() const { return !plugin.empty(); }
  bool is_command() const { return sign == ">"; }
  std::string handler_name() const {
    return fmt::format(R"(the {} handler "{}" of {})", event, handler, plugin);
  }

  std::string describe() const {
    if (turn.empty()) return "has ended";
    if (sign == "#") return fmt::format("ends the command with {} as {}", subject, value);
    if (is_command()) return "ends the command " + value;
    const std::string what = sign == "="
                                 ? fmt::format("sets {} to {}", subject, value)
                                 : fmt::format("draws {} of {} from {}", value, sign, subject);
    return is_attributed() ? handler_name() + " " + what : what;
  }

  std::string turn, event, plugin, handler, subject, sign, value;
};

struct Divergence {
  std::string describe(std::string_view first_name, std::string_view second_name) const {
    const TraceLine& cause = lines.at(odd_one);
    const size_t width = std::max(first_name.size(), second_name.size());
    const std::string heading =
        by_choice()
            ? fmt::format("The runs part at command {}, which is not the same in both.", command)
            : fmt::format("The runs part on turn {}, in {}, over {}.", cause.turn,
                          cause.is_attributed() ? cause.handler_name() : place(), cause.subject);
    const auto said = [&](const TraceLine& line) {
      return by_choice() ? line.value : line.describe();
    };
    return fmt::format("{}\n  {:{}}  {}\n  {:{}}  {}", heading, first_name, width, said(lines[0]),
                       second_name, width, said(lines[1]));
  }
  // The players differ, and no handler is to blame.
  bool by_choice() const {
    return lines[0].is_command() && lines[1].is_command() && lines[0].value != lines[1].value;
  }
  bool is_attributed() const { return lines.at(odd_one).is_attributed(); }

  bool names_a_field() const { return lines.at(odd_one).sign == "="; }
  bool second_has_ended() const { return lines[1].turn.empty(); }
  // A scenario's steps count as commands, and go by their own names.
  std::string place() const {
    return under_way.starts_with("steps[") ? under_way : fmt::format("command {}", command);
  }

  int64_t command = 1;
  std::string under_way;  // That command, as the first run has it.
  std::array<TraceLine, 2> lines;
  size_t odd_one = 0;  // The deed that the other run leaves out, if one does.
};

inline std::vector<std::string_view> compared_lines(std::string_view trace) {
  auto lines = split_at('\n', trace);
  std::erase_if(lines, [](std::string_view line) { return line.starts_with('#'); });
  for (std::string_view& line : lines) line.remove_suffix(line.ends_with('\r') ? 1 : 0);
  return lines;
}

inline std::optional<Divergence> compare(std::string_view first_trace,
                                         std::string_view second_trace) {
  const auto first = compared_lines(first_trace);
  const auto second = compared_lines(second_trace);
  const auto [left, right] =
      std::mismatch(first.begin(), first.end(), second.begin(), second.end());
  if (left == first.end() && right == second.end()) return std::nullopt;

  Divergence divergence;
  const auto is_command = [](std::string_view line) {
    return line.find("\tcommand\t>\t") != std::string_view::npos;
  };
  const auto command_under_way = [&](auto from, auto end) {
    const auto found = std::find_if(from, end, is_command);
    return found != end ? TraceLine(*found) : TraceLine();
  };
  divergence.command += std::count_if(first.begin(), left, is_command);
  divergence.lines = {command_under_way(left, first.end()), command_under_way(right, second.end())};
  divergence.under_way = divergence.lines[0].value;
  if (divergence.by_choice()) return divergence;
  divergence.lines = {left != first.end() ? TraceLine(*left) : TraceLine(),
                      right != second.end() ? TraceLine(*right) : TraceLine()};
  // If a run goes on to do what the other does now, it has done something extra first.
  const auto blame = [](auto own, auto end, const TraceLine& mine, const TraceLine& other) {
    const auto matches = [&](std::string_view line) {
      const TraceLine later(line);
      return later.handler_name() == other.handler_name() && later.subject == other.subject;
    };
    constexpr ptrdiff_t horizon = 2000;
    const ptrdiff_t reach = std::min(end - own, horizon);
    const ptrdiff_t extra = std::find_if(own, own + reach, matches) - own;
    return std::tuple(own != end, mine.is_attributed(), extra < reach ? -extra : -horizon);
  };
  const auto& [a, b] = divergence.lines;
  divergence.odd_one = blame(right, second.end(), b, a) > blame(left, first.end(), a, b) ? 1 : 0;
  return divergence;
}

// Runs both sides again with the parting in focus. What comes and goes gets more tries: one with
// the clock moved on, and one with everything in focus.
inline Divergence pinpoint(const Divergence& rough, const Invocation& first,
                           const Invocation& second, milliseconds patience) {
  if (rough.by_choice()) return rough;
  bool apart = false;
  for (const int64_t focus : {rough.command, rough.command, int64_t{SPN_FOCUS_ALL}}) {
    const auto trace = [&](const Invocation& side) {
      return Child(side + Child::trace_option + fmt::format("--focus={}", focus))
          .finish(patience)
          .trace;
    };
    const std::string one = trace(first);
    if (std::exchange(apart, true)) await_second_after(std::time(nullptr));
    const auto closer = compare(one, trace(second));
    if (closer && (closer->is_attributed() || closer->names_a_field())) return *closer;
  }
  return rough;
}

}  // namespace spn::check
