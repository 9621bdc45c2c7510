// Exploring, travelling, running, resting, an easy fight and working at a goal: many commands for
// one key, given one at a time. Where the world is far away, each quiet stretch is sent as one
// course.
#pragma once

#include "play/course_sender.hpp"
#include "play/exploring.hpp"
#include "play/resting.hpp"

namespace spn::ui {

class Autopilot : public Seated {
 public:
  explicit Autopilot(const Context& context) : Seated(context) {}

  bool is_active() const { return trip_.active; }
  int32_t pace() const {
    if (trip_.work || trip_.kind == Use::fight_on) return tuning_.work_pace;
    return trip_.kind == Use::rest ? 0 : tuning_.pace;
  }

  // Each gives the first command at once. With an enemy upon the hero, that is all that a run or a
  // journey gives, and neither of the others will start.

  void explore() {
    const std::optional<Sighting> enemy = enemies_.threat();
    if (enemy && !exploring_.is_on_a_mark()) return refuse("You cannot explore: ", *enemy);
    start({.kind = Use::explore});
  }

  void rest() {
    if (const std::string why = danger_watch_.danger(scene_.now()); !why.empty())
      return log_.add("You cannot rest: " + why + ". Step off the marked ground.", SPN_TONE_BAD);
    if (const auto enemy = enemies_.threat_to_rest()) return refuse("You cannot rest: ", *enemy);
    start({.kind = Use::rest});
  }

  void travel(Point to) {
    exploring_.note_journey(to);
    start({.kind = Use::travel, .to = to});
  }
  void run(Point direction) { start({.kind = Use::run, .running = Running(direction)}); }

  // The fight key, again and again while there is nothing to decide.
  void fight_on() { start({.kind = Use::fight_on}); }

  // If a goal underfoot asks for one of the actions, it is repeated for as long as the goal does.
  bool work(std::span<const Row> actions) {
    const auto asked = std::find_if(actions.begin(), actions.end(),
                                    [&](Row action) { return is_asked_for(action); });
    if (asked != actions.end()) start({.work = *asked});
    return asked != actions.end();
  }

  void advance() {
    trip_.from = scene_.now().at;
    if (trip_.kind == Use::fight_on) {
      trip_.active = auto_fight_.strike();
      return;
    }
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
    if (trip_.kind == Use::fight_on) return review_fight();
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
  // Then it is judged whether it does any good.
  static constexpr int32_t longest_still_course = 50;
  static constexpr int32_t longest_fight = 30;
  static constexpr int64_t dear_percent = 15;  // Of health, lost in one fight.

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
      // It may stop just short, to rest.
      if (trip_.kind == Use::explore && trip_.way.topic == SPN_ASK_ROUTE && !exploring_.is_fit())
        course.most = std::max(count_of(trip_.path) - 2, 1);
    }
    return course;
  }

  void start(Trip trip) {
    trip.active = true;
    trip.stage = scene_.now().stage;
    trip.health_percent = danger_watch_.health_percent();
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
      if (enemy && (trip_.kind != Use::travel || !are_all_unaware_and_far(view)))
        why = danger_watch_.whereabouts(view, *enemy);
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

  // A journey that was begun in sight of such enemies need not stop for them at every step.
  static bool are_all_unaware_and_far(const View& view) {
    constexpr int32_t near = 3;
    return std::ranges::none_of(span(view.sightings), [&](const Sighting& one) {
      const bool is_idle = one.flags & (SPN_SIGHTING_UNAWARE | SPN_SIGHTING_ASLEEP);
      return is_unseen_attacker(one) ||
             (is_enemy(one) && (!is_idle || distance(view.at, one.at) <= near));
    });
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

  void review_fight() {
    const View& view = scene_.now();
    if (view.pending || view.outcome != SPN_PLAYING || danger_watch_.enemies() == 0) return stop();
    if (!enemies_.threat()) return stop("You stop, as nothing is upon you.");
    std::string why = danger_watch_.newcomer(view);
    if (why.empty()) why = danger_watch_.ailment();
    if (why.empty() && trip_.health_percent - danger_watch_.health_percent() >= dear_percent)
      why = "this fight is costing you";
    if (why.empty() && ++trip_.commands >= longest_fight) why = "this is taking long";
    if (!why.empty()) return stop("You stop: " + why + ".", SPN_TONE_BAD);
    heed_cues(view);
  }

  // Such as a follower that blunders into a web.
  static bool is_about_a_friend(const View& view, const Cue& cue) {
    const Phrase& phrase = cue.phrase;
    if ((phrase.subject.flags | phrase.object.flags) & SPN_NOUN_YOU) return false;
    return std::ranges::any_of(span(view.sightings), [&](const Sighting& one) {
      return one.layer == SPN_LAYER_CREATURE && one.at == cue.at && one.at != view.at &&
             !is_enemy(one) && one.noun.look == phrase.subject.look;
    });
  }

  // The cue is in the log already, and is its own reason. In a fight, a miss is no news.
  void heed_cues(const View& view) {
    for (const Cue& cue : view.cues) {
      if (!lexicon_.interrupts(cue.phrase) || is_about_a_friend(view, cue)) continue;
      const bool fighting = trip_.kind == Use::fight_on;
      if (fighting && lexicon_.is_quiet(cue.phrase.message)) continue;
      if (lexicon_.say(cue.phrase).empty()) return stop("Something makes you stop.");
      return stop(fighting ? "You stop." : "");
    }
  }

  std::optional<Command> next_command() {
    trip_.off_the_way = !trip_.work && (trip_.kind == Use::explore || trip_.kind == Use::travel);
    if (trip_.work) return Command{.action = trip_.work, .target = trip_.from};
    if (trip_.kind == Use::rest) return resting_.next_wait();
    if (trip_.kind == Use::explore) return exploring_.next_command();
    if (trip_.kind == Use::travel) return way_.next_travelling();
    const std::optional<Point> tile = trip_.running.next(scene_.now());
    if (!tile) return std::nullopt;
    trip_.path.assign(1, *tile + *tile - scene_.now().at);
    return commands_.step_to(*tile);
  }

  const Tuning& tuning_ = part<TuningTable>().tuning();
  const Lexicon& lexicon_ = part<Lexicon>();
  const DangerWatch& danger_watch_ = part<DangerWatch>();
  const Scene& scene_ = part<Scene>();
  Log& log_ = part<Log>();
  CommandSender& commands_ = part<CommandSender>();
  CourseSender& courses_ = part<CourseSender>();
  Enemies& enemies_ = part<Enemies>();
  AutoFight& auto_fight_ = part<AutoFight>();
  Trip trip_;
  WayFollower way_{*this, trip_};
  Exploring exploring_{*this, trip_, way_};
  Resting resting_{*this, trip_};
};

}  // namespace spn::ui
