#include <map>
#include <set>
#include <spinneret/routes.hpp>

#include "content/set_pieces/visit.hpp"
#include "core/items/bazaar.hpp"

namespace spn::test::variety {

TEST(Variety, TheGameHasPlentyOfEveryKindOfThing) {
  Bazaar arena({.rows = {"###", "#@#", "###"}});
  std::map<std::string, int32_t> kinds;
  for (const Row kind : arena.rows("items")) {
    if (arena.id_of(kind).starts_with("journey:")) continue;  // Gold is not carried in the pack.
    const Entity item = arena.hand(std::string(arena.id_of(kind)));
    arena.turns.settle();
    ++kinds[std::string(arena.id_of(arena.view().pack.data[0].category))];
    arena.destroy(item);
  }
  for (const auto& [category, least] : {std::pair{"wands", 17},
                                        {"scrolls", 20},
                                        {"potions", 14},
                                        {"rings", 15},
                                        {"weapons", 17},
                                        {"launchers", 3},
                                        {"armour", 6}}) {
    EXPECT_GE(kinds[std::string(arena.id_of(arena.id("categories", category)))], least) << category;
  }
  const auto count = [&](const char* table, std::string_view pack, bool within) {
    const auto all = arena.rows(table);
    return std::count_if(all.begin(), all.end(),
                         [&](Row row) { return arena.id_of(row).starts_with(pack) == within; });
  };
  EXPECT_GE(count("monsters", "arena:", false), 60);
  EXPECT_GE(count("objects", "traps:", true), 8);
  EXPECT_GE(count("perks", "perks:", true), 60);
  EXPECT_GE(count("set_pieces", "set_pieces:", true), 20);
  EXPECT_GE(count("challenges", "challenges:", true), 8);
}

// What a run's maps hold as the hero arrives.
class Census : public Visit {
 public:
  explicit Census(uint64_t seed) : Visit({.seed = seed, .route = "overworld:world"}) { toughen(); }

  int32_t spiders() const {
    return count([&](Entity one) { return bare_id(kind_of(one)).ends_with("spider"); });
  }
  int32_t named_monsters() const {
    return count([&](Entity one) { return id_of(kind_of(one)).starts_with("elites:"); });
  }

  bool has_ground_to_use_near(Point centre) const {
    static const std::set<std::string> useful{
        "oil", "mire",     "stinkhorns", "straw", "tall_grass", "heather", "dead_grass",
        "bog", "shallows", "deep_water", "chasm", "rift",       "lava",    "chute_snow"};
    return std::ranges::any_of(geometry.cover(plan(), {centre, 5, SPN_SQUARE}),
                               [&](Point at) { return useful.contains(terrain_at(at)); });
  }
  bool has_a_monster_by_such_ground() const {
    return count([&](Entity one) { return has_ground_to_use_near(positions[one].at); }) > 0;
  }

 private:
  int32_t count(const auto& is_it) const {
    return static_cast<int32_t>(std::ranges::count_if(monsters(), is_it));
  }
};

constexpr int32_t census_seeds = 40;

TEST(VarietySoak, EveryRunHasSpidersEarlyAndLateAndAFewNamedMonsters) {
  int32_t named = 0;
  for (uint64_t seed = 1; seed <= census_seeds; ++seed) {
    const Census run(seed);
    std::vector<int32_t> spiders;
    for (const Row stage : copy_of(run.journey.stages())) {
      run.go_to(stage);
      spiders.push_back(run.spiders());
      named += run.named_monsters();
    }
    EXPECT_THAT(std::span(spiders).first(4), testing::Contains(testing::Gt(0))) << seed;
    EXPECT_THAT(std::span(spiders).last(5), testing::Contains(testing::Gt(0))) << seed;
  }
  std::printf("%d named monsters in %d runs\n", named, census_seeds);
  EXPECT_THAT(named / census_seeds, testing::AllOf(testing::Ge(2), testing::Le(8)));
}

TEST(VarietySoak, MostFloorsAndEveryErrandsPlaceHaveGroundToUse) {
  const std::set<std::string> places{
      "near_beacon",  "moor_waystone", "mere_beacon", "fold_beacon", "gibbet_beacon",
      "sand_tomb",    "spoor",         "lair",        "drake_nest",  "lip_altar",
      "gullet_altar", "maw_altar",     "black_seal",  "moon_shrine"};
  int32_t floors = 0;
  std::map<std::string, int32_t> bare;
  for (uint64_t seed = 1; seed <= census_seeds; ++seed) {
    const Census run(seed);
    for (const Row stage : copy_of(Routes(run).every_stage())) {
      run.go_to(stage);
      floors +=
          run.id_of(stage).starts_with("dungeon:") && run.has_a_monster_by_such_ground() ? 1 : 0;
      for (const Entity site : run.place().sites) {
        if (!run.id_of(run.kind_of(site)).starts_with("overworld:")) continue;
        const std::string tag = run.bare_id(run.kind_of(site));
        if (places.contains(tag) && !run.has_ground_to_use_near(run.sites[site].at)) ++bare[tag];
      }
    }
  }
  std::printf("%d of %d floors\n", floors, 13 * census_seeds);
  EXPECT_GE(floors, percent_of(13 * census_seeds, 75));
  EXPECT_THAT(bare, testing::IsEmpty());
}

}  // namespace spn::test::variety
