// Generated from display.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/display.h>

namespace spn::shapes {

inline constexpr spn_constant cell_stands_out_flags_constants[]{
  {"stands_out", SPN_CELL_STANDS_OUT},
  {"continues", SPN_CELL_CONTINUES},
  {"tinted", SPN_CELL_TINTED},
  {"bold", SPN_CELL_BOLD},
  {"shines", SPN_CELL_SHINES},
};
inline constexpr spn_shape cell_stands_out_flags{.name = "cell_stands_out_flags", .constants = {cell_stands_out_flags_constants, 5}};

inline constexpr spn_value cell_fields[]{
  {.name = "glyph", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint32_t), .offset = offsetof(spn_cell, glyph), .doc = "A code point."},
  {.name = "ascii", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint8_t), .offset = offsetof(spn_cell, ascii), .doc = "Its twin, for a display that cannot show it."},
  {.name = "colour", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint8_t), .offset = offsetof(spn_cell, colour), .doc = "spn_colour"},
  {.name = "background", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint8_t), .offset = offsetof(spn_cell, background), .doc = "spn_colour"},
  {.name = "flags", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint8_t), .offset = offsetof(spn_cell, flags), .flags = SPN_VALUE_BITS, .shape = &cell_stands_out_flags},
};
inline constexpr spn_shape cell{.name = "spn_cell", .size = sizeof(spn_cell), .fields = {cell_fields, 5}, .doc = "A display never shows a control character, and never a glyph in the colour of its background."};

inline constexpr spn_constant mouse_constants[]{
  {"off", SPN_MOUSE_OFF},
  {"buttons", SPN_MOUSE_BUTTONS},
  {"motion", SPN_MOUSE_MOTION},
};
inline constexpr spn_shape mouse{.name = "spn_mouse", .size = sizeof(spn_mouse), .constants = {mouse_constants, 3}};

inline constexpr spn_value frame_fields[]{
  {.name = "width", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_frame, width)},
  {.name = "height", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_frame, height)},
  {.name = "cells", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_cell), .offset = offsetof(spn_frame, cells), .flags = SPN_VALUE_POINTER, .shape = &cell, .length = "width,height", .doc = "Row by row."},
  {.name = "cursor", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_frame, cursor), .doc = "On what matters most, for the eye and for screen readers."},
  {.name = "mouse", .kind = SPN_VALUE_ENUM, .size = sizeof(spn_mouse), .offset = offsetof(spn_frame, mouse), .shape = &mouse, .doc = "What is to be reported for as long as this frame is shown."},
};
inline constexpr spn_shape frame{.name = "spn_frame", .size = sizeof(spn_frame), .fields = {frame_fields, 5}};

inline constexpr spn_constant key_constants[]{
  {"no_key", SPN_NO_KEY},
  {"key_tab", SPN_KEY_TAB},
  {"key_enter", SPN_KEY_ENTER},
  {"key_escape", SPN_KEY_ESCAPE},
  {"key_backspace", SPN_KEY_BACKSPACE},
  {"key_up", SPN_KEY_UP},
  {"key_down", SPN_KEY_DOWN},
  {"key_left", SPN_KEY_LEFT},
  {"key_right", SPN_KEY_RIGHT},
  {"key_home", SPN_KEY_HOME},
  {"key_end", SPN_KEY_END},
  {"key_page_up", SPN_KEY_PAGE_UP},
  {"key_page_down", SPN_KEY_PAGE_DOWN},
  {"key_resized", SPN_KEY_RESIZED},
  {"key_gone", SPN_KEY_GONE},
  {"key_shift", SPN_KEY_SHIFT},
  {"key_pasted", SPN_KEY_PASTED},
  {"key_click", SPN_KEY_CLICK},
  {"key_right_click", SPN_KEY_RIGHT_CLICK},
  {"key_hover", SPN_KEY_HOVER},
  {"key_wheel_up", SPN_KEY_WHEEL_UP},
  {"key_wheel_down", SPN_KEY_WHEEL_DOWN},
};
inline constexpr spn_shape key{.name = "spn_key", .size = sizeof(spn_key), .constants = {key_constants, 22}};

inline constexpr spn_value display_columns_parameters[]{
  {.name = "glyph", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint32_t)},
};
inline constexpr spn_value display_show_parameters[]{
  {.name = "frame", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_frame), .flags = SPN_VALUE_POINTER, .shape = &frame},
};
inline constexpr spn_value display_read_parameters[]{
  {.name = "milliseconds", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)},
};
inline constexpr spn_value display_wake_on_parameters[]{
  {.name = "descriptor", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)},
};
inline constexpr spn_slot display_slots[]{
  {.name = "open", .offset = offsetof(spn_display, open), .result = {.name = "result", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)}, .doc = "Call nothing else until it succeeds. If it cannot, it fails the seat with the reason."},
  {.name = "close", .offset = offsetof(spn_display, close), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .doc = "Harmless if it is not open."},
  {.name = "size", .offset = offsetof(spn_display, size), .result = {.name = "result", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point)}, .doc = "Columns and rows. It changes only with SPN_KEY_RESIZED."},
  {.name = "columns", .offset = offsetof(spn_display, columns), .result = {.name = "result", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)}, .parameters = {display_columns_parameters, 1}, .doc = "The cells that a printable code point takes: 1, 2, or 0 for one that cannot stand alone."},
  {.name = "show", .offset = offsetof(spn_display, show), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {display_show_parameters, 1}, .doc = "A frame of any other size is clipped."},
  {.name = "read", .offset = offsetof(spn_display, read), .result = {.name = "result", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(spn_key), .shape = &key}, .parameters = {display_read_parameters, 1}, .doc = "The next key. It waits at most this long on the display's own clock; 0 only looks."},
  {.name = "now", .offset = offsetof(spn_display, now), .result = {.name = "result", .kind = SPN_VALUE_SIGNED, .size = sizeof(int64_t)}, .doc = "Milliseconds from some fixed moment. It never goes back."},
  {.name = "wake_on", .offset = offsetof(spn_display, wake_on), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {display_wake_on_parameters, 1}, .doc = "While this file descriptor can be read, a wait runs out at once. -1 for none."},
};
inline constexpr spn_shape display{.name = "spn_display", .size = sizeof(spn_display), .slots = {display_slots, 8}, .doc = "The front service that an interface draws on: frames of cells in, keys out, and a clock. A terminal is one display. Another may draw off screen, read a script and only pretend to wait."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_cell*) { return &spn::shapes::cell; }
constexpr const spn_shape* spn_shape_of(const spn_mouse*) { return &spn::shapes::mouse; }
constexpr const spn_shape* spn_shape_of(const spn_frame*) { return &spn::shapes::frame; }
constexpr const spn_shape* spn_shape_of(const spn_key*) { return &spn::shapes::key; }
constexpr const spn_shape* spn_shape_of(const spn_display*) { return &spn::shapes::display; }
// NOLINTEND
