// The outline of one room, before it has a place.
#pragma once

#include <algorithm>
#include <spinneret/prefabs.hpp>
#include <spinneret/rules.hpp>
#include <spinneret/tiles.hpp>

#include "content.hpp"
#include "tile_mask.hpp"

namespace spn::dungeon {

inline constexpr std::array<Point, 4> compass{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

// A tile of wall that could become a way in.
struct Doorway {
  Point at;
  Point outward;
  size_t chamber = 0;
  bool of_passage = false;
};

// Its size includes its walls.
struct Shape {
  int32_t width, height;
  TileMask inside{width};
  std::vector<Doorway> portals;
  std::vector<StencilTile> drawn;  // Empty unless it is a prefab.
  bool dead_end = false;
};

class RoomShaper {
 public:
  explicit RoomShaper(const Dice& dice) : dice_(dice) {}

  Shape shape(const Room& room, const Floor& floor) const {
    const int32_t width = std::clamp(dice_.roll(room.width), 3, floor.width - 2);
    const int32_t height = std::clamp(dice_.roll(room.height), 3, floor.height - 2);
    Shape shape{width + 2, height + 2};
    switch (room.outline) {
      case Outline::box:
        add_box(shape, {1, 1}, {width, height});
        break;
      case Outline::round:
        add_oval(shape, {1, 1}, {width, height});
        break;
      case Outline::cross:
        add_box(shape, {1, 1 + height / 3}, {width, height - height / 3});
        add_box(shape, {1 + width / 3, 1}, {width - width / 3, height});
        break;
      case Outline::cave:
        add_cave(shape);
        break;
    }
    for (const Point outward : compass) {
      const bool long_side = outward.x == 0 && width > 8;
      for (int32_t left = long_side ? 2 : 1; left > 0; --left) add_portal(shape, outward);
    }
    return shape;
  }

  // Whatever is drawn on its outline becomes wall, or a way in.
  static Shape shape(const Stencil& stencil) {
    Shape shape{stencil.width, stencil.height};
    shape.drawn.assign(stencil.tiles, stencil.tiles + tile_count(stencil));
    const auto outside = [&](Point at) {
      return !contains(stencil, at) ||
             stencil.tiles[index_of(stencil, at)].stroke == SPN_STROKE_NONE;
    };
    for (size_t index = 0; index < shape.drawn.size(); ++index) {
      const Point at = point_of(stencil, index);
      if (outside(at)) continue;
      if (std::none_of(directions.begin(), directions.end(),
                       [&](Point step) { return outside(at + step); })) {
        shape.inside.add(at);
      } else if (shape.drawn[index].stroke == SPN_STROKE_DOOR) {
        for (const Point outward : compass) {
          const bool leads_in =
              !outside(at - outward) &&
              shape.drawn[index_of(stencil, at - outward)].stroke != SPN_STROKE_WALL;
          if (outside(at + outward) && leads_in) shape.portals.push_back({at, outward});
        }
      }
    }
    return shape;
  }

 private:
  static void add_box(Shape& shape, Point first, Point last) {
    for (int32_t x = first.x; x <= last.x; ++x) shape.inside.add_run(x, first.y, last.y);
  }

  // Worked in half tiles, so that even and odd sizes are both symmetric.
  static void add_oval(Shape& shape, Point first, Point last) {
    const int32_t wide = last.x - first.x + 1;
    const int32_t high = last.y - first.y + 1;
    for (int32_t x = first.x; x <= last.x; ++x) {
      const int32_t across = (2 * x - first.x - last.x) * high;
      int32_t inset = 0;
      for (int32_t down = high - 1; down > 1; down -= 2, ++inset) {
        if (across * across + down * wide * down * wide <= wide * high * wide * high) break;
      }
      shape.inside.add_run(x, first.y + inset, last.y - inset);
    }
  }

  // A roof and a floor that wander, and close in at both ends. Each column overlaps the last.
  void add_cave(Shape& shape) const {
    const int32_t lowest = shape.height - 2;
    int32_t top = dice_.between(1, lowest - 1);
    int32_t bottom = top + 1;
    for (int32_t x = 1; x < shape.width - 1; ++x) {
      shape.inside.add_run(x, top, bottom);
      const int32_t to_go = shape.width - 2 - x;
      const int32_t span = bottom - top;
      const int32_t swell = x < 3 || span < 2 ? 1 : -static_cast<int32_t>(span > 2 * to_go - 1);
      const int32_t drift = dice_.below(9);
      const int32_t next_top =
          std::clamp(top + drift % 3 - 1 - swell, 1, std::min(bottom, lowest - 1));
      bottom = std::clamp(bottom + drift / 3 - 1 + swell, std::max(top, next_top + 1), lowest);
      top = next_top;
    }
  }

  void add_portal(Shape& shape, Point outward) const {
    Point at{};
    if (outward.x == 0) {
      at.x = dice_.between(2, shape.width - 3);
      at.y = outward.y < 0 ? shape.inside.top(at.x) : shape.inside.bottom(at.x);
    } else {
      at.x = outward.x < 0 ? 1 : shape.width - 2;
      at.y = dice_.between(shape.inside.top(at.x), shape.inside.bottom(at.x));
    }
    shape.portals.push_back({at + outward, outward});
  }

  const Dice& dice_;
};

}  // namespace spn::dungeon
