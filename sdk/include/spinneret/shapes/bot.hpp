// Generated from bot.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/bot.h>
#include <spinneret/contract.h>

namespace spn::shapes {

inline constexpr spn_constant bot_style_constants[]{
  {"explorer", SPN_BOT_EXPLORER},
  {"random", SPN_BOT_RANDOM},
  {"ascetic", SPN_BOT_ASCETIC},
  {"heedless", SPN_BOT_HEEDLESS},
  {"direct", SPN_BOT_DIRECT},
};
inline constexpr spn_shape bot_style{.name = "spn_bot_style", .size = sizeof(spn_bot_style), .constants = {bot_style_constants, 5}};

inline constexpr spn_value bot_play_parameters[]{
  {.name = "bot_style", .kind = SPN_VALUE_ENUM, .size = sizeof(spn_bot_style), .shape = &bot_style},
};
inline constexpr spn_slot bot_slots[]{
  {.name = "play", .offset = offsetof(spn_bot, play), .result = {.name = "result", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)}, .parameters = {bot_play_parameters, 1}, .doc = "Has exactly one command accepted. False if its hero is not due, or the world has failed. It never reads cues, so it plays the same in a world that has just been loaded."},
};
inline constexpr spn_shape bot{.name = "spn_bot", .size = sizeof(spn_bot), .slots = {bot_slots, 1}, .doc = "A front service that plays from its seat alone."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_bot_style*) { return &spn::shapes::bot_style; }
constexpr const spn_shape* spn_shape_of(const spn_bot*) { return &spn::shapes::bot; }
// NOLINTEND
