// An avalanche is a hazard in data/mechanics.json. This is the verb that carries its victims down.
#include <spinneret/effects.hpp>
#include <spinneret/grid.hpp>
#include <spinneret/mechanics.hpp>

namespace spn::avalanche {

struct Tumble {
  int32_t metres = 5;
  Row cue = no_row;

  static void describe(Fields<Tumble>& field) {
    field(&Tumble::metres, "metres", "The furthest; it stops where the ground no longer falls")
        .range(1, 500);
    field(&Tumble::cue, "cue", "Told with its path; the target is its subject").of("messages");
  }
};

class Slopes : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare_verb<&Slopes::tumble>(declare, "tumble", "Pushes the target down the steepest slope");
  }

  explicit Slopes(const Context& context) : Rules(context) {}

 private:
  void tumble(const Tumble& order, const Cast& cast) {
    const Position* position = positions_.find(cast.target);
    if (position == nullptr) return;
    const Position start = *position;
    std::vector<Point> path;
    Point at = start.at;
    for (int32_t left = mechanics_.tiles(order.metres); left > 0; --left) {
      const Point next = below(start.map, at);
      if (next == at) break;
      at = path.emplace_back(next);
    }
    if (path.empty()) return;
    views_.tell({.message = order.cue,
                 .subject = cast.target,
                 .map = start.map,
                 .at = start.at,
                 .from = at,
                 .tiles = lend(path)});
    grid_.move({.entity = cast.target, .to = at, .cause = SPN_MOVE_PUSH, .source = cast.source});
  }

  // The free and harmless neighbour that the ground falls to most steeply, or the tile itself.
  Point below(Entity map, Point at) const {
    constexpr uint32_t barred = SPN_TILE_SOLID | SPN_TILE_OCCUPIED | SPN_TILE_HAZARD;
    const Map& land = maps_[map];
    if (land.heights.size == 0) return at;
    const auto height = [&](Point tile) {
      return int32_t{land.heights.data[index_of(land, tile)]};
    };
    Point lowest = at;
    int32_t steepest = 0;
    for (const Point step : directions) {
      if (tile_is(grid_.plan(map), at + step, barred)) continue;
      // A diagonal step is about half as long again.
      const int32_t slope = (height(at) - height(at + step)) * (step.x * step.y != 0 ? 2 : 3);
      if (slope <= steepest) continue;
      lowest = at + step;
      steepest = slope;
    }
    return lowest;
  }

  Components<Map> maps_{*this};
  Components<Position> positions_{*this};
  Grid grid_{*this};
  Mechanics mechanics_{*this};
  Views views_{*this};
};

SPN_EXPORT = plugin<Slopes>({.id = "avalanche",
                             .version = "1.0.0",
                             .summary = "Snow that comes down marked chutes",
                             .needs = "mechanics"});

}  // namespace spn::avalanche
