// Sets light to what burns, and passes the fire on from tile to tile.
#pragma once

#include <spinneret/views.hpp>

#include "live_tiles.hpp"

namespace spn::fields {

struct Spark {
  Point at;
  Row element;
  Entity actor;
  int32_t reach;  // Below 0 for as far as a new fire runs.
  Entity carrier = nobody;
  bool creeps = false;  // Then whoever it reaches has a move in which to get clear.
};

class Burning : public Rules {
 public:
  static void declare(Declarations& declare) { declare.facet<Fuel>("terrain,objects,fields"); }

  explicit Burning(const Context& context) : Rules(context) {
    // Before the tile's other reactions, which may take away what would burn.
    on<&Burning::touch>("set light to fuel", SPN_PRIORITY_AMEND);
  }

  struct Kindling {
    const Burns* burns = nullptr;
    Row kind = no_row;
  };

  enum Among : bool { everything, unhidden };

  // Whatever on a tile would catch most readily.
  Kindling kindling_at(const Plan& plan, Entity map, Point at, Row element,
                       Among among = everything) {
    Kindling best;
    each_fuel(plan, map, at, element, [&](const Burns& burns, Row kind, Entity object) {
      if (among == unhidden && hidden_.has(object)) return;
      if (best.burns == nullptr || readiness(burns) > readiness(*best.burns)) best = {&burns, kind};
    });
    return best;
  }

  // Notes the neighbours that catch from a burning tile this turn.
  void cast_sparks(const MapReader& ground, Entity map, const LiveTile& tile,
                   std::vector<Spark>& sparks) {
    const Row element = rules_[tile.field].element;
    for (const Point step : directions) {
      if (!may_have_fuel(ground, index_of(ground.plan, tile.at + step))) continue;
      const Burns* burns = kindling_at(ground.plan, map, tile.at + step, element).burns;
      if (burns == nullptr) continue;
      if (burns->at_once) {
        sparks.push_back({tile.at + step, element, tile.actor, tile.reach});
      } else if (tile.reach > 0 && dice_.chance(burns->catches)) {
        sparks.push_back({tile.at + step, element, tile.actor, tile.reach - 1, nobody, true});
      }
    }
  }

  // Through a queue, so that no fuse is too long for the stack or for the limit on nested effects.
  void ignite(Entity map, const Spark& spark) {
    queue_.emplace_back(map, spark);
    if (queue_.size() > 1) return;
    for (size_t next = 0; next < std::min(queue_.size(), longest_fuse); ++next) {
      const auto [where, taken] = queue_[next];
      burn(where, taken);
    }
    queue_.clear();
  }

 private:
  static constexpr size_t longest_fuse = 20'000;
  static constexpr int32_t carried_reach = 1;

  struct Lit {
    const Burns* burns;
    Row kind;
    Entity object;
  };

  static int32_t readiness(const Burns& burns) { return burns.at_once ? 101 : burns.catches; }

  // Most of a fire's neighbours are burning or burnt.
  bool may_have_fuel(const MapReader& ground, size_t index) const {
    const LiveTile* tile = ground.find(index);
    return (ground.plan.tiles[index] & SPN_TILE_THINGS) ||
           fuels_.find(ground.terrain[index]) != nullptr ||
           (tile != nullptr && fuels_.find(tile->field) != nullptr);
  }

  template <class Visit>
  void each_fuel(const Plan& plan, Entity map, Point at, Row element, Visit visit) {
    const uint32_t flags = plan.tiles[index_of(plan, at)];
    if (flags & (SPN_TILE_EDGE | SPN_TILE_SAFE)) return;
    const auto offer = [&](Row kind, Entity object) {
      const Fuel* fuel = fuels_.find(kind);
      if (fuel != nullptr && fuel->burns.as && rules_[fuel->burns.as].element == element)
        visit(fuel->burns, kind, object);
    };
    const Row terrain = tiles_.terrain_at(map, at);
    const Fuel* ground = fuels_.find(terrain);
    if (ground != nullptr && ground->burns.leaves && !is_protected(plan, at, ground->burns.leaves))
      offer(terrain, nobody);
    if (const LiveTile* tile = tiles_.find(map, at)) offer(tile->field, nobody);
    if (!(flags & SPN_TILE_THINGS)) return;
    for (const Entity thing : grid_.things_at(map, at)) offer(kind_of(thing), thing);
  }

