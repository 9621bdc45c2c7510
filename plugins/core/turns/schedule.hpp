#pragma once

#include <algorithm>
#include <spinneret/ai.hpp>
#include <spinneret/audit.hpp>
#include <spinneret/stats.hpp>
#include <spinneret/turns.hpp>

#include "heroes.hpp"

namespace spn::turns {

struct Clock {
  int64_t now = 0;  // In ticks.
  int64_t serial = 0;
  Entity due = nobody;

  static constexpr auto type_name = "clock";
  static void describe(Fields<Clock>& field) {
    field(&Clock::now, "now");
    field(&Clock::serial, "serial").range(0, INT64_MAX / 2);
    field(&Clock::due, "due").of("hero");
  }
};

struct Timing {
  int64_t ready = 0;  // When it next acts.

  static constexpr auto type_name = "timing";
  static void describe(Fields<Timing>& field) {
    field(&Timing::ready, "ready").range(0, INT64_MAX / 2);
  }
};

class Schedule : public Rules {
 public:
  explicit Schedule(const Context& context) : Rules(context) {
    on<&Schedule::add_to_schedule>("enter the order of play", SPN_PRIORITY_PREPARE);
    on<&Schedule::audit>("check the clock");
  }

  Entity due() const { return read_clock().due; }
  int64_t serial() const { return read_clock().serial; }
  void count_command() { ++clocks_.add(the_world).serial; }
  bool is_helpless(Entity creature) const { return stats_.has(creature, helpless_); }

  // The creature has acted, and is next ready when that is done.
  void spend(Entity creature, Ticks ticks) {
    Timing* timing = timings_.find(creature);
    if (timing == nullptr || ticks == SPN_FREE) return;
    const int64_t speed = std::max(1, stats_.value(creature, speed_));
    timing->ready =
        read_clock().now + std::clamp<int64_t>(int64_t{ticks} * 100 / speed, 1, longest_act);
    enqueue({timing->ready, creature});
  }

  void rouse(Entity creature) {
    Timing* timing = timings_.find(creature);
    const int64_t latest = read_clock().now + SPN_ONE_TURN;
    if (timing == nullptr || timing->ready <= latest) return;
    // A whole number of turns sooner, so that it keeps its place in the order of play.
    timing->ready -= (timing->ready - latest + SPN_ONE_TURN - 1) / SPN_ONE_TURN * SPN_ONE_TURN;
    enqueue({timing->ready, creature});
  }

  void settle() {
    Clock& clock = clocks_.add(the_world);
    clock.due = nobody;
    clock.due = run(clock);
    if (clock.due) heroes_[clock.due].idle = false;
    hero_roster_.note_places();
    settled_.emit({lend(turns_.heroes())});
  }

 private:
  // A hero who stays helpless still gets a say this often, so that no command runs for ever.
  static constexpr int32_t longest_wait = 100;
  static constexpr size_t short_way = 16;
  static constexpr int64_t longest_act = int64_t{1000} * SPN_ONE_TURN;

  struct Appointment {
    int64_t time;
    Entity creature;

    bool is_after(const Appointment& other) const {
      return time != other.time ? time > other.time : creature > other.creature;
    }
  };

  Clock read_clock() const {
    const Clock* clock = clocks_.find(the_world);
    return clock != nullptr ? *clock : Clock{};
  }

  Entity run(Clock& clock) {
    const int32_t first_turn = turn();
    const int32_t deadline = first_turn + longest_wait;
    int64_t next_turn = (int64_t{first_turn} + 1) * SPN_ONE_TURN;
    refresh_queue();
    while (!queue_.empty()) {
      const Appointment next = queue_.back();
      if (!stands(next)) {
        queue_.pop_back();
      } else if (next.time >= next_turn) {
        clock.now = next_turn;
        next_turn += SPN_ONE_TURN;
        begin_turn();
      } else {
        clock.now = std::max(clock.now, next.time);
        const bool helpless = is_helpless(next.creature);
        if (heroes_.has(next.creature) && (!helpless || turn() >= deadline)) return next.creature;
        queue_.pop_back();
        const Ticks taken = helpless ? SPN_ONE_TURN : mind_.act(next.creature);
        spend(next.creature, taken == SPN_FREE ? SPN_ONE_TURN : taken);
      }
      if (stale_) rebuild_queue();
    }
    return nobody;
  }

  void begin_turn() {
    const int32_t number = turn() + 1;
    set_turn(number);
    for (const Entity map : active_) {
      present_.clear();
      for (const Entity hero : turns_.heroes()) {
        if (hero_roster_.map_of(hero) == map) present_.push_back(hero);
      }
      if (!present_.empty()) turn_began_.emit({number, map, lend(present_)});
    }
    refresh_queue();
  }

