// What a wide window has beside the map: the hero, the tracker and whatever is in sight.
#pragma once

#include <utility>

#include "scene/layout.hpp"
#include "scene/map_pane.hpp"
#include "words/readouts.hpp"

namespace spn::ui {

class Sidebar : public Context {
 public:
  explicit Sidebar(const Context& context) : Context(context) {}

  void draw(Canvas& canvas, const Layout& layout, const View& view) {
    const Rect side = layout.sidebar;
    const Rect inside{side.x + 2, side.y, side.width - 3, side.height};
    draw_rules(canvas, layout);
    width_ = inside.width;
    lines_.clear();
    add_hero(view);
    add_goals(view);
    add_sights(view);
    const auto room = static_cast<size_t>(inside.height - 1);
    if (lines_.size() > room) lines_[room - 1] = console_.line("and more", theme::faint);
    canvas.write({inside.x, inside.y, width_, inside.height - 1}, lines_);
    const Line turn = console_.line("Turn " + std::to_string(view.turn));
    canvas.write({inside.x, inside.bottom() - 1},
                 console_.line("Score " + std::to_string(view.score)).end_with(turn, width_));
  }

 private:
  void draw_rules(Canvas& canvas, const Layout& layout) const {
    const Rect side = layout.sidebar;
    canvas.fill(layout.strip, theme::across);
    canvas.fill({side.x, side.y, 1, side.height}, theme::down);
    canvas[{side.x, layout.strip.y}] = cell(U'┤', '+', theme::faint);
    if (!console_.is_in_play()) return;
    const Line keys =
        console_.hints({console_.hint(Use::explore, "explore"), console_.hint(Use::look, "look"),
                        console_.hint(Use::pack, "pack"), console_.hint(Use::menu, "commands"),
                        console_.hint(Use::help, "help")});
    canvas.write({side.x - keys.width() - 4, layout.strip.y},
                 console_.line(" ").add(keys).add(" "));
  }

  Line& next(std::string_view words = "", Colour colour = theme::body) {
    return lines_.emplace_back(console_.line(words, colour));
  }

  void start_section(std::string_view title) {
    next();
    Line& line = next(title, theme::heading).gap(1);
    line.add(theme::across, width_ - line.width());
  }

  void add_hero(const View& view) {
    next(view.name, theme::strong).add(" the ").add(lexicon_.name(view.hero_class));
    next(lexicon_.title(view.stage), theme::heading);
    next();
    Line numbers = console_.line();
    for (const Gauge& gauge : view.gauges) {
      if (readouts_.is_bar(gauge)) {
        next().add(readouts_.caption(gauge)).end_with(readouts_.bar(gauge, width_ - 13), width_);
      } else {
        flow(numbers, readouts_.figure(gauge));
      }
    }
    lines_.push_back(numbers);
    Line badges = console_.line();
    for (const Badge& badge : view.badges) flow(badges, readouts_.badge(badge));
    lines_.push_back(badges);
  }

  void flow(Line& open, const Line& piece) {
    if (open.width() > 0 && open.width() + 2 + piece.width() > width_) {
      lines_.push_back(std::exchange(open, console_.line()));
    }
    open.gap().add(piece);
  }

  void add_goals(const View& view) {
    if (view.goals.size > 0) start_section("Tracker");
    for (const Goal& goal : goals_of(view)) {
      const Line way = console_.line(bearing(view.at, goal.at));
      readouts_.errand(goal).wrap_into(lines_, width_ - (way.width() > 0 ? 7 : 0));
      lines_.back().end_with(way, width_);
    }
  }

  void add_sights(const View& view) {
    const auto creatures = creatures_in_view(view);
    if (!creatures.empty()) start_section("Creatures");
    for (const Sighting& creature : creatures) add_creature(creature);

    const auto things = things_in_view(view);
    if (!things.empty()) start_section("Things");
    for (const Sighting& thing : things) {
      next().add(map_.figure(thing)).gap(1).add(lexicon_.name(thing.noun));
    }
  }

  void add_creature(const Sighting& creature) {
    const std::string name = capitalised(lexicon_.name(creature.noun, SPN_BARE));
    next().add(map_.figure(creature)).gap(1).add(name, theme::strong);
    Line& state = next("  ");
    state.add(readouts_.bar(creature.health, 8, theme::of_health(creature.health)));
    const bool hunts = mood(creature) == "hunting";
    if (!mood(creature).empty())
      state.gap(1).add(mood(creature), hunts ? theme::alarm : theme::body);
    if (creature.status) {
      state.gap(1).add(lexicon_.name(creature.status), lexicon_.colour(creature.status));
    }
  }

  const Console& console_ = part<Console>();
  const Lexicon& lexicon_ = part<Lexicon>();
  const Readouts& readouts_ = part<Readouts>();
  MapPane& map_ = part<MapPane>();
  Lines lines_;
  int32_t width_ = 0;
};

}  // namespace spn::ui
