// Generated from tints.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/tints.h>

namespace spn::shapes {

inline constexpr spn_constant colour_mode_constants[]{
  {"auto", SPN_COLOURS_AUTO},
  {"true", SPN_COLOURS_TRUE},
  {"256", SPN_COLOURS_256},
  {"16", SPN_COLOURS_16},
  {"none", SPN_COLOURS_NONE},
};
inline constexpr spn_shape colour_mode{.name = "spn_colour_mode", .size = sizeof(spn_colour_mode), .constants = {colour_mode_constants, 5}};

inline constexpr spn_value rgb_fields[]{
  {.name = "red", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint8_t), .offset = offsetof(spn_rgb, red)},
  {.name = "green", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint8_t), .offset = offsetof(spn_rgb, green)},
  {.name = "blue", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint8_t), .offset = offsetof(spn_rgb, blue)},
};
inline constexpr spn_shape rgb{.name = "spn_rgb", .size = sizeof(spn_rgb), .fields = {rgb_fields, 3}, .doc = "In sRGB."};

inline constexpr spn_value tint_fields[]{
  {.name = "colour", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_rgb), .offset = offsetof(spn_tint, colour), .shape = &rgb},
  {.name = "background", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_rgb), .offset = offsetof(spn_tint, background), .shape = &rgb},
  {.name = "for_colour", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint8_t), .offset = offsetof(spn_tint, for_colour), .doc = "spn_colour"},
  {.name = "for_background", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint8_t), .offset = offsetof(spn_tint, for_background), .doc = "spn_colour"},
};
inline constexpr spn_shape tint{.name = "spn_tint", .size = sizeof(spn_tint), .fields = {tint_fields, 4}, .doc = "It counts only beside a cell that has SPN_CELL_TINTED. Each half counts only while the cell still has the spn_colour that it was made for. So code that knows nothing of tints may recolour or replace a cell, and what it asked for is shown."};

inline constexpr spn_value tinted_display_choose_parameters[]{
  {.name = "wanted", .kind = SPN_VALUE_ENUM, .size = sizeof(spn_colour_mode), .shape = &colour_mode},
};
inline constexpr spn_value tinted_display_tint_parameters[]{
  {.name = "tints", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_tint), .flags = SPN_VALUE_POINTER, .shape = &tint, .length = "count"},
  {.name = "count", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint32_t)},
};
inline constexpr spn_slot tinted_display_slots[]{
  {.name = "choose", .offset = offsetof(spn_tinted_display, choose), .result = {.name = "result", .kind = SPN_VALUE_ENUM, .size = sizeof(spn_colour_mode), .shape = &colour_mode}, .parameters = {tinted_display_choose_parameters, 1}, .doc = "Asks for a mode from the next frame on, and returns the one that it will use: never AUTO. It is asked before every frame. While the display is not open, the answer is SPN_COLOURS_16."},
  {.name = "tint", .offset = offsetof(spn_tinted_display, tint), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {tinted_display_tint_parameters, 2}, .doc = "One tint for each of the `count` cells of the next frame. They last until that is shown."},
};
inline constexpr spn_shape tinted_display{.name = "spn_tinted_display", .size = sizeof(spn_tinted_display), .slots = {tinted_display_slots, 2}, .doc = "A front service that a display provides beside display/1 if it can show tints."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_colour_mode*) { return &spn::shapes::colour_mode; }
constexpr const spn_shape* spn_shape_of(const spn_rgb*) { return &spn::shapes::rgb; }
constexpr const spn_shape* spn_shape_of(const spn_tint*) { return &spn::shapes::tint; }
constexpr const spn_shape* spn_shape_of(const spn_tinted_display*) { return &spn::shapes::tinted_display; }
// NOLINTEND
