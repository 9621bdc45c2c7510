// Generated from camera.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/camera.h>
#include <spinneret/contract.h>
#include <spinneret/shapes/display.hpp>

namespace spn::shapes {

inline constexpr spn_constant picture_constants[]{
  {"still", SPN_STILL},
  {"strip", SPN_STRIP},
  {"film", SPN_FILM},
};
inline constexpr spn_shape picture{.name = "spn_picture", .size = sizeof(spn_picture), .constants = {picture_constants, 3}};

inline constexpr spn_value camera_resize_parameters[]{
  {.name = "size", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point)},
};
inline constexpr spn_value camera_develop_parameters[]{
  {.name = "picture", .kind = SPN_VALUE_ENUM, .size = sizeof(spn_picture), .shape = &picture},
  {.name = "title", .kind = SPN_VALUE_STRING, .size = sizeof(void*)},
};
inline constexpr spn_value camera_press_parameters[]{
  {.name = "key", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(spn_key), .shape = &key},
};
inline constexpr spn_slot camera_slots[]{
  {.name = "resize", .offset = offsetof(spn_camera, resize), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {camera_resize_parameters, 1}, .doc = "It starts at 80 by 24."},
  {.name = "roll", .offset = offsetof(spn_camera, roll), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .doc = "Keeps every frame from now on, starting with the last. Until then it keeps only the last."},
  {.name = "develop", .offset = offsetof(spn_camera, develop), .result = {.name = "result", .kind = SPN_VALUE_STRING, .size = sizeof(void*)}, .parameters = {camera_develop_parameters, 2}, .doc = "An SVG document of the frames kept. Lasts until the next call."},
  {.name = "press", .offset = offsetof(spn_camera, press), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {camera_press_parameters, 1}, .doc = "Queues a key. With none queued a wait runs out at once, and one for ever gets SPN_KEY_GONE."},
  {.name = "cast", .offset = offsetof(spn_camera, cast), .result = {.name = "result", .kind = SPN_VALUE_STRING, .size = sizeof(void*)}, .doc = "The frames kept since the last call, as the event lines of an asciicast, version 2. They are then let go, so there may be any number. Lasts until the next call."},
};
inline constexpr spn_shape camera{.name = "spn_camera", .size = sizeof(spn_camera), .slots = {camera_slots, 5}, .doc = "The front service of the off-screen display, plugin \"svg\", which stands by for the terminal. It keeps the frames that it is shown, on a clock that only pretends to wait."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_picture*) { return &spn::shapes::picture; }
constexpr const spn_shape* spn_shape_of(const spn_camera*) { return &spn::shapes::camera; }
// NOLINTEND
