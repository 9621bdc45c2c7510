// Generated from source.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/source.h>

namespace spn::shapes {

inline constexpr spn_value source_fields[]{
  {.name = "actor", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_source, actor), .doc = "May be nobody, or gone by now."},
  {.name = "means", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_source, means), .doc = "The item's kind, ability, object, terrain or status; or none."},
};
inline constexpr spn_shape source{.name = "spn_source", .size = sizeof(spn_source), .fields = {source_fields, 2}};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_source*) { return &spn::shapes::source; }
// NOLINTEND
