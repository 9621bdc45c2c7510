#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <stdexcept>

#include "figures.hpp"

namespace spn::test::bench {
namespace {

constexpr auto columns = "{:<58} {:>14} {:>8} {:>8}  {}\n";

struct Section {
  const char* name;
  void (*measure)();
};
constexpr std::array sections{
    Section{"turns", count_instructions}, Section{"jobs", time_jobs},
    Section{"terminal", time_terminal},   Section{"memory", weigh_memory},
    Section{"saves", time_saves},         Section{"slowest", time_slowest_turns},
    Section{"seeking", time_seeking},     Section{"scaling", time_scaling},
    Section{"particles", time_particles}, Section{"net", time_sharing},
    Section{"build", time_building}};

std::string number(std::optional<double> value) {
  if (!value) return "";
  return *value >= 1000 ? fmt::format("{:.0f}", *value) : fmt::format("{:.3g}", *value);
}

const char* verdict(const Figure& figure) {
  const auto meets = [&](double target) {
    return figure.more_is_better ? figure.value >= target : figure.value <= target;
  };
  if (!figure.must) return "";
  if (!meets(*figure.must)) return "MISSED";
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
    spn::test::bench::measure({argv + 1, argv + argc});
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "bench: %s\n", error.what());
    return 1;
  }
}
