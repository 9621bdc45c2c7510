// Generated from views.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/views.h>
#include <spinneret/shapes/look.hpp>
#include <spinneret/shapes/tiles.hpp>
#include <spinneret/shapes/view.hpp>

namespace spn::shapes {

inline constexpr spn_value news_fields[]{
  {.name = "message", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_news, message), .of = "messages"},
  {.name = "subject", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_news, subject)},
  {.name = "object", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_news, object)},
  {.name = "item", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_news, item), .doc = "The {means}; or if there is none,"},
  {.name = "means", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_news, means), .doc = "this row, disguised if the hero has not identified it."},
  {.name = "amount", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_news, amount)},
  {.name = "total", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_news, total)},
  {.name = "map", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_news, map), .doc = "With no map, it happens where its object is and comes from its subject; or, with no object on a map, where its subject is. With a map, `at` and `from` say where."},
  {.name = "at", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_news, at), .flags = SPN_VALUE_NULLABLE},
  {.name = "from", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_news, from), .flags = SPN_VALUE_NULLABLE},
  {.name = "tiles", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_news, tiles), .flags = SPN_VALUE_SPAN},
  {.name = "heard", .kind = SPN_VALUE_BOOL, .size = sizeof(bool), .offset = offsetof(spn_news, heard), .doc = "Every hero on the map is told, seen or not."},
};
inline constexpr spn_shape news{.name = "spn_news", .size = sizeof(spn_news), .fields = {news_fields, 12}, .doc = "Something that happened. Each hero who is its subject or object, or who sees it happen, gets it as a cue, with every name as that hero knows it now. To see it is to see any of its tiles; or, with a map, `at`; or, with none, to perceive its subject or its object."};

inline constexpr spn_value views_tell_parameters[]{
  {.name = "news", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_news), .flags = SPN_VALUE_POINTER, .shape = &news},
};
inline constexpr spn_value views_noun_parameters[]{
  {.name = "hero", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "thing", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
};
inline constexpr spn_value views_known_plan_parameters[]{
  {.name = "hero", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
};
inline constexpr spn_value views_reveal_tile_parameters[]{
  {.name = "hero", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "at", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point)},
};
inline constexpr spn_value views_reveal_thing_parameters[]{
  {.name = "hero", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "thing", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
};
inline constexpr spn_value views_show_mark_parameters[]{
  {.name = "mark", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_mark), .flags = SPN_VALUE_POINTER, .shape = &mark},
};
inline constexpr spn_value views_show_gauge_parameters[]{
  {.name = "gauge", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_gauge), .flags = SPN_VALUE_POINTER, .shape = &gauge},
};
inline constexpr spn_value views_show_badge_parameters[]{
  {.name = "badge", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_badge), .flags = SPN_VALUE_POINTER, .shape = &badge},
};
inline constexpr spn_value views_show_goal_parameters[]{
  {.name = "goal", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_goal), .flags = SPN_VALUE_POINTER, .shape = &goal},
};
inline constexpr spn_value views_show_belonging_parameters[]{
  {.name = "belonging", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_belonging), .flags = SPN_VALUE_POINTER, .shape = &belonging},
};
inline constexpr spn_value views_show_offer_parameters[]{
  {.name = "offer", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_offer), .flags = SPN_VALUE_POINTER, .shape = &offer},
};
inline constexpr spn_value views_show_landmark_parameters[]{
  {.name = "landmark", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_landmark), .flags = SPN_VALUE_POINTER, .shape = &landmark},
};
inline constexpr spn_value views_show_sky_parameters[]{
  {.name = "sky", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .of = "skies"},
};
inline constexpr spn_value views_show_path_parameters[]{
  {.name = "points", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .flags = SPN_VALUE_SPAN},
};
inline constexpr spn_value views_show_area_parameters[]{
  {.name = "points", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .flags = SPN_VALUE_SPAN},
};
inline constexpr spn_value views_show_line_parameters[]{
  {.name = "phrase", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_phrase), .flags = SPN_VALUE_POINTER, .shape = &phrase},
};
inline constexpr spn_value views_warn_parameters[]{
  {.name = "message", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .of = "messages"},
};
inline constexpr spn_slot views_slots[]{
  {.name = "tell", .offset = offsetof(spn_views, tell), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {views_tell_parameters, 1}, .doc = "Arm it and forget it: no rule may depend on who was told."},
  {.name = "noun", .offset = offsetof(spn_views, noun), .result = {.name = "result", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_noun), .shape = &noun}, .parameters = {views_noun_parameters, 2}},
  {.name = "known_plan", .offset = offsetof(spn_views, known_plan), .result = {.name = "result", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_plan), .flags = SPN_VALUE_POINTER, .shape = &plan}, .parameters = {views_known_plan_parameters, 1}, .doc = "The hero's map as the hero knows it, with the creatures it perceives. For previews and refusals. Lasts until the next call."},
  {.name = "reveal_tile", .offset = offsetof(spn_views, reveal_tile), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {views_reveal_tile_parameters, 2}, .doc = "Teach a hero a tile of its map, or a thing that lies on it, without its being seen."},
  {.name = "reveal_thing", .offset = offsetof(spn_views, reveal_thing), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {views_reveal_thing_parameters, 2}},
  {.name = "show_mark", .offset = offsetof(spn_views, show_mark), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {views_show_mark_parameters, 1}, .doc = "During OnView, each for the part that it belongs to."},
  {.name = "show_gauge", .offset = offsetof(spn_views, show_gauge), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {views_show_gauge_parameters, 1}},
  {.name = "show_badge", .offset = offsetof(spn_views, show_badge), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {views_show_badge_parameters, 1}},
  {.name = "show_goal", .offset = offsetof(spn_views, show_goal), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {views_show_goal_parameters, 1}},
  {.name = "show_belonging", .offset = offsetof(spn_views, show_belonging), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {views_show_belonging_parameters, 1}},
  {.name = "show_offer", .offset = offsetof(spn_views, show_offer), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {views_show_offer_parameters, 1}},
  {.name = "show_landmark", .offset = offsetof(spn_views, show_landmark), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {views_show_landmark_parameters, 1}},
  {.name = "show_sky", .offset = offsetof(spn_views, show_sky), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {views_show_sky_parameters, 1}, .doc = "The last one shown is the one seen. A region's own is shown at SPN_PRIORITY_PREPARE, so weather shows its sky later."},
  {.name = "show_path", .offset = offsetof(spn_views, show_path), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {views_show_path_parameters, 1}, .doc = "During a preview or OnDescribe."},
  {.name = "show_area", .offset = offsetof(spn_views, show_area), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {views_show_area_parameters, 1}},
  {.name = "show_line", .offset = offsetof(spn_views, show_line), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {views_show_line_parameters, 1}},
  {.name = "warn", .offset = offsetof(spn_views, warn), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {views_warn_parameters, 1}},
};
inline constexpr spn_shape views{.name = "spn_views", .size = sizeof(spn_views), .slots = {views_slots, 17}, .doc = "The rules' side of the view: telling heroes what happened, and publishing what they know."};

