// Generated from routes.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/routes.h>

namespace spn::shapes {

inline constexpr spn_slot routes_slots[]{
  {.name = "every_stage", .offset = offsetof(spn_routes, every_stage), .result = {.name = "result", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .flags = SPN_VALUE_SPAN, .of = "stages"}, .doc = "All that spn_journey.travel can reach, by any way or branch. Lasts until the command ends."},
};
inline constexpr spn_shape routes{.name = "spn_routes", .size = sizeof(spn_routes), .slots = {routes_slots, 1}, .doc = "The whole of a run's route, with its forks and side branches. Since 1.1."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_routes*) { return &spn::shapes::routes; }
// NOLINTEND
