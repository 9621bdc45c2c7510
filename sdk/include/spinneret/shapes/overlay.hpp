// Generated from overlay.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/overlay.h>
#include <spinneret/shapes/display.hpp>
#include <spinneret/shapes/look.hpp>
#include <spinneret/shapes/tints.hpp>
#include <spinneret/shapes/view.hpp>

namespace spn::shapes {

inline constexpr spn_constant claim_constants[]{
  {"lingers", SPN_LINGERS},
  {"blocks", SPN_BLOCKS},
  {"holds", SPN_HOLDS},
  {"indulges", SPN_INDULGES},
};
inline constexpr spn_shape claim{.name = "spn_claim", .size = sizeof(spn_claim), .constants = {claim_constants, 4}};

extern const spn_shape cue_beat;
inline constexpr spn_value timeline_claim_parameters[]{
  {.name = "claim", .kind = SPN_VALUE_ENUM, .size = sizeof(spn_claim), .shape = &claim},
  {.name = "until", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)},
};
inline constexpr spn_value timeline_reach_parameters[]{
  {.name = "tile", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point)},
  {.name = "time", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)},
};
inline constexpr spn_value timeline_show_parameters[]{
  {.name = "cue_beat", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_cue_beat), .flags = SPN_VALUE_POINTER, .shape = &cue_beat},
  {.name = "flourishes", .kind = SPN_VALUE_VARIANT, .size = sizeof(spn_variant), .flags = SPN_VALUE_LIST | SPN_VALUE_POINTER, .of = "flourish"},
};
inline constexpr spn_slot timeline_slots[]{
  {.name = "claim", .offset = offsetof(spn_timeline, claim), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {timeline_claim_parameters, 2}},
  {.name = "reach", .offset = offsetof(spn_timeline, reach), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {timeline_reach_parameters, 2}, .doc = "The tile looks as it did before the command until then, and later cues there wait too."},
  {.name = "show", .offset = offsetof(spn_timeline, show), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {timeline_show_parameters, 2}, .doc = "Runs flourishes in order, for one that is made of others."},
};
inline constexpr spn_shape timeline{.name = "spn_timeline", .size = sizeof(spn_timeline), .slots = {timeline_slots, 3}};

inline constexpr spn_value cue_beat_fields[]{
  {.name = "cue", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_cue), .offset = offsetof(spn_cue_beat, cue), .flags = SPN_VALUE_NULLABLE | SPN_VALUE_POINTER, .shape = &cue, .doc = "NULL in `conclude`."},
  {.name = "at", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_cue_beat, at), .doc = "Where to show it: a tile in sight, or (-1, -1)."},
  {.name = "start", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_cue_beat, start)},
  {.name = "accent", .kind = SPN_VALUE_ENUM, .size = sizeof(spn_colour), .offset = offsetof(spn_cue_beat, accent), .shape = &colour, .doc = "The row's, else its means'; grey if the hero has not identified that."},
  {.name = "before", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_view), .offset = offsetof(spn_cue_beat, before), .flags = SPN_VALUE_POINTER, .shape = &view, .doc = "The same map, either side of the command."},
  {.name = "after", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_view), .offset = offsetof(spn_cue_beat, after), .flags = SPN_VALUE_POINTER, .shape = &view, .doc = "The same map, either side of the command."},
  {.name = "timeline", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_timeline), .offset = offsetof(spn_cue_beat, timeline), .flags = SPN_VALUE_POINTER, .shape = &timeline},
  {.name = "self", .kind = SPN_VALUE_HANDLE, .size = sizeof(void*), .offset = offsetof(spn_cue_beat, self), .doc = "The timeline's."},
};
inline constexpr spn_shape cue_beat{.name = "spn_cue_beat", .size = sizeof(spn_cue_beat), .fields = {cue_beat_fields, 8}, .doc = "A cue's place in a performance. It lasts for the call."};

