// What every pass stands on: the plots staked so far, and ways to read and change the land.
#pragma once

#include <algorithm>
#include <spinneret/journey.hpp>
#include <spinneret/regions.hpp>

namespace spn::overworld {

// It holds nothing between one region and the next.
class LandPlots : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.service(spn_regions{.stake = slot<&LandPlots::stake>, .plots = slot<&LandPlots::lent>});
  }

  explicit LandPlots(const Context& context) : Rules(context) {}

  void stake(const Plot& plot) {
    plots_.push_back(plot);
    plots_.back().tiles = lend(tiles_.emplace_back(copy_of(plot.tiles)));
  }

  void stake_usual(Row tag, Point at, std::span<const Point> tiles = {}) {
    regions_.stake({tag, at, extents_[tag].radius, lend(tiles)});
  }

  const std::vector<Plot>& plots() const { return plots_; }

  std::vector<Point> places_of(Row tag) const {
    std::vector<Point> places;
    for (const Plot& plot : plots_) {
      if (plot.tag == tag) places.push_back(plot.at);
    }
    return places;
  }

  void clear() {
    plots_.clear();
    tiles_.clear();
  }

 private:
  spn_plots lent() const { return lend(plots_); }

  Facet<Extent> extents_{*this};
  Regions regions_{*this};
  std::vector<Plot> plots_;
  std::vector<std::vector<Point>> tiles_;
};

// No way may depend on terrain with either of these flags.
inline constexpr uint32_t impassable = SPN_TILE_SOLID | SPN_TILE_HAZARD;

// Water, magma or a chasm: it stops feet but not missiles, and is bridged, not cut through.
constexpr bool is_gap(uint32_t flags) {
  return (flags & (SPN_TILE_SOLID | SPN_TILE_BARRIER)) == SPN_TILE_SOLID;
}

class Pass : public Rules {
 protected:
  Pass(const Context& context, const char* stream) : Rules(context), dice_(*this, stream) {}

  uint32_t flags_of(Row terrain) const { return terrain_[terrain].flags; }
  bool blocks(Row terrain) const { return flags_of(terrain) & impassable; }

  [[noreturn]] void reject(const Land& land, const std::string& fault) const {
    throw Failure("region " + std::string(id_of(land.stage)) + " " + fault);
  }

  LandPlots& land_plots_ = part<LandPlots>();
  Regions regions_{*this};
  Dice dice_;

 private:
  Facet<Terrain> terrain_{*this};
};

inline bool is_inland(const Land& land, Point at, int32_t margin = 1) {
  return at.x >= margin && at.y >= margin && at.x < land.width - margin &&
         at.y < land.height - margin;
}

// An empty list stands for every terrain.
inline bool is_among(const List<Row>& terrains, Row terrain) {
  return terrains.size == 0 || holds(terrains, terrain);
}

inline void raise(const Land& land, size_t index, int32_t by) {
  land.heights[index] = static_cast<uint8_t>(std::clamp(land.heights[index] + by, 0, 255));
}

// Lays terrain that later passes leave alone.
inline void keep(const Land& land, Point at, Row terrain) {
  const size_t index = index_of(land, at);
  land.terrain[index] = terrain;
  land.claims[index] |= SPN_LAND_KEPT;
}

}  // namespace spn::overworld
