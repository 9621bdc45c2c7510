#include "expedition.hpp"

namespace spn::test::rewards {

using testing::Contains;

struct Rewarded : testing::Test {
  Rewarded() { run.clear_monsters(); }
  const Progress& earned() const { return run.progress.add(run.hero()); }
  Entity sheep() const { return run.deliver("sheep").front(); }
  int32_t bar() const {
    for (const Gauge& gauge : run.view().gauges) {
      if (run.bare_id(gauge.gauge) == "level_bar") return gauge.limit;
    }
    return -1;
  }

  Expedition run{{.packs = trial_pack}};
};

TEST_F(Rewarded, AKillGivesItsExperienceToWhoeverTheSourceNames) {
  ASSERT_EQ(run.join(1, "ranger"), "");
  run.slay(sheep(), run.hero(1));
  EXPECT_EQ(run.progress[run.hero(1)].experience, 4);
  EXPECT_GT(run.record(1).score, 0);
  EXPECT_EQ(earned().experience, 0);
}

TEST_F(Rewarded, CreditFollowsPoison) {
  const Entity victim = sheep();
  Statuses(run).apply({victim, run.id("statuses", "poisoned"), 20, {run.hero()}});
  for (int32_t turn = 0; turn < 12; ++turn) run.act("wait");
  EXPECT_FALSE(run.exists(victim));
  EXPECT_EQ(earned().experience, 4);
}

TEST_F(Rewarded, AnAllysKillCountsButAMonstersDoesNot) {
  const Entity killer = sheep();
  run.slay(sheep(), killer);
  EXPECT_EQ(earned().kills, 0);
  Components<Creature>(run)[killer].side = SPN_SIDE_HEROES;
  run.slay(sheep(), killer);
  EXPECT_EQ(earned().kills, 1);
}

TEST_F(Rewarded, WhatIsSummonedIsWorthNothing) {
  const Entity summoned = sheep();
  Components<Maker>(run).add(summoned);
  run.slay(summoned, run.hero());
  EXPECT_EQ(earned().experience, 0);
}

TEST_F(Rewarded, SeveralKillsInATurnAreAComboWorthMore) {
  run.slay(sheep(), run.hero());
  const int64_t one = run.record().score;
  run.act("wait");
  for (int32_t kill = 0; kill < 3; ++kill) run.slay(sheep(), run.hero());
  EXPECT_EQ(run.record().score, one + (1 + 2 + 3) * one);
  run.act("wait");
  run.slay(sheep(), run.hero());
  EXPECT_EQ(run.record().score, 8 * one);
}

TEST_F(Rewarded, AFullBarIsALevelAndTheRestCarriesOver) {
  const int32_t health = run.stat(run.hero(), "max_health");
  run.rewards.award(run.hero(), {.experience = bar() + 3});
  EXPECT_EQ(run.record().level, 2);
  EXPECT_EQ(earned().experience, 3);
  EXPECT_GT(run.stat(run.hero(), "max_health"), health);
  EXPECT_EQ(run.health[run.hero()].points, run.stat(run.hero(), "max_health"));
}

TEST_F(Rewarded, AShareOfTheBarIsAtLeastOne) {
  run.rewards.award(run.hero(), {.level_share = 1});
  EXPECT_EQ(earned().experience, 1);
  run.rewards.award(run.hero(), {.level_share = 50});
  EXPECT_EQ(earned().experience, 1 + bar() / 2);
}

TEST_F(Rewarded, LevelsTeachAClassItsLaterAbilities) {
  const Row charge = run.id("abilities", "heroes:charge");
  EXPECT_THAT(copy_of(run.abilities.known(run.hero())), testing::Not(Contains(charge)));
  run.rewards.award(run.hero(), {.experience = 5000});
  EXPECT_THAT(copy_of(run.abilities.known(run.hero())), Contains(charge));
}

TEST_F(Rewarded, GoldGoesInThePurseNotThePackAndCanBeSpent) {
  const Entity pile = run.deliver("journey:gold").front();
  const int32_t amount = run.wares[pile].count;
  run.stand_at(run.positions[pile].at);
  run.act("pick_up");
  EXPECT_FALSE(run.exists(pile));
  EXPECT_FALSE(run.items.carries(run.hero(), run.id("items", "journey:gold")));
  EXPECT_EQ(earned().gold, amount);
  EXPECT_EQ(run.record().score, amount);
  EXPECT_FALSE(run.rewards.spend(run.hero(), amount + 1));
  EXPECT_FALSE(run.rewards.spend(run.hero(), -1));
  EXPECT_TRUE(run.rewards.spend(run.hero(), amount));
  EXPECT_EQ(earned().gold, 0);
}

TEST_F(Rewarded, DoingItWithStyleDoublesTheScoreUpToItsLimit) {
  run.items.issue(run.hero(), run.id("items", "bauble"), 70, 0);
  const int32_t slot = run.slot_holding(run.id("items", "bauble"));
  run.rewards.award(run.hero(), {.score = 21});
  ASSERT_EQ(run.act("eat", {.slot = slot}), "");
  EXPECT_EQ(run.record().score, 42);
  EXPECT_THAT(run.cues(), Contains("fanfare_4"));
  for (int32_t times = 0; times < 55; ++times) run.act("eat", {.slot = slot});
  EXPECT_EQ(run.record().score, 999'999'999'999'999);
}

TEST_F(Rewarded, TheLargestAndSmallestAwardsStopAtTheLimits) {
  run.rewards.award(run.hero(), {INT32_MIN, INT32_MIN, INT32_MIN, INT64_MIN});
  EXPECT_EQ(run.record().score, 0);
  for (int32_t times = 0; times < 3; ++times) {
    run.rewards.award(run.hero(), {INT32_MAX, INT32_MAX, INT32_MAX, INT64_MAX});
  }
  EXPECT_EQ(bar(), 0);
  EXPECT_EQ(earned().gold, 999'999'999);
  EXPECT_EQ(run.record().score, 999'999'999'999'999);
}

TEST(Classes, OneFightsOneShootsAndOneCasts) {
  const auto offers = [](const char* hero_class, const char* action) {
    const Expedition run({.hero_class = hero_class});
    const auto all = span(run.view().offers);
    return std::ranges::count_if(all, [&](const Offer& offer) {
      return run.bare_id(offer.action) == action && (offer.mana > 0 || offer.slot > 0) &&
             !offer.refusal;
    });
  };
  EXPECT_EQ(offers("warden", "fire") + offers("warden", "cast"), 0);
  EXPECT_GE(offers("ranger", "fire"), 1);
  EXPECT_GE(offers("adept", "cast"), 2);
}

}  // namespace spn::test::rewards
