// How perks are offered and taken. What each one does is in its scenario.
#include <filesystem>
#include <set>
#include <spinneret/hooks.hpp>
#include <spinneret/rewards.hpp>

#include "content/ground.hpp"

namespace spn::test::perks_test {

using Rows = std::vector<Row>;

class Pupil : public Arena {
 public:
  explicit Pupil(uint64_t seed = 1, std::string hero_class = "heroes:warden")
      : Arena({.rows = {"#####", "#@.@#", "#####"},
               .hero_class = std::move(hero_class),
               .seed = seed}) {}

  void rise_to(int32_t level, int32_t number = 0) const {
    while (heroes[hero(number)].level < level)
      Rewards(*this).award(hero(number), {.level_share = 100});
    turns.settle();
  }

  std::string take(Row perk, int32_t number = 0) const {
    return act("perks:choose", {.choice = perk}, number);
  }
};

Rows on_offer(const Arena& arena, int32_t number = 0) {
  Rows found;
  for (const Offer& offer : arena.view(number).offers) {
    if (offer.action == arena.id("actions", "perks:choose")) found.push_back(offer.choice);
  }
  return found;
}

Rows build_of(const Arena& arena) {
  Rows found;
  for (const Asset& asset : arena.view().assets) {
    if (asset.flags & SPN_ASSET_BUILD) found.push_back(asset.noun.look);
  }
  return found;
}

TEST(Perks, EachScenarioHolds) { ground::expect_scenarios_to_hold("perks"); }

TEST(Perks, ThePackInTheManualLoadsAndItsScenarioHolds) {
  const std::string page = read_file(SPINNERET_SOURCE_DIR "/docs/making-perks.md");
  const std::string fence = "```json ";
  const Home home;
  for (size_t at = page.find(fence); at != std::string::npos; at = page.find(fence, at + 1)) {
    const size_t name = at + fence.size();
    const size_t body = page.find('\n', name);
    home.write(page.substr(name, body - name), page.substr(body, page.find("```", body) - body));
  }
  const std::string pack = home.path() + "/embers";
  const Exit exit = home.run({"scenario", pack + "/tests", "--pack", pack});
  EXPECT_THAT(exit.out, testing::HasSubstr("1 passed, 0 failed")) << exit.err;
}

TEST(Perks, EachHasAScenario) {
  const Pupil pupil;
  for (const Row perk : pupil.rows("perks")) {
    const std::string name = pupil.bare_id(perk) + ".json";
    EXPECT_TRUE(
        std::filesystem::exists(SPINNERET_SOURCE_DIR "/tests/content/perks/scenarios/" + name))
        << name;
  }
}

TEST(Perks, EverySecondLevelOffersThreeAndTakingOneCostsNoTime) {
  const Pupil pupil;
  EXPECT_EQ(pupil.take(pupil.id("perks", "flint")), "no_perk_awaits");
  pupil.rise_to(2);
  const Rows offer = on_offer(pupil);
  ASSERT_EQ(offer.size(), 3U);
  EXPECT_EQ(pupil.take(pupil.id("perks", "conduit")), "perk_not_offered");
  EXPECT_EQ(pupil.take(no_row), "perk_not_offered");
  EXPECT_EQ(pupil.take(offer[1]), "");
  EXPECT_EQ(pupil.turn(), 0);
  EXPECT_EQ(pupil.turns.due(), pupil.hero());
  EXPECT_EQ(build_of(pupil), Rows{offer[1]});
  pupil.rise_to(3);
  EXPECT_EQ(on_offer(pupil), Rows{});
}

TEST(Perks, AnOfferHoldsUpNobodyAndOutlastsASave) {
  const Pupil pupil;
  pupil.rise_to(4);
  const Rows offer = on_offer(pupil);
  EXPECT_EQ(on_offer(pupil, 1), Rows{});
  for (const int32_t seat : {0, 1, 0, 1}) EXPECT_EQ(pupil.act("walking:wait", {}, seat), "");

  const Arena loaded = Arena::reloaded(pupil);
  EXPECT_EQ(on_offer(loaded), offer);
  EXPECT_EQ(loaded.act("perks:choose", {.choice = offer[0]}), "");
  EXPECT_EQ(on_offer(loaded).size(), 3U) << "level 4's comes next";
  EXPECT_EQ(build_of(Arena::reloaded(loaded)), Rows{offer[0]});
}

TEST(Perks, OffersSuitTheHeroAndBetweenThemReachEveryPerk) {
  std::set<std::string> offered;
  for (uint64_t seed = 0; seed < 48; ++seed) {
    constexpr std::array classes{"warden", "ranger", "adept", "weaver"};
    const Pupil pupil(seed, std::string("heroes:") + classes.at(seed % 4));
    pupil.rise_to(20);
    for (size_t taken = 0; taken < 10; ++taken) {
      const Rows offer = on_offer(pupil);
      ASSERT_EQ(std::set(offer.begin(), offer.end()).size(), 3U);
      for (const Row perk : offer) {
        offered.insert(pupil.bare_id(perk));
        EXPECT_FALSE(holds(build_of(pupil), perk));
        EXPECT_TRUE(pupil.bare_id(perk) != "conduit" || seed % 4 == 2);
        EXPECT_TRUE(pupil.bare_id(perk) != "pyre" || taken > 0);
      }
      ASSERT_EQ(pupil.take(offer[(seed / 4 + taken) % 3]), "");
    }
    EXPECT_EQ(on_offer(pupil), Rows{});
  }
  EXPECT_EQ(offered.size(), Pupil().rows("perks").size());
}

TEST(Perks, TheFirstOnOfferGoesWithWhatTheHeroHas) {
  for (uint64_t seed = 0; seed < 8; ++seed) {
    const Pupil pupil(seed);
    Moments(pupil).attach(pupil.hero(), pupil.id("perks", "flint"));
    pupil.rise_to(2);
    const auto lines = span(pupil.seat().ask(SPN_ASK_ABOUT, {.choice = on_offer(pupil)[0]}).lines);
    EXPECT_TRUE(std::ranges::any_of(
        lines, [&](const Phrase& line) { return pupil.bare_id(line.message) == "kin_line"; }));
  }
}

TEST(Perks, TheFatedHaveNoChoice) {
  const Pupil pupil;
  Moments(pupil).attach(pupil.hero(), pupil.id("challenges", "fated"));
  pupil.rise_to(2);
  EXPECT_EQ(on_offer(pupil).size(), 1U);
}

}  // namespace spn::test::perks_test
