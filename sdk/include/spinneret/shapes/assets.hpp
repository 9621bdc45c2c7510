// Generated from assets.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/assets.h>
#include <spinneret/contract.h>
#include <spinneret/shapes/view.hpp>

namespace spn::shapes {

inline constexpr spn_value assets_show_parameters[]{
  {.name = "asset", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_asset), .flags = SPN_VALUE_POINTER, .shape = &asset},
};
inline constexpr spn_slot assets_slots[]{
  {.name = "show", .offset = offsetof(spn_assets, show), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {assets_show_parameters, 1}, .doc = "During an OnView for SPN_VIEW_ASSETS. It joins the others that have its heading."},
};
inline constexpr spn_shape assets{.name = "spn_assets", .size = sizeof(spn_assets), .slots = {assets_slots, 1}, .doc = "Publishing a hero's assets: what it has to hand, such as a weapon, arrows, a talent or a perk."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_assets*) { return &spn::shapes::assets; }
// NOLINTEND
