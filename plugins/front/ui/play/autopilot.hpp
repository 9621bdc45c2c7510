// Exploring, travelling, running, resting and working at a goal: many commands for one key, given
// one at a time. Where the world is far away, each quiet stretch is sent as one course.
#pragma once

#include <spinneret/items.hpp>

#include "play/auto_fight.hpp"
#include "play/course_sender.hpp"
#include "play/detours.hpp"
#include "play/goal_choice.hpp"
#include "play/rest_progress.hpp"
#include "play/visits.hpp"
#include "running.hpp"
#include "scene/danger_watch.hpp"

namespace spn::ui {

class Autopilot : public Seated {
 public:
  explicit Autopilot(const Context& context) : Seated(context) {}

  bool is_active() const { return trip_.active; }
  int32_t pace() const {
    if (trip_.work) return tuning_.work_pace;
    return trip_.kind == Use::rest ? 0 : tuning_.pace;
  }

  // Each gives the first command at once. With an enemy about, that is all that a run or a journey
  // gives, and neither of the others will start.

  void explore() {
    const std::optional<Sighting> enemy = enemies_.threat();
    if (enemy && detours_.way_off_a_mark(scene_.now()).empty())
      return refuse("You cannot explore: ", *enemy);
    start({.kind = Use::explore});
  }

  void rest() {
    if (const std::string why = danger_watch_.danger(scene_.now()); !why.empty())
      return log_.add("You cannot rest: " + why + ". Step off the marked ground.", SPN_TONE_BAD);
    if (const auto enemy = enemies_.threat_to_rest()) return refuse("You cannot rest: ", *enemy);
    start({.kind = Use::rest});
  }

  void travel(Point to) {
    choice_.note_journey(to);
    start({.kind = Use::travel, .to = to});
  }
  void run(Point direction) { start({.kind = Use::run, .running = Running(direction)}); }

  // If a goal underfoot asks for one of the actions, it is repeated for as long as the goal does.
  bool work(std::span<const Row> actions) {
    const auto asked = std::find_if(actions.begin(), actions.end(),
                                    [&](Row action) { return is_asked_for(action); });
    if (asked != actions.end()) start({.work = *asked});
    return asked != actions.end();
  }

  void advance() {
    trip_.from = scene_.now().at;
    const bool may_send = !std::exchange(trip_.by_hand, false) && courses_.is_possible();
    // To ask for the way before setting out would cost a second round trip.
    if (may_send && trip_.kind == Use::travel && !trip_.work && trip_.commands == 0 &&
        trip_.to != trip_.from) {
      trip_.way = {SPN_ASK_ROUTE, {.target = trip_.to}};
      return courses_.set(course_from(commands_.step_to(trip_.to)));
    }
    const std::optional<Command> command = next_command();
    if (may_send && courses_.is_open() && command && !trip_.off_the_way && !trip_.warned &&
        !trip_.braving && courses_.is_plain(*command))
      return courses_.set(course_from(*command));
    trip_.given = 1;
    const bool given =
        command && (trip_.warned ? commands_.give_unasked(*command) : commands_.give(*command));
    if (!given) trip_.active = false;
  }

  // Before each review, while a course is set.
  void keep_up(const CourseNews& news) {
    if (news.refusal) trip_.active = false;
    trip_.given = news.given;
    trip_.by_hand = !news.under_way && news.given == 0;
    const auto here = std::find(trip_.path.begin(), trip_.path.end(), scene_.now().at);
    if (here != trip_.path.end()) trip_.path.erase(trip_.path.begin(), here);
    trip_.ran = trip_.kind == Use::run && news.given > 0;
  }

  // After each command, or each piece of news of a course.
  void review() {
    if (!trip_.active) return;
    if (trip_.work) return review_work();
    const View& view = scene_.now();
    const bool stalls =
        view.at == trip_.from && trip_.kind != Use::rest && !danger_watch_.is_recovering();
    trip_.stalled = stalls ? trip_.stalled + trip_.given : 0;
    trip_.commands += trip_.given;
    if (const std::string why = reason_to_stop(view); !why.empty()) {
      stop("You stop: " + why + ".", SPN_TONE_BAD);
    } else if (view.pending || view.outcome != SPN_PLAYING || view.stage != trip_.stage ||
               trip_.ran) {
      trip_.active = false;
    } else if (!trip_.braving) {
      heed_cues(view);
    }
  }

