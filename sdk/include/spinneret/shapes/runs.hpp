// Generated from runs.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/runs.h>
#include <spinneret/shapes/view.hpp>

namespace spn::shapes {

inline constexpr spn_value run_plan_fields[]{
  {.name = "name", .kind = SPN_VALUE_STRING, .size = sizeof(void*), .offset = offsetof(spn_run_plan, name)},
  {.name = "hero_class", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_run_plan, hero_class), .of = "classes"},
  {.name = "route", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_run_plan, route), .of = "routes"},
  {.name = "start", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_run_plan, start), .of = "stages", .doc = "A stage: the run is then practice."},
  {.name = "wizard", .kind = SPN_VALUE_BOOL, .size = sizeof(bool), .offset = offsetof(spn_run_plan, wizard)},
};
inline constexpr spn_shape run_plan{.name = "spn_run_plan", .size = sizeof(spn_run_plan), .fields = {run_plan_fields, 5}, .doc = "A row left as SPN_NO_ROW means the default."};

inline constexpr spn_value run_report_fields[]{
  {.name = "name", .kind = SPN_VALUE_STRING, .size = sizeof(void*), .offset = offsetof(spn_run_report, name)},
  {.name = "hero_class", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_run_report, hero_class), .of = "classes"},
  {.name = "outcome", .kind = SPN_VALUE_ENUM, .size = sizeof(spn_outcome), .offset = offsetof(spn_run_report, outcome), .shape = &outcome},
  {.name = "stage", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_run_report, stage)},
  {.name = "turn", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_run_report, turn)},
  {.name = "score", .kind = SPN_VALUE_SIGNED, .size = sizeof(int64_t), .offset = offsetof(spn_run_report, score)},
  {.name = "scored", .kind = SPN_VALUE_BOOL, .size = sizeof(bool), .offset = offsetof(spn_run_report, scored)},
  {.name = "cause", .kind = SPN_VALUE_STRING, .size = sizeof(void*), .offset = offsetof(spn_run_report, cause), .doc = "\"killed by a rat\"; \"\" while it is being played."},
  {.name = "summary", .kind = SPN_VALUE_STRING, .size = sizeof(void*), .offset = offsetof(spn_run_report, summary), .doc = "The cause, or \"level 4 warden\"; and then where."},
};
inline constexpr spn_shape run_report{.name = "spn_run_report", .size = sizeof(spn_run_report), .fields = {run_report_fields, 9}};

inline constexpr spn_value runs_begin_parameters[]{
  {.name = "run_plan", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_run_plan), .flags = SPN_VALUE_POINTER, .shape = &run_plan},
};
inline constexpr spn_slot runs_slots[]{
  {.name = "begin", .offset = offsetof(spn_runs, begin), .result = {.name = "result", .kind = SPN_VALUE_STRING, .size = sizeof(void*), .flags = SPN_VALUE_NULLABLE}, .parameters = {runs_begin_parameters, 1}, .doc = "In a new world. Returns why it could not, or NULL."},
  {.name = "report", .offset = offsetof(spn_runs, report), .result = {.name = "result", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_run_report), .flags = SPN_VALUE_NULLABLE | SPN_VALUE_POINTER, .shape = &run_report}, .doc = "NULL if the seat has no hero."},
};
inline constexpr spn_shape runs{.name = "spn_runs", .size = sizeof(spn_runs), .slots = {runs_slots, 2}, .doc = "A front service that starts a run at its seat, and says how it stands. A run is started with ordinary commands, so a recording needs nothing else. Text lasts until the next call."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_run_plan*) { return &spn::shapes::run_plan; }
constexpr const spn_shape* spn_shape_of(const spn_run_report*) { return &spn::shapes::run_report; }
constexpr const spn_shape* spn_shape_of(const spn_runs*) { return &spn::shapes::runs; }
// NOLINTEND
