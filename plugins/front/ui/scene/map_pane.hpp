// The map, in layers: ground, things, marks, with the overlays between them.
#pragma once

#include "animation/overlays.hpp"
#include "scene/figures.hpp"
#include "scene/ground.hpp"
#include "words/view_queries.hpp"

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
    ground_.draw(canvas, pane, view, origin_);
    const Easel easel = overlays_.begin_frame(canvas, pane, origin_, view);
    overlays_.call<&Overlay::paint_ground>(easel);
    if (!canvas.is_tinted()) part_creatures_from_ground(canvas, view);
    each_sighting<&Figures::draw_sighting>(canvas, view);
    overlays_.call<&Overlay::paint_air>(easel);
    if (canvas.is_tinted()) each_sighting<&Figures::restore>(canvas, view);
    draw_marks(canvas, view);
    overlays_.call<&Overlay::distort>(easel);
    canvas.set_moving(overlays_.is_moving());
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

  Cell figure(const Sighting& sighting) { return figures_.figure(sighting); }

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

  // In sixteen colours, ground of a creature's own hue changes colour round it.
  void part_creatures_from_ground(Canvas& canvas, const View& view) {
    for (const Sighting& one : view.sightings) {
      if (one.layer != SPN_LAYER_CREATURE || is_hero(one)) continue;
      const int colour = figures_.figure(one).colour;
      for (const Point way : directions) {
        paint(canvas, one.at + way, [&](Cell ground) {
          const bool hides_it = painting::is_lost_among(colour, ground.colour) &&
                                ground_.is_plain_in_sight(view, one.at + way);
          return hides_it ? coloured(ground, colour == SPN_GREY ? SPN_BROWN : SPN_GREY) : ground;
        });
      }
    }
  }

  template <auto Draw>
  void each_sighting(Canvas& canvas, const View& view) {
    for (const Sighting& sighting : view.sightings) {
      const Point place = place_of(sighting.at);
      if (pane_.holds(place)) (figures_.*Draw)(sighting, canvas[place], canvas.tint(place));
    }
  }

  void draw_marks(Canvas& canvas, const View& view) {
    for (const bool dangerous : {false, true}) {
      for (const Mark& mark : view.marks) {
        const Point place = place_of(mark.at);
        if (mark.dangerous == dangerous && pane_.holds(place))
          figures_.draw_mark(mark, is_occupied(view, mark.at), canvas[place], canvas.tint(place));
      }
    }
  }

  Ground& ground_ = part<Ground>();
  Figures& figures_ = part<Figures>();
  const Overlays& overlays_ = part<Overlays>();
  Rect pane_;
  Point origin_{};  // The tile in the pane's corner.
  Row stage_ = no_row;
};

}  // namespace spn::ui
