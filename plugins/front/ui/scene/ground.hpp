// The ground of the map: land in sight, remembered land, and the lie of the land that is still
// unknown.
#pragma once

#include "drawing/canvas.hpp"
#include "drawing/memo.hpp"
#include "scene/terrain_styles.hpp"

namespace spn::ui {

class Ground : public Context {
 public:
  explicit Ground(const Context& context) : Context(context) {}

  // `origin` is the tile in the pane's corner. The pane is blank.
  void draw(Canvas& canvas, Rect pane, const View& view, Point origin) {
    styles_.look_at(view, canvas.mode());
    rows_.resize(static_cast<size_t>(pane.height));
    for (int32_t y = 0; y < pane.height; ++y) {
      const Point start = origin + Point{0, y};
      if (!canvas.is_tinted() && shows_nothing(view, start, pane.width)) continue;
      Memo<Strip>& memo = rows_[static_cast<size_t>(y)];
      memo.note(start, pane.width, view.stage, view.sky, view.heights, canvas.mode());
      note_tiles(memo, view, start, pane.width);
      // A wall's face is lit if what is south of it is open.
      if (canvas.is_tinted()) note_tiles(memo, view, start + Point{0, 1}, pane.width);
      const Strip& strip = memo.get([&] { return strip_of(view, start, pane.width, canvas); });
      const Point place = pane.corner() + Point{0, y};
      std::copy(strip.cells.begin(), strip.cells.end(), &canvas[place]);
      std::copy(strip.tints.begin(), strip.tints.end(), &canvas.tint(place));
    }
  }

  // One tile as if it were in sight, for a map that is too small to show what is and is not.
  void draw_charted(Canvas& canvas, Point place, const View& view, Point tile) {
    styles_.look_at(view, canvas.mode());
    const Row terrain = view.terrain[index_of(view, tile)];
    if (!terrain)
      return draw_unknown(view, tile, canvas.is_tinted(), canvas[place], canvas.tint(place));
    const TerrainStyle& style = styles_.of(terrain, view.tiles[index_of(view, tile)]);
    canvas[place] = style.seen;
    canvas.tint(place) = style.seen_tints[slope_at(view, tile)][0];
  }

  // The same, as one colour. The frame is tinted, and its map has been drawn.
  Rgb charted_colour(const View& view, Point tile) {
    const size_t index = index_of(view, tile);
    if (!view.terrain[index]) {
      const int32_t rise = view.heights != nullptr ? rise_across(view, tile, {7, 4}) : 0;
      return styles_.unknown(slope_of(rise / 5) / 2).background;
    }
    return styles_.of(view.terrain[index], view.tiles[index]).seen_tints[level_slope][0].background;
  }

  bool is_plain_in_sight(const View& view, Point tile) {
    if (!sees(view, tile)) return false;
    const size_t index = index_of(view, tile);
    return view.terrain[index] && styles_.of(view.terrain[index], view.tiles[index]).is_plain;
  }

 private:
  struct Strip {
    std::vector<Cell> cells;
    std::vector<Tint> tints;  // None in sixteen colours.
  };

  // The tiles of a row that are on the map.
  struct Extent {
    size_t first = 0, count = 0;
  };

  static Extent extent_of(const View& view, Point start, int32_t width) {
    const int32_t left = std::max(start.x, 0);
    const int32_t right = std::min(view.width, start.x + width);
    if (start.y < 0 || start.y >= view.height || left >= right) return {};
    return {index_of(view, {left, start.y}), static_cast<size_t>(right - left)};
  }

  static void note_tiles(Memo<Strip>& memo, const View& view, Point start, int32_t width) {
    const auto [first, count] = extent_of(view, start, width);
    memo.note_all(std::span(view.terrain + first, count))
        .note_all(std::span(view.seen + first, count));
  }

  // All are unknown if the first is and each is as the next, which one comparison of memory tells.
  static bool shows_nothing(const View& view, Point start, int32_t width) {
    const auto [first, count] = extent_of(view, start, width);
    const Row* row = view.terrain + first;
    return count == 0 || (view.heights == nullptr && *row == no_row &&
                          std::memcmp(row, row + 1, (count - 1) * sizeof(Row)) == 0);
  }

  Strip strip_of(const View& view, Point start, int32_t width, const Canvas& canvas) {
    const bool tinted = canvas.is_tinted();
    Strip strip{std::vector<Cell>(static_cast<size_t>(width), theme::blank),
                std::vector<Tint>(tinted ? static_cast<size_t>(width) : 0)};
    Tint unused{};
    for (size_t x = 0; x < strip.cells.size(); ++x) {
      const Point tile = start + Point{static_cast<int32_t>(x), 0};
      Tint& tint = tinted ? strip.tints[x] : unused;
      if (contains(view, tile) && view.terrain[index_of(view, tile)]) {
        draw_known(view, tile, tinted, strip.cells[x], tint);
      } else {
        draw_unknown(view, tile, tinted, strip.cells[x], tint);
      }
    }
    return strip;
  }

