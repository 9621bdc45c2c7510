// The slowest single turns, each from its command to a whole view.
#include <fmt/format.h>

#include <algorithm>
#include <spinneret/items.hpp>
#include <spinneret/runs.hpp>
#include <stdexcept>

#include "figures.hpp"
#include "support/arena.hpp"

namespace spn::test::bench {
namespace {

void take_turn(const Seated& seat, const Command& command) {
  if (seat.submit(command).reception != SPN_ACCEPTED)
    throw std::runtime_error("a command was refused");
  seat.view(SPN_VIEW_ALL);
}

// A wizard on the last floor, who has made no other map and can go to any.
struct Traveller {
  explicit Traveller(uint64_t seed) : world(game(), seed) {
    seat.sit(world);
    seat.link<Runs>().begin(
        {.name = "Bot", .route = game().row("routes", "world"), .start = start, .wizard = true});
  }

  std::vector<Command> journeys() const {
    std::vector<Command> all;
    for (const Offer& offer : seated.view(SPN_VIEW_PACK).offers) {
      if (offer.action == travel && offer.choice != start) all.push_back(take_up(offer));
    }
    return all;
  }

  Row start = game().row("stages", "floor_13");
  Row travel = game().row("actions", "wizard:travel");
  World world;
  Seat seat{game()};
  Seated seated{seat.context()};
};

void time_entering() {
  Figure floor{.unit = "ms"};
  Figure region{.unit = "ms"};
  for (const Command& journey : Traveller(1).journeys()) {
    std::unique_ptr<Traveller> traveller;
    uint64_t seed = 0;
    const double time = milliseconds([&] { take_turn(traveller->seated, journey); }, 3,
                                     [&] { traveller = std::make_unique<Traveller>(++seed); });
    const std::string_view stage = game().id_of(journey.choice);
    const bool is_floor = stage.find("floor_") != std::string_view::npos;
    Figure& slowest = is_floor ? floor : region;
    if (time <= slowest.value) continue;
    slowest.what = fmt::format("Entering the slowest {}, {}", is_floor ? "floor" : "region", stage);
    slowest.value = time;
  }
  print(floor);
  print(region);
}

// The recording is sealed with the digests, and the disk is left to another thread.
void time_autosave() {
  const World world(game(), late_save());
  const auto autosave = [&] {
    world.digests();
    world.snapshot();
  };
  print({fmt::format("An autosave at turn {}", world.status().turn), milliseconds(autosave, 10),
         "ms"});
}

// The wand has all its charges. The hero stands just out of the blast, and the rest close in.
void time_grenade() {
  Layout crowd{.rows = std::vector<std::string>(13, "#.....bbbbbbbbbbb#")};
  crowd.rows.front() = crowd.rows.back() = std::string(18, '#');
  crowd.rows[6] = "#@.....bbbbbbbbbb#";
  std::unique_ptr<Arena> arena;
  Command toss{.target = {7, 6}, .slot = 1};
  const auto arm = [&] {
    arena = std::make_unique<Arena>(crowd);
    const Entity wand = arena->spawn(arena->id("items", "wands:fire"));
    Components<Item>(*arena)[wand].charges = 6;
    Items(*arena).give(arena->hero(), wand);
    toss.action = arena->id("actions", "items:throw");
  };
  print({"A wand of fire thrown into 120 monsters",
         milliseconds([&] { take_turn(arena->seat(), toss); }, 10, arm), "ms"});
}

}  // namespace

void time_slowest_turns() {
  time_entering();
  time_autosave();
  time_grenade();
}

}  // namespace spn::test::bench
