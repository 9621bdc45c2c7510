// A floor while it is being dug.
#pragma once

#include <spinneret/tiles.hpp>

#include "content.hpp"
#include "rim.hpp"
#include "tile_mask.hpp"

namespace spn::dungeon {

struct PlacedRoom {
  const Finish* finish;
  Point first, last;  // The corners of its inside.
  bool drawn;         // A prefab, which nothing may dig into.
  bool dead_end;      // Nothing may lead on from it, or into it a second time.
  std::vector<Point> tiles;
  std::vector<size_t> neighbours;
};

struct PlacedSite {
  Row site;
  Point at;
};

struct FloorDraft {
  FloorDraft(const Floor& floor, const Facet<Terrain>& terrain_facet)
      : width(floor.width),
        height(floor.height),
        terrain(tile_count(floor), floor.rock),
        light(tile_count(floor)),
        owner(tile_count(floor)),
        kinds_(&terrain_facet) {}

  bool is_interior(Point at) const { return is_inside_rim(*this, at); }

  bool blocks(Row kind) const {
    const Terrain* facet = kinds_->find(kind);
    return facet && (facet->flags & (SPN_TILE_SOLID | SPN_TILE_HAZARD));
  }

  void lay(Point at, Row kind) {
    terrain[index_of(*this, at)] = kind;
    if (blocks(kind)) {
      walkable.remove(at);
    } else {
      walkable.add(at);
    }
  }

  int32_t width, height;
  std::vector<Row> terrain;
  std::vector<uint8_t> light;
  std::vector<uint8_t> owner;  // The chamber that a dug tile is in, or leads from.
  TileMask dug{width};
  TileMask claimed{width};  // What is dug, and its walls.
  TileMask walkable{width};
  TileMask bare{width};  // Plain floor, which a feature may cover.
  TileMask doorways{width};
  std::vector<PlacedRoom> chambers;
  std::vector<PlacedSite> spots;
  Point exit = nowhere;  // If a prefab has fixed it.

 private:
  const Facet<Terrain>* kinds_;
};

}  // namespace spn::dungeon
