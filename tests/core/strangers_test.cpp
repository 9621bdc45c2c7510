#include <spinneret/bot.hpp>

#include "content.hpp"

namespace spn::test::core {

Layout with_stranger(Layout made, const std::string& id) {
  made.packs.plugin_dirs.push_back(STRANGERS_DIR "/" + id);
  return made;
}

TEST(Strangers, APluginInCPlaysAndIsSavedWithNoCodeOfItsOwn) {
  const Arena arena(with_stranger(layout({"####", "#@d#", "####"}), "tithe"));
  arena.health[arena.hero()].points = 50;
  arena.walk(east);
  arena.walk(east);
  EXPECT_EQ(arena.health_of(arena.hero()), 50);
  const Arena loaded = Arena::reloaded(arena);
  loaded.walk(east);
  EXPECT_THAT(loaded.health_of(loaded.hero()), testing::AnyOf(51, 52, 53));
}

TEST(Strangers, APluginInCIsDrawnOnInARealRun) {
  const Context tool = game({.plugin_dirs = {STRANGERS_DIR "/tithe"}});
  const World world(tool, 1);
  const Seat seat(tool);
  seat.sit(world);
  ASSERT_EQ(
      world.submit(0, {.action = tool.row("actions", "journey:join"), .text = "Tester"}).reception,
      SPN_ACCEPTED);
  const Bot bot(seat.context());
  for (int commands = 0; commands < 500; ++commands) bot.play(SPN_BOT_EXPLORER);
  world.check();
  std::vector<std::string> parts;
  for (const spn_digest& digest : world.digests()) parts.emplace_back(digest.name);
  EXPECT_THAT(parts, Contains("dice/tithe:healing"));
}

TEST(Strangers, APluginCanReplaceTheCombatService) {
  const Arena arena(with_stranger(layout({"#####", "#@d.#", "#####"}), "pacifist"));
  arena.health[arena.find('d')].points = 50;
  arena.walk(east);
  EXPECT_EQ(arena.health_of(arena.find('d')), 52);
  cast(arena, "fireball", {2, 1});
  EXPECT_EQ(arena.health_of(arena.find('d')), 51) << "effects go through the replacement too";
}

}  // namespace spn::test::core
