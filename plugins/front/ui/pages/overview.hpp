// The whole map, shrunk to fit, with the places that can be travelled to.
#pragma once

#include <algorithm>
#include <optional>
#include <tuple>

#include "scene/scene.hpp"

namespace spn::ui {

class Overview : public Seated {
 public:
  explicit Overview(const Context& context) : Seated(context) {}

  // The place to travel to, if one is chosen.
  std::optional<Point> browse() {
    Tour tour = plan(view(SPN_VIEW_LANDMARKS));
    const size_t count = std::max<size_t>(tour.spots.size(), 1);
    while (true) {
      const Key key = console_.await([&](Canvas& canvas) { draw(canvas, tour); });
      const Binding* move = keymap_.movement(key);
      if (keymap_.means(key, Use::cancel) || keymap_.means(key, Use::overview)) return std::nullopt;
      if (gesture_of(key) == SPN_KEY_CLICK) {
        if (pane_.holds(cell_of(key))) return tile_at(cell_of(key), tour);
      } else if (move != nullptr) {
        tour.selected = next_toward(tour, move->direction);
      } else if (keymap_.means(key, Use::next)) {
        tour.selected = (tour.selected + 1) % count;
      } else if (keymap_.means(key, Use::previous)) {
        tour.selected = (tour.selected + count - 1) % count;
      } else if (keymap_.means(key, Use::confirm)) {
        return tour.spots.empty() ? std::nullopt : std::optional(tour.spots[tour.selected].at);
      }
    }
  }

 private:
  struct Spot {
    Point at;
    Cell mark;
    Line name;
  };

  struct Tour {
    std::vector<Spot> spots;  // The goals, and then the other places, nearest first.
    size_t selected = 0;
  };

  // It opens on the most urgent goal that is not optional.
  Tour plan(const View& view) {
    Tour tour;
    const auto add = [&tour](Point at, Cell mark, const Line& name) {
      const auto here = [at](const Spot& spot) { return spot.at == at; };
      if (at != nowhere && std::none_of(tour.spots.begin(), tour.spots.end(), here)) {
        tour.spots.push_back({at, mark, name});
      }
    };
    std::vector<Goal> goals = copy_of(view.goals);
    std::ranges::stable_sort(goals, {}, [&](const Goal& goal) {
      return std::tuple(readouts_.is_optional(goal), -goal.urgency, distance(view.at, goal.at));
    });
    std::vector<Landmark> landmarks = copy_of(view.landmarks);
    std::ranges::stable_sort(landmarks, {},
                             [&](const Landmark& one) { return distance(view.at, one.at); });
    for (const Goal& goal : goals) {
      add(goal.at, backed(cell(U'●', '*', theme::key), SPN_RED), readouts_.errand(goal));
    }
    for (const Landmark& landmark : landmarks) {
      const Cell glyph = lexicon_.glyph(landmark.look);
      add(landmark.at, backed(glyph.glyph == ' ' ? cell('*', '*') : glyph, theme::selection),
          console_.line(lexicon_.title(landmark.look), theme::strong));
    }
    return tour;
  }

  // The nearest place that lies that way from the selected one, or else that one.
  static size_t next_toward(const Tour& tour, Point way) {
    size_t best = tour.selected;
    int32_t least = INT32_MAX;
    for (size_t number = 0; number < tour.spots.size(); ++number) {
      const Point offset = tour.spots[number].at - tour.spots[tour.selected].at;
      const int32_t along = offset.x * way.x + offset.y * way.y;
      const int32_t cost = along + 2 * std::abs(offset.x * way.y - offset.y * way.x);
      if (along <= 0 || cost >= least) continue;
      best = number;
      least = cost;
    }
    return best;
  }

  Point place_of(Point tile) const {
    const View& view = scene_.now();
    return pane_.corner() +
           Point{tile.x * pane_.width / view.width, tile.y * pane_.height / view.height};
  }

  // Of the tiles that share a cell, a place of note before any other.
  Point tile_at(Point place, const Tour& tour) const {
    for (const Spot& spot : tour.spots) {
      if (place_of(spot.at) == place) return spot.at;
    }
    const View& view = scene_.now();
    const Point within = place - pane_.corner();
    return {within.x * view.width / pane_.width, within.y * view.height / pane_.height};
  }

  void draw(Canvas& canvas, const Tour& tour) {
    const View& view = scene_.now();
    const Rect area = scene_.panel_room(canvas.area());
    if (area.height < canvas.area().height) {
      scene_.backdrop()(canvas);
      canvas.fill(area, theme::blank);
    }
    const Rect room{area.x + 1, area.y + 1, area.width - 2, area.height - 4};
    pane_ = room.centred({view.width, view.height});
    canvas.enclose(pane_.inset(-1, -1));
    Line title = console_.line(" " + lexicon_.title(view.stage) + " ", theme::heading);
    if (view.sky)
      title.add("(" + std::string(lexicon_.name(view.sky)) + ") ", lexicon_.colour(view.sky));
    canvas.write_centred(pane_.y - 1, title);
    draw_land(canvas, view);
    for (const Spot& spot : tour.spots) canvas[place_of(spot.at)] = spot.mark;
    canvas[place_of(view.at)] = backed(cell('@', '@'), SPN_WHITE);
    canvas.point_at(place_of(view.at));

    const int32_t foot = pane_.bottom() + 1;
    if (tour.spots.empty()) {
      canvas.write_centred(foot + 1, console_.hints({console_.hint(Use::cancel, "close")}));
      return;
    }
    const Spot& chosen = tour.spots[tour.selected];
    canvas[place_of(chosen.at)] =
        backed(place_of(chosen.at) == place_of(view.at) ? cell('@', '@') : chosen.mark, SPN_YELLOW);
    canvas.point_at(place_of(chosen.at));
    canvas.write_centred(foot, Line(chosen.name).gap().add(bearing(view.at, chosen.at)));
    canvas.write_centred(foot + 1, console_.hints({console_.hint(Use::next, "next place"),
                                                   console_.hint(Use::confirm, "travel"),
                                                   console_.hint(Use::cancel, "close")}));
  }

  // Of the tiles that share a cell, a fixture such as a road shows before any other.
  void draw_land(Canvas& canvas, const View& view) {
    const auto rank = [&view](size_t tile) {
      return view.terrain[tile] == no_row ? 0 : view.tiles[tile] & SPN_TILE_FIXTURE ? 2 : 1;
    };
    for (const int wanted : {0, 1, 2}) {
      for (size_t tile = 0; tile < tile_count(view); ++tile) {
        const Point at = point_of(view, tile);
        if (rank(tile) == wanted) ground_.draw_charted(canvas, place_of(at), view, at);
      }
    }
  }

  Console& console_ = part<Console>();
  const Keymap& keymap_ = part<Keymap>();
  Lexicon& lexicon_ = part<Lexicon>();
  const Readouts& readouts_ = part<Readouts>();
  Ground& ground_ = part<Ground>();
  Scene& scene_ = part<Scene>();
  Rect pane_;  // Where the map was last drawn.
};

}  // namespace spn::ui
