// Exploring, travelling, running, resting and working at a goal: many commands for one key, given
// one at a time.
#pragma once

#include "play/lookout.hpp"
#include "play/orders.hpp"
#include "play/runner.hpp"

namespace spn::ui {

class Autopilot : public Seated {
 public:
  explicit Autopilot(const Context& context) : Seated(context) {}

  bool is_active() const { return trip_.active; }
  int32_t pace() const {
    if (trip_.work) return manner_.work_pace;
    return trip_.kind == Use::rest ? 0 : manner_.pace;
  }

  // Each gives the first command at once. With an enemy about, that is all that a run or a journey
  // gives, and neither of the others will start.

  void explore() { start_if_safe({.kind = Use::explore}, "You cannot explore: "); }
  void rest() { start_if_safe({.kind = Use::rest}, "You cannot rest: "); }
  void travel(Point to) { start({.kind = Use::travel, .to = to}); }
  void run(Point direction) { start({.kind = Use::run, .runner = Runner(direction)}); }

  // If a goal underfoot asks for one of the actions, it is repeated for as long as the goal does.
  bool work(std::span<const Row> actions) {
    const auto asked = std::find_if(actions.begin(), actions.end(),
                                    [&](Row action) { return is_asked_for(action); });
    if (asked != actions.end()) start({.work = *asked});
    return asked != actions.end();
  }

  // One step at the nearest enemy, which is a blow if it is at hand.
  void fight() {
    if (const std::string why = reason_not_to_fight(); !why.empty())
      return log_.add("You hold back: " + why + ".", SPN_TONE_DANGER);
    Row refusal = no_row;
    for (const Sighting& enemy : nearest_first(scene_.now(), is_enemy)) {
      const Answer& way = ask(SPN_ASK_ROUTE, {.target = enemy.at});
      const bool at_hand = distance(scene_.now().at, enemy.at) == 1;
      if (at_hand || way.path.size > 0) {
        orders_.give(orders_.step_to(at_hand ? enemy.at : way.path.data[0]));
        return;
      }
      refusal = way.refusal;
    }
    log_.add(refusal ? lexicon_.tell(refusal) : "There is no enemy in view.", SPN_TONE_QUIET);
  }

  void advance() {
    trip_.from = scene_.now().at;
    const std::optional<Command> command = next_command();
    const bool given =
        command && (trip_.warned ? orders_.give_unasked(*command) : orders_.give(*command));
    if (!given) trip_.active = false;
  }