inline constexpr spn_value flourish_stage_parameters[]{
  {.name = "parameters", .kind = SPN_VALUE_HANDLE, .size = sizeof(void*)},
  {.name = "cue_beat", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_cue_beat), .flags = SPN_VALUE_POINTER, .shape = &cue_beat},
};
inline constexpr spn_slot flourish_slots[]{
  {.name = "stage", .offset = offsetof(spn_flourish, stage), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {flourish_stage_parameters, 2}},
};
inline constexpr spn_shape flourish{.name = "spn_flourish", .size = sizeof(spn_flourish), .slots = {flourish_slots, 1}};

inline constexpr spn_value easel_fields[]{
  {.name = "cells", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_cell), .offset = offsetof(spn_easel, cells), .flags = SPN_VALUE_OUT | SPN_VALUE_POINTER, .shape = &cell, .length = "stride,height", .doc = "Row by row, `stride` apart."},
  {.name = "width", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_easel, width)},
  {.name = "height", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_easel, height)},
  {.name = "stride", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_easel, stride)},
  {.name = "origin", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_easel, origin), .doc = "The tile in the first cell. It may be off the map."},
  {.name = "view", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_view), .offset = offsetof(spn_easel, view), .flags = SPN_VALUE_POINTER, .shape = &view, .doc = "As far as the performance has got."},
  {.name = "now", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_easel, now), .doc = "0 outside a performance."},
  {.name = "calm", .kind = SPN_VALUE_BOOL, .size = sizeof(bool), .offset = offsetof(spn_easel, calm), .doc = "The player has asked for less flashing."},
};
inline constexpr spn_shape easel{.name = "spn_easel", .size = sizeof(spn_easel), .fields = {easel_fields, 8}, .doc = "The map's part of a frame."};

inline constexpr spn_value lettering_fields[]{
  {.name = "message", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_lettering, message), .of = "messages"},
  {.name = "cells", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_cell), .offset = offsetof(spn_lettering, cells), .flags = SPN_VALUE_OUT | SPN_VALUE_POINTER, .shape = &cell, .length = "count"},
  {.name = "count", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_lettering, count)},
  {.name = "now", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_lettering, now)},
  {.name = "calm", .kind = SPN_VALUE_BOOL, .size = sizeof(bool), .offset = offsetof(spn_lettering, calm)},
};
inline constexpr spn_shape lettering{.name = "spn_lettering", .size = sizeof(spn_lettering), .fields = {lettering_fields, 5}, .doc = "A line of the log that the last command added."};

inline constexpr spn_value tinting_fields[]{
  {.name = "tints", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_tint), .offset = offsetof(spn_tinting, tints), .flags = SPN_VALUE_NULLABLE | SPN_VALUE_OUT | SPN_VALUE_POINTER, .shape = &tint, .doc = "Laid out as the easel's cells are. NULL in sixteen colours or none."},
  {.name = "motion", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_tinting, motion), .doc = "Milliseconds for which flames and water have moved. It stands still at rest."},
};
inline constexpr spn_shape tinting{.name = "spn_tinting", .size = sizeof(spn_tinting), .fields = {tinting_fields, 2}, .doc = "The exact colours of the frame that is about to be painted: see tints.h."};

