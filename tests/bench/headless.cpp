// Figures taken from `spinneret sim`.
#include <fmt/format.h>

#include <stdexcept>

#include "figures.hpp"

namespace spn::test::bench {
namespace {

double number_after(const std::string& label, const std::string& text, size_t from = 0) {
  const size_t at = text.find(label, from);
  if (at == std::string::npos) throw std::runtime_error("no " + label + " in: " + text);
  return std::strtod(text.c_str() + at + label.size(), nullptr);
}

Exit sim(const Words& wrapper, const Words& options) {
  const Home home;
  return succeeded(
      execute(wrapper + Words{game_program, "sim", "--json"} + options, home.environment()));
}

// The difference between many runs and few leaves out the cost of starting.
double instructions_a_turn(const Words& options, const char* many, const char* few) {
  const Exit longer = sim(callgrind, options + Words{"--runs", many});
  const Exit shorter = sim(callgrind, options + Words{"--runs", few});
  return (instructions_in(longer) - instructions_in(shorter)) /
         (number_after(R"("turns":)", longer.out) - number_after(R"("turns":)", shorter.out));
}

WholeRun find_whole_run() {
  const std::string json = sim({}, {"--runs", "40", "--jobs", "2"}).out;
  WholeRun longest;
  for (size_t at = 0; (at = json.find(R"({"seed":)", at + 1)) != std::string::npos;) {
    const WholeRun run{.seed = static_cast<uint64_t>(number_after(R"("seed":)", json, at)),
                       .turns = static_cast<int32_t>(number_after(R"("turns":)", json, at))};
    if (json.find(R"("won")", at) < json.find('}', at)) return run;
    if (run.turns > longest.turns) longest = run;
  }
  return longest;
}

}  // namespace

double instructions_in(const Exit& under_callgrind) {
  return number_after("Collected :", under_callgrind.err);
}

const WholeRun& whole_run() {
  static const WholeRun run = find_whole_run();
  return run;
}

void count_instructions() {
  print(
      {"Instructions a turn: random bot, dungeon",
       instructions_a_turn({"--bot", "random", "--route", "dungeon", "--turns", "1500"}, "65", "5"),
       "", 21'000, 12'000, false, true});
  print({"Instructions a turn: explorer, whole runs, default route",
         instructions_a_turn({"--bot", "explorer"}, "5", "1"), "", 52'000, 25'000, false, true});
  print({"Instructions to start and play one turn",
         instructions_in(sim(callgrind, {"--turns", "1"})) / 1e6, "M", 58, 25, false, true});
}

void time_jobs() {
  const auto speed = [](const char* jobs) {
    const std::string json = sim({}, {"--runs", "40", "--jobs", jobs}).out;
    return number_after(R"("turns":)", json) / number_after(R"("seconds":)", json);
  };
  std::vector<double> alone;
  std::vector<double> gains;
  for (int round = 0; round < 3; ++round) {
    alone.push_back(speed("1"));
    gains.push_back(speed("2") / alone.back());
  }
  print({"Turns a second: explorer, one job", median(alone)});
  print({"Two jobs against one", median(gains), "x", 1.8, 2, true});
}

void weigh_memory() {
  const Exit exit =
      sim({"time", "--format", "peak %M"}, {"--seed", std::to_string(whole_run().seed)});
  print({fmt::format("Peak resident memory: sim, a whole run of {} turns", whole_run().turns),
         number_after("peak", exit.err) / 1024, "MiB", 16, 10});
}

}  // namespace spn::test::bench