  // The queue is a cache. Entries are never taken out of turn: those overtaken by events lapse.
  bool stands(const Appointment& appointment) const {
    const Timing* timing = timings_.find(appointment.creature);
    if (timing == nullptr || timing->ready != appointment.time) return false;
    const Position* position = positions_.find(appointment.creature);
    const Hero* hero = heroes_.find(appointment.creature);
    return position != nullptr && is_active(position->map) &&
           (hero == nullptr || hero->outcome == SPN_PLAYING);
  }

  bool is_active(Entity map) const { return holds(active_, map); }

  // Whether the active maps are still those of the heroes, in their order.
  bool follows_the_heroes() const {
    size_t met = 0;
    for (const Entity hero : turns_.heroes()) {
      const Entity map = hero_roster_.map_of(hero);
      if (met < active_.size() && active_[met] == map) {
        ++met;
      } else if (map && !holds(std::span(active_).first(met), map)) {
        return false;
      }
    }
    return met == active_.size();
  }

  void refresh_queue() {
    if (stale_ || !follows_the_heroes()) rebuild_queue();
  }

  [[gnu::noinline]] void rebuild_queue() {
    active_.clear();
    for (const Entity hero : turns_.heroes()) {
      const Entity map = hero_roster_.map_of(hero);
      if (map && !is_active(map)) active_.push_back(map);
    }
    stale_ = false;
    queue_.clear();
    for (const Entity map : active_) {
      for (const Entity creature : maps_[map].creatures)
        enqueue({timings_[creature].ready, creature});
    }
  }

  void add_to_schedule(const OnDisplaced& moved) {
    if (moved.from.map == moved.to.map || !creatures_.has(moved.entity)) return;
    if (!heroes_.has(moved.entity)) {
      catch_up(moved.entity);
      if (is_active(moved.to.map)) enqueue({timings_[moved.entity].ready, moved.entity});
      return;
    }
    for (const Entity creature : maps_[moved.to.map].creatures) catch_up(creature);
    stale_ = true;
  }

  // Time spent on a map that stood still is not owed. Heroes get the first move.
  void catch_up(Entity creature) {
    Timing& timing = timings_.add(creature);
    timing.ready = std::max(timing.ready, read_clock().now + (heroes_.has(creature) ? 0 : 1));
  }

  // Few are awake as a rule, so its place is near the end. Only a long way is worth a search.
  void enqueue(Appointment appointment) {
    const size_t size = queue_.size();
    if (size == 0 || queue_[size - std::min(size, short_way)].time <= appointment.time) {
      enqueue_far(appointment);
      return;
    }
    Appointment* place = &queue_.emplace_back();
    for (; place[-1].time < appointment.time; --place) *place = place[-1];
    for (; appointment.is_after(place[-1]); --place) *place = place[-1];
    *place = appointment;
  }

  [[gnu::noinline]] void enqueue_far(Appointment appointment) {
    const auto is_later = [&](const Appointment& other) { return other.is_after(appointment); };
    queue_.insert(std::partition_point(queue_.begin(), queue_.end(), is_later), appointment);
  }

  // Otherwise one command could take for ever.
  void audit(const OnAudit& /*occasion*/) const {
    const int64_t now = read_clock().now;
    insist(now >= 0 && now / SPN_ONE_TURN == turn(), "the clock and the turn disagree");
    for (const Entity creature : timings_)
      insist(timings_[creature].ready <= now + longest_act, "a creature's act never ends");
    for (const Entity placed : positions_)
      insist(timings_.has(placed) || !creatures_.has(placed), "a creature has no time to act");
  }

  HeroRoster& hero_roster_ = part<HeroRoster>();
  Components<Clock> clocks_{*this};
  Components<Timing> timings_{*this};
  Components<Hero> heroes_{*this};
  Components<Creature> creatures_{*this};
  Components<Position> positions_{*this};
  Components<Map> maps_{*this};
  Event<OnTurn> turn_began_{*this};
  Event<OnSettled> settled_{*this};
  Mind mind_{*this};
  Stats stats_{*this};
  Turns turns_{*this};
  Row speed_ = row("stats", "speed");
  Row helpless_ = row("traits", "helpless");
  std::vector<Appointment> queue_;  // The soonest last.
  std::vector<Entity> active_;
  std::vector<Entity> present_;
  bool stale_ = true;
};

}  // namespace spn::turns