  // After each command.
  void review() {
    if (!trip_.active) return;
    if (trip_.work) return review_work();
    const View& view = scene_.now();
    trip_.stalled = view.at == trip_.from && trip_.kind != Use::rest ? trip_.stalled + 1 : 0;
    ++trip_.commands;
    if (const std::string why = reason_to_stop(view); !why.empty()) {
      stop("You stop: " + why + ".", SPN_TONE_BAD);
    } else if (view.pending || view.outcome != SPN_PLAYING || view.stage != trip_.stage) {
      trip_.active = false;
    } else {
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
  static constexpr int32_t longest_detour = 12;

  struct Trip {
    Use kind = Use::travel;
    Point to{};
    Runner runner{};
    Row work = no_row;  // An action, which overrides `kind`.
    bool active = false;
    Row stage = no_row;
    Point from{};
    std::vector<Point> path{};
    bool warned = false;  // The player has agreed to a dangerous way.
    int32_t commands = 0, stalled = 0, stayed = 0;
    int64_t least_lacking = INT64_MAX;
    int32_t last_gain = 0;
  };

  void start(Trip trip) {
    trip.active = true;
    trip.stage = scene_.now().stage;
    trip_ = std::move(trip);
    advance();
  }

  void start_if_safe(Trip trip, const char* apology) {
    std::string why = lookout_.threat(scene_.now());
    if (why.empty() && trip.kind == Use::rest) why = lookout_.danger(scene_.now(), {});
    if (why.empty()) return start(std::move(trip));
    log_.add(apology + why + ".", SPN_TONE_BAD);
  }

  std::string reason_not_to_fight() const {
    if (lookout_.enemies() == 0) return "";
    if (lookout_.health_percent() <= options_.fight_above)
      return "you are too badly hurt to fight without thinking";
    const View& view = scene_.now();
    for (const Sighting& enemy : nearest_first(view, is_enemy)) {
      if (options_.fight_above == 0 || distance(view.at, enemy.at) > 1) break;
      const int32_t blows = ask(SPN_ASK_ABOUT, {.target = enemy.at}).matchup.blows_to_die;
      if (blows == 1 || blows == 2)
        return lexicon_.name(enemy.noun) + " could kill you in a blow or two";
    }
    return lookout_.danger(view, {});
  }

  std::string reason_to_stop(const View& view) const {
    if (view.outcome != SPN_PLAYING) return "";
    std::string why = lookout_.newcomer(view);
    if (why.empty()) why = lookout_.threat(view);
    if (why.empty() && !trip_.warned) why = lookout_.danger(view, trip_.path);
    if (why.empty()) why = lookout_.harm();
    if (why.empty() && trip_.stalled >= most_stalls) why = "something holds you back";
    if (why.empty() && trip_.commands >= manner_.longest_trip) why = "it has been a long way";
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
    trip_.active = view.at == trip_.from && view.stage == trip_.stage && !view.pending &&
                   is_asked_for(trip_.work) && ++trip_.commands < manner_.longest_trip;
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
    if (trip_.work) return Command{.action = trip_.work, .target = trip_.from};
    if (trip_.kind == Use::rest) return next_wait();
    if (trip_.kind == Use::explore) return next_exploring();
    if (trip_.kind == Use::travel) return next_travelling();
    const std::optional<Point> tile = trip_.runner.next(scene_.now());
    if (!tile) return std::nullopt;
    trip_.path.assign(1, *tile + *tile - scene_.now().at);
    return orders_.step_to(*tile);
  }

  std::optional<Command> next_wait() {
    int64_t lacking = 0;
    for (const Gauge& gauge : scene_.now().gauges) {
      if (readouts_.is_filled_by(gauge, SPN_HEALS | SPN_RESTORES_MANA)) {
        lacking += std::max(0, gauge.limit - gauge.value);
      }
    }
    if (lacking < trip_.least_lacking) trip_.last_gain = trip_.commands;
    trip_.least_lacking = std::min(lacking, trip_.least_lacking);
    if (lacking == 0) {
      log_.add(trip_.commands > 0 ? "You are rested." : "You need no rest.", SPN_TONE_QUIET);
    } else if (trip_.commands - trip_.last_gain >= manner_.rest_patience) {
      log_.add("You stop: resting is doing you no good.", SPN_TONE_BAD);
    } else {
      return orders_.wait();
    }
    return std::nullopt;
  }

  // Something worth picking up, a short and safe way off.
  std::optional<Point> detour() const {
    const View& view = scene_.now();
    const auto handy = [&](const Sighting& one) {
      return (one.flags & SPN_SIGHTING_WANTED) && one.at != view.at &&
             distance(view.at, one.at) <= longest_detour;
    };
    std::optional<Point> best;
    uint32_t least = longest_detour + 1;
    for (const Sighting& thing : nearest_first(view, handy)) {
      const Answer& way = ask(SPN_ASK_ROUTE, {.target = thing.at});
      if (way.refusal || way.warning || way.path.size >= least) continue;
      best = thing.at;
      least = way.path.size;
    }
    return best;
  }

  // On a goal that asks for nothing but time.
  std::optional<Command> stay() {
    if (++trip_.stayed > manner_.rest_patience) return arrive(scene_.now().at);
    trip_.stalled = 0;
    trip_.path.clear();
    return orders_.wait();
  }

  // A goal that cannot wait for the whole map to be seen comes first.
  std::optional<Command> next_exploring() {
    for (const Goal& goal : Readouts::goals(scene_.now())) {
      if (goal.urgency < 1 || goal.at == nowhere) continue;
      const Point to = goal.urgency == 1 ? detour().value_or(goal.at) : goal.at;
      if (to == scene_.now().at) return goal.action ? arrive(to) : stay();
      if (const Answer& way = ask(SPN_ASK_ROUTE, {.target = to}); !way.refusal) return follow(way);
    }
    const Answer& way = ask(SPN_ASK_EXPLORE);
    if (!way.refusal) return follow(way);
    orders_.decline(way.refusal);
    for (const Goal& goal : Readouts::goals(scene_.now())) {
      if (goal.at == nowhere) continue;
      trip_.kind = Use::travel;
      trip_.to = goal.at;
      return next_travelling();
    }
    return std::nullopt;
  }

  std::optional<Command> next_travelling() {
    if (scene_.now().at == trip_.to) return arrive(trip_.to);
    const Answer& way = ask(SPN_ASK_ROUTE, {.target = trip_.to});
    if (!way.refusal) return follow(way);
    orders_.decline(way.refusal);
    return std::nullopt;
  }

  std::optional<Command> follow(const Answer& way) {
    trip_.path.assign(begin(way.path), end(way.path));
    if (trip_.path.empty()) return std::nullopt;
    if (way.warning && !trip_.warned && !orders_.accepts(way.warning, {}, trip_.path))
      return std::nullopt;
    trip_.warned = way.warning != no_row;
    return orders_.step_to(trip_.path.front());
  }

  std::nullopt_t arrive(Point at) {
    for (const Goal& goal : scene_.now().goals) {
      if (goal.at != at) continue;
      const Key key = keymap_.key(goal.action);
      log_.add(key == SPN_NO_KEY ? "You are there. " + capitalised(lexicon_.say(goal.phrase)) + "."
                                 : "Press " + key_name(key) + " to " +
                                       std::string(lexicon_.name(goal.action)) + ".");
    }
    return std::nullopt;
  }

  const Manner& manner_ = part<Manners>().manner();
  const Options& options_ = part<Preferences>().options();
  const Keymap& keymap_ = part<Keymap>();
  const Lexicon& lexicon_ = part<Lexicon>();
  const Readouts& readouts_ = part<Readouts>();
  const Lookout& lookout_ = part<Lookout>();
  const Scene& scene_ = part<Scene>();
  Log& log_ = part<Log>();
  Orders& orders_ = part<Orders>();
  Trip trip_;
};

}  // namespace spn::ui
