// Where exploring goes next: off a mark, to an errand, to a prize, to the unknown, or on.
#pragma once

#include "play/detours.hpp"
#include "play/dithering.hpp"
#include "play/goal_choice.hpp"
#include "play/visits.hpp"
#include "play/way_follower.hpp"

namespace spn::ui {

class Exploring : public Seated {
 public:
  Exploring(const Context& context, Trip& trip, WayFollower& way)
      : Seated(context), trip_(trip), way_(way) {}

  std::optional<Command> next_command() {
    trip_.pressed = false;
    if (std::vector<Point> way = detours_.way_off_a_mark(scene_.now()); !way.empty()) {
      trip_.path = std::move(way);
      trip_.dodging = true;
      way_.accept_marks();
      return way_.step_along_path();
    }
    // Crossing marks to get off them is no leave to go back on.
    if (std::exchange(trip_.dodging, false)) trip_.warned = false;
    if (left_behind_.stops_for_new_finds()) return std::nullopt;
    return make_for_a_goal();
  }

  bool is_on_a_mark() { return !detours_.way_off_a_mark(scene_.now()).empty(); }
  bool is_fit() const { return danger_watch_.health_percent() > fit_percent; }
  void note_journey(Point to) { choice_.note_journey(to); }

 private:
  static constexpr int32_t fit_percent = 70;

  // A goal that cannot wait for the whole map to be seen comes first.
  std::optional<Command> make_for_a_goal() {
    std::vector<Goal> goals = errands_of(scene_.now(), readouts_);
    // It is asked on a key, and never in the middle of a walk.
    const auto first = std::ranges::find_if(
        goals, [](const Goal& goal) { return goal.urgency >= 1 && goal.at != nowhere; });
    if (first != goals.end() && choice_.is_open(*first) && (trip_.commands > 0 || !choice_.ask()))
      return std::nullopt;
    if (std::optional<Goal> detour = choice_.detour()) {
      detour->urgency = 1;
      goals.insert(std::ranges::find_if_not(goals, is_pressing), *detour);
    }
    for (const Goal& goal : goals) {
      if (goal.urgency < 1 || goal.at == nowhere || choice_.is_passed_over(goal)) continue;
      const Point to = first_stop(goal);
      if (to == scene_.now().at) return goal.action ? way_.arrive(to) : way_.stay();
      const Answer& way = way_.ask_the_way({SPN_ASK_ROUTE, {.target = to}});
      if (way.refusal) continue;
      trip_.pressed = is_pressing(goal);
      if (to == goal.at && way.path.size <= 2 && should_rest_before(goal)) return std::nullopt;
      return trip_.pressed ? way_.follow(way) : follow_steadily(way, to);
    }
    return visit_or_explore();
  }

  // Things are picked up on the way to a place, but do not call the hero away from work there.
  Point first_stop(const Goal& goal) {
    if (goal.urgency != 1 || (goal.at == scene_.now().at && !goal.action)) return goal.at;
    return detours_.wanted_item(scene_.now()).value_or(goal.at);
  }

  std::optional<Command> follow_steadily(const Answer& way, Point to) {
    const Point settled = dithering_.settle(scene_.now(), to);
    if (settled == to) return way_.follow(way);
    const Answer& other = way_.ask_the_way({SPN_ASK_ROUTE, {.target = settled}});
    if (!other.refusal) return way_.follow(other);
    dithering_ = {};
    return way_.follow(way_.ask_the_way({SPN_ASK_ROUTE, {.target = to}}));
  }

  std::optional<Command> visit_or_explore() {
    const std::optional<Point> place = next_visit(Visits::Round::first);
    if (!place) return explore_or_go_on();
    // Straight to it: the nearest unknown tile may lie the other way, and out of its range.
    const std::optional<Point> item = detours_.wanted_item(scene_.now());
    if (item && *item != scene_.now().at) {
      const Answer& way = way_.ask_the_way({SPN_ASK_ROUTE, {.target = *item}});
      if (!way.refusal) return way_.follow(way);
    }
    return visit(*place, Visits::Round::first);
  }

  // Arriving may start a fight. It is said once, so that the player can go on in spite of it.
  bool should_rest_before(const Goal& goal) {
    if (is_fit() || goal.action || is_pressing(goal) ||
        MapPane::is_occupied(scene_.now(), goal.at) ||
        std::exchange(paused_at_, goal.at) == goal.at)
      return false;
    log_.add("You stop just short, as you are hurt. Rest (" + key_name(keymap_.key(Use::rest)) +
                 "), or go on (" + key_name(keymap_.key(Use::explore)) + ").",
             SPN_TONE_BAD);
    return true;
  }

  std::optional<Point> next_visit(Visits::Round round) {
    while (const std::optional<Point> place = visits_.next(scene_.now(), round)) {
      const Answer& way = ask(SPN_ASK_ROUTE, {.target = *place});
      if (!way.refusal && (!way.warning || round == Visits::Round::last)) return place;
      visits_.give_up(scene_.now(), *place, round);
    }
    return std::nullopt;
  }

  std::optional<Command> visit(Point place, Visits::Round round) {
    if (way_.has_reached(place)) {
      visits_.finish(scene_.now(), place);
      return way_.arrive(place);
    }
    const std::optional<Command> step =
        way_.follow(way_.ask_the_way({SPN_ASK_ROUTE, {.target = place}}));
    if (!step) visits_.give_up(scene_.now(), place, round);
    return step;
  }

  std::optional<Command> explore_or_go_on() {
    const Answer& way = way_.ask_the_way({SPN_ASK_EXPLORE});
    // Having once said no to a dangerous way, the player is offered the way on in its place.
    const bool declined = way.warning && way_.take_refusal();
    if (!way.refusal && !declined) return follow_steadily(way, span(way.path).back());
    const Row refusal = way.refusal;
    if (const auto place = next_visit(Visits::Round::last))
      return visit(*place, Visits::Round::last);
    if (declined) {
      log_.add("All that is left to explore lies beyond danger.", SPN_TONE_QUIET);
    } else {
      commands_.decline(refusal);
    }
    for (const Goal& goal : errands_of(scene_.now(), readouts_)) {
      if (goal.at == nowhere || ask(SPN_ASK_ROUTE, {.target = goal.at}).refusal) continue;
      trip_.exploring = true;
      trip_.kind = Use::travel;
      trip_.to = goal.at;
      return way_.next_travelling();
    }
    return std::nullopt;
  }

  const Keymap& keymap_ = part<Keymap>();
  const Readouts& readouts_ = part<Readouts>();
  const DangerWatch& danger_watch_ = part<DangerWatch>();
  const Scene& scene_ = part<Scene>();
  Log& log_ = part<Log>();
  CommandSender& commands_ = part<CommandSender>();
  LeftBehind& left_behind_ = part<LeftBehind>();
  Trip& trip_;
  WayFollower& way_;
  GoalChoice choice_{*this};
  Dithering dithering_;
  Detours detours_;
  Visits visits_;
  Point paused_at_ = nowhere;
};

}  // namespace spn::ui
