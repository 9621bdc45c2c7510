// What happens to a creature that is thrown against something: a wall, a lake, another creature.
#include <spinneret/ground.hpp>
#include <spinneret/sight.hpp>
#include <spinneret/stats.hpp>

namespace spn::force {

struct Impact {
  EffectList then{};
  Row harmless_to = no_row;
  int32_t worth = 0;
  Row forecast = no_row;

  static void describe(Fields<Impact>& field) {
    field(&Impact::then, "then", "On the creature. The tile is the one that it hit").of(SPN_VERBS);
    field(&Impact::harmless_to, "harmless_to", "A trait").of("traits");
    field(&Impact::worth, "worth", "About what percent of its health it costs a monster")
        .range(0, 100);
    field(&Impact::forecast, "forecast", "Said in a preview").of("messages");
  }
};

// A facet of terrain.
struct Obstacle {
  Impact on_impact;

  static constexpr auto type_name = "obstacle";
  static void describe(Fields<Obstacle>& field) {
    field(&Obstacle::on_impact, "on_impact", "When a creature is thrown against it, or on to it");
  }
};

// The one row of table "force".
struct Tuning {
  Impact solid, creature;

  static constexpr auto type_name = "tuning";
  static void describe(Fields<Tuning>& field) {
    field(&Tuning::solid, "solid", "Against a barrier that has no `on_impact` of its own");
    field(&Tuning::creature, "creature", "Against another creature. It is run on both");
  }
};

class Impacts : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.table("force", "What walls and creatures do to whoever is thrown against them");
    declare.facet<Tuning>("force", SPN_ALWAYS);
    declare.facet<Obstacle>("terrain");
  }

  explicit Impacts(const Context& context) : Rules(context) {
    on<&Impacts::strike>("hurt whoever hits something");
    on<&Impacts::preview>("show what would be hit");
  }

 private:
  struct Hit {
    const Impact* impact = nullptr;
    Row terrain = no_row;  // None for a creature.
  };

  // `plan` may be a hero's, which shows only the creatures that the hero perceives.
  Hit hit_at(const Plan& plan, Entity map, Point at, bool landed_there) const {
    if (!contains(plan, at)) return {};
    if (!landed_there && tile_is(plan, at, SPN_TILE_OCCUPIED)) return {&tuning_.creature};
    const Row terrain = terrain_at(maps_[map], at);
    if (const Obstacle* obstacle = obstacles_.find(terrain)) return {&obstacle->on_impact, terrain};
    const bool stopped = !landed_there && tile_is(plan, at, SPN_TILE_BARRIER);
    return {stopped ? &tuning_.solid : nullptr, terrain};
  }

  void strike(const OnImpact& event) const {
    Cast cast = event.cast;
    const auto [impact, terrain] =
        hit_at(grid_.plan(cast.map), cast.map, cast.at, cast.at == cast.from);
    if (impact == nullptr || stats_.has(cast.target, impact->harmless_to)) return;
    const Entity other = terrain ? nobody : grid_.creature_at(cast.map, cast.at);
    cast.charges = 0;
    cast.power = 0;
    if (impact != &tuning_.solid && terrain) cast.source.means = terrain;
    effects_.run(impact->then, cast);
    cast.target = other;
    if (positions_.has(other)) effects_.run(impact->then, cast);
  }

  void preview(const OnImpactAimed& aimed) const {
    const Forecast& forecast = aimed.forecast;
    const FieldOfView& sight = sight_.field(forecast.hero);
    if (!sees(sight, forecast.at)) return;
    const bool lands = !tile_is(*forecast.plan, forecast.at, SPN_TILE_SOLID | SPN_TILE_OCCUPIED);
    const auto [impact, terrain] = hit_at(*forecast.plan, sight.map, forecast.at, lands);
    if (impact == nullptr ||
        stats_.has(grid_.creature_at(sight.map, forecast.from), impact->harmless_to))
      return;
    const std::array tiles{forecast.from, forecast.at};
    chains_.show({lend(tiles), impact->forecast, terrain, impact->worth});
  }

  const Tuning& tuning_ = tuning<Tuning>(*this, "force");
  Components<Map> maps_{*this};
  Components<Position> positions_{*this};
  Facet<Obstacle> obstacles_{*this};
  Chains chains_{*this};
  Effects effects_{*this};
  Grid grid_{*this};
  Sight sight_{*this};
  Stats stats_{*this};
};

SPN_EXPORT = plugin<Impacts>({.id = "force",
                              .version = "1.0.0",
                              .summary = "Being knocked into walls, water, lava and chasms",
                              .needs = "combat, statuses"});

}  // namespace spn::force