  void stop(std::string words = "", spn_tone tone = SPN_TONE_QUIET) {
    log_.add(std::move(words), tone);
    trip_.active = false;
  }

 private:
  // Opening a door is one command spent standing still. More than a few is a struggle.
  static constexpr int32_t most_stalls = 4;
  static constexpr int32_t waiting_distance = 6;
  static constexpr int32_t at_hand = 3;
  static constexpr int32_t fit_percent = 70;
  static constexpr int32_t longest_still_course =
      50;  // Then it is judged whether it does any good.

  struct Trip {
    Use kind = Use::travel;
    Point to{};
    Running running{};
    RestProgress rest_progress{};
    Row work = no_row;  // An action, which overrides `kind`.
    bool active = false;
    bool exploring = false;  // It has seen everything, and is travelling to the way on.
    Row stage = no_row;
    Point from{};
    std::vector<Point> path{};
    bool warned = false;            // The player has agreed to a dangerous way.
    std::vector<Point> accepted{};  // The tiles that were marked then.
    bool dodging = false;           // It is on its way off a mark.
    bool pressed = false;           // It is making for a goal that cannot wait.
    bool braving = false;           // The last step was onto a hazard, which is then no surprise.
    int32_t commands = 0, stalled = 0, stayed = 0;
    int32_t given = 1;         // Commands since the last review.
    Question way{};            // What `path` is the answer to.
    bool off_the_way = false;  // Or the next command is not that answer's.
    bool by_hand = false;      // A course would not begin, so the next command goes alone.
    bool ran = false;          // A course has done the running.
  };

  // The rest of the trip, as far as nothing has to be decided.
  Course course_from(const Command& first) const {
    Course course{
        .command = first, .way = trip_.way, .most = tuning_.longest_trip - trip_.commands};
    if (trip_.work || trip_.kind == Use::rest) {
      course.steering = SPN_STEER_STILL;
      course.most = std::min(course.most, longest_still_course);
    } else if (trip_.kind == Use::run) {
      course.steering = SPN_STEER_RUN;
      course.direction = first.target - trip_.from;
    } else {
      course.steering = SPN_STEER_WAY;
      // Among sleepers, each new path is looked over.
      if (danger_watch_.enemies() > 0) course.most = std::max(count_of(trip_.path), 1);
      // See should_rest_before.
      if (trip_.kind == Use::explore && trip_.way.topic == SPN_ASK_ROUTE &&
          danger_watch_.health_percent() <= fit_percent)
        course.most = std::max(count_of(trip_.path) - 2, 1);
    }
    return course;
  }

  const Answer& ask_the_way(const Question& way) {
    trip_.way = way;
    return ask(way.topic, way.command);
  }

  void start(Trip trip) {
    trip.active = true;
    trip.stage = scene_.now().stage;
    trip_ = std::move(trip);
    advance();
  }

  void refuse(const char* apology, const Sighting& enemy) {
    log_.add(apology + danger_watch_.whereabouts(scene_.now(), enemy) + "." + auto_fight_.advice(),
             SPN_TONE_BAD);
  }

  std::string reason_to_stop(const View& view) const {
    if (view.outcome != SPN_PLAYING) return "";
    std::string why = danger_watch_.newcomer(view);
    if (why.empty()) {
      const auto enemy = trip_.kind == Use::rest ? enemies_.threat_to_rest() : enemies_.threat();
      if (enemy) why = danger_watch_.whereabouts(view, *enemy);
    }
    if (why.empty()) why = danger_watch_.danger(view, trip_.path, trip_.accepted);
    // Stopping for the sun at every step would only keep the hero from the shade.
    if (why.empty() && !(trip_.pressed && danger_watch_.is_only_wearing_down()))
      why = danger_watch_.harm(view);
    if (why.empty() && !trip_.braving) why = danger_watch_.ailment();
    if (why.empty() && trip_.stalled >= most_stalls) why = "something holds you back";
    if (why.empty() && trip_.commands >= tuning_.longest_trip) why = "it has been a long way";
    return why;
  }

