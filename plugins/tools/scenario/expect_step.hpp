// The step that says what must hold.
#pragma once

#include <spinneret/combat.hpp>
#include <spinneret/counters.hpp>
#include <spinneret/ground.hpp>
#include <spinneret/statuses.hpp>

#include "scenario_run.hpp"

namespace spn::scenario {

enum class Life : int32_t { either, alive, dead };

struct ExpectStep : Spot {
  Life is = Life::either;
  List<int32_t> health;
  Point stands_at = nowhere;
  List<Row> has;
  List<Row> lacks;
  List<Row> told;
  List<Row> not_told;
  Row gauge = no_row;
  List<int32_t> value;
  TestList passes{};

  static void describe(Fields<ExpectStep>& field) {
    field.about("Fails the scenario unless all that it gives holds");
    constexpr auto haves = "statuses,items,objects,terrain,monsters,fields";
    field(&ExpectStep::is, "is", "Of whoever is at the spot").of("either,alive,dead");
    field(&ExpectStep::health, "health", "Its hit points: a number, or [least, most]");
    field(&ExpectStep::stands_at, "stands_at", "Its tile");
    field(&ExpectStep::has, "has",
          "Its kind, statuses and belongings, and its tile's terrain, things and field")
        .of(haves);
    field(&ExpectStep::lacks, "lacks", "The same, for what must not be").of(haves);
    field(&ExpectStep::told, "told", "Cues of the last command, wait or effects").of("messages");
    field(&ExpectStep::not_told, "not_told", "Cues that they must not have had").of("messages");
    field(&ExpectStep::gauge, "gauge", "One of the first hero's").of("gauges,counters");
    field(&ExpectStep::value, "value", "The gauge's, likewise");
    field(&ExpectStep::passes, "passes", "Tests, with the first hero as the actor").of(SPN_TESTS);
    describe_spot(field);
  }
};

inline void expect_within(std::string_view what, int32_t value, const List<int32_t>& range) {
  if (range.size > 2) throw Failure("a range is one number, or [least, most]");
  if (range.size == 0) return;
  const int32_t least = range.data[0];
  const int32_t most = range.data[range.size - 1];
  if (value >= least && value <= most) return;
  throw Failure(least == most ? fmt::format("{} is {}, not {}", what, value, least)
                              : fmt::format("{} is {}, not {} to {}", what, value, least, most));
}

inline bool is_there(const ScenarioRun& run, const Spot& spot, Row wanted) {
  const Entity creature = run.entity(spot);
  const std::string_view table = run.table_of(wanted);
  if (table == "statuses") return Statuses(run).turns_left(creature, wanted) > 0;
  if (table == "monsters") return run.exists(creature) && run.kind_of(creature) == wanted;
  if (table == "items" && Items(run).carries(creature, wanted)) return true;
  const Point at = run.tile(spot);
  if (table == "fields") return FieldMap(run).field_at(run.map(), at) == wanted;
  const Map& map = Components<Map>(run)[run.map()];
  const auto things = run.grid.things_at(run.map(), at);
  return terrain_at(map, at) == wanted ||
         std::any_of(things.begin(), things.end(),
                     [&](Entity thing) { return run.kind_of(thing) == wanted; });
}

template <class Test>
void expect_each(const ScenarioRun& run, const List<Row>& rows, bool wanted, const char* complaint,
                 Test test) {
  for (const Row row : rows) {
    if (test(row) != wanted) throw Failure(fmt::format("{} {}", run.id_of(row), complaint));
  }
}

inline void expect_gauge(const ExpectStep& step, const ScenarioRun& run) {
  for (const Gauge& gauge : run.seated.view(SPN_VIEW_STATUS).gauges) {
    if (gauge.gauge == step.gauge)
      return expect_within(run.id_of(step.gauge), gauge.value, step.value);
  }
  throw Failure(fmt::format("{} is not shown", run.id_of(step.gauge)));
}

inline void expect_tests(const ExpectStep& step, const ScenarioRun& run) {
  const Entity target = run.entity(step);
  const Cast cast{{run.hero()}, target, run.map(), run.tile(Spot{}), run.tile(step), target};
  if (!Counters(run).passes(step.passes, cast)) throw Failure("its tests do not all pass");
}

inline bool expects_anything(const ExpectStep& step) {
  const uint32_t listed = step.health.size + step.has.size + step.lacks.size + step.told.size +
                          step.not_told.size + step.value.size + step.passes.size;
  return listed > 0 || step.is != Life::either || step.stands_at != nowhere || step.gauge != no_row;
}

inline void take(const ExpectStep& step, ScenarioRun& run) {
  const Health* health = Components<Health>(run).find(run.entity(step));
  if (!expects_anything(step)) throw Failure("it expects nothing, so it could never fail");
  const int32_t points = health != nullptr ? health->points : 0;
  if (step.is != Life::either && (points > 0) != (step.is == Life::alive))
    throw Failure(points > 0 ? "it is alive" : "it is dead");
  expect_within("its health", points, step.health);
  if (step.stands_at != nowhere && run.tile(step) != step.stands_at) {
    throw Failure(fmt::format("it stands at [{}, {}]", run.tile(step).x, run.tile(step).y));
  }
  const auto there = [&](Row row) { return is_there(run, step, row); };
  const auto was_told = [&](Row row) { return run.was_told(row); };
  expect_each(run, step.has, true, "is not there", there);
  expect_each(run, step.lacks, false, "is there", there);
  expect_each(run, step.told, true, "was not told", was_told);
  expect_each(run, step.not_told, false, "was told", was_told);
  if (step.value.size > 0 && !step.gauge) throw Failure("a value needs a gauge");
  if (step.gauge) expect_gauge(step, run);
  if (step.passes.size > 0) expect_tests(step, run);
}

}  // namespace spn::scenario
