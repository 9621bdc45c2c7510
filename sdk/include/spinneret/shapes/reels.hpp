// Generated from reels.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/reels.h>

namespace spn::shapes {

inline constexpr spn_value reel_extent_fields[]{
  {.name = "moments", .kind = SPN_VALUE_SIGNED, .size = sizeof(int64_t), .offset = offsetof(spn_reel_extent, moments), .doc = "0 if the file is no use at all."},
  {.name = "turns", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_reel_extent, turns)},
  {.name = "trouble", .kind = SPN_VALUE_STRING, .size = sizeof(void*), .offset = offsetof(spn_reel_extent, trouble), .flags = SPN_VALUE_NULLABLE, .doc = "Why it stops short of the file's end. Lasts as long as the reel."},
};
inline constexpr spn_shape reel_extent{.name = "spn_reel_extent", .size = sizeof(spn_reel_extent), .fields = {reel_extent_fields, 3}};

inline constexpr spn_value reels_open_parameters[]{
  {.name = "path", .kind = SPN_VALUE_STRING, .size = sizeof(void*)},
  {.name = "seat", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)},
  {.name = "extent", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_reel_extent), .flags = SPN_VALUE_OUT | SPN_VALUE_POINTER, .shape = &reel_extent},
};
inline constexpr spn_value reels_close_parameters[]{
  {.name = "reel", .kind = SPN_VALUE_HANDLE, .size = sizeof(void*), .of = "spn_reel"},
};
inline constexpr spn_value reels_show_at_parameters[]{
  {.name = "reel", .kind = SPN_VALUE_HANDLE, .size = sizeof(void*), .of = "spn_reel"},
  {.name = "seat", .kind = SPN_VALUE_HANDLE, .size = sizeof(void*), .of = "spn_seat"},
};
inline constexpr spn_value reels_find_parameters[]{
  {.name = "reel", .kind = SPN_VALUE_HANDLE, .size = sizeof(void*), .of = "spn_reel"},
  {.name = "turn", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)},
};
inline constexpr spn_value reels_wind_parameters[]{
  {.name = "reel", .kind = SPN_VALUE_HANDLE, .size = sizeof(void*), .of = "spn_reel"},
  {.name = "moment", .kind = SPN_VALUE_SIGNED, .size = sizeof(int64_t)},
};
inline constexpr spn_slot reels_slots[]{
  {.name = "open", .offset = offsetof(spn_reels, open), .result = {.name = "result", .kind = SPN_VALUE_HANDLE, .size = sizeof(void*), .of = "spn_reel"}, .parameters = {reels_open_parameters, 3}, .doc = "Always returns a reel: look at its extent."},
  {.name = "close", .offset = offsetof(spn_reels, close), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {reels_close_parameters, 1}, .doc = "After the seats that it is shown at."},
  {.name = "show_at", .offset = offsetof(spn_reels, show_at), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {reels_show_at_parameters, 2}, .doc = "Before anything is linked at that seat, which then has the recording's rows and looks. Of all questions, it is answered those about the hero and about the ledgers."},
  {.name = "find", .offset = offsetof(spn_reels, find), .result = {.name = "result", .kind = SPN_VALUE_SIGNED, .size = sizeof(int64_t)}, .parameters = {reels_find_parameters, 2}, .doc = "The first moment that reaches this turn, or else the last."},
  {.name = "wind", .offset = offsetof(spn_reels, wind), .result = {.name = "result", .kind = SPN_VALUE_STRING, .size = sizeof(void*), .flags = SPN_VALUE_NULLABLE}, .parameters = {reels_wind_parameters, 2}, .doc = "To that moment, or the nearest that there is. Returns NULL, or why it cannot, which lasts until the next call. There is no hero to be seen until the first."},
};
inline constexpr spn_shape reels{.name = "spn_reels", .size = sizeof(spn_reels), .slots = {reels_slots, 5}, .doc = "A tool service that shows what one seat saw in a recording, at any moment, in any order and at once. It runs no rules, so it needs none of the packs that the recording was made with. A moment is what was seen after a command, or in co-op after a round of them. They count from 0."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_reel_extent*) { return &spn::shapes::reel_extent; }
constexpr const spn_shape* spn_shape_of(const spn_reels*) { return &spn::shapes::reels; }
// NOLINTEND