  bool is_asked_for(Row action) const {
    const View& view = scene_.now();
    return std::any_of(begin(view.goals), end(view.goals), [&](const Goal& goal) {
      return goal.at == view.at && goal.action == action;
    });
  }

  // Enemies in view are no reason to stop: the work was begun in spite of them.
  void review_work() {
    const View& view = scene_.now();
    trip_.commands += trip_.given;
    trip_.active = view.at == trip_.from && view.stage == trip_.stage && !view.pending &&
                   is_asked_for(trip_.work) && trip_.commands < tuning_.longest_trip;
    if (trip_.active) heed_cues(view);
  }

  // The cue is in the log already, and is its own reason.
  void heed_cues(const View& view) {
    for (const Cue& cue : view.cues) {
      if (!lexicon_.interrupts(cue.phrase)) continue;
      return stop(lexicon_.say(cue.phrase).empty() ? "Something makes you stop." : "");
    }
  }

  std::optional<Command> next_command() {
    trip_.off_the_way = !trip_.work && (trip_.kind == Use::explore || trip_.kind == Use::travel);
    if (trip_.work) return Command{.action = trip_.work, .target = trip_.from};
    if (trip_.kind == Use::rest) return next_wait();
    if (trip_.kind == Use::explore) return next_exploring();
    if (trip_.kind == Use::travel) return next_travelling();
    const std::optional<Point> tile = trip_.running.next(scene_.now());
    if (!tile) return std::nullopt;
    trip_.path.assign(1, *tile + *tile - scene_.now().at);
    return commands_.step_to(*tile);
  }

  std::optional<Command> next_wait() {
    const RestProgress::Verdict verdict =
        trip_.rest_progress.judge(scene_.now(), readouts_, tuning_, trip_.given);
    if (verdict == RestProgress::Verdict::rested && is_waiting_out_danger())
      return commands_.wait();
    if (verdict == RestProgress::Verdict::rested) {
      log_.add(trip_.commands > 0 ? "You are rested." : "You need no rest.", SPN_TONE_QUIET);
    } else if (const std::string call = new_urgent_goal(); !call.empty()) {
      log_.add("This is no place to rest. " + call, SPN_TONE_BAD);
    } else if (verdict == RestProgress::Verdict::useless) {
      log_.add("You stop: resting is doing you no good.", SPN_TONE_BAD);
      last_urgent_goal_ = no_row;  // It is likely to be the reason, so it is said again.
      log_.add(new_urgent_goal(), SPN_TONE_BAD);
    } else {
      return commands_.wait();
    }
    return std::nullopt;
  }

  // Fire and gas nearby soon die down.
  bool is_waiting_out_danger() {
    const View& view = scene_.now();
    const auto is_near = [&](const Mark& mark) {
      return mark.dangerous && mark.turns == 0 && distance(mark.at, view.at) <= waiting_distance;
    };
    if (std::ranges::none_of(span(view.marks), is_near) || ++trip_.stayed > tuning_.longest_stay)
      return false;
    trip_.off_the_way = true;
    return true;
  }

  // A pressing goal elsewhere. It is said once, so that the player can rest in spite of it.
  std::string new_urgent_goal() {
    const View& view = scene_.now();
    const std::vector<Goal> goals = errands();
    const bool called = !goals.empty() && is_pressing(goals[0]) && goals[0].at != view.at;
    const Row call = called ? goals[0].phrase.message : no_row;
    if (std::exchange(last_urgent_goal_, call) == call || !called) return "";
    const std::string words = capitalised(lexicon_.say(goals[0].phrase));
    if (goals[0].at == nowhere) return words + ".";
    return words + ": " + key_name(keymap_.key(Use::explore)) + " takes you there.";
  }

  // On a goal that asks for nothing but time.
  std::optional<Command> stay() {
    if (++trip_.stayed > tuning_.longest_stay) return arrive(scene_.now().at);
    trip_.stalled = 0;
    trip_.path.clear();
    return commands_.wait();
  }

