// Seeking in a long recording, through the service that the viewer uses.
#include <fmt/core.h>

#include <chrono>
#include <spinneret/reels.hpp>

#include "figures.hpp"
#include "support/game.hpp"

namespace spn::test::bench {
namespace {

template <class Work>
double milliseconds_once(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

// Of the explorer, on the first seed that lasts so long.
std::string record_long_run(const Home& home) {
  std::string file = home.path() + "/long.jsonl";
  for (int seed = 1; seed <= 200; ++seed) {
    const Exit exit = succeeded(home.run(
        {"sim", "--seed", std::to_string(seed), "--turns=20000", "--record", file, "--json"}));
    if (exit.out.find(R"("outcome":"stopped")") != std::string::npos) return file;
  }
  throw std::runtime_error("no run of the first 200 lasts for 20,000 turns");
}

}  // namespace

void time_seeking() {
  constexpr int32_t stride = 7919;  // A prime, so that the seeks leap both ways.
  const Home home;
  const std::string file = record_long_run(home);
  const Reels reels(game());
  spn_reel_extent extent{};
  const double opening = milliseconds_once([&] { extent = reels.open(file); });
  if (extent.trouble != nullptr) throw std::runtime_error(extent.trouble);

  // Each is the best of three, so that the slowest is the slowest seek and not the worst noise.
  std::vector<double> times(1000, 1e9);
  for (size_t seek = 0; seek < 3 * times.size(); ++seek) {
    const auto turn = static_cast<int32_t>(seek % times.size()) * stride % extent.turns;
    double& best = times[seek % times.size()];
    best = std::min(best, milliseconds_once([&] { reels.wind(reels.find(turn)); }));
  }
  // The dearest seek of all makes a map, so those are looked for one by one.
  double slowest = *std::max_element(times.begin(), times.end());
  reels.wind(0);
  for (int64_t command = 1; command <= extent.commands; ++command) {
    if (milliseconds_once([&] { reels.wind(command); }) < 1) continue;
    reels.wind(0);
    slowest = std::max(slowest, milliseconds_once([&] { reels.wind(command); }));
  }
  print({fmt::format("Open a recording of {} turns", extent.turns), opening, "ms"});
  print({"Seek in it: the median", median(times), "ms", 30, 10});
  print({"Seek in it: the slowest", slowest, "ms", 30, 10});
}

}  // namespace spn::test::bench