  // Errands and stairs stand on fixtures, and a town's doors stand beside its streets.
  // A fixture that burns to another fixture, as a beacon does, is not lost.
  bool is_protected(const Plan& plan, Point at, Row leaves) const {
    if (tile_is(plan, at, SPN_TILE_FIXTURE)) return !(terrain_[leaves].flags & SPN_TILE_FIXTURE);
    return tile_is(plan, at, SPN_TILE_BARRIER | SPN_TILE_REACTIVE) &&
           std::any_of(directions.begin(), directions.end(),
                       [&](Point step) { return tile_is(plan, at + step, SPN_TILE_SAFE); });
  }

  void touch(const OnElement& touched) {
    const Cast& cast = touched.cast;
    const Plan& plan = grid_.plan(cast.map);
    if (!contains(plan, cast.at) || !kindling_at(plan, cast.map, cast.at, touched.element).burns)
      return;
    // Or whoever is alight in a meadow would feed their own flames until they died.
    const bool carried = cast.source.means && table_of(cast.source.means) == "statuses";
    ignite(cast.map, {cast.at, touched.element, cast.source.actor, carried ? carried_reach : -1,
                      carried ? cast.target : nobody});
  }

  void burn(Entity map, const Spark& spark) {
    const Plan& plan = grid_.plan(map);
    const Point at = spark.at;
    std::vector<Lit> lit;
    each_fuel(plan, map, at, spark.element, [&](const Burns& burns, Row kind, Entity object) {
      lit.push_back({&burns, kind, object});
    });
    if (lit.empty()) return;
    // All of it is used up before any effect runs, so that nothing can light it twice.
    tiles_.clear(map, at);
    for (const Lit& fuel : lit) {
      if (fuel.object) destroy(fuel.object);
      if (fuel.kind == tiles_.terrain_at(map, at)) grid_.set_terrain(map, at, fuel.burns->leaves);
    }
    for (const Lit& fuel : lit) flare(map, spark, fuel);
    if (tile_is(plan, at, SPN_TILE_THINGS))
      touching_.emit({{.source = {spark.actor}, .map = map, .from = at, .at = at}, spark.element});
    light_fuses(plan, map, spark);
  }

  void flare(Entity map, const Spark& spark, const Lit& fuel) {
    const Burns& burns = *fuel.burns;
    const FieldRules& rules = rules_[burns.as];
    const int32_t turns = dice_.roll(highest(burns.turns) > 0 ? burns.turns : rules.strength);
    const int32_t reach = spark.reach < 0 || burns.at_once ? rules.reach : spark.reach;
    if (spark.reach < 0 && queue_.size() == 1)
      views_.tell(
          {.message = catches_, .means = fuel.kind, .map = map, .at = spark.at, .from = nowhere});
    tiles_.clear(map, spark.at);
    if (tiles_.put(map, {spark.at, burns.as, turns, reach, spark.actor, spark.carrier}) &&
        !spark.creeps)
      tiles_.afflict(map, spark.at);
    if (burns.then.size == 0) return;
    effects_.run(burns.then, {.source = {spark.actor, fuel.kind},
                              .map = map,
                              .from = spark.at,
                              .at = spark.at,
                              .target = grid_.creature_at(map, spark.at)});
  }

  void light_fuses(const Plan& plan, Entity map, const Spark& spark) {
    for (const Point step : directions) {
      const Burns* next = kindling_at(plan, map, spark.at + step, spark.element).burns;
      if (next != nullptr && next->at_once)
        queue_.push_back({map, {spark.at + step, spark.element, spark.actor, 0}});
    }
  }

  LiveTiles& tiles_ = part<LiveTiles>();
  Components<Hidden> hidden_{*this};
  Facet<FieldRules> rules_{*this};
  Facet<Fuel> fuels_{*this};
  Facet<Terrain> terrain_{*this};
  Event<OnElement> touching_{*this};
  Effects effects_{*this};
  Grid grid_{*this};
  Views views_{*this};
  Dice dice_{*this, "burning"};
  Row catches_ = message("catches");
  std::vector<std::pair<Entity, Spark>> queue_;  // Empty between calls.
};

}  // namespace spn::fields