  void draw_known(const View& view, Point tile, bool tinted, Cell& cell, Tint& tint) {
    const size_t index = index_of(view, tile);
    const TerrainStyle& style = styles_.of(view.terrain[index], view.tiles[index]);
    const bool is_seen = view.seen[index] != 0;
    cell = is_seen ? style.seen : style.remembered;
    if (!tinted) {
      const bool is_mere_ground =
          style.is_plain && cell.glyph != '~' && !(view.tiles[index] & SPN_TILE_FIXTURE);
      // In the open there are no walls to show the edge of sight, so remembered ground falls quiet.
      if (!is_seen && is_mere_ground && view.heights != nullptr)
        cell = ui::cell(U'·', '.', theme::faint);
      if (is_seen && cell.glyph == U'·' && is_ledge(view, tile, levels_to_a_ledge))
        cell.glyph = '_';
      return;
    }
    const uint32_t chance = hash_of(tile);
    const size_t slope = style.is_wall ? slope_of_wall(view, tile) : slope_at(view, tile);
    tint = is_seen ? style.seen_tints[slope][chance % grains] : style.remembered_tints[slope];
    if (static_cast<int32_t>(chance / grains % 100) >= style.speckle) cell.glyph = cell.ascii = ' ';
  }

  // Hills in the open, and underground the mottling of rock. In sixteen colours, only contours.
  void draw_unknown(const View& view, Point tile, bool tinted, Cell& cell, Tint& tint) const {
    if (!tinted) {
      const bool marked = tile.x % 2 == 0 && is_ledge(view, tile, levels_to_a_contour);
      cell = marked ? ui::cell(U'˙', '\'', theme::faint) : theme::blank;
      return;
    }
    cell = theme::blank;
    cell.flags = SPN_CELL_TINTED;
    if (view.heights == nullptr || !contains(view, tile)) {
      tint = styles_.unknown(mottling_at(tile));
    } else {
      tint = styles_.unknown(slope_of(rise_across(view, tile, {3, 2}) / 2) / 2 * 2);
    }
  }

  static int32_t height_at(const View& view, Point tile) {
    const Point near{std::clamp(tile.x, 0, view.width - 1), std::clamp(tile.y, 0, view.height - 1)};
    return view.heights[index_of(view, near)];
  }

  static int32_t rise_across(const View& view, Point tile, Point reach) {
    return height_at(view, tile + reach) - height_at(view, tile - reach);
  }

  static size_t slope_of(int32_t rise) {
    constexpr auto level = static_cast<int32_t>(level_slope);
    return static_cast<size_t>(level + std::clamp(rise, -level, level));
  }

  static size_t slope_at(const View& view, Point tile) {
    return view.heights == nullptr ? level_slope : slope_of(rise_across(view, tile, {2, 1}));
  }

  // Its south face is the one that shows.
  static size_t slope_of_wall(const View& view, Point tile) {
    const Point south = tile + Point{0, 1};
    const bool shows_its_face = contains(view, south) && view.terrain[index_of(view, south)] &&
                                !tile_is(view, south, SPN_TILE_SOLID);
    return shows_its_face ? slopes - 2 : level_slope - 1;
  }

  static bool is_ledge(const View& view, Point tile, int32_t levels) {
    return view.heights != nullptr && contains(view, tile) &&
           height_at(view, tile) / levels != height_at(view, tile + Point{0, 1}) / levels;
  }

  // Smooth noise, in broad patches so that they take few bytes.
  static size_t mottling_at(Point tile) {
    constexpr Point patch{9, 4};
    const Point shifted = tile + Point{patch.x * 1024, patch.y * 1024};
    const Point corner{shifted.x / patch.x, shifted.y / patch.y};
    const auto across = [&](int32_t down) {
      const auto at = [&](int32_t right) {
        return static_cast<int32_t>(hash_of(corner + Point{right, down}) % 300);
      };
      return at(0) + (at(1) - at(0)) * (shifted.x % patch.x) / patch.x;
    };
    return 1 + static_cast<size_t>(across(0) +
                                   (across(1) - across(0)) * (shifted.y % patch.y) / patch.y) /
                   100;
  }

  static constexpr int32_t levels_to_a_ledge = 4;
  static constexpr int32_t levels_to_a_contour = 8;

  TerrainStyles& styles_ = part<TerrainStyles>();
  std::vector<Memo<Strip>> rows_;  // By row of the pane.
};

}  // namespace spn::ui
