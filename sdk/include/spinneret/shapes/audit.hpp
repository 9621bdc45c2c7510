// Generated from audit.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/audit.h>
#include <spinneret/contract.h>

namespace spn::shapes {

inline constexpr spn_value on_audit_fields[]{
  {.name = "loading", .kind = SPN_VALUE_BOOL, .size = sizeof(bool), .offset = offsetof(spn_on_audit, loading), .doc = "Otherwise it is about to be saved."},
};
inline constexpr spn_shape on_audit{.name = "spn_on_audit", .size = sizeof(spn_on_audit), .fields = {on_audit_fields, 1}, .doc = "Then the host emits this, for what a description cannot say: that an index is inside its list, or a tile on its map. A handler only reads. If something is amiss it calls spn_host.fail, and the save is refused as damaged, or is not written. Maps and positions have been checked by SPN_PRIORITY_AMEND."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_on_audit*) { return &spn::shapes::on_audit; }
// NOLINTEND
