#pragma once

#include <algorithm>
#include <spinneret/effects.hpp>
#include <spinneret/geometry.hpp>
#include <spinneret/grid.hpp>
#include <spinneret/views.hpp>

namespace spn::effects {

struct Arc {
  int32_t leaps = 3;
  int32_t reach = 3;
  EffectList then{};

  static void describe(Fields<Arc>& field) {
    field.was("spells:arc");
    field(&Arc::leaps, "leaps", "How often it goes on, to the nearest enemy not yet struck")
        .range(1, 20);
    field(&Arc::reach, "reach", "Of one leap, in tiles").range(1, 20);
    field(&Arc::then, "then", "On the enemy at the tile, and on each that it leaps to")
        .of(SPN_VERBS)
        .required();
  }
};

// The shape that leaps from one enemy of its actor to the next.
class ArcVerb : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare_verb<&ArcVerb::arc, &ArcVerb::preview>(declare, "arc", "Leaps from enemy to enemy");
  }

  explicit ArcVerb(const Context& context) : Rules(context) {}

 private:
  void arc(const Arc& shape, const Cast& cast) {
    std::vector<Cast> strikes;
    for (const Point tile :
         course(shape, grid_.plan(cast.map), {cast.map, cast.at}, cast.source.actor)) {
      Cast strike = cast;
      strike.from = strikes.empty() ? cast.from : strikes.back().at;
      strike.at = tile;
      strike.target = grid_.creature_at(cast.map, tile);
      strikes.push_back(strike);
    }
    for (const Cast& strike : strikes) {
      if (strike.at != cast.at) tell_leap(strike);
      if (positions_.has(strike.target)) effects_.run(shape.then, strike);
    }
  }

  void preview(const Arc& shape, const Forecast& forecast) const {
    const Position start{positions_[forecast.hero].map, forecast.at};
    const std::vector<Point> struck = course(shape, *forecast.plan, start, forecast.hero);
    views_.show_area(lend(struck));
    Forecast strike = forecast;
    for (const Point tile : struck) {
      strike.at = tile;
      effects_.preview(shape.then, strike);
      strike.from = tile;
    }
  }

  // A hero's plan shows only the creatures that it perceives.
  std::vector<Point> course(const Arc& shape, const Plan& plan, Position start,
                            Entity actor) const {
    const Creature* doer = creatures_.find(actor);
    std::vector<Point> struck;
    const auto draws_it = [&](Point tile) {
      if (!tile_is(plan, tile, SPN_TILE_OCCUPIED)) return false;
      const Creature* other = creatures_.find(grid_.creature_at(start.map, tile));
      return (doer == nullptr || are_enemies(doer, other)) && !holds(struck, tile);
    };
    if (!draws_it(start.at)) return struck;
    struck.push_back(start.at);
    for (int32_t left = shape.leaps; left > 0; --left) {
      const auto near = geometry_.cover(plan, {struck.back(), shape.reach, SPN_DISC});
      const auto next = std::find_if(near.begin(), near.end(), draws_it);
      if (next == near.end()) break;
      struck.push_back(*next);
    }
    return struck;
  }

  void tell_leap(const Cast& strike) const {
    const Shot leap{strike.from, strike.at, distance(strike.from, strike.at), true};
    const std::vector<Point> path = copy_of(geometry_.fly(grid_.plan(strike.map), leap).path);
    views_.tell({.message = bolt_,
                 .subject = strike.source.actor,
                 .means = strike.source.means,
                 .map = strike.map,
                 .at = strike.at,
                 .from = strike.from,
                 .tiles = lend(path)});
  }

  Components<Creature> creatures_{*this};
  Components<Position> positions_{*this};
  Effects effects_{*this};
  Geometry geometry_{*this};
  Grid grid_{*this};
  Views views_{*this};
  Row bolt_ = message("bolt");
};

}  // namespace spn::effects
