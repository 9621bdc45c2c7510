// A map's set pieces on paper. Nothing in the world changes until a draft has been proved.
#pragma once

#include <optional>
#include <spinneret/tiles.hpp>
#include <vector>

#include "content.hpp"

namespace spn::set_pieces {

inline constexpr uint32_t obstacles = SPN_TILE_SOLID | SPN_TILE_HAZARD;

// A room with one way in.
struct DeadEnd {
  Entity site;
  Point door;
  std::vector<Point> tiles;
};

struct FittedPiece {
  Row row;
  const DeadEnd* room;
};

struct FittedPart {
  const Part* part;
  size_t piece;  // Its number in the draft.
  std::vector<Point> tiles;
  Row put = no_row;
  std::optional<size_t> host{};  // The number of the part that it is lodged in, having no tiles.
};

struct Draft {
  explicit Draft(const Plan& plan)
      : width(plan.width),
        height(plan.height),
        flags(plan.tiles, plan.tiles + tile_count(plan)),
        taken(tile_count(plan)) {}

  Plan plan() const { return {width, height, flags.data()}; }

  // Null if that piece has none of the name.
  const FittedPart* find(size_t piece, Row site) const {
    for (const FittedPart& fitted : parts) {
      if (fitted.piece == piece && fitted.part->site == site) return &fitted;
    }
    return nullptr;
  }

  int32_t width, height;
  std::vector<uint16_t> flags;  // As they would be, were it built.
  std::vector<bool> taken;
  std::vector<FittedPiece> pieces;
  std::vector<FittedPart> parts;
};

}  // namespace spn::set_pieces
