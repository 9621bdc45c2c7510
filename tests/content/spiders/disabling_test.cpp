#include <spinneret/bot.hpp>
#include <spinneret/runs.hpp>

#include "field.hpp"

namespace spn::test::hazards {

std::vector<std::string> ids_in(const Context& tool, const char* table) {
  std::vector<std::string> ids;
  for (const Row row : tool.rows(table)) ids.emplace_back(tool.id_of(row));
  return ids;
}

TEST(Disabling, SpidersTakesTheWebSpellsAndTheSilkSnareWithIt) {
  const Context tool = game({.disable = {"spiders"}});
  for (const char* table :
       {"items", "abilities", "objects", "monsters", "rooms", "prefabs", "sites"})
    EXPECT_THAT(ids_in(tool, table), Not(Contains(testing::ContainsRegex("web|spider|silk_"))));
  EXPECT_THAT(ids_in(tool, "items"), Contains("spells:book_of_frost_nova"));
}

class TheGameWithout : public testing::TestWithParam<const char*> {};

TEST_P(TheGameWithout, StillPlaysToTheEnd) {
  const Context tool = game({.disable = {GetParam()}});
  const World world(tool, 3);
  const Seat seat(tool);
  seat.sit(world);
  const auto runs = seat.link<Runs>();
  const auto bot = seat.link<Bot>();
  runs.begin({.name = "Bot", .route = tool.row("routes", "dungeon:dungeon")});
  while (runs.report().turn < 30'000 && bot.play(SPN_BOT_EXPLORER)) {
  }
  world.check();
  EXPECT_NE(runs.report().outcome, SPN_PLAYING);
}

INSTANTIATE_TEST_SUITE_P(Disabling, TheGameWithout,
                         testing::Values("spiders", "traps", "spells", "wizard", "content"),
                         [](const auto& test) { return std::string(test.param); });

}  // namespace spn::test::hazards