inline constexpr spn_value overlay_conclude_parameters[]{
  {.name = "cue_beat", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_cue_beat), .flags = SPN_VALUE_POINTER, .shape = &cue_beat},
};
inline constexpr spn_value overlay_paint_ground_parameters[]{
  {.name = "easel", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_easel), .flags = SPN_VALUE_POINTER, .shape = &easel},
};
inline constexpr spn_value overlay_paint_air_parameters[]{
  {.name = "easel", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_easel), .flags = SPN_VALUE_POINTER, .shape = &easel},
};
inline constexpr spn_value overlay_distort_parameters[]{
  {.name = "easel", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_easel), .flags = SPN_VALUE_POINTER, .shape = &easel},
};
inline constexpr spn_value overlay_letter_parameters[]{
  {.name = "lettering", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_lettering), .flags = SPN_VALUE_POINTER, .shape = &lettering},
};
inline constexpr spn_value overlay_begin_frame_parameters[]{
  {.name = "tinting", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_tinting), .flags = SPN_VALUE_POINTER, .shape = &tinting},
};
inline constexpr spn_value overlay_fields[]{
  {.name = "id", .kind = SPN_VALUE_STRING, .size = sizeof(void*), .offset = offsetof(spn_overlay, id), .doc = "Its switch is the setting \"overlay.<id>\"."},
  {.name = "title", .kind = SPN_VALUE_STRING, .size = sizeof(void*), .offset = offsetof(spn_overlay, title), .doc = "For a menu."},
  {.name = "order", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_overlay, order), .doc = "Lowest first. Ours run from 10 to 40."},
};
inline constexpr spn_slot overlay_slots[]{
  {.name = "conclude", .offset = offsetof(spn_overlay, conclude), .may_be_omitted = true, .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {overlay_conclude_parameters, 1}, .doc = "Every cue is staged. The beat starts when all that blocks so far has ended."},
  {.name = "paint_ground", .offset = offsetof(spn_overlay, paint_ground), .may_be_omitted = true, .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {overlay_paint_ground_parameters, 1}, .doc = "These three paint every frame of the map, in a performance or not. Keep them quick. Under things and creatures."},
  {.name = "paint_air", .offset = offsetof(spn_overlay, paint_air), .may_be_omitted = true, .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {overlay_paint_air_parameters, 1}, .doc = "Over them, and under marks."},
  {.name = "distort", .offset = offsetof(spn_overlay, distort), .may_be_omitted = true, .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {overlay_distort_parameters, 1}, .doc = "Last of all."},
  {.name = "letter", .offset = offsetof(spn_overlay, letter), .may_be_omitted = true, .result = {.name = "result", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)}, .parameters = {overlay_letter_parameters, 1}, .doc = "True if it recoloured the line."},
  {.name = "finish", .offset = offsetof(spn_overlay, finish), .may_be_omitted = true, .result = {.name = "result", .kind = SPN_VALUE_VOID}, .doc = "Played or skipped: keep only what stays on the map."},
  {.name = "forget", .offset = offsetof(spn_overlay, forget), .may_be_omitted = true, .result = {.name = "result", .kind = SPN_VALUE_VOID}, .doc = "A different world is next: keep nothing."},
  {.name = "begin_frame", .offset = offsetof(spn_overlay, begin_frame), .may_be_omitted = true, .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {overlay_begin_frame_parameters, 1}, .doc = "Before the three that paint. The tints last until they have."},
  {.name = "is_moving", .offset = offsetof(spn_overlay, is_moving), .may_be_omitted = true, .result = {.name = "result", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)}, .doc = "After them: whether more motion would change the frame. Then more come, for a few seconds."},
};
inline constexpr spn_shape overlay{.name = "spn_overlay", .size = sizeof(spn_overlay), .fields = {overlay_fields, 3}, .slots = {overlay_slots, 9}, .doc = "Any function may be NULL. None is called, nor any of the plugin's flourishes, while the player has it switched off."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_claim*) { return &spn::shapes::claim; }
constexpr const spn_shape* spn_shape_of(const spn_timeline*) { return &spn::shapes::timeline; }
constexpr const spn_shape* spn_shape_of(const spn_cue_beat*) { return &spn::shapes::cue_beat; }
constexpr const spn_shape* spn_shape_of(const spn_flourish*) { return &spn::shapes::flourish; }
constexpr const spn_shape* spn_shape_of(const spn_easel*) { return &spn::shapes::easel; }
constexpr const spn_shape* spn_shape_of(const spn_lettering*) { return &spn::shapes::lettering; }
constexpr const spn_shape* spn_shape_of(const spn_tinting*) { return &spn::shapes::tinting; }
constexpr const spn_shape* spn_shape_of(const spn_overlay*) { return &spn::shapes::overlay; }
// NOLINTEND
