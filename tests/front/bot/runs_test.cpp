#include <gmock/gmock.h>

#include <spinneret/bot.hpp>
#include <spinneret/runs.hpp>

#include "support/game.hpp"

namespace spn::test::runs {

struct Entry {
  uint64_t seed = 1;
  spn_bot_style style = SPN_BOT_EXPLORER;
  int32_t turns = 30'000;
  int32_t reload_every = 0;  // In commands.
  Packs packs;
};

struct Finish {
  spn_outcome outcome = SPN_PLAYING;
  std::string stage;
  uint64_t hash = 0;
};

// The classes take turns, by seed.
Finish play(const Entry& entry) {
  const Context tool = game(entry.packs);
  World world(tool, entry.seed);
  const Seat seat(tool);
  seat.sit(world);
  const auto runs = seat.link<Runs>();
  const auto bot = seat.link<Bot>();
  const auto classes = tool.rows("classes");
  runs.begin({.name = "Bot",
              .hero_class = classes[entry.seed % classes.size()],
              .route = tool.row("routes", "dungeon:dungeon")});
  for (int32_t count = 1; world.status().turn < entry.turns && bot.play(entry.style); ++count) {
    if (entry.reload_every == 0 || count % entry.reload_every != 0) continue;
    World loaded(tool, world.snapshot());
    seat.sit(loaded);
    world = std::move(loaded);
  }
  world.check();
  seat.check();
  const RunReport& report = runs.report();
  return {report.outcome, std::string(tool.id_of(report.stage)), world.hash()};
}

TEST(Bots, PlayTheSameInAWorldThatKeepsBeingReloaded) {
  for (const spn_bot_style style : {SPN_BOT_EXPLORER, SPN_BOT_RANDOM}) {
    EXPECT_EQ(play({.style = style, .turns = 500}).hash,
              play({.style = style, .turns = 500, .reload_every = 25}).hash);
  }
}

TEST(Bots, AHardyExplorerCarriesTheElementOutWithNoMagicInTheGame) {
  const Packs packs{
      .json = R"({"classes": {"heroes:warden": {"stats": {"max_health": 1000, "power": 20}}}})",
      .disable = {"wands", "scrolls", "potions", "rings", "spells", "traps", "spiders"}};
  EXPECT_EQ(play({.seed = 3, .packs = packs}).outcome, SPN_WON);
}

TEST(BotsSoak, EachClassWinsSomeRunsAndNoRunStalls) {
  constexpr uint64_t seeds = 900;
  std::array<uint64_t, 3> wins{};
  uint64_t early_deaths = 0;
  for (uint64_t seed = 0; seed < seeds; ++seed) {
    const Finish finish = play({.seed = 50'000 + seed});
    EXPECT_NE(finish.outcome, SPN_PLAYING) << 50'000 + seed;
    wins.at(seed % wins.size()) += finish.outcome == SPN_WON ? 1 : 0;
    const bool early = finish.stage == "dungeon:floor_1" || finish.stage == "dungeon:floor_2";
    early_deaths += early && finish.outcome == SPN_DIED ? 1 : 0;
  }
  for (const uint64_t won : wins) {
    EXPECT_THAT(100 * won * wins.size() / seeds, testing::AllOf(testing::Ge(10), testing::Le(35)));
  }
  EXPECT_LT(100 * early_deaths / seeds, 5);
}

TEST(BotsSoak, TheRandomBotNeverWins) {
  for (uint64_t seed = 0; seed < 500; ++seed)
    EXPECT_NE(play({.seed = seed, .style = SPN_BOT_RANDOM, .turns = 5000}).outcome, SPN_WON);
}

}  // namespace spn::test::runs