  // The goals that exploring may lead to, most urgent first.
  std::vector<Goal> errands() const {
    std::vector<Goal> goals = goals_of(scene_.now());
    std::erase_if(goals, [this](const Goal& goal) { return readouts_.is_optional(goal); });
    return goals;
  }

  // Arriving may start a fight. It is said once, so that the player can go on in spite of it.
  bool should_rest_before(const Goal& goal) {
    const bool fit = danger_watch_.health_percent() > fit_percent;
    if (fit || goal.action || is_pressing(goal) || MapPane::is_occupied(scene_.now(), goal.at) ||
        std::exchange(paused_at_, goal.at) == goal.at)
      return false;
    log_.add("You stop just short, as you are hurt. Rest (" + key_name(keymap_.key(Use::rest)) +
                 "), or go on (" + key_name(keymap_.key(Use::explore)) + ").",
             SPN_TONE_BAD);
    return true;
  }

  // A goal that cannot wait for the whole map to be seen comes first.
  std::optional<Command> next_exploring() {
    trip_.pressed = false;
    if (std::vector<Point> way = detours_.way_off_a_mark(scene_.now()); !way.empty()) {
      trip_.path = std::move(way);
      trip_.dodging = true;
      accept_marks();
      return step_along_path();
    }
    // Crossing marks to get off them is no leave to go back on.
    if (std::exchange(trip_.dodging, false)) trip_.warned = false;
    std::vector<Goal> goals = errands();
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
      const Point to =
          goal.urgency == 1 ? detours_.wanted_item(scene_.now()).value_or(goal.at) : goal.at;
      if (to == scene_.now().at) return goal.action ? arrive(to) : stay();
      const Answer& way = ask_the_way({SPN_ASK_ROUTE, {.target = to}});
      if (way.refusal) continue;
      trip_.pressed = is_pressing(goal);
      if (to == goal.at && way.path.size <= 2 && should_rest_before(goal)) return std::nullopt;
      return follow(way);
    }
    if (const auto place = next_visit(Visits::Round::first))
      return visit(*place, Visits::Round::first);
    return explore_or_go_on();
  }

  std::optional<Point> next_visit(Visits::Round round) {
    while (const std::optional<Point> place = visits_.next(scene_.now(), round)) {
      if (!ask(SPN_ASK_ROUTE, {.target = *place}).refusal) return place;
      visits_.give_up(scene_.now(), *place, round);
    }
    return std::nullopt;
  }

  std::optional<Command> visit(Point place, Visits::Round round) {
    if (has_reached(place)) return arrive(place);
    const std::optional<Command> step = follow(ask_the_way({SPN_ASK_ROUTE, {.target = place}}));
    if (!step) visits_.give_up(scene_.now(), place, round);
    return step;
  }

  // What is solid is reached from beside it.
  bool has_reached(Point place) const {
    const View& view = scene_.now();
    return distance(view.at, place) <= (tile_is(view, place, SPN_TILE_SOLID) ? 1 : 0);
  }

