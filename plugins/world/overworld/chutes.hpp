// The pass that runs straight strips down the steepest slopes it can find.
#pragma once

#include "site_search.hpp"

namespace spn::overworld {

struct Chutes : Siting {
  int32_t length = 11;
  Row terrain = no_row;
  Row verge = no_row;
  Row marker = no_row;

  static void describe(Fields<Chutes>& field) {
    describe_in(field);
    field(&Chutes::length, "length", "In tiles; each is 3 wide").range(3, 31);
    field(&Chutes::terrain, "terrain", "Of the strip").of("terrain").required();
    field(&Chutes::verge, "verge", "Of the tiles to each side").of("terrain").required();
    field(&Chutes::marker, "marker", "Of every other one of those").of("terrain").required();
  }
};

class ChuteCutter : public SitingPass {
 public:
  static void declare(Declarations& declare) {
    declare_pass<&ChuteCutter::cut>(declare, "chutes", "Places strips down the steepest slopes");
  }

  explicit ChuteCutter(const Context& context) : SitingPass(context, "chutes") {}

 private:
  static constexpr int32_t least_fall = 8;  // From one tile to the next: one of the map's levels.

  struct Descent {
    Point step;
    int32_t fall;
  };

  void cut(const Chutes& chutes, const Land& land) const {
    SiteSearch search = search_for(chutes, land);
    const int32_t half = chutes.length / 2;
    const auto shallowness = [&](Point at) {
      return std::max(least_fall * chutes.length - steepest(land, at, half).fall, 0) / 4;
    };
    for (int32_t left = chutes.count; left > 0; --left) {
      const Point middle = found(search.next({half + 1, half + 1}, shallowness), chutes, land);
      regions_.stake({chutes.site, middle, half, lend(lay(chutes, land, middle))});
    }
  }

  static Descent steepest(const Land& land, Point middle, int32_t half) {
    Descent best{{0, 1}, -1};
    for (const Point step : {Point{0, 1}, Point{1, 0}, Point{-1, 0}, Point{0, -1}}) {
      const int32_t fall = land.heights[index_of(land, middle - step * half)] -
                           land.heights[index_of(land, middle + step * half)];
      if (fall > best.fall) best = {step, fall};
    }
    return best;
  }

  // Its bed is graded, so that every step along it is a step down.
  static std::vector<Point> lay(const Chutes& chutes, const Land& land, Point middle) {
    const int32_t half = chutes.length / 2;
    const Descent descent = steepest(land, middle, half);
    const Point across{descent.step.y, descent.step.x};
    const Point top = middle - descent.step * half;
    const int32_t fall = std::max(descent.fall / chutes.length, least_fall);
    const int32_t summit =
        std::max<int32_t>(land.heights[index_of(land, top)], fall * chutes.length);
    std::vector<Point> tiles;
    for (int32_t step = 0; step < chutes.length; ++step) {
      const Point spine = top + descent.step * step;
      for (const int32_t side : {-2, 2}) {
        keep(land, spine + across * side, step % 2 == 0 ? chutes.marker : chutes.verge);
      }
      for (const int32_t side : {-1, 0, 1}) {
        const Point at = tiles.emplace_back(spine + across * side);
        keep(land, at, chutes.terrain);
        land.heights[index_of(land, at)] = static_cast<uint8_t>(summit - fall * step);
      }
    }
    return tiles;
  }
};

}  // namespace spn::overworld
