// The two lines under the map in a window with no sidebar: gauges and ammunition; then place,
// badges, waits, what is in view and the tracker.
#pragma once

#include "drawing/memo.hpp"
#include "scene/cover.hpp"
#include "scene/heading.hpp"
#include "scene/layout.hpp"
#include "scene/map_pane.hpp"
#include "words/readouts.hpp"

namespace spn::ui {

class StatusStrip : public Context {
 public:
  explicit StatusStrip(const Context& context) : Context(context) {}

  void draw(Canvas& canvas, const Layout& layout, const View& view) {
    const Rect strip = layout.strip;
    Line turn = counts(view).clip(strip.width / 4);
    turn.gap().add("Turn ").add(std::to_string(view.turn));
    const int32_t room = strip.width - turn.width() - 2;
    for (const Gauge& gauge : view.gauges) gauges_.note(readouts_.as_shown(gauge));
    canvas.write(strip.corner(), gauges_.note(room).get([&] { return gauges(view, room); }));
    canvas.write({strip.right() - turn.width(), strip.y}, turn);

    const State& state = this->state(view, strip.width);
    canvas.write(strip.below(1).corner(), state.line);
    if (view.width > layout.map.width) draw_in_corner(canvas, layout.map, state.overflow, view);
  }

 private:
  static constexpr int32_t shortest_bar = 3;
  static constexpr int32_t longest_bar = 10;
  static constexpr int32_t room_for_a_creature = 36;

  struct State {
    Line line;
    Lines overflow;  // Of the tracker.
  };

  Line counts(const View& view) {
    for (const Asset& asset : assets_of(view)) {
      if (is_counted(asset)) counts_.note(asset);
    }
    return counts_.get([&] {
      Line line = console_.line();
      for (const Asset& asset : assets_of(view)) {
        if (is_counted(asset)) line.gap().add(readouts_.asset(asset));
      }
      return line;
    });
  }

  const State& state(const View& view, int32_t width) {
    state_.note(width, view.stage, view.badges.size, view.goals.size).note_all(span(view.badges));
    for (const Goal& goal : view.goals) state_.note(goal, goal.at == nowhere ? nowhere : view.at);
    state_.note_all(assets_of(view));
    // Distances matter only for the order of creatures.
    int32_t creatures = 0;
    for (const Sighting& one : view.sightings) {
      if (!is_in_sight(one) || is_hero(one)) continue;
      state_.note(one, one.layer == SPN_LAYER_CREATURE && ++creatures > 1 ? view.at : nowhere);
    }
    return state_.get([&] { return set_state(view, width); });
  }

  State set_state(const View& view, int32_t width) const {
    State state{console_.line(lexicon_.title(view.stage), theme::heading)};
    Line& line = state.line;
    for (const Badge& badge : view.badges) line.gap().add(readouts_.badge(badge));
    for (const Asset& asset : assets_of(view)) {
      const Line wait = asset.turns > 0 ? readouts_.asset(asset) : console_.line();
      if (wait.width() > 0 && line.width() + wait.width() < width / 2) line.gap().add(wait);
    }
    const std::vector<Goal> goals = heading_.goals(view);
    // Of the tracker only a pressing first line comes before creatures, and not before the nearest.
    const bool pressed = !goals.empty() && is_pressing(goals.front());
    const int32_t kept =
        pressed ? readouts_.goal(view, goals.front(), width * 2 / 3).width() + 4 : 0;
    // Whoever a goal points at comes first, or its minions would crowd out a boss's health.
    std::vector<Sighting> creatures = creatures_in_view(view);
    std::stable_partition(creatures.begin(), creatures.end(), [&](const Sighting& one) {
      return std::any_of(goals.begin(), goals.end(),
                         [&](const Goal& goal) { return goal.at == one.at; });
    });
    add_sights(line, creatures,
               std::clamp(line.width() + room_for_a_creature, std::max(width - kept, 0), width));
    Line tracker = console_.line();
    for (const Goal& goal : goals) {
      const Line errand = readouts_.goal(view, goal, width * 2 / 3);
      if (line.width() + tracker.width() + errand.width() + 4 <= width) {
        tracker.gap().add(errand);
      } else {
        state.overflow.push_back(errand);
      }
    }
    if (tracker.width() > 0) tracker = console_.line(" ").add(tracker);
    std::vector<Sighting> things;
    std::copy_if(begin(view.sightings), end(view.sightings), std::back_inserter(things),
                 is_thing_in_sight);
    add_sights(line, counted_by_kind(things), width - tracker.width() - 2);
    line.add(" ").add(theme::across, width - line.width() - tracker.width());
    line.add(tracker).clip(width);
    return state;
  }

