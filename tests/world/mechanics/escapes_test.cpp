// Every warning that the game gives, on the ground that it really falls on.
#include "field.hpp"

namespace spn::test::weather::escapes {

bool covers(std::span<const Point> tiles, Point at) {
  return std::find(tiles.begin(), tiles.end(), at) != tiles.end();
}

class Trial : public Wilds {
 public:
  Trial(const std::string& stage, uint64_t seed) : Wilds(stage, seed), seed_(seed) {
    // A trap on the way out is a danger of its own, and no fault of the warning's.
    std::vector<Entity> objects;
    for (const Entity entity : positions) {
      if (table_of(kind_of(entity)) == "objects") objects.push_back(entity);
    }
    for (const Entity object : objects) destroy(object);
    const Row speed = id("stats", "speed");
    // As slow as full Cold makes a hero, wherever this is.
    if (!running("cold")) stats.modify(hero(), {speed, -30, {mechanic("cold")}});
  }

  void stand_in(const std::string& tag) const {
    const std::vector<Site> all = sites_of(tag);
    const Site& site = all[seed_ % all.size()];
    const Point at = site.tiles.size > 0 ? site.tiles.data[seed_ * 7 % site.tiles.size] : site.at;
    go(grid.nearest_room(map(), at, SPN_TILE_HAZARD));
  }
  // But not in a nook that brambles or a lock shut off, where no fight could be.
  void stand_anywhere() const {
    do {
      go(grid.random_room(map(), SPN_TILE_HAZARD | SPN_TILE_REACTIVE));
    } while (geometry.flood(plan(), safe_walk()).reached.size < 40);
  }

  // Whether the hero was under it to begin with.
  template <class Raise>
  bool expect_escape(Raise raise) const {
    const Entity threat = raised(raise);
    if (!threat) return false;
    EXPECT_THAT(danger_in(view()), Contains(here()));
    const std::vector<Point> tiles = copy_of(telegraphs[threat].tiles);
    while (telegraphs.has(threat) && covers(span(telegraphs[threat].tiles), here())) {
      clear_monsters();
      if (!act("walking:walk", {.target = first_step_out(tiles)}).empty()) break;
    }
    // A step that is taken as it strikes has still been taken in time.
    EXPECT_THAT(tiles, Not(Contains(here())));
    EXPECT_FALSE(was_struck());
    return true;
  }

  template <class Raise>
  void expect_survival(Raise raise) const {
    const Entity threat = raised(raise);
    // A few turns more, in case it has thrown the hero onto something.
    int32_t after = 5;
    pass_until(60, [&] {
      if (record().outcome != SPN_PLAYING) return true;
      clear_monsters();
      life() = 1;
      return !telegraphs.has(threat) && --after < 0;
    });
    const Source cause = record().cause;
    EXPECT_EQ(record().outcome, SPN_PLAYING)
        << "killed by " << (cause.means ? id_of(cause.means) : "a creature");
  }

 private:
  template <class Raise>
  Entity raised(Raise raise) const {
    if (running("cold")) set_level("cold", 100);
    raise();
    turns.settle();
    for (const Entity entity : telegraphs) {
      if (telegraphs[entity].turns > 0 && covers(span(telegraphs[entity].tiles), here()))
        return entity;
    }
    return nobody;
  }

  Search safe_walk() const {
    return {.from = here(), .blocked = SPN_TILE_SOLID | SPN_TILE_HAZARD, .limit = 40};
  }

  Point first_step_out(const std::vector<Point>& tiles) const {
    Search search = safe_walk();
    const Flood flood = geometry.flood(plan(), search);
    const auto* out = std::find_if(begin(flood.reached), end(flood.reached),
                                   [&](Point at) { return !covers(tiles, at); });
    if (out == end(flood.reached)) return here();
    search.to = *out;
    return geometry.route(plan(), search).front();
  }

  bool was_struck() const {
    return was_told("avalanche:buries") || was_told("lava:burns") || was_told("drakes:scorches") ||
           was_told("combat:hurt") || was_told("combat:hurt_by");
  }

  uint64_t seed_;
};

struct Peril {
  const char *stage, *site, *mechanic;
};

void try_the_mechanics(uint64_t seeds) {
  for (const Peril peril : {Peril{"frostpeak", "chute", "avalanche"},
                            {"ember_wastes", "lava_fields", "drakes"},
                            {"ember_wastes", "lava_shape", "lava"}}) {
    uint64_t covered = 0;
    for (uint64_t seed = 1; seed <= seeds; ++seed) {
      SCOPED_TRACE(std::string(peril.mechanic) + " on seed " + std::to_string(seed));
      const Trial trial(peril.stage, seed);
      const auto raise = [&] {
        trial.force(peril.mechanic);
        // Lava runs only where it is not already.
        const Telegraph* warning = trial.warning();
        if (warning != nullptr && !covers(span(warning->tiles), trial.here()) &&
            warning->tiles.size > 0)
          trial.go(warning->tiles.data[seed % warning->tiles.size]);
      };
      trial.stand_in(peril.site);
      covered += trial.expect_escape(raise) ? 1U : 0U;
      trial.pass_until(60, [&] {
        trial.clear_monsters();
        return trial.warning() == nullptr;
      });
      trial.clear_monsters();
      trial.stand_in(peril.site);
      trial.expect_survival(raise);
    }
    EXPECT_GE(covered, seeds * 9 / 10) << peril.mechanic;
  }
}

void try_the_great_blows(uint64_t seeds) {
  uint64_t covered = 0;
  for (uint64_t seed = 1; seed <= seeds; ++seed) {
    for (const char* blow : {"lance", "totality", "scythe", "nightfall"}) {
      SCOPED_TRACE(std::string(blow) + " on seed " + std::to_string(seed));
      const Trial trial("floor_13", seed);
      trial.stand_anywhere();
      covered += trial.expect_escape([&] {
        const Point from = trial.grid.nearest_room(trial.map(), trial.here(), SPN_TILE_OCCUPIED);
        const Row kind = trial.id("telegraphs", std::string("citadel:") + blow);
        trial.mechanics.warn({kind, trial.map(), from, trial.here()});
      })
                     ? 1U
                     : 0U;
    }
  }
  EXPECT_GE(covered, seeds * 3);
}

TEST(Escapes, AMechanicsWarningIsShownLeavesASlowHeroTimeAndNeverKills) { try_the_mechanics(2); }
TEST(EscapesSoak, AMechanicsWarningIsShownLeavesASlowHeroTimeAndNeverKills) {
  try_the_mechanics(1000);
}
TEST(Escapes, AGreatBlowIsShownAndLeavesASlowHeroTime) { try_the_great_blows(2); }
TEST(EscapesSoak, AGreatBlowIsShownAndLeavesASlowHeroTime) { try_the_great_blows(1000); }

}  // namespace spn::test::weather::escapes
