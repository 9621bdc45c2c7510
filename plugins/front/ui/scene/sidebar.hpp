// What a wide window has beside the map: the hero, its assets, the tracker and what is in sight.
#pragma once

#include <utility>

#include "scene/heading.hpp"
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
    const auto room = static_cast<size_t>(inside.height - 1);
    // Things may run off the end, but all else is squeezed before a creature does.
    for (const Fit fit : {Fit::roomy, Fit::close, Fit::tight}) {
      fit_ = fit;
      lines_.clear();
      add_hero(view);
      add_assets(view);
      add_goals(view);
      add_creatures(view);
      if (lines_.size() < room) break;
    }
    add_things(view);
    if (lines_.size() > room) lines_[room - 1] = console_.line("and more", theme::faint);
    canvas.write({inside.x, inside.y, width_, inside.height - 1}, lines_);
    const Line turn = console_.line("Turn " + std::to_string(view.turn));
    canvas.write({inside.x, inside.bottom() - 1},
                 console_.line("Score " + std::to_string(view.score)).end_with(turn, width_));
  }

 private:
  enum class Fit : uint8_t {
    roomy,
    close,  // No empty lines, and no headings over assets.
    tight   // Also a line a creature, and only the assets that are counted or waited for.
  };

  void draw_rules(Canvas& canvas, const Layout& layout) const {
    const Rect side = layout.sidebar;
    canvas.fill(layout.strip, theme::across);
    canvas.fill({side.x, side.y, 1, side.height}, theme::down);
    canvas[{side.x, layout.strip.y}] = cell(U'┤', '+', theme::faint);
    if (!console_.is_in_play()) return;
    const Line keys =
        console_.hints({console_.hint(Use::explore, "explore"), console_.hint(Use::look, "look"),
                        console_.hint(Use::inventory, "inventory"),
                        console_.hint(Use::menu, "commands"), console_.hint(Use::help, "help")});
    canvas.write({side.x - keys.width() - 4, layout.strip.y},
                 console_.line(" ").add(keys).add(" "));
  }

  Line& next(std::string_view words = "", Colour colour = theme::body) {
    return lines_.emplace_back(console_.line(words, colour));
  }

  void start_section(std::string_view title) {
    if (fit_ == Fit::roomy) next();
    Line& line = next(title, theme::heading).gap(1);
    line.add(theme::across, width_ - line.width());
  }

  // Pieces run on, as many to a line as fit.
  void flow(const Line& piece, bool afresh) {
    if (afresh || lines_.back().width() + 2 + piece.width() > width_) next();
    lines_.back().gap().add(piece);
  }

  void add_hero(const View& view) {
    next(view.name, theme::strong).add(" the ").add(lexicon_.name(view.hero_class));
    next(lexicon_.title(view.stage), theme::heading);
    if (fit_ == Fit::roomy) next();
    for (const Gauge& gauge : view.gauges) {
      if (!readouts_.is_bar(gauge)) continue;
      const Line caption = readouts_.caption(gauge);
      const int32_t length = std::max(width_ - std::max(caption.width() + 1, 13), 1);
      next().add(caption).end_with(readouts_.bar(gauge, length), width_);
    }
    next();
    for (const Gauge& gauge : view.gauges) {
      if (!readouts_.is_bar(gauge)) flow(readouts_.figure(gauge), false);
    }
    for (const Badge& badge : view.badges) flow(readouts_.badge(badge), false);
  }

  static bool has_just_acted(const View& view, const Asset& asset) {
    return is_a_rule(asset) && std::any_of(begin(view.cues), end(view.cues), [&](const Cue& cue) {
             return cue.phrase.means.look == asset.noun.look;
           });
  }

  // What is listed under an action is used with that action's key.
  std::string title_of(Row heading) const {
    const Key key = table_of(heading) == "actions" ? keymap_.key(heading) : SPN_NO_KEY;
    return lexicon_.title(heading) + (key == SPN_NO_KEY ? "" : " (" + key_name(key) + ")");
  }

  void add_assets(const View& view) {
    Row heading = no_row;
    for (const Asset& asset : assets_of(view)) {
      if (fit_ == Fit::tight && !is_counted(asset) && asset.turns == 0) continue;
      const bool starts = std::exchange(heading, asset.heading) != asset.heading;
      if (starts && fit_ == Fit::roomy) start_section(title_of(heading));
      Line line = readouts_.asset(asset);
      flow(has_just_acted(view, asset) ? line.back(theme::selection) : line, starts);
    }
  }

  void add_goals(const View& view) {
    if (view.goals.size > 0) start_section("Tracker");
    for (const Goal& goal : heading_.goals(view)) {
      const Line way = console_.line(bearing(view.at, goal.at));
      readouts_.errand(goal).wrap_into(lines_, width_ - (way.width() > 0 ? way.width() + 1 : 0));
      lines_.back().end_with(way, width_);
    }
  }

  void add_creatures(const View& view) {
    const auto creatures = creatures_in_view(view);
    if (!creatures.empty()) start_section("Creatures");
    for (const Sighting& creature : creatures) add_creature(creature);
  }

  void add_creature(const Sighting& creature) {
    // There is no room for both, and a mark says more than that its bearer is an Elite.
    Noun noun = creature.noun;
    if (affix_of(noun)) noun.flags &= ~uint32_t{SPN_NOUN_ELITE};
    const std::string name = capitalised(lexicon_.name(noun, SPN_BARE));
    Line& first = next().add(map_.figure(creature)).gap(1).add(name, theme::strong);
    if (fit_ == Fit::tight) {
      first.end_with(readouts_.brief_state(creature), width_);
      return;
    }
    first.end_with(readouts_.health(creature, 8), width_);
    next("  ").add(readouts_.state(creature));
  }

  void add_things(const View& view) {
    const auto things = things_in_view(view);
    if (!things.empty()) start_section("Things");
    for (const Sighting& thing : things) {
      next().add(map_.figure(thing)).gap(1).add(lexicon_.name(thing.noun));
    }
  }

  const Console& console_ = part<Console>();
  const Lexicon& lexicon_ = part<Lexicon>();
  const Keymap& keymap_ = part<Keymap>();
  const Readouts& readouts_ = part<Readouts>();
  const Heading& heading_ = part<Heading>();
  MapPane& map_ = part<MapPane>();
  Lines lines_;
  int32_t width_ = 0;
  Fit fit_ = Fit::roomy;
};

}  // namespace spn::ui
