// The step that says what must hold.
#pragma once

#include <spinneret/combat.hpp>
#include <spinneret/statuses.hpp>

#include "rehearsal.hpp"

namespace spn::scenario {

enum class Truth : int32_t { either, alive, dead };

struct Expecting : Spot {
  Truth is = Truth::either;
  List<int32_t> health;
  Point stands_at = nowhere;
  List<Row> has;
  List<Row> lacks;
  List<Row> told;
  List<Row> not_told;
  Row gauge = no_row;
  List<int32_t> value;

  static void describe(Fields<Expecting>& field) {
    field.about("Fails the scenario unless all that it gives holds");
    constexpr auto haves = "statuses,items,objects,terrain,monsters";
    field(&Expecting::is, "is", "Of whoever is at the spot").of("either,alive,dead");
    field(&Expecting::health, "health", "Its hit points: a number, or [least, most]");
    field(&Expecting::stands_at, "stands_at", "Its tile");
    field(&Expecting::has, "has",
          "Its kind, statuses and belongings, and its tile's terrain and things")
        .of(haves);
    field(&Expecting::lacks, "lacks", "The same, for what must not be").of(haves);
    field(&Expecting::told, "told", "Cues of the last command, wait or effects").of("messages");
    field(&Expecting::not_told, "not_told", "Cues that they must not have had").of("messages");
    field(&Expecting::gauge, "gauge", "One of the first hero's").of("gauges");
    field(&Expecting::value, "value", "The gauge's, likewise");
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

inline bool is_there(const Rehearsal& rehearsal, const Spot& spot, Row wanted) {
  const Entity creature = rehearsal.entity(spot);
  const std::string_view table = rehearsal.table_of(wanted);
  if (table == "statuses") return Statuses(rehearsal).turns_left(creature, wanted) > 0;
  if (table == "monsters")
    return rehearsal.exists(creature) && rehearsal.kind_of(creature) == wanted;
  if (table == "items" && Items(rehearsal).carries(creature, wanted)) return true;
  const Point at = rehearsal.tile(spot);
  const Map& map = Components<Map>(rehearsal)[rehearsal.map()];
  const auto things = rehearsal.grid.things_at(rehearsal.map(), at);
  return map.terrain.data[index_of(map, at)] == wanted ||
         std::any_of(things.begin(), things.end(),
                     [&](Entity thing) { return rehearsal.kind_of(thing) == wanted; });
}

template <class Test>
void expect_each(const Rehearsal& rehearsal, const List<Row>& rows, bool wanted,
                 const char* complaint, Test test) {
  for (const Row row : rows) {
    if (test(row) != wanted) throw Failure(fmt::format("{} {}", rehearsal.id_of(row), complaint));
  }
}

inline void expect_gauge(const Expecting& step, const Rehearsal& rehearsal) {
  for (const Gauge& gauge : rehearsal.seated.view(SPN_VIEW_STATUS).gauges) {
    if (gauge.gauge == step.gauge)
      return expect_within(rehearsal.id_of(step.gauge), gauge.value, step.value);
  }
  throw Failure(fmt::format("{} is not shown", rehearsal.id_of(step.gauge)));
}

inline void take(const Expecting& step, Rehearsal& rehearsal) {
  const Health* health = Components<Health>(rehearsal).find(rehearsal.entity(step));
  const int32_t points = health != nullptr ? health->points : 0;
  if (step.is != Truth::either && (points > 0) != (step.is == Truth::alive))
    throw Failure(points > 0 ? "it is alive" : "it is dead");
  expect_within("its health", points, step.health);
  if (step.stands_at != nowhere && rehearsal.tile(step) != step.stands_at) {
    throw Failure(
        fmt::format("it stands at [{}, {}]", rehearsal.tile(step).x, rehearsal.tile(step).y));
  }
  const auto there = [&](Row row) { return is_there(rehearsal, step, row); };
  const auto was_told = [&](Row row) { return rehearsal.was_told(row); };
  expect_each(rehearsal, step.has, true, "is not there", there);
  expect_each(rehearsal, step.lacks, false, "is there", there);
  expect_each(rehearsal, step.told, true, "was not told", was_told);
  expect_each(rehearsal, step.not_told, false, "was told", was_told);
  if (step.value.size > 0 && !step.gauge) throw Failure("a value needs a gauge");
  if (step.gauge) expect_gauge(step, rehearsal);
}

}  // namespace spn::scenario