  std::optional<Command> explore_or_go_on() {
    const Answer& way = ask_the_way({SPN_ASK_EXPLORE});
    // Having once said no to a dangerous way, the player is offered the way on in its place.
    const bool declined = way.warning && std::exchange(declined_on_, no_row) == trip_.stage;
    if (!way.refusal && !declined) return follow(way);
    const Row refusal = way.refusal;
    if (const auto place = next_visit(Visits::Round::last))
      return visit(*place, Visits::Round::last);
    if (declined) {
      log_.add("All that is left to explore lies beyond danger.", SPN_TONE_QUIET);
    } else {
      commands_.decline(refusal);
    }
    for (const Goal& goal : errands()) {
      if (goal.at == nowhere || ask(SPN_ASK_ROUTE, {.target = goal.at}).refusal) continue;
      trip_.exploring = true;
      trip_.kind = Use::travel;
      trip_.to = goal.at;
      return next_travelling();
    }
    return std::nullopt;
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
    if (is_exploring() && is_soon_struck(scene_.now(), trip_.path)) {
      trip_.off_the_way = true;
      return stay();
    }
    if (is_blocked()) return std::nullopt;
    if (warning && !trip_.warned) {
      if (!commands_.accepts(warning, {}, trip_.path)) {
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
      stop("You stop: " + lexicon_.name({mark, 1}) + " is in the way. Wait, or go round.",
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

  bool is_exploring() const { return trip_.kind == Use::explore || trip_.exploring; }

  // Exploring stops as soon as it sees that its only way is held, while there is room for a shot.
  // A journey that the player chose goes on to the last free tile.
  bool is_blocked() {
    const std::span<const Point> path = trip_.path;
    const bool exploring = is_exploring();
    std::optional<Sighting> enemy = enemies_.find_blocker(exploring ? path : path.first(1));
    if (!enemy && danger_watch_.enemies() > 0) {
      // With a long weapon, a step toward an enemy is a blow.
      const Answer& step = ask(SPN_ASK_PREVIEW, commands_.step_to(path.front()));
      enemy = enemies_.find_blocker(copy_of(step.area));
    }
    if (!enemy) return exploring && stops_for_sleepers();
    const char* how = enemy->flags & SPN_SIGHTING_ASLEEP ? " is asleep" : " is";
    const char* where = enemy->at == path.back() ? " ahead." : " in the way.";
    stop("You stop: " + lexicon_.name(enemy->noun) + how + where + auto_fight_.advice(),
         SPN_TONE_BAD);
    return true;
  }

  bool stops_for_sleepers() {
    if (enemies_.leads_into_sleepers(trip_.path)) {
      stop("You stop: a crowd is asleep ahead. Strike first, or creep in on foot.", SPN_TONE_BAD);
      return true;
    }
    const std::optional<Sighting> sleeper = enemies_.find_new_sleeper(trip_.path);
    if (sleeper) {
      stop("You stop: going on may wake " + lexicon_.name(sleeper->noun, SPN_DEFINITE) +
               ". Strike first, or go on (" + key_name(keymap_.key(Use::explore)) + ").",
           SPN_TONE_BAD);
    }
    return sleeper.has_value();
  }

  void accept_marks() {
    trip_.warned = true;
    for (const Mark& mark : scene_.now().marks) {
      if (mark.dangerous && !holds(trip_.accepted, mark.at)) trip_.accepted.push_back(mark.at);
    }
  }

  // Exploring passes it by, and the next key may leave it behind for good.
  void mention_what_has_no_room() {
    const View& now = scene_.now();
    const auto things = nearest_first(now, [&](const Sighting& one) {
      return one.layer == SPN_LAYER_ITEM && distance(now.at, one.at) <= at_hand;
    });
    if (things.empty() || view(SPN_VIEW_PACK).pack.size < SPN_PACK_SLOTS) return;
    log_.add("You have no room for " + lexicon_.name(things.front().noun) + " (" +
                 bearing(now.at, things.front().at) + ").",
             SPN_TONE_BAD);
  }

  std::nullopt_t arrive(Point at) {
    visits_.finish(scene_.now(), at);
    mention_what_has_no_room();
    for (const Goal& goal : scene_.now().goals) {
      if (goal.at != at) continue;
      const Key key = keymap_.key(goal.action);
      log_.add(key == SPN_NO_KEY ? "You are there. " + capitalised(lexicon_.say(goal.phrase)) + "."
                                 : "Press " + key_name(key) + " to " +
                                       std::string(lexicon_.name(goal.action)) + ".");
    }
    return std::nullopt;
  }

  const Tuning& tuning_ = part<TuningTable>().tuning();
  const Keymap& keymap_ = part<Keymap>();
  const Lexicon& lexicon_ = part<Lexicon>();
  const Readouts& readouts_ = part<Readouts>();
  const DangerWatch& danger_watch_ = part<DangerWatch>();
  const Scene& scene_ = part<Scene>();
  Log& log_ = part<Log>();
  CommandSender& commands_ = part<CommandSender>();
  CourseSender& courses_ = part<CourseSender>();
  Enemies& enemies_ = part<Enemies>();
  const AutoFight& auto_fight_ = part<AutoFight>();
  GoalChoice choice_{*this};
  Detours detours_;
  Visits visits_;
  Trip trip_;
  Row last_urgent_goal_ = no_row;
  Row declined_on_ = no_row;  // A stage.
  Point paused_at_ = nowhere;
};

}  // namespace spn::ui
