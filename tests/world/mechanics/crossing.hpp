// One stage, played by the explorer.
#pragma once

#include <map>
#include <spinneret/bot.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/mechanics.hpp>
#include <spinneret/runs.hpp>
#include <spinneret/seat.hpp>

#include "support/game.hpp"

namespace spn::test::weather {

struct Crossing {
  std::string stage;
  uint64_t seed = 1;
  int32_t turns = 3000;
  int32_t reload_every = 0;  // In commands.
  Packs packs;
  const char* route = "overworld:world";
};

struct Record {
  uint64_t hash = 0;
  int32_t turns = 0;
  bool crossed = false;
  std::map<std::string, int32_t> meetings;
  std::map<std::string, int32_t> cues;
};

// The explorer plays a stage until it leaves it or dies.
inline Record cross(const Crossing& crossing) {
  const Context tool = game(crossing.packs);
  World world(tool, crossing.seed);
  const Seat seat(tool);
  seat.sit(world);
  const auto runs = seat.link<Runs>();
  const auto bot = seat.link<Bot>();
  const auto classes = tool.rows("classes");
  const Row stage = tool.row("stages", crossing.stage.c_str());
  runs.begin({.name = "Bot",
              .hero_class = classes[crossing.seed % classes.size()],
              .route = tool.row("routes", crossing.route),
              .start = stage});
  const Row shown = runs.report().stage;  // Its guise, if it has one.
  const Seated seated(seat.context());
  std::map<std::string, int32_t> cues;
  // A side branch is not the way across.
  const auto has_left = [&] {
    if (runs.report().stage == shown) return false;
    const auto line = copy_of(Journey(world.inspect()).stages());
    return !holds(line, stage) || holds(line, runs.report().stage) ||
           tool.table_of(runs.report().stage) != "stages";
  };
  for (int32_t count = 1;
       !has_left() && world.status().turn < crossing.turns && bot.play(SPN_BOT_EXPLORER); ++count) {
    for (const Cue& cue : seated.view(SPN_VIEW_CUES).cues)
      ++cues[std::string(tool.id_of(cue.phrase.message))];
    if (crossing.reload_every == 0 || count % crossing.reload_every != 0) continue;
    World loaded(tool, world.snapshot());
    seat.sit(loaded);
    world = std::move(loaded);
  }
  world.check();
  Record record{world.hash(), world.status().turn, has_left(), {}, cues};
  if (!crossing.packs.disable.empty()) return record;
  const Rules rules(world.inspect());
  const Components<Mechanism> mechanisms(rules);
  for (const Entity entity : mechanisms)
    record.meetings[std::string(tool.id_of(rules.kind_of(entity)))] += mechanisms[entity].meetings;
  return record;
}

}  // namespace spn::test::weather
