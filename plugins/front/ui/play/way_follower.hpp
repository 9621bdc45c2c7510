// The next step of a trip along a way, or the reason why there is none.
#pragma once

#include "play/auto_fight.hpp"
#include "play/left_behind.hpp"
#include "play/trip.hpp"

namespace spn::ui {

class WayFollower : public Seated {
 public:
  WayFollower(const Context& context, Trip& trip) : Seated(context), trip_(trip) {}

  const Answer& ask_the_way(const Question& way) {
    trip_.way = way;
    return ask(way.topic, way.command);
  }

  std::optional<Command> next_travelling() {
    if (has_reached(trip_.to)) return arrive(trip_.to);
    const Answer& way = ask_the_way({SPN_ASK_ROUTE, {.target = trip_.to}});
    if (!way.refusal) return follow(way);
    commands_.decline(way.refusal);
    return std::nullopt;
  }

  std::optional<Command> follow(const Answer& way) {
    const bool going_round = is_going_round(span(way.path));
    trip_.off_the_way = going_round;
    if (!going_round) trip_.path.assign(begin(way.path), end(way.path));
    if (trip_.path.empty()) return std::nullopt;
    // The answer lasts only until the next question.
    const Row warning = going_round ? no_row : way.warning;
    if (trip_.is_exploring() && is_soon_struck(scene_.now(), trip_.path)) {
      trip_.off_the_way = true;
      return stay();
    }
    if (is_blocked()) return std::nullopt;
    if (warning && !trip_.warned) {
      if (!commands_.accepts(lexicon_.tell(warning, {}) + " " + destination(), trip_.path)) {
        declined_on_ = trip_.stage;
        return std::nullopt;
      }
      accept_marks();
    }
    trip_.warned = warning != no_row;
    if (trip_.warned) return step_along_path();
    trip_.accepted.clear();
    // A route carries no warning for a mark on its last tile.
    if (const Row mark = threat_to(scene_.now(), trip_.path.front())) {
      log_.add("You stop: " + lexicon_.name({mark, 1}) + " is in the way. Wait, or go round.",
               SPN_TONE_BAD);
      return std::nullopt;
    }
    return step_along_path();
  }

  Command step_along_path() {
    const Point next = trip_.path.front();
    trip_.braving = hazard_on(scene_.now(), next) != no_row;
    return commands_.step_to(next);
  }

  void accept_marks() {
    trip_.warned = true;
    for (const Mark& mark : scene_.now().marks) {
      if (mark.dangerous && !holds(trip_.accepted, mark.at)) trip_.accepted.push_back(mark.at);
    }
  }

  // On a goal that asks for nothing but time.
  std::optional<Command> stay() {
    if (++trip_.stayed > tuning_.longest_stay) return arrive(scene_.now().at);
    trip_.stalled = 0;
    trip_.path.clear();
    return commands_.wait();
  }

  // What is solid is reached from beside it.
  bool has_reached(Point place) const {
    const View& view = scene_.now();
    return distance(view.at, place) <= (tile_is(view, place, SPN_TILE_SOLID) ? 1 : 0);
  }

  std::nullopt_t arrive(Point at) {
    left_behind_.mention_what_is_at_hand();
    for (const Goal& goal : scene_.now().goals) {
      if (goal.at != at) continue;
      const Key key = keymap_.key(goal.action);
      const std::string what =
          at == scene_.now().at ? "" : " " + lexicon_.name(goal.phrase.subject, SPN_DEFINITE);
      log_.add(key == SPN_NO_KEY ? "You are there. " + capitalised(lexicon_.say(goal.phrase)) + "."
                                 : "Press " + key_name(key) + " to " +
                                       std::string(lexicon_.name(goal.action)) + what + ".");
    }
    return std::nullopt;
  }

  // Whether the player has said no to a dangerous way on this stage, since it was last asked.
  bool take_refusal() { return std::exchange(declined_on_, no_row) == trip_.stage; }

