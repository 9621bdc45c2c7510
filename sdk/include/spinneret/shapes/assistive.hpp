// Generated from assistive.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/assistive.h>
#include <spinneret/contract.h>
#include <spinneret/shapes/display.hpp>

namespace spn::shapes {

inline constexpr spn_value button_fields[]{
  {.name = "key", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(spn_key), .offset = offsetof(spn_button, key), .shape = &key},
  {.name = "label", .kind = SPN_VALUE_STRING, .size = sizeof(void*), .offset = offsetof(spn_button, label)},
};
inline constexpr spn_shape button{.name = "spn_button", .size = sizeof(spn_button), .fields = {button_fields, 2}, .doc = "To press it is to press the key."};

inline constexpr spn_constant expectation_constants[]{
  {"choice", SPN_EXPECTS_CHOICE},
  {"command", SPN_EXPECTS_COMMAND},
  {"place", SPN_EXPECTS_PLACE},
  {"text", SPN_EXPECTS_TEXT},
};
inline constexpr spn_shape expectation{.name = "spn_expectation", .size = sizeof(spn_expectation), .constants = {expectation_constants, 4}};

inline constexpr spn_value assistive_display_offer_parameters[]{
  {.name = "buttons", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_button), .flags = SPN_VALUE_SPAN, .shape = &button},
  {.name = "expectation", .kind = SPN_VALUE_ENUM, .size = sizeof(spn_expectation), .shape = &expectation},
};
inline constexpr spn_value assistive_display_announce_parameters[]{
  {.name = "line", .kind = SPN_VALUE_STRING, .size = sizeof(void*)},
};
inline constexpr spn_slot assistive_display_slots[]{
  {.name = "offer", .offset = offsetof(spn_assistive_display, offer), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {assistive_display_offer_parameters, 2}, .doc = "The keys that matter now, most useful first. They stand until the next call."},
  {.name = "announce", .offset = offsetof(spn_assistive_display, announce), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {assistive_display_announce_parameters, 1}, .doc = "A line has been added to the log."},
};
inline constexpr spn_shape assistive_display{.name = "spn_assistive_display", .size = sizeof(spn_assistive_display), .slots = {assistive_display_slots, 2}, .doc = "A front service that a display may provide beside display/1. It copies what it is given."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_button*) { return &spn::shapes::button; }
constexpr const spn_shape* spn_shape_of(const spn_expectation*) { return &spn::shapes::expectation; }
constexpr const spn_shape* spn_shape_of(const spn_assistive_display*) { return &spn::shapes::assistive_display; }
// NOLINTEND
