// Generated from regions.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/regions.h>

namespace spn::shapes {

inline constexpr spn_constant land_kept_flags_constants[]{
  {"kept", SPN_LAND_KEPT},
  {"road", SPN_LAND_ROAD},
  {"shifting", SPN_LAND_SHIFTING},
};
inline constexpr spn_shape land_kept_flags{.name = "land_kept_flags", .constants = {land_kept_flags_constants, 3}};

inline constexpr spn_value land_fields[]{
  {.name = "stage", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_land, stage), .of = "stages"},
  {.name = "width", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_land, width)},
  {.name = "height", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_land, height)},
  {.name = "terrain", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_land, terrain), .flags = SPN_VALUE_OUT | SPN_VALUE_POINTER, .of = "terrain", .length = "width,height"},
  {.name = "heights", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint8_t), .offset = offsetof(spn_land, heights), .flags = SPN_VALUE_OUT | SPN_VALUE_POINTER, .length = "width,height", .doc = "They start at 128. The map keeps an eighth of each."},
  {.name = "claims", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint8_t), .offset = offsetof(spn_land, claims), .flags = SPN_VALUE_BITS | SPN_VALUE_OUT | SPN_VALUE_POINTER, .shape = &land_kept_flags, .length = "width,height"},
};
inline constexpr spn_shape land{.name = "spn_land", .size = sizeof(spn_land), .fields = {land_fields, 6}, .doc = "A region while it is being made. Arrays run row by row, and passes change them in place."};

inline constexpr spn_value pass_run_parameters[]{
  {.name = "parameters", .kind = SPN_VALUE_HANDLE, .size = sizeof(void*)},
  {.name = "land", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_land), .flags = SPN_VALUE_POINTER, .shape = &land},
};
inline constexpr spn_slot pass_slots[]{
  {.name = "run", .offset = offsetof(spn_pass, run), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {pass_run_parameters, 2}, .doc = "Every stream of dice is keyed by the stage."},
};
inline constexpr spn_shape pass{.name = "spn_pass", .size = sizeof(spn_pass), .slots = {pass_slots, 1}};

inline constexpr spn_value plot_fields[]{
  {.name = "tag", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_plot, tag), .of = "sites"},
  {.name = "at", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_plot, at), .doc = "Unless it is shifting, there will be a walk to it from the entrance."},
  {.name = "radius", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_plot, radius)},
  {.name = "tiles", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_plot, tiles), .flags = SPN_VALUE_SPAN},
};
inline constexpr spn_shape plot{.name = "spn_plot", .size = sizeof(spn_plot), .fields = {plot_fields, 4}, .doc = "A site, before there is a map to mark it on."};

inline constexpr spn_value regions_stake_parameters[]{
  {.name = "plot", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_plot), .flags = SPN_VALUE_POINTER, .shape = &plot},
};
inline constexpr spn_slot regions_slots[]{
  {.name = "stake", .offset = offsetof(spn_regions, stake), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {regions_stake_parameters, 1}, .doc = "Its tiles are copied."},
  {.name = "plots", .offset = offsetof(spn_regions, plots), .result = {.name = "result", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_plot), .flags = SPN_VALUE_SPAN, .shape = &plot}, .doc = "So far, in order. Lasts until the next stake."},
};
inline constexpr spn_shape regions{.name = "spn_regions", .size = sizeof(spn_regions), .slots = {regions_slots, 2}, .doc = "For passes to call while they run."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_land*) { return &spn::shapes::land; }
constexpr const spn_shape* spn_shape_of(const spn_pass*) { return &spn::shapes::pass; }
constexpr const spn_shape* spn_shape_of(const spn_plot*) { return &spn::shapes::plot; }
constexpr const spn_shape* spn_shape_of(const spn_regions*) { return &spn::shapes::regions; }
// NOLINTEND
