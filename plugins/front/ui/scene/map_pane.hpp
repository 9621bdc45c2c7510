// The map, in layers: ground, things, marks, with the overlays between them.
#pragma once

#include "animation/overlays.hpp"
#include "drawing/canvas.hpp"
#include "drawing/memo.hpp"
#include "scene/relief.hpp"
#include "words/sights.hpp"

namespace spn::ui {

class MapPane : public Context {
 public:
  explicit MapPane(const Context& context) : Context(context) {}

  void draw(Canvas& canvas, Rect pane, const View& view, Point focus) {
    const bool moved = view.stage != stage_ || pane.width != pane_.width;
    stage_ = view.stage;
    pane_ = pane;
    origin_ = {scroll({origin_.x, pane.width, view.width}, focus.x, moved),
               scroll({origin_.y, pane.height, view.height}, focus.y, moved)};
    if (focus == view.at && hides_an_enemy(view))
      origin_.y = scroll({0, pane.height, view.height}, focus.y, true);
    draw_ground(canvas, view);
    const Easel easel = overlays_.easel(canvas, pane, origin_, view);
    overlays_.call<&Overlay::paint_ground>(easel);
    for (const Sighting& sighting : view.sightings) {
      paint(canvas, sighting.at, [&](Cell under) { return over(under, sighting); });
    }
    overlays_.call<&Overlay::paint_air>(easel);
    for (const bool dangerous : {false, true}) {
      for (const Mark& mark : view.marks) {
        if (mark.dangerous == dangerous)
          paint(canvas, mark.at, [&](Cell under) { return over(under, mark, view); });
      }
    }
    overlays_.call<&Overlay::distort>(easel);
    canvas.point_at(place_of(focus));
  }

  // Of the pane as it was last drawn.
  Point place_of(Point tile) const { return pane_.corner() + tile - origin_; }
  // `nowhere` if that cell shows no tile.
  Point tile_at(Point place, const View& view) const {
    const Point tile = place - pane_.corner() + origin_;
    return pane_.holds(place) && contains(view, tile) ? tile : nowhere;
  }

  // Replaces a tile's cell with what `change` makes of it, unless it is out of the pane.
  template <class Change>
  void paint(Canvas& canvas, Point tile, Change change) const {
    const Point place = place_of(tile);
    if (pane_.holds(place)) canvas[place] = change(canvas[place]);
  }

  // As it looks wherever it is shown, tinted by its status.
  Cell figure(const Sighting& sighting) {
    Cell made = lexicon_.glyph(sighting.noun.look);
    if (made.glyph == ' ') made = cell('?', '?', theme::strong);
    if (sighting.flags & SPN_SIGHTING_HAZARD) made.flags |= SPN_CELL_STANDS_OUT;
    if (!is_in_sight(sighting)) return coloured(made, darker(made.colour));
    if (sighting.status) return backed(made, darker(lexicon_.look(sighting.status).colour));
    if (sighting.noun.flags & SPN_NOUN_ELITE) return backed(made, SPN_MAGENTA);
    const bool fellow =
        made.glyph == '@' && !is_hero(sighting) && table_of(sighting.noun.look) == "classes";
    return fellow ? backed(made, SPN_GREEN) : made;
  }

  static bool is_occupied(const View& view, Point tile) {
    return std::any_of(begin(view.sightings), end(view.sightings), [tile](const Sighting& one) {
      return one.at == tile && one.layer == SPN_LAYER_CREATURE;
    });
  }

 private:
  struct Axis {
    int32_t origin, pane, map;
  };

  // A scroll redraws the whole pane, so it waits until the focus nears an edge and then centres it.
  static int32_t scroll(Axis axis, int32_t focus, bool afresh) {
    if (axis.map <= axis.pane) return (axis.map - axis.pane) / 2;
    const int32_t margin = std::min(12, axis.pane / 3);
    const int32_t place = focus - axis.origin;
    const bool stays = !afresh && place >= margin && place < axis.pane - margin;
    return std::clamp(stays ? axis.origin : focus - axis.pane / 2, 0, axis.map - axis.pane);
  }

  // One that would show if the hero were in the middle row. A short pane has less margin than
  // sight.
  bool hides_an_enemy(const View& view) const {
    return std::any_of(begin(view.sightings), end(view.sightings), [&](const Sighting& one) {
      return is_enemy(one) && std::abs(one.at.y - view.at.y) <= (pane_.height - 1) / 2 &&
             !pane_.holds(place_of({view.at.x, one.at.y}));
    });
  }

  void draw_ground(Canvas& canvas, const View& view) {
    const Relief relief(view, lexicon_);
    const Point first{std::max(origin_.x, 0), std::max(origin_.y, 0)};
    const int32_t columns = std::min(view.width, origin_.x + pane_.width) - first.x;
    const auto count = static_cast<size_t>(columns);
    ground_.resize(static_cast<size_t>(pane_.height));
    for (int32_t y = first.y; y < std::min(view.height, origin_.y + pane_.height); ++y) {
      const size_t start = index_of(view, {first.x, y});
      if (is_unknown({view.terrain + start, count})) continue;
      const std::vector<Cell>& row =
          ground_[static_cast<size_t>(y - origin_.y)]
              .note(start, view.stage, view.sky, view.heights)
              .note_all(std::span(view.terrain + start, count))
              .note_all(std::span(view.tiles + start, count))
              .note_all(std::span(view.seen + start, count))
              .get([&] { return ground_of(view, relief, start, count); });
      std::copy(row.begin(), row.end(), &canvas[place_of({first.x, y})]);
    }
  }

  // All are as the first if each is as the next, which one comparison of memory tells.
  static bool is_unknown(std::span<const Row> row) {
    return row.front() == no_row &&
           std::memcmp(row.data(), row.data() + 1, row.size_bytes() - sizeof(Row)) == 0;
  }

  std::vector<Cell> ground_of(const View& view, const Relief& relief, size_t start, size_t count) {
    std::vector<Cell> row(count, theme::blank);
    for (size_t x = 0; x < count; ++x) {
      const Row ground = view.terrain[start + x];
      if (ground) row[x] = relief.shade(lexicon_.glyph(ground), start + x);
      if (ground && (view.tiles[start + x] & SPN_TILE_HAZARD)) row[x].flags |= SPN_CELL_STANDS_OUT;
    }
    return row;
  }

  Cell over(Cell under, const Sighting& sighting) {
    Cell made = figure(sighting);
    const bool clashes = under.background >= SPN_GREY || made.colour % 8 == under.background;
    if (made.background == SPN_BLACK && !clashes) made.background = under.background;
    return made;
  }

  // A creature shows through, so that the player can tell who is standing in it.
  Cell over(Cell under, const Mark& mark, const View& view) {
    const Look& look = lexicon_.look(mark.look);
    const Colour wash = look.background != SPN_BLACK ? look.background : darker(look.colour);
    if (look.glyph.size == 0 || is_occupied(view, mark.at)) return backed(under, wash);
    return mark.dangerous ? backed(lexicon_.glyph(mark.look), wash) : lexicon_.glyph(mark.look);
  }

  Lexicon& lexicon_ = part<Lexicon>();
  const Overlays& overlays_ = part<Overlays>();
  std::vector<Memo<std::vector<Cell>>> ground_;  // By row of the pane.
  Rect pane_;
  Point origin_{};  // The tile in the pane's corner.
  Row stage_ = no_row;
};

}  // namespace spn::ui
