// A turn in the life of every field on a map: it hurts, spreads, fades and drifts.
#pragma once

#include <spinneret/mechanics.hpp>
#include <spinneret/turns.hpp>
#include <utility>

#include "fire.hpp"
#include "flags_round.hpp"

namespace spn::fields {

// What a field loses on its way to a neighbour. A diagonal is longer, which keeps clouds round.
constexpr int32_t loss_over(Point step, int32_t thinning) {
  return step.x != 0 && step.y != 0 ? (3 * thinning + 1) / 2 : thinning;
}

class Spreading : public Rules {
 public:
  static void declare(Declarations& declare) { declare.facet<Windy>("stages,mechanics"); }

  explicit Spreading(const Context& context) : Rules(context) {
    on<&Spreading::pass_turn>("spread fields");
    on<&Spreading::thrown_in>("hurt whoever is thrown into a field");
    if (!mechanics_) return;
    for (const Row mechanic : rows("mechanics")) {
      if (windy_.find(mechanic) != nullptr) storms_.push_back(mechanic);
    }
  }

  // Lays a tile, and lets it do at once what it does to the tile and to whoever is there.
  void lay(Entity map, const LiveTile& tile) {
    const FieldRules& rules = rules_[tile.field];
    if (meets_its_spark(map, tile) || !tiles_.put(map, tile)) return;
    if (rules.is_harmful()) tiles_.afflict(map, tile.at);
  }

 private:
  static constexpr int32_t lost_to_a_drain = 2;

  void thrown_in(const OnDisplaced& moved) {
    if (live_.has(moved.to.map) && grid_.creature_at(moved.to.map, moved.to.at) == moved.entity)
      tiles_.afflict(moved.to.map, moved.to.at);
  }

  void pass_turn(const OnTurn& now) {
    if (live_.has(now.map)) advance(now.map);
  }

  void advance(Entity map) {
    const Plan& plan = grid_.plan(map);
    for (const LiveTile& tile : copy_of(live_[map].tiles)) {
      if (plan.tiles[index_of(plan, tile.at)] & SPN_TILE_OCCUPIED) tiles_.afflict(map, tile.at);
    }
    // All is worked out from the old state before any of it is laid, so order makes no difference.
    const Wind wind = wind_on(map);
    arrivals_.clear();
    sparks_.clear();
    const MapReader ground = tiles_.read(map);
    for (LiveTile& tile : live_[map].tiles) {
      if (tile.strength > 0) age(ground, map, tile, wind);
    }
    for (const auto& [tile, loss] : fading_) tiles_.weaken(map, *tile, loss);
    fading_.clear();
    for (const LiveTile& tile : arrivals_) lay(map, tile);
    for (const Spark& spark : sparks_) burning_.ignite(map, spark);
    if (int64_t{turn()} * wind.drift / 100 != int64_t{turn() - 1} * wind.drift / 100)
      drift(plan, map, heading({}, wind.toward));
    tiles_.sweep(map);
  }

  void age(const MapReader& ground, Entity map, LiveTile& tile, const Wind& wind) {
    const Plan& plan = ground.plan;
    const FieldRules& rules = rules_[tile.field];
    // It spreads only once its carrier has had a move.
    if (!std::exchange(tile.carrier, nobody) && rules.element)
      burning_.cast_sparks(ground, map, tile, sparks_);
    int32_t loss = 1;
    if (rules.gas) loss += wind.scatter + (is_drained(ground, tile.at) ? lost_to_a_drain : 0);
    // A door that was shut on it, or a wall that was raised.
    if (tile_is(plan, tile.at, SPN_TILE_BARRIER)) loss = strongest;
    fading_.emplace_back(&tile, loss);
    if (rules.thinning > 0)
      spill(ground, {tile.at, tile.field, tile.strength - loss, 0, tile.actor}, rules.thinning);
  }

  void spill(const MapReader& ground, const LiveTile& tile, int32_t thinning) {
    for (const Point step : directions) {
      const size_t index = index_of(ground.plan, tile.at + step);
      const LiveTile* there = ground.find(index);
      // The heart of a cloud has nowhere to go.
      const bool is_same = there != nullptr && there->field == tile.field;
      if (is_same && there->strength >= tile.strength) continue;
      const int32_t strength = tile.strength - loss_over(step, thinning);
      if (strength <= 0 || (ground.plan.tiles[index] & SPN_TILE_BARRIER)) continue;
      if (!is_same || there->strength <= strength)
        arrivals_.push_back({tile.at + step, tile.field, strength, 0, tile.actor});
    }
  }

  bool is_drained(const MapReader& ground, Point at) const {
    if (!(flags_round(ground.plan, at) & SPN_TILE_SOLID)) return false;
    return std::any_of(directions.begin(), directions.end(), [&](Point step) {
      const size_t index = index_of(ground.plan, at + step);
      if (!(ground.plan.tiles[index] & SPN_TILE_SOLID)) return false;
      const Sink* sink = sinks_.find(ground.terrain[index]);
      return sink != nullptr && sink->drains_gas;
    });
  }

  // A gas that burns does not put out the fire that it comes to. It catches.
  bool meets_its_spark(Entity map, const LiveTile& tile) {
    const Fuel* fuel = fuels_.find(tile.field);
    const LiveTile* there = fuel != nullptr && fuel->burns.as ? tiles_.find(map, tile.at) : nullptr;
    return there != nullptr && rules_[there->field].element == rules_[fuel->burns.as].element;
  }

  // Gas piles up against whatever stops it.
  void drift(const Plan& plan, Entity map, Point step) {
    arrivals_.clear();
    for (LiveTile& tile : live_[map].tiles) {
      const FieldRules& rules = rules_[tile.field];
      if (tile.strength == 0 || !rules.gas || !tiles_.can_lie(rules, plan, map, tile.at + step))
        continue;
      arrivals_.push_back(tile);
      arrivals_.back().at = tile.at + step;
      tiles_.weaken(map, tile, strongest);
    }
    for (const LiveTile& tile : arrivals_) {
      if (!meets_its_spark(map, tile)) tiles_.put(map, tile);
    }
  }

  Wind wind_on(Entity map) const {
    for (const Row storm : storms_) {
      const Mechanism* mechanism = mechanisms_.find(mechanics_.find(storm, map, {}));
      if (mechanism != nullptr && mechanism->remaining > 0) return windy_[storm].wind;
    }
    const Windy* usual = windy_.find(maps_[map].stage);
    return usual != nullptr ? usual->wind : Wind{};
  }

  LiveTiles& tiles_ = part<LiveTiles>();
  Burning& burning_ = part<Burning>();
  Components<Live> live_{*this};
  Components<Map> maps_{*this};
  Components<Mechanism> mechanisms_{*this, optional};
  Facet<FieldRules> rules_{*this};
  Facet<Fuel> fuels_{*this};
  Facet<Sink> sinks_{*this};
  Facet<Windy> windy_{*this};
  Grid grid_{*this};
  Mechanics mechanics_{*this, optional};
  std::vector<Row> storms_;  // The mechanics whose world events have a wind.
  // Scratch, for the length of a turn.
  std::vector<LiveTile> arrivals_;
  std::vector<Spark> sparks_;
  std::vector<std::pair<LiveTile*, int32_t>> fading_;
};

}  // namespace spn::fields
