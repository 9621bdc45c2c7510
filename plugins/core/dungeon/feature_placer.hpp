// Lays water, grass, pillars and the like, never so as to cut one tile off from another.
#pragma once

#include "floor_draft.hpp"
#include "room_shapes.hpp"

namespace spn::dungeon {

class FeaturePlacer {
 public:
  FeaturePlacer(FloorDraft& draft, const Dice& dice) : floor_draft_(draft), dice_(dice) {}

  void furnish(const PlacedRoom& chamber, const Feature& feature) {
    if (chamber.tiles.empty() || !dice_.chance(feature.chance)) return;
    laid_.clear();
    const int32_t amount =
        std::min(dice_.roll(feature.amount), floor_draft_.width * floor_draft_.height);
    switch (feature.pattern) {
      case Pattern::scatter:
        for (int32_t left = amount; left > 0; --left) lay(dice_.pick(chamber.tiles), feature);
        break;
      case Pattern::patch:
        spread(dice_.pick(chamber.tiles), amount, feature);
        break;
      case Pattern::pillars:
        raise_pillars(chamber, feature);
        break;
      case Pattern::corners:
        lay_mirrored(chamber, {0, 0}, feature);
        break;
      case Pattern::centre:
        lay_mirrored(
            chamber,
            {(chamber.last.x - chamber.first.x) / 2, (chamber.last.y - chamber.first.y) / 2},
            feature);
        break;
      case Pattern::rim:
        line_walls(chamber, amount, feature);
        break;
    }
    for (const Point at : laid_) {
      if (feature.light > 0)
        shine(at, feature.light, floor_draft_.owner[index_of(floor_draft_, at)]);
      if (!feature.fringe) continue;
      for (const Point step : compass) cover(at + step, feature.fringe);
    }
  }

 private:
  void spread(Point seed, int32_t amount, const Feature& feature) {
    lay(seed, feature);
    for (int32_t tries = 4 * amount; tries > 0 && !laid_.empty(); --tries) {
      if (laid_.size() >= static_cast<size_t>(amount)) return;
      // Twice as often sideways, since a cell is twice as high as it is wide.
      constexpr std::array<Point, 6> steps{{{0, -1}, {0, 1}, {1, 0}, {1, 0}, {-1, 0}, {-1, 0}}};
      const auto drawn =
          static_cast<size_t>(dice_.below(static_cast<int32_t>(laid_.size() * steps.size())));
      lay(laid_[drawn / steps.size()] + steps[drawn % steps.size()], feature);
    }
  }

  void raise_pillars(const PlacedRoom& chamber, const Feature& feature) {
    const Point size = chamber.last - chamber.first;
    const int32_t stride = size.x % 2 == 0 ? 2 : 3;
    for (int32_t x = 1; 2 * x <= size.x; x += stride) {
      if (2 * x + 1 != size.x) lay_mirrored(chamber, {x, 1}, feature);
    }
  }

  void line_walls(const PlacedRoom& chamber, int32_t amount, const Feature& feature) {
    for (int32_t tries = 4 * amount; tries > 0 && laid_.size() < static_cast<size_t>(amount);
         --tries) {
      const Point at = dice_.pick(chamber.tiles);
      const auto walled = [&](Point step) { return !floor_draft_.dug.has(at + step); };
      if (std::any_of(compass.begin(), compass.end(), walled)) lay(at, feature);
    }
  }

  // So far in from each of the four corners.
  void lay_mirrored(const PlacedRoom& chamber, Point inset, const Feature& feature) {
    for (const int32_t x : {chamber.first.x + inset.x, chamber.last.x - inset.x}) {
      for (const int32_t y : {chamber.first.y + inset.y, chamber.last.y - inset.y})
        lay({x, y}, feature);
    }
  }

  void lay(Point at, const Feature& feature) {
    if (cover(at, feature.terrain)) laid_.push_back(at);
  }

  bool cover(Point at, Row terrain) {
    if (!floor_draft_.bare.has(at) || (floor_draft_.blocks(terrain) && !may_block(at)))
      return false;
    floor_draft_.lay(at, terrain);
    floor_draft_.bare.remove(at);
    return true;
  }

  // It may if the open tiles round it are all in one piece, for then any walk can go round.
  bool may_block(Point at) const {
    const auto open = [&](size_t turn) {
      return floor_draft_.walkable.has(at + directions[turn % 8]);
    };
    int32_t pieces = 0;
    for (size_t turn = 0; turn < 8; turn += 2) {
      if (floor_draft_.doorways.has(at + directions[turn])) return false;
      if (!open(turn) && (open(turn + 1) || open(turn + 2))) ++pieces;
    }
    return pieces <= 1;
  }

  // Over its own chamber, and any walls.
  void shine(Point source, int32_t radius, uint8_t chamber) {
    for (int32_t y = source.y - radius; y <= source.y + radius; ++y) {
      for (int32_t x = source.x - radius; x <= source.x + radius; ++x) {
        const Point at{x, y};
        if (!contains(floor_draft_, at) || !within(source, at, radius)) continue;
        const size_t index = index_of(floor_draft_, at);
        if (!floor_draft_.dug.has(at) || floor_draft_.owner[index] == chamber)
          floor_draft_.light[index] = 1;
      }
    }
  }

  FloorDraft& floor_draft_;
  const Dice& dice_;
  std::vector<Point> laid_;
};

}  // namespace spn::dungeon
