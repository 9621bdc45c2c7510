// Each section measures some figures, and prints them beside their targets.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "support/program.hpp"

namespace spn::test::bench {

struct Figure {
  std::string what;
  double value = 0;
  std::string unit;
  std::optional<double> must, goal;
  bool more_is_better = false;
  bool is_count = false;  // The machine's load cannot move it, so a miss fails the program.
};

void print(const Figure& figure);
double median(std::vector<double> values);
// The median CPU time of one call of `work`. Each is preceded by `prepare`, which is not timed.
double milliseconds(const std::function<void()>& work, int64_t calls,
                    const std::function<void()>& prepare = {});
// Throws unless it succeeded.
Exit succeeded(Exit exit);

inline const Words callgrind{"valgrind", "--tool=callgrind", "--callgrind-out-file=/dev/null"};
double instructions_in(const Exit& under_callgrind);
// This program runs itself under callgrind with this option, and a number of turns.
constexpr auto burn_option = "--burn";
void burn_for(int32_t turns);

// Likewise, with a number of events for a script to hear.
constexpr auto script_option = "--script";
void call_a_script(int32_t times);

// A run by the explorer that wins; or if none of the first seeds does, the longest.
struct WholeRun {
  uint64_t seed = 0;
  int32_t turns = 0;
};
const WholeRun& whole_run();
// That run, just before its end.
const std::vector<uint8_t>& late_save();

void count_instructions();
void measure_fields();
void measure_scripts();
void time_jobs();
void weigh_memory();
void time_terminal();
void time_saves();
void time_slowest_turns();
void time_seeking();
void time_scaling();
void time_particles();
void time_sharing();
void time_browsers();
void time_building();

}  // namespace spn::test::bench
