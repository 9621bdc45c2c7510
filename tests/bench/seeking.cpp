// Seeking in a long recording, through the service that the viewer uses.
#include <fmt/format.h>

#include <chrono>
#include <spinneret/bot.hpp>
#include <spinneret/recorder.hpp>
#include <spinneret/reels.hpp>
#include <spinneret/runs.hpp>
#include <spinneret/seat.hpp>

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

// A whole run is shorter than this, so the explorer dawdles underground while all is calm. False if
// it does not last.
bool record_long_run(const Context& tool, uint64_t seed, const std::string& file) {
  constexpr int32_t turns = 20'000;
  const World world(tool, seed);
  const Recording recording(Recorder(tool), file, world);
  const Seat seat(tool);
  seat.sit(world);
  seat.link<Runs>().begin({.name = "Bot"});
  const auto bot = seat.link<Bot>();
  const Seated hero(seat.context());
  const Command wait{.action = tool.row("actions", "walking:wait")};
  const auto is_hostile = [](const Sighting& one) { return one.flags & SPN_SIGHTING_HOSTILE; };
  while (world.status().turn < turns) {
    if (!bot.play(SPN_BOT_EXPLORER)) return false;
    const View& view = hero.view(SPN_VIEW_MAP | SPN_VIEW_THINGS);
    const bool calm = std::none_of(begin(view.sightings), end(view.sightings), is_hostile);
    const bool idles = calm && view.marks.size == 0 && view.heights == nullptr;
    for (int32_t left = idles ? 4 : 0; left > 0; --left) hero.submit(wait);
    recording.write(SPN_SEAL_WHEN_DUE);
  }
  return recording.write(SPN_SEAL_NOW) == nullptr;
}

}  // namespace

void time_seeking() {
  constexpr int32_t stride = 7919;  // A prime, so that the seeks leap both ways.
  const Home home;
  const std::string file = home.path() + "/long.jsonl";
  const Context tool = game({.disable = {"hunger"}});
  for (uint64_t seed = 1; !record_long_run(tool, seed, file); ++seed) {
    if (seed == 40) throw std::runtime_error("no run of the first 40 lasts for 20,000 turns");
  }
  const double opening = milliseconds_once([&] { const Reel opened(tool, file); });
  const Reel reel(tool, file);
  const spn_reel_extent& extent = reel.extent();
  if (extent.trouble != nullptr) throw std::runtime_error(extent.trouble);

  // Each is the best of three, so that the slowest is the slowest seek and not the worst noise.
  std::vector<double> times(1000, 1e9);
  for (size_t seek = 0; seek < 3 * times.size(); ++seek) {
    const auto turn = static_cast<int32_t>(seek % times.size()) * stride % extent.turns;
    double& best = times[seek % times.size()];
    best = std::min(best, milliseconds_once([&] { reel.wind(reel.find(turn)); }));
  }
  // The dearest seek of all ends just before a whole view, so the film is combed for those.
  double slowest = *std::max_element(times.begin(), times.end());
  for (int64_t moment = 0; moment < extent.moments; moment += 10) {
    double best = 1e9;
    for (int32_t attempt = 0; attempt < 2; ++attempt) {
      reel.wind(0);
      best = std::min(best, milliseconds_once([&] { reel.wind(moment); }));
    }
    slowest = std::max(slowest, best);
  }
  print({fmt::format("Open a recording of {} turns", extent.turns), opening, "ms"});
  print({"Seek in it: the median", median(times), "ms", 30, 10});
  print({"Seek in it: the slowest", slowest, "ms", 30, 10});
}

}  // namespace spn::test::bench
