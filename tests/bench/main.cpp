#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <stdexcept>

#include "figures.hpp"

namespace spn::test::bench {
namespace {

constexpr auto columns = "{:<58} {:>14} {:>8} {:>8}  {}\n";
constexpr std::string_view missed = "MISSED";

struct Section {
  const char* name;
  void (*measure)();
};
constexpr std::array sections{
    Section{"turns", count_instructions}, Section{"fields", measure_fields},
    Section{"scripts", measure_scripts},  Section{"jobs", time_jobs},
    Section{"terminal", time_terminal},   Section{"memory", weigh_memory},
    Section{"saves", time_saves},         Section{"slowest", time_slowest_turns},
    Section{"seeking", time_seeking},     Section{"scaling", time_scaling},
    Section{"particles", time_particles}, Section{"net", time_sharing},
    Section{"web", time_browsers},        Section{"build", time_building}};

bool a_count_missed = false;

std::string number(std::optional<double> value) {
  if (!value) return "";
  return *value >= 1000 ? fmt::format("{:.0f}", *value) : fmt::format("{:.3g}", *value);
}

std::string_view verdict(const Figure& figure) {
  const auto meets = [&](double target) {
    return figure.more_is_better ? figure.value >= target : figure.value <= target;
  };
  if (!figure.must) return "";
  if (!meets(*figure.must)) return missed;
  return figure.goal && meets(*figure.goal) ? "goal met" : "met";
}

void measure(const Words& wanted) {
  std::string names;
  for (const Section& section : sections) names += fmt::format(" {} ", section.name);
  for (const std::string& word : wanted) {
    if (names.find(" " + word + " ") == std::string::npos)
      throw std::runtime_error(fmt::format("\"{}\" is not one of:{}", word, names));
  }
  fmt::print(columns, "", "measured", "must", "goal", "");
  for (const Section& section : sections) {
    if (wanted.empty() || std::count(wanted.begin(), wanted.end(), section.name) > 0)
      section.measure();
  }
}

}  // namespace

void print(const Figure& figure) {
  fmt::print(columns, figure.what, fmt::format("{} {:<3}", number(figure.value), figure.unit),
             number(figure.must), number(figure.goal), verdict(figure));
  std::fflush(stdout);
  if (figure.is_count && verdict(figure) == missed) a_count_missed = true;
}

double median(std::vector<double> values) {
  if (values.empty()) throw std::runtime_error("nothing was measured");
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

Exit succeeded(Exit exit) {
  if (exit.status == 0) return exit;
  throw std::runtime_error(fmt::format("a program exited with {}: {}", exit.status, exit.err));
}

}  // namespace spn::test::bench

int main(int argc, char** argv) {
  try {
    namespace bench = spn::test::bench;
    const spn::test::Words words(argv + 1, argv + argc);
    if (words.size() == 2 && words[0] == bench::burn_option)
      bench::burn_for(std::stoi(words[1]));
    else if (words.size() == 2 && words[0] == bench::script_option)
      bench::call_a_script(std::stoi(words[1]));
    else
      bench::measure(words);
    return bench::a_count_missed ? 1 : 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "bench: %s\n", error.what());
    return 1;
  }
}
