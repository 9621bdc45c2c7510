// `spinneret diverge`.
#pragma once

#include "divergence.hpp"
#include "trace_file.hpp"

namespace spn::check {

struct DivergeOptions {
  Text file{}, file2{};
  spn_text_list with{};
  Text adding{}, without{};
  int32_t patience = Child::usual_patience.count();

  bool has_other_packs() const { return with.size + adding.size + without.size > 0; }

  static void describe(Fields<DivergeOptions>& field) {
    using Self = DivergeOptions;
    field(&Self::file, "file", "A recording or a trace").positional().required();
    field(&Self::file2, "file2", "Another of the same sort").positional();
    field(&Self::with, "with", "For the second side: this build of a pack, in place of any --pack");
    field(&Self::adding, "adding", "For the second side: enable these packs too");
    field(&Self::without, "without", "For the second side: disable these packs");
    describe_patience(field);
  }
};

class DivergeCommand : public Tool {
 public:
  using Tool::Tool;

  static void declare(Declarations& declare) {
    declare.subcommand<&DivergeCommand::run>("diverge",
                                             "Find where two runs first differ, and who did it");
  }

 private:
  static constexpr size_t largest_file = size_t{1} << 30;

  int32_t run(const DivergeOptions& options) const {
    const std::string first = read_text(options.file.data, largest_file);
    const bool paired = options.file2.size > 0;
    const std::string second = paired ? read_text(options.file2.data, largest_file) : first;
    if (is_recording(first) && is_recording(second))
      return paired || options.has_other_packs() ? rerun(options) : verify(options);
    require_trace(options.file, first);
    if (!paired) throw Failure("a trace needs a second one to be compared with");
    require_trace(options.file2, second);
    if (options.has_other_packs()) throw Failure("only a recording can be played with other packs");
    const auto divergence = compare(first, second);
    const int32_t status = report(divergence, text(options.file), text(options.file2));
    if (divergence && !divergence->is_attributed() && !divergence->by_choice())
      say(fmt::format("For the handler and the field, trace both with --focus {}.",
                      divergence->command));
    return status;
  }

  static bool is_recording(std::string_view file) { return file.starts_with('{'); }

  static void require_trace(Text path, std::string_view file) {
    const auto lines =
        compared_lines(file.substr(0, file.rfind('\n') + 1));  // A crash may tear the last.
    if (lines.empty() || !std::all_of(lines.begin(), lines.end(), is_trace_line))
      throw Failure(
          fmt::format("{} is not a trace: give two traces, or one or two recordings", text(path)));
  }

  static int32_t report(const std::optional<Divergence>& divergence, std::string_view first,
                        std::string_view second) {
    say(divergence ? divergence->describe(first, second) : "The runs are the same.");
    return divergence ? 1 : 0;
  }

  static Invocation replay(Invocation game, Text file) {
    return game.subcommand("replay").add(absolute(Path(text(file))));
  }

  int32_t verify(const DivergeOptions& options) const {
    Child child(replay(Invocation(*this), options.file) + "--verify" + Child::trace_option);
    const Child::Result outcome = child.finish(milliseconds(options.patience));
    say(outcome.trouble.empty() ? outcome.output : outcome.trouble);
    if (outcome.trouble.empty()) return 0;
    if (!outcome.trace.empty())
      say("For the handler and the field, give the packs that it was recorded with: --with, "
          "--adding or --without.");
    return 1;
  }

  Invocation other_game(const DivergeOptions& options) const {
    Invocation game(*this);
    if (options.with.size > 0) game.forget("--pack=");
    for (const Text pack : options.with) game.add(fmt::format("--pack={}", text(pack)));
    if (options.adding.size > 0) game.ask_for(options.adding.data, true);
    if (options.without.size > 0) game.ask_for(options.without.data, false);
    return game;
  }

  int32_t rerun(const DivergeOptions& options) const {
    const milliseconds patience(options.patience);
    const Invocation first = replay(Invocation(*this), options.file);
    const Invocation second =
        replay(other_game(options), options.file2.size > 0 ? options.file2 : options.file);
    std::array sides{Child(first + Child::trace_option), Child(second + Child::trace_option)};
    const std::array outcomes{sides[0].finish(patience), sides[1].finish(patience)};
    for (const Child::Result& outcome : outcomes) {
      if (outcome.trace.empty() && !outcome.trouble.empty()) throw Failure(outcome.trouble);
    }
    auto divergence = compare(outcomes[0].trace, outcomes[1].trace);
    if (divergence) divergence = pinpoint(*divergence, first, second, patience);
    const bool whole = outcomes[0].trouble.empty() && outcomes[1].trouble.empty();
    if (!divergence && whole && options.file2.size > 0)
      return compare_as_recorded({first, second}, patience);
    if (divergence || whole) report(divergence, "first", "second");
    if (!divergence && !whole) say("The runs are the same as far as they go.");
    if (!outcomes[0].trouble.empty()) say("The first stops short: " + outcomes[0].trouble);
    if (!outcomes[1].trouble.empty()) say("The second stops short: " + outcomes[1].trouble);
    return divergence || !whole ? 1 : 0;
  }

  // Two recordings that play alike here may have been made under rules that did not.
  static int32_t compare_as_recorded(const std::array<Invocation, 2>& sides,
                                     milliseconds patience) {
    for (size_t side = 0; side < sides.size(); ++side) {
      const std::string trouble =
          Child(sides[side] + "--verify" + Child::trace_option).finish(patience).trouble;
      if (trouble.empty()) continue;
      say(
          fmt::format("The commands play the same under these packs, but the {} recording does not "
                      "verify under them:\n{}",
                      side == 0 ? "first" : "second", trouble));
      return 1;
    }
    return report(std::nullopt, "", "");
  }
};

}  // namespace spn::check
