#pragma once

#include <algorithm>
#include <spinneret/effects.hpp>
#include <spinneret/geometry.hpp>
#include <spinneret/grid.hpp>
#include <spinneret/hostility.hpp>
#include <spinneret/landing.hpp>
#include <spinneret/views.hpp>

namespace spn::wands {

struct Shuffle {
  int32_t radius = 1;

  static void describe(Fields<Shuffle>& field) {
    field(&Shuffle::radius, "radius", "Everyone in this disc ends on another's tile").range(1, 20);
  }
};

class Shuffling : public Rules {
 public:
  explicit Shuffling(const Context& context) : Rules(context) {}

  static void declare(Declarations& declare) {
    declare_verb<&Shuffling::shuffle>(declare, "shuffle",
                                      "Puts each creature in a disc on the tile of another");
  }

 private:
  // Sattolo's shuffle, which leaves nobody in place. Each swap looks at the tiles afresh, as a trap
  // under an earlier one may have emptied them.
  void shuffle(const Shuffle& order, const Cast& cast) {
    const Plan& plan = grid_.plan(cast.map);
    std::vector<Point> tiles = copy_of(geometry_.cover(plan, {cast.at, order.radius, SPN_DISC}));
    std::erase_if(tiles, [&](Point tile) { return !tile_is(plan, tile, SPN_TILE_OCCUPIED); });
    std::erase_if(tiles, [&](Point tile) {
      return !hostility_.allows_on(cast.source.actor, grid_.creature_at(cast.map, tile));
    });
    keep_those_who_can_trade(cast.map, tiles);
    if (tiles.size() < 2) return;
    for (size_t last = tiles.size() - 1; last > 0; --last) {
      const Point other = dice_.pick(std::span(tiles).first(last));
      grid_.move({.entity = grid_.creature_at(cast.map, tiles[last]),
                  .to = other,
                  .cause = SPN_MOVE_SWAP,
                  .source = cast.source});
    }
    for (const Point tile : tiles) {
      const Entity landed = grid_.creature_at(cast.map, tile);
      if (landed)
        views_.tell({.message = shuffled_, .subject = landed, .means = cast.source.means});
    }
  }

  // Leaves out whoever could not change places with one nearer the centre, such as a monster on an
  // island.
  void keep_those_who_can_trade(Entity map, std::vector<Point>& tiles) const {
    std::vector<Point> kept;
    for (const Point tile : tiles) {
      const auto trades = [&](Point other) {
        return landing_.allows(grid_.creature_at(map, tile), other) &&
               landing_.allows(grid_.creature_at(map, other), tile);
      };
      if (std::all_of(kept.begin(), kept.end(), trades)) kept.push_back(tile);
    }
    tiles = kept;
  }

  Geometry geometry_{*this};
  Grid grid_{*this};
  Hostility hostility_{*this};
  Landing landing_{*this};
  Views views_{*this};
  Dice dice_{*this, "shuffles"};
  Row shuffled_ = message("shuffled");
};

}  // namespace spn::wands
