// What an errand is, as content and as state.
#pragma once

#include <algorithm>
#include <spinneret/audit.hpp>
#include <spinneret/counters.hpp>
#include <spinneret/rules.hpp>

namespace spn::errands {

// Where to go for what a way needs.
struct Fetch {
  List<Row> sites;
  Row goal = no_row;
  EffectList then{};

  static void describe(Fields<Fetch>& field) {
    field(&Fetch::sites, "sites", "Any site with one of these tags, as often as need be")
        .of("sites");
    field(&Fetch::goal, "goal", "The tracker's line").of("messages");
    field(&Fetch::then, "then", "On a hero who comes beside one in need").of(SPN_VERBS);
  }
};

// One sort of place at which a task can be done, and how.
struct Way {
  List<Row> sites;
  int32_t worth = 1;
  bool in_order = false;
  int32_t turns = 0;
  Row quarry = no_row;
  Row ambush = no_row;
  Row alarm = no_row;
  Row becomes = no_row;
  TestList needs{};
  Fetch fetch;
  EffectList prepare{};
  EffectList first{};
  EffectList then{};
  Row goal = no_row;
  Row working = no_row;
  Row progress = no_row;

  template <class Whole>
  static void describe_in(Fields<Whole>& field) {
    field(&Way::sites, "sites", "It is done at sites with one of these tags")
        .of("sites")
        .required();
    field(&Way::worth, "worth", "What each counts toward the task's \"needed\"").range(1, 1000);
    field(&Way::in_order, "in_order", "A trail: only the next site is known, and counts");
    field(&Way::turns, "turns", "To be spent standing on the site; with 0, coming near is enough")
        .range(0, 1000);
    field(&Way::quarry, "quarry", "Put at the site; its first monster must die instead")
        .of("monsters,lots");
    field(&Way::ambush, "ambush", "Comes for the first hero to reach the site").of("monsters,lots");
    field(&Way::alarm, "alarm", "Told as the ambush is sprung").of("messages");
    field(&Way::becomes, "becomes",
          "The terrain of the site, once done. With `turns`, whatever makes it so has done the job")
        .of("terrain");
    field(&Way::needs, "needs", "Tests that a hero must pass to work there").of(SPN_TESTS);
    field(&Way::fetch, "fetch", "Where the tracker sends a hero who fails them");
    field(&Way::prepare, "prepare", "On each site, as the map is made").of(SPN_VERBS);
    field(&Way::first, "first", "On the first hero to reach the site").of(SPN_VERBS);
    field(&Way::then, "then", "On the site, once done; the actor is whoever worked there")
        .of(SPN_VERBS);
    field(&Way::goal, "goal",
          "The tracker's line: {amount} of {total} done; {object} is the site, {means} the quarry")
        .of("messages")
        .required();
    field(&Way::working, "working", "Takes its place on the site, with {amount} turns to go")
        .of("messages");
    field(&Way::progress, "progress", "Told as each site is done, with {amount} of {total}")
        .of("messages");
  }
  static void describe(Fields<Way>& field) { describe_in(field); }
};

// Its own keys are its first way.
struct Task : Way {
  List<Way> other_ways;
  int32_t needed = 0;
  bool optional = false;
  Row briefing = no_row;

  static void describe(Fields<Task>& field) {
    describe_in(field);
    field(&Task::other_ways, "other_ways",
          "Other sorts of site that count, each with its own keys");
    field(&Task::needed, "needed", "The worth of sites that is enough; with 0, all must be done")
        .range(0, 1000);
    field(&Task::optional, "optional",
          "It is open along with the next task, and may be left undone");
    field(&Task::briefing, "briefing", "Told as the task begins").of("messages");
  }

  const Way& way_at(Row tag) const {
    const Way* other = std::find_if(begin(other_ways), end(other_ways),
                                    [&](const Way& way) { return holds(way.sites, tag); });
    return other == end(other_ways) ? static_cast<const Way&>(*this) : *other;
  }
  bool offers_a_choice() const { return needed > 0 || optional; }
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

struct StageErrand {
  Errand errand;

  static constexpr auto type_name = "commission";
  static void describe(Fields<StageErrand>& field) {
    field(&StageErrand::errand, "errand", "What must be done before its exit opens");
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
  List<Stop> stops;    // Task by task.
  int32_t credit = 0;  // Toward the next task that has a "needed", from deeds done elsewhere.

  static constexpr auto type_name = "round";
  static void describe(Fields<Round>& field) {
    field(&Round::stops, "stops");
    field(&Round::credit, "credit").range(0, plenty);
  }
};

}  // namespace spn::errands