  // Bars shrink before any gauge is left off, and the first one last of all.
  Line gauges(const View& view, int32_t room) const {
    Lines captions;
    captions.reserve(view.gauges.size);
    int32_t spare = room + 2;
    int32_t bars = 0;
    for (const Gauge& gauge : view.gauges) {
      const bool barred = readouts_.is_bar(gauge);
      Line caption = readouts_.caption(gauge);
      const int32_t least = 2 + caption.width() + (barred ? 1 + shortest_bar : 0);
      if (least > spare) break;
      spare -= least;
      bars += barred ? 1 : 0;
      captions.push_back(std::move(caption));
    }
    Line line = console_.line();
    for (size_t index = 0; index < captions.size(); ++index) {
      const Gauge& gauge = view.gauges.data[index];
      line.gap().add(captions[index]);
      if (!readouts_.is_bar(gauge)) continue;
      const int32_t more = std::min(longest_bar - shortest_bar, index == 0 ? spare : spare / bars);
      line.gap(1).add(readouts_.bar(gauge, shortest_bar + more));
      spare -= more;
      --bars;
    }
    return line;
  }

  // As many as there is room for, and then the number left over.
  void add_sights(Line& line, const std::vector<Sighting>& sights, int32_t room) const {
    int32_t left = count_of(sights);
    for (const Sighting& one : sights) {
      Line entry = console_.line().add(map_.figure(one)).gap(1);
      entry.add(lexicon_.name(one.noun, one.noun.count > 1 ? SPN_INDEFINITE : SPN_BARE),
                is_enemy(one) ? theme::strong : theme::body);
      if (one.layer == SPN_LAYER_CREATURE) entry.gap(1).add(readouts_.brief_state(one));
      if (line.width() + entry.width() + (left > 1 ? 11 : 2) > room) break;
      line.gap().add(entry);
      --left;
    }
    if (left > 0 && left < count_of(sights))
      line.add(", " + std::to_string(left) + " more", theme::faint);
  }

  // Only over a map that scrolls, where nothing stays hidden, and in the corner that hides least.
  void draw_in_corner(Canvas& canvas, Rect map, const Lines& lines, const View& view) const {
    const auto shown =
        std::span(lines).first(std::min(lines.size(), static_cast<size_t>(map.height / 4)));
    if (shown.empty()) return;
    Rect size{0, 0, 0, count_of(shown)};
    for (const Line& line : shown) size.width = std::max(size.width, line.width() + 2);
    Rect best;
    int32_t least = INT32_MAX;
    for (const int32_t x : {map.right() - size.width, map.x}) {
      for (const int32_t y : {map.y, map.bottom() - size.height}) {
        const Rect box{x, y, size.width, size.height};
        const int32_t hidden = hidden_by(box, canvas, map_, view);
        if (hidden < least) best = box;
        least = std::min(least, hidden);
      }
    }
    for (const Line& line : shown) {
      canvas.pin({best.x, best.y++}, console_.line(" ").add(line).pad_to(best.width));
    }
  }

  const Console& console_ = part<Console>();
  const Lexicon& lexicon_ = part<Lexicon>();
  const Readouts& readouts_ = part<Readouts>();
  const Heading& heading_ = part<Heading>();
  MapPane& map_ = part<MapPane>();
  Memo<Line> gauges_, counts_;
  Memo<State> state_;
};

}  // namespace spn::ui
