#pragma once

#include <algorithm>
#include <spinneret/effects.hpp>
#include <spinneret/geometry.hpp>
#include <spinneret/grid.hpp>
#include <spinneret/views.hpp>

namespace spn::effects {

struct Dig {
  int32_t range = 0;
  int32_t radius = 0;
  Row terrain = no_row;
  Row cue = no_row;

  static void describe(Fields<Dig>& field) {
    field.was("wands:dig");
    field(&Dig::range, "range", "The length of a tunnel toward the tile").range(0, 30);
    field(&Dig::radius, "radius", "With no range, that of a crater round the tile").range(0, 20);
    field(&Dig::terrain, "terrain", "What walls become").of("terrain").required();
    field(&Dig::cue, "cue", "Told with a tunnel's path, in place of effects:bolt").of("messages");
  }
};

struct Illuminate {
  int32_t radius = 0;

  static void describe(Fields<Illuminate>& field) {
    field.was("wands:illuminate");
    field(&Illuminate::radius, "radius", "What the tile can see this far is lit for good")
        .range(0, 20);
  }
};

// The verbs that change a map.
class MapVerbs : public Rules {
 public:
  explicit MapVerbs(const Context& context) : Rules(context) {}

  static void declare(Declarations& declare) {
    declare_verb<&MapVerbs::dig, &MapVerbs::preview_dig>(declare, "dig",
                                                         "Makes a tunnel or a crater");
    declare_verb<&MapVerbs::illuminate>(declare, "illuminate", "Lights the ground for good");
  }

 private:
  void dig(const Dig& order, const Cast& cast) {
    const Plan& plan = grid_.plan(cast.map);
    const std::vector<Point> reached = reach_of(order, plan, cast.from, cast.at);
    std::vector<Point> dug;
    for (const Point tile : reached) {
      if (!tile_is(plan, tile, SPN_TILE_SOLID) || !tile_is(plan, tile, SPN_TILE_BARRIER) ||
          tile_is(plan, tile, SPN_TILE_FIXTURE)) {
        continue;
      }
      grid_.set_terrain(cast.map, tile, order.terrain);
      dug.push_back(tile);
    }
    if (order.range > 0) tell(order.cue ? order.cue : bolt_, cast, reached);
    if (!dug.empty()) tell(crumbles_, cast, dug);
  }

  void preview_dig(const Dig& order, const Forecast& forecast) const {
    const std::vector<Point> reached = reach_of(order, *forecast.plan, forecast.from, forecast.at);
    if (order.range > 0) {
      views_.show_path(lend(reached));
    } else {
      views_.show_area(lend(reached));
    }
  }

  void illuminate(const Illuminate& order, const Cast& cast) {
    const Plan& plan = grid_.plan(cast.map);
    for (const Point tile : reach_of({.radius = order.radius}, plan, cast.at, cast.at)) {
      if (geometry_.clear(plan, cast.at, tile, SPN_TILE_OPAQUE))
        grid_.set_light(cast.map, tile, true);
    }
  }

  // As if nothing but the map's rim stood in the way.
  std::vector<Point> reach_of(const Dig& shape, const Plan& plan, Point from, Point at) const {
    std::vector<uint16_t> tiles(tile_count(plan));
    std::transform(plan.tiles, plan.tiles + tiles.size(), tiles.begin(), [](uint16_t flags) {
      return (flags & SPN_TILE_EDGE) != 0 ? flags : uint16_t{0};
    });
    const Plan hollow{plan.width, plan.height, tiles.data()};
    if (shape.range == 0) return copy_of(geometry_.cover(hollow, {at, shape.radius, SPN_DISC}));
    return copy_of(geometry_.fly(hollow, {from, at, shape.range, true, true}).path);
  }

  void tell(Row what, const Cast& cast, const std::vector<Point>& tiles) const {
    views_.tell({.message = what,
                 .subject = cast.source.actor,
                 .means = cast.source.means,
                 .map = cast.map,
                 .at = tiles.empty() ? cast.from : tiles.back(),
                 .from = cast.from,
                 .tiles = lend(tiles)});
  }

  Geometry geometry_{*this};
  Grid grid_{*this};
  Views views_{*this};
  Row bolt_ = message("bolt");
  Row crumbles_ = message("crumbles");
};

}  // namespace spn::effects