inline constexpr spn_value on_view_fields[]{
  {.name = "hero", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_on_view, hero)},
  {.name = "parts", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint32_t), .offset = offsetof(spn_on_view, parts), .flags = SPN_VALUE_BITS, .shape = &view_map_flags, .doc = "Some of THINGS, STATUS, PACK, LANDMARKS and ASSETS. Show nothing of the others."},
  {.name = "view", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_view), .offset = offsetof(spn_on_view, view), .flags = SPN_VALUE_POINTER, .shape = &view, .doc = "Its hero's place and its MAP part are up to date."},
};
inline constexpr spn_shape on_view{.name = "spn_on_view", .size = sizeof(spn_on_view), .fields = {on_view_fields, 3}, .doc = "The events that build a view and an answer. Their handlers change nothing and draw nothing."};

inline constexpr spn_value on_describe_fields[]{
  {.name = "hero", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_on_describe, hero)},
  {.name = "subject", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_on_describe, subject), .doc = "A belonging or a creature that the hero perceives; or else"},
  {.name = "row", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_on_describe, row), .doc = "the row that was asked about."},
  {.name = "matchup", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_matchup), .offset = offsetof(spn_on_describe, matchup), .flags = SPN_VALUE_AMENDABLE, .shape = &matchup},
};
inline constexpr spn_shape on_describe{.name = "spn_on_describe", .size = sizeof(spn_on_describe), .fields = {on_describe_fields, 4}};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_news*) { return &spn::shapes::news; }
constexpr const spn_shape* spn_shape_of(const spn_views*) { return &spn::shapes::views; }
constexpr const spn_shape* spn_shape_of(const spn_on_view*) { return &spn::shapes::on_view; }
constexpr const spn_shape* spn_shape_of(const spn_on_describe*) { return &spn::shapes::on_describe; }
// NOLINTEND