 private:
  // "At its end: a dagger (12 NE)."
  std::string destination() const {
    const View& view = scene_.now();
    const bool is_set = trip_.way.topic == SPN_ASK_ROUTE;
    const Point end = is_set ? trip_.way.command.target : trip_.path.back();
    const std::string where = " (" + bearing(view.at, end) + ").";
    for (const Goal& goal : view.goals) {
      if (goal.at == end) return "At its end: " + lexicon_.say(goal.phrase) + where;
    }
    for (const Sighting& one : view.sightings) {
      if (one.at == end) return "At its end: " + lexicon_.name(one.noun) + where;
    }
    return (is_set ? "At its end: the place you are making for" : "At its end: unexplored ground") +
           where;
  }

  // The rules route through an enemy once it is out of sight, which would lead straight back to it.
  // So a path that set out round it is kept for as long as it is open.
  bool is_going_round(std::span<const Point> shortest) {
    const View& view = scene_.now();
    const Standoffs& standoffs = danger_watch_.standoffs();
    std::vector<Point>& path = trip_.path;
    if (!standoffs.crosses_one_that_was_left(shortest)) return false;
    if (!path.empty() && path.front() == view.at) path.erase(path.begin());
    return !path.empty() && distance(path.front(), view.at) == 1 &&
           !tile_is(view, path.front(), SPN_TILE_SOLID) && !hazard_on(view, path.front()) &&
           !standoffs.crosses_one_that_was_left(path);
  }

  // Exploring stops as soon as it sees that its only way is held, while there is room for a shot.
  // A journey that the player chose goes on to the last free tile.
  bool is_blocked() {
    const std::span<const Point> path = trip_.path;
    const bool exploring = trip_.is_exploring();
    std::optional<Sighting> enemy = enemies_.find_blocker(exploring ? path : path.first(1));
    if (!enemy && danger_watch_.enemies() > 0) {
      // With a long weapon, a step toward an enemy is a blow.
      const Answer& step = ask(SPN_ASK_PREVIEW, commands_.step_to(path.front()));
      enemy = enemies_.find_blocker(copy_of(step.area));
    }
    if (!enemy) return exploring && stops_for_sleepers();
    const char* how = enemy->flags & SPN_SIGHTING_ASLEEP ? " is asleep" : " is";
    const char* where = enemy->at == path.back() ? " ahead." : " in the way.";
    log_.add("You stop: " + lexicon_.name(enemy->noun) + how + where + auto_fight_.advice(),
             SPN_TONE_BAD);
    return true;
  }

  bool stops_for_sleepers() {
    if (enemies_.leads_into_sleepers(trip_.path)) {
      log_.add("You stop: a crowd is asleep ahead. Strike first, or creep in on foot.",
               SPN_TONE_BAD);
      return true;
    }
    const std::optional<Sighting> sleeper = enemies_.find_new_sleeper(trip_.path);
    if (sleeper) {
      log_.add("You stop: going on may wake " + lexicon_.name(sleeper->noun, SPN_DEFINITE) +
                   ". Strike first, or go on (" + key_name(keymap_.key(Use::explore)) + ").",
               SPN_TONE_BAD);
    }
    return sleeper.has_value();
  }

  const Tuning& tuning_ = part<TuningTable>().tuning();
  const Keymap& keymap_ = part<Keymap>();
  const Lexicon& lexicon_ = part<Lexicon>();
  const DangerWatch& danger_watch_ = part<DangerWatch>();
  const Scene& scene_ = part<Scene>();
  Log& log_ = part<Log>();
  CommandSender& commands_ = part<CommandSender>();
  Enemies& enemies_ = part<Enemies>();
  const AutoFight& auto_fight_ = part<AutoFight>();
  LeftBehind& left_behind_ = part<LeftBehind>();
  Trip& trip_;
  Row declined_on_ = no_row;  // A stage.
};

}  // namespace spn::ui
