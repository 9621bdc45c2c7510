// The generator's proof, checked by the real rules: a hero who tries everything gets everything.
#include <map>
#include <spinneret/routes.hpp>

#include "content/set_pieces/visit.hpp"

namespace spn::test::reach_test {

class Burglar : public Visit {
 public:
  using Visit::Visit;

  // What is left on the floor that could not be got at, if anything.
  std::string ransack() const {
    for (int32_t rounds = 0; rounds < 8 && !leftover().empty(); ++rounds) {
      if (rounds > 3) wait(25);  // For a trap's ailment to pass.
      try_everything();
      combat.heal(hero(), 10'000);
    }
    return leftover();
  }

 private:
  void try_everything() const {
    for (const Point at : all("hungry_altar")) feed(at);
    gather();
    for (const char* name : {"earthing_lever", "cage_lever", "winch", "terrain/barricade",
                             "locked_gate", "terrain/captive"}) {
      for (const Point at : all(name)) use_and_gather(at);
    }
    for (const Point at : all("terrain/toll_gate")) {
      if (use(at)) answer(id("choices", "toll_in_blood"));
    }
    for (const Point at : all("ice_block")) spin("strike_a_light", at, 1);
    for (const Point at : all("gong")) {
      if (use(at)) wait(17);
    }
    for (const char* name : containers) {
      for (const Point at : all(name)) {
        if (!use_and_gather(at)) reel(at);
      }
    }
    gather();
  }

  bool use_and_gather(Point at) const {
    const bool used = use(at);
    gather();
    return used;
  }

  void reel(Point at) const {
    if (!tile_is(plan(), at, SPN_TILE_THINGS)) return;
    slay(deliver("rat").at(0), hero());  // For the silk.
    spin("reel", at, 5);
    gather();
  }

  void feed(Point altar) const {
    // One that was born on it has not stepped on it.
    if (const Entity squatter = grid.creature_at(map(), altar)) slay(squatter, hero());
    for (const Entity monster : monsters()) {
      if (has(monster, "boss") || !can_walk_beside(positions[monster].at)) continue;
      grid.move({.entity = monster, .to = altar, .cause = SPN_MOVE_PUSH});
      return;
    }
  }

  // Slays whatever can be walked to, keeps the keys that are there, and clears away the rest.
  void gather() const {
    const Flood flood =
        geometry.flood(plan(), {.from = place().entrance, .blocked = SPN_TILE_SOLID});
    const std::vector<uint16_t> steps(flood.steps, flood.steps + tile_count(plan()));
    const auto is_walked = [&](Entity one) {
      return exists(one) && positions.has(one) &&
             steps[index_of(plan(), positions[one].at)] != SPN_UNREACHED;
    };
    for (const Entity monster : monsters()) {
      if (is_walked(monster) && !has(monster, "boss")) slay(monster, hero());
    }
    for (const Entity thing : copy_of(maps[map()].things)) {
      if (!wares.has(thing) || !is_walked(thing)) continue;
      if (kind_of(thing) == id("items", "iron_key")) give("iron_key");
      destroy(thing);
    }
  }

  std::string leftover() const {
    for (const Entity thing : maps[map()].things) {
      // Of three cases, two are meant to stay shut.
      const Point at = positions[thing].at;
      if (wares.has(thing) && (terrain_at(at) != "sealed_case" || !all("gong").empty()))
        return bare_id(kind_of(thing)) + " on " + terrain_at(at);
    }
    for (const char* name : {"locked_gate", "captive", "chest", "true_chest", "belled_chest",
                             "wrapped_body", "sluice_chest"}) {
      if (!all(std::string("set_pieces:") + name).empty()) return name;
    }
    return "";
  }

  static constexpr std::array containers{
      "set_pieces:plinth", "case",       "watched_case", "jealous_case", "set_pieces:chest",
      "sluice_chest",      "true_chest", "belled_chest", "wrapped_body"};
};

void ransack(const Burglar& run, Row stage) {
  run.go_to(stage);
  ASSERT_EQ(run.place().stage, stage);
  EXPECT_EQ(run.ransack(), "") << run.id_of(stage);
  // No key is carried on, so each floor must provide its own.
  for (int32_t slot = 1; slot <= SPN_PACK_SLOTS; ++slot) {
    if (const Entity item = run.items.in_slot(run.hero(), slot)) run.destroy(item);
  }
}

void ransack_every_floor(uint64_t first_seed, uint64_t last_seed) {
  for (uint64_t seed = first_seed; seed <= last_seed; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    const Burglar floors({.seed = seed});
    floors.toughen();
    for (int32_t floor = 1; floor <= 13; ++floor) ransack(floors, floors.floor(floor));

    const Burglar branches({.seed = seed, .route = "overworld:world"});
    branches.toughen();
    for (const Row stage : copy_of(Routes(branches).every_stage())) {
      if (branches.id_of(stage).starts_with("branches:")) ransack(branches, stage);
    }
  }
}

TEST(SetPieces, LeaveNoKeyOrPrizeOutOfReach) { ransack_every_floor(1, 2); }

TEST(SetPiecesSoak, LeaveNoKeyOrPrizeOutOfReach) { ransack_every_floor(1, 2000); }

TEST(SetPiecesSoak, AreOnMostFloorsAndEachIsMet) {
  constexpr int32_t seeds = 100;
  std::map<std::string, int32_t> met;
  int32_t furnished = 0;
  for (uint64_t seed = 1; seed <= seeds; ++seed) {
    const Visit run({.seed = seed});
    run.toughen();
    for (int32_t floor = 1; floor <= 13; ++floor) {
      run.go_to(run.floor(floor));
      run.clear_monsters();
      const std::map<std::string, int32_t> before = met;
      for (const Entity site : copy_of(run.place().sites)) {
        if (run.kind_of(site) != run.id("sites", "dead_end")) continue;
        run.stand_at(run.vantage(run.sites[site].at));
        run.act("wait");
        for (const std::string& cue : run.cues()) {
          if (cue.ends_with("_notice")) ++met[cue];
        }
      }
      furnished += met != before ? 1 : 0;
    }
  }
  for (const auto& [notice, times] : met) std::printf("%s: %d\n", notice.c_str(), times);
  std::printf("%d of %d floors\n", furnished, 13 * seeds);
  EXPECT_EQ(met.size(), Visit().rows("set_pieces").size());
  EXPECT_GE(furnished, percent_of(13 * seeds, 75));
}

}  // namespace spn::test::reach_test
