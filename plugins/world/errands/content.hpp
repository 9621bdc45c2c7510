// What an errand is, as content and as state.
#pragma once

#include <algorithm>
#include <spinneret/audit.hpp>
#include <spinneret/rules.hpp>

namespace spn::errands {

struct Task {
  List<Row> sites;
  bool in_order = false;
  int32_t turns = 0;
  Row quarry = no_row;
  Row ambush = no_row;
  Row alarm = no_row;
  Row becomes = no_row;
  Row briefing = no_row;
  Row goal = no_row;
  Row working = no_row;
  Row progress = no_row;

  static void describe(Fields<Task>& field) {
    field(&Task::sites, "sites", "It is done at every site with one of these tags")
        .of("sites")
        .required();
    field(&Task::in_order, "in_order", "A trail: only the next site is known, and counts");
    field(&Task::turns, "turns", "To be spent standing on the site; with 0, coming near is enough")
        .range(0, 1000);
    field(&Task::quarry, "quarry", "Put at the site; its first monster must die instead")
        .of("monsters,lots");
    field(&Task::ambush, "ambush", "Comes for the first hero to reach the site")
        .of("monsters,lots");
    field(&Task::alarm, "alarm", "Told as the ambush is sprung").of("messages");
    field(&Task::becomes, "becomes", "The terrain of the site, once done").of("terrain");
    field(&Task::briefing, "briefing", "Told as the task begins").of("messages");
    field(&Task::goal, "goal",
          "The tracker's line: {amount} of {total} done; {means} is the quarry")
        .of("messages")
        .required();
    field(&Task::working, "working", "Takes its place on the site, with {amount} turns to go")
        .of("messages");
    field(&Task::progress, "progress", "Told as each site is done, with {amount} of {total}")
        .of("messages");
  }
};

struct Errand {
  List<Task> tasks;
  Row refusal = no_row;
  Row finished = no_row;
  Row reward = no_row;

  static void describe(Fields<Errand>& field) {
    field(&Errand::tasks, "tasks", "One after another").required();
    field(&Errand::refusal, "refusal", "Why the way down is shut meanwhile").of("messages");
    field(&Errand::finished, "finished", "Told as it opens").of("messages");
    field(&Errand::reward, "reward", "Left for each hero, reserved").of("items,lots");
  }
};

struct Commission {
  Errand errand;

  static constexpr auto type_name = "commission";
  static void describe(Fields<Commission>& field) {
    field(&Commission::errand, "errand", "What must be done before its exit opens");
  }
};

// One site of one task.
struct Stop {
  int32_t task = 0;
  Row tag = no_row;
  Point at{};
  Entity quarry = nobody;
  int32_t worked = 0;
  bool done = false;

  static void describe(Fields<Stop>& field) {
    field(&Stop::task, "task").range(0, plenty);
    field(&Stop::tag, "tag").of("sites").required();
    field(&Stop::at, "at");
    field(&Stop::quarry, "quarry");
    field(&Stop::worked, "worked").range(0, plenty);
    field(&Stop::done, "done");
  }
};

// A component of a map, until its errand is done.
struct Round {
  List<Stop> stops;  // Task by task.

  static constexpr auto type_name = "round";
  static void describe(Fields<Round>& field) { field(&Round::stops, "stops"); }

  // Null once all are done.
  const Stop* next() const {
    const Stop* found =
        std::find_if(begin(stops), end(stops), [](const Stop& it) { return !it.done; });
    return found == end(stops) ? nullptr : found;
  }

  struct Tally {
    int32_t done = 0, total = 0;
  };
  Tally tally(int32_t task) const {
    Tally tally;
    for (const Stop& stop : stops) {
      if (stop.task != task) continue;
      ++tally.total;
      if (stop.done) ++tally.done;
    }
    return tally;
  }
};

}  // namespace spn::errands
