// What the tests of fields, reactions, force and silk share.
#pragma once

#include <gmock/gmock.h>

#include <spinneret/ground.hpp>

#include "support/arena.hpp"
#include "support/program.hpp"

namespace spn::test::ground {

inline void expect_scenarios_to_hold(const std::string& plugin) {
  const Exit exit =
      Home().run({"scenario", SPINNERET_SOURCE_DIR "/tests/content/" + plugin + "/scenarios"});
  EXPECT_EQ(exit.status, 0) << exit.err;
  EXPECT_THAT(exit.out, testing::HasSubstr(" 0 failed"));
}

inline void touch(const Rules& rules, Position place, const char* element, Entity actor = nobody) {
  Event<OnElement>(rules).emit(
      {{.source = {actor}, .map = place.map, .from = place.at, .at = place.at},
       rules.row("elements", element)});
}

inline Answer preview(const Arena& arena, const std::string& ability, Point target) {
  const Row choice = arena.id("abilities", ability);
  arena.abilities.learn(arena.hero(), choice);
  return arena.seat().ask(
      SPN_ASK_PREVIEW,
      {.action = arena.id("actions", "abilities:cast"), .target = target, .choice = choice});
}

}  // namespace spn::test::ground
