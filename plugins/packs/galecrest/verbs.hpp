// Two verbs, shared by the weather, the wand and the harpies: a fan of air, and being thrown by it.
#pragma once

#include <algorithm>
#include <spinneret/effects.hpp>
#include <spinneret/geometry.hpp>
#include <spinneret/grid.hpp>
#include <spinneret/views.hpp>

namespace spn::galecrest {

struct Fan {
  int32_t range = 4;
  Row cue = no_row;
  EffectList then{};

  static void describe(Fields<Fan>& field) {
    field(&Fan::range, "range", "In tiles; it spreads over a quarter circle").range(1, 12);
    field(&Fan::cue, "cue", "Told with its area").of("messages");
    field(&Fan::then, "then", "On each creature in it, furthest first").of(SPN_VERBS).required();
  }
};

struct Hurl {
  int32_t distance = 3;
  EffectList on_impact{};

  static void describe(Fields<Hurl>& field) {
    field(&Hurl::distance, "distance", "In tiles, away from where it comes from").range(1, 12);
    field(&Hurl::on_impact, "on_impact", "If it is stopped short: on it, and on whoever it hits")
        .of(SPN_VERBS);
  }
};

class Verbs : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare_verb<&Verbs::blow, &Verbs::preview>(declare, "fan", "Runs effects over a cone");
    declare_verb<&Verbs::hurl>(declare, "hurl",
                               "Throws the target away from where the effect comes from");
  }

  explicit Verbs(const Context& context) : Rules(context) {}

 private:
  // Nearest first. The rules and the preview share it, so the preview cannot lie.
  std::vector<Point> area(const Fan& fan, const Plan& plan, Point from, Point toward) const {
    std::vector<Point> tiles = copy_of(geometry_.cover(plan, {from, fan.range, SPN_DISC}));
    std::erase_if(tiles, [&](Point tile) { return !in_cone(from, toward, tile); });
    return tiles;
  }

  void preview(const Fan& fan, const Forecast& forecast) const {
    const std::vector<Point> tiles = area(fan, *forecast.plan, forecast.from, forecast.at);
    views_.show_area(lend(tiles));
  }

  void blow(const Fan& fan, const Cast& cast) const {
    const std::vector<Point> tiles = area(fan, grid_.plan(cast.map), cast.from, cast.at);
    views_.tell({.message = fan.cue,
                 .subject = cast.source.actor,
                 .means = cast.source.means,
                 .map = cast.map,
                 .at = cast.from,
                 .from = cast.from,
                 .tiles = lend(tiles)});
    // Settled first, so that nobody is caught again where they land.
    std::vector<Cast> caught;
    for (const Point tile : tiles) {
      Cast one = cast;
      one.at = tile;
      one.target = grid_.creature_at(cast.map, tile);
      if (one.target) caught.push_back(one);
    }
    std::reverse(caught.begin(), caught.end());
    for (const Cast& one : caught) effects_.run(fan.then, one);
  }

  void hurl(const Hurl& order, const Cast& cast) const {
    const Position* place = positions_.find(cast.target);
    if (place == nullptr || place->at == cast.from) return;
    const Position start = *place;
    const Plan& plan = grid_.plan(start.map);
    const Point step = heading(cast.from, start.at);
    constexpr uint32_t obstacles = SPN_TILE_SOLID | SPN_TILE_EDGE | SPN_TILE_OCCUPIED;
    Point end = start.at;
    int32_t left = order.distance;
    for (; left > 0 && !tile_is(plan, end + step, obstacles | SPN_TILE_SAFE); --left)
      end = end + step;

    // Water and chasms stop it too, but are nothing to be dashed against.
    const bool crashes =
        left > 0 && tile_is(plan, end + step, SPN_TILE_BARRIER | SPN_TILE_OCCUPIED);
    const Entity struck = crashes ? grid_.creature_at(start.map, end + step) : nobody;
    if (end != start.at) {
      views_.tell({.message = hurled_,
                   .subject = cast.target,
                   .map = start.map,
                   .at = end,
                   .from = start.at});
      grid_.move({.entity = cast.target, .to = end, .cause = SPN_MOVE_PUSH, .source = cast.source});
    }
    if (crashes) effects_.run_on(order.on_impact, cast.target, cast.source);
    if (struck) effects_.run_on(order.on_impact, struck, cast.source);
  }

  Components<Position> positions_{*this};
  Effects effects_{*this};
  Geometry geometry_{*this};
  Grid grid_{*this};
  Views views_{*this};
  Row hurled_ = message("hurled");
};

}  // namespace spn::galecrest
