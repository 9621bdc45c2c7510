// Generated from view.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/rules.h>
#include <spinneret/view.h>
#include <spinneret/shapes/look.hpp>
#include <spinneret/shapes/seat.hpp>

namespace spn::shapes {

inline constexpr spn_constant asset_counted_flags_constants[]{
  {"counted", SPN_ASSET_COUNTED},
  {"unusable", SPN_ASSET_UNUSABLE},
  {"build", SPN_ASSET_BUILD},
  {"challenge", SPN_ASSET_CHALLENGE},
};
inline constexpr spn_shape asset_counted_flags{.name = "asset_counted_flags", .constants = {asset_counted_flags_constants, 4}};

inline constexpr spn_value asset_fields[]{
  {.name = "heading", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_asset, heading), .doc = "Its look names the group."},
  {.name = "noun", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_noun), .offset = offsetof(spn_asset, noun), .shape = &noun},
  {.name = "turns", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_asset, turns), .doc = "Until it can be used again; 0 if it is not counting down."},
  {.name = "flags", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint32_t), .offset = offsetof(spn_asset, flags), .flags = SPN_VALUE_BITS, .shape = &asset_counted_flags},
};
inline constexpr spn_shape asset{.name = "spn_asset", .size = sizeof(spn_asset), .fields = {asset_fields, 4}, .doc = "Something that the hero has to hand: a weapon, ammunition, a talent, a perk."};

inline constexpr spn_constant topic_constants[]{
  {"preview", SPN_ASK_PREVIEW},
  {"route", SPN_ASK_ROUTE},
  {"explore", SPN_ASK_EXPLORE},
  {"about", SPN_ASK_ABOUT},
  {"risk", SPN_ASK_RISK},
};
inline constexpr spn_shape topic{.name = "spn_topic", .size = sizeof(spn_topic), .constants = {topic_constants, 5}};

inline constexpr spn_value question_fields[]{
  {.name = "topic", .kind = SPN_VALUE_ENUM, .size = sizeof(spn_topic), .offset = offsetof(spn_question, topic), .shape = &topic},
  {.name = "command", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_command), .offset = offsetof(spn_question, command), .shape = &command},
};
inline constexpr spn_shape question{.name = "spn_question", .size = sizeof(spn_question), .fields = {question_fields, 2}};

inline constexpr spn_constant outcome_constants[]{
  {"playing", SPN_PLAYING},
  {"won", SPN_WON},
  {"died", SPN_DIED},
};
inline constexpr spn_shape outcome{.name = "spn_outcome", .size = sizeof(spn_outcome), .constants = {outcome_constants, 3}};

inline constexpr spn_constant heals_flags_constants[]{
  {"heals", SPN_HEALS},
  {"feeds", SPN_FEEDS},
  {"restores_mana", SPN_RESTORES_MANA},
  {"cures", SPN_CURES},
  {"harms", SPN_HARMS},
  {"hinders", SPN_HINDERS},
  {"empowers", SPN_EMPOWERS},
  {"escapes", SPN_ESCAPES},
  {"improves", SPN_IMPROVES},
  {"reveals", SPN_REVEALS},
  {"untried", SPN_UNTRIED},
  {"discards", SPN_DISCARDS},
  {"uses_ground", SPN_USES_GROUND},
};
inline constexpr spn_shape heals_flags{.name = "heals_flags", .constants = {heals_flags_constants, 13}};

inline constexpr spn_value mark_fields[]{
  {.name = "at", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_mark, at)},
  {.name = "look", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_mark, look)},
  {.name = "turns", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_mark, turns), .doc = "Until it strikes; 0 if it is not counting."},
  {.name = "dangerous", .kind = SPN_VALUE_BOOL, .size = sizeof(bool), .offset = offsetof(spn_mark, dangerous), .doc = "Routes keep off it."},
};
inline constexpr spn_shape mark{.name = "spn_mark", .size = sizeof(spn_mark), .fields = {mark_fields, 4}, .doc = "A tile picked out over everything on it: a telegraph, a ring, a cone of sight."};

inline constexpr spn_value gauge_fields[]{
  {.name = "gauge", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_gauge, gauge), .of = "gauges,counters"},
  {.name = "value", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_gauge, value)},
  {.name = "limit", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_gauge, limit)},
};
inline constexpr spn_shape gauge{.name = "spn_gauge", .size = sizeof(spn_gauge), .fields = {gauge_fields, 3}};

inline constexpr spn_value badge_fields[]{
  {.name = "look", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_badge, look)},
  {.name = "turns", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_badge, turns), .doc = "0 if it is not counting down."},
  {.name = "remedy", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint32_t), .offset = offsetof(spn_badge, remedy), .flags = SPN_VALUE_BITS, .shape = &heals_flags, .doc = "The purposes that end it; 0 if it is welcome."},
};
inline constexpr spn_shape badge{.name = "spn_badge", .size = sizeof(spn_badge), .fields = {badge_fields, 3}, .doc = "A word on the status line: a status, or a state such as hunger. One whose look is an action says that a choice is open: the hero may take one of that action's offers, whenever it likes."};

inline constexpr spn_value goal_fields[]{
  {.name = "phrase", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_phrase), .offset = offsetof(spn_goal, phrase), .shape = &phrase},
  {.name = "at", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_goal, at), .flags = SPN_VALUE_NULLABLE, .doc = "(-1, -1) if it has no known place."},
  {.name = "action", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_goal, action), .of = "actions", .doc = "What to submit once there, or SPN_NO_ROW if arriving is enough."},
  {.name = "urgency", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_goal, urgency), .doc = "Below 0 it only informs. 0: when all is explored. 1: once rested. Above: at once, highest first; and with no place that means \"do not stand still\"."},
};
inline constexpr spn_shape goal{.name = "spn_goal", .size = sizeof(spn_goal), .fields = {goal_fields, 4}, .doc = "A line of the tracker, and for a bot something to do."};

inline constexpr spn_value belonging_fields[]{
  {.name = "slot", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_belonging, slot), .doc = "From 1. It keeps its slot while it is carried."},
  {.name = "noun", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_noun), .offset = offsetof(spn_belonging, noun), .shape = &noun},
  {.name = "category", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_belonging, category), .of = "categories", .doc = "Its look is the heading it is listed under."},
  {.name = "worn_on", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_belonging, worn_on), .of = "places", .doc = "Where it is equipped, or SPN_NO_ROW."},
};
inline constexpr spn_shape belonging{.name = "spn_belonging", .size = sizeof(spn_belonging), .fields = {belonging_fields, 4}};

inline constexpr spn_constant aim_constants[]{
  {"none", SPN_AIM_NONE},
  {"neighbour", SPN_AIM_NEIGHBOUR},
  {"tile", SPN_AIM_TILE},
};
inline constexpr spn_shape aim{.name = "spn_aim", .size = sizeof(spn_aim), .constants = {aim_constants, 3}};

inline constexpr spn_value offer_fields[]{
  {.name = "action", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_offer, action), .of = "actions"},
  {.name = "slot", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_offer, slot), .doc = "The belonging, or 0."},
  {.name = "choice", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_offer, choice), .doc = "Otherwise the row, whose look names it."},
  {.name = "aim", .kind = SPN_VALUE_ENUM, .size = sizeof(spn_aim), .offset = offsetof(spn_offer, aim), .shape = &aim},
  {.name = "range", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_offer, range)},
  {.name = "purposes", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint32_t), .offset = offsetof(spn_offer, purposes), .flags = SPN_VALUE_BITS, .shape = &heals_flags, .doc = "As far as the hero knows."},
  {.name = "worth", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_offer, worth), .doc = "HARMS and HEALS: about how many hit points. IMPROVES: the gain over what is in use now. DISCARDS: how much it would be missed."},
  {.name = "mana", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_offer, mana)},
  {.name = "refusal", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_offer, refusal), .of = "messages", .doc = "Why it cannot be done just now, or SPN_NO_ROW."},
  {.name = "price", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_offer, price), .doc = "The gold that it costs; below zero, that it brings in."},
  {.name = "goods", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_noun), .offset = offsetof(spn_offer, goods), .shape = &noun, .doc = "What the hero would get, if that says more than the choice's look."},
};
inline constexpr spn_shape offer{.name = "spn_offer", .size = sizeof(spn_offer), .fields = {offer_fields, 11}, .doc = "One thing that an action could be done with: a command that lacks only its target."};

inline constexpr spn_value landmark_fields[]{
  {.name = "at", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_landmark, at)},
  {.name = "look", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_landmark, look)},
};
inline constexpr spn_shape landmark{.name = "spn_landmark", .size = sizeof(spn_landmark), .fields = {landmark_fields, 2}, .doc = "A place on the hero's map that it knows of, and may want to travel to."};

inline constexpr spn_constant view_map_flags_constants[]{
  {"map", SPN_VIEW_MAP},
  {"things", SPN_VIEW_THINGS},
  {"status", SPN_VIEW_STATUS},
  {"pack", SPN_VIEW_PACK},
  {"cues", SPN_VIEW_CUES},
  {"landmarks", SPN_VIEW_LANDMARKS},
  {"assets", SPN_VIEW_ASSETS},
  {"all", SPN_VIEW_ALL},
};
inline constexpr spn_shape view_map_flags{.name = "view_map_flags", .constants = {view_map_flags_constants, 8}};

inline constexpr spn_constant layer_constants[]{
  {"object", SPN_LAYER_OBJECT},
  {"item", SPN_LAYER_ITEM},
  {"creature", SPN_LAYER_CREATURE},
};
inline constexpr spn_shape layer{.name = "spn_layer", .size = sizeof(spn_layer), .constants = {layer_constants, 3}};

inline constexpr spn_constant sighting_remembered_flags_constants[]{
  {"remembered", SPN_SIGHTING_REMEMBERED},
  {"hostile", SPN_SIGHTING_HOSTILE},
  {"asleep", SPN_SIGHTING_ASLEEP},
  {"unaware", SPN_SIGHTING_UNAWARE},
  {"fleeing", SPN_SIGHTING_FLEEING},
  {"wanted", SPN_SIGHTING_WANTED},
  {"hazard", SPN_SIGHTING_HAZARD},
  {"rooted", SPN_SIGHTING_ROOTED},
  {"about_to_strike", SPN_SIGHTING_ABOUT_TO_STRIKE},
  {"unseen_attacker", SPN_SIGHTING_UNSEEN_ATTACKER},
};
inline constexpr spn_shape sighting_remembered_flags{.name = "sighting_remembered_flags", .constants = {sighting_remembered_flags_constants, 10}};

inline constexpr spn_value sighting_fields[]{
  {.name = "at", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_sighting, at)},
  {.name = "noun", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_noun), .offset = offsetof(spn_sighting, noun), .shape = &noun},
  {.name = "layer", .kind = SPN_VALUE_ENUM, .size = sizeof(spn_layer), .offset = offsetof(spn_sighting, layer), .shape = &layer},
  {.name = "flags", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint32_t), .offset = offsetof(spn_sighting, flags), .flags = SPN_VALUE_BITS, .shape = &sighting_remembered_flags},
  {.name = "health", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_sighting, health), .doc = "Percent, rounded up; 0 for what has none."},
  {.name = "status", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_sighting, status), .of = "statuses", .doc = "The newest of its statuses, whose colour tints it."},
};
inline constexpr spn_shape sighting{.name = "spn_sighting", .size = sizeof(spn_sighting), .fields = {sighting_fields, 6}};

inline constexpr spn_value cue_fields[]{
  {.name = "phrase", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_phrase), .offset = offsetof(spn_cue, phrase), .shape = &phrase},
  {.name = "at", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_cue, at), .doc = "Each is (-1, -1) if the cue has none, or the hero cannot see it."},
  {.name = "from", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_cue, from), .doc = "Each is (-1, -1) if the cue has none, or the hero cannot see it."},
  {.name = "tiles", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_cue, tiles), .flags = SPN_VALUE_SPAN, .doc = "The seen part of its path, in order, or of its area."},
};
inline constexpr spn_shape cue{.name = "spn_cue", .size = sizeof(spn_cue), .fields = {cue_fields, 4}, .doc = "Something that happened in the hero's sight: a line for the log if its message has text, and a flourish if the feel layer knows it."};

inline constexpr spn_value view_fields[]{
  {.name = "size", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint32_t), .offset = offsetof(spn_view, size), .doc = "As whoever made it knows it."},
  {.name = "has_hero", .kind = SPN_VALUE_BOOL, .size = sizeof(bool), .offset = offsetof(spn_view, has_hero), .doc = "Always up to date. False until one has joined at this seat; all else is then empty."},
  {.name = "due", .kind = SPN_VALUE_BOOL, .size = sizeof(bool), .offset = offsetof(spn_view, due), .doc = "The world is waiting for this seat."},
  {.name = "turn", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_view, turn)},
  {.name = "serial", .kind = SPN_VALUE_SIGNED, .size = sizeof(int64_t), .offset = offsetof(spn_view, serial), .doc = "Grows with each accepted command, anyone's."},
  {.name = "name", .kind = SPN_VALUE_STRING, .size = sizeof(void*), .offset = offsetof(spn_view, name)},
  {.name = "hero_class", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_view, hero_class), .of = "classes"},
  {.name = "stage", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_view, stage)},
  {.name = "at", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_view, at)},
  {.name = "pending", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_view, pending), .of = "actions", .doc = "The only action it will accept next, or SPN_NO_ROW."},
  {.name = "outcome", .kind = SPN_VALUE_ENUM, .size = sizeof(spn_outcome), .offset = offsetof(spn_view, outcome), .shape = &outcome},
  {.name = "ending", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_phrase), .offset = offsetof(spn_view, ending), .shape = &phrase, .doc = "How it ended, as in \"killed by a rat\"."},
  {.name = "level", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_view, level)},
  {.name = "score", .kind = SPN_VALUE_SIGNED, .size = sizeof(int64_t), .offset = offsetof(spn_view, score)},
  {.name = "scored", .kind = SPN_VALUE_BOOL, .size = sizeof(bool), .offset = offsetof(spn_view, scored), .doc = "False in practice and in wizard mode."},
  {.name = "width", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_view, width), .doc = "SPN_VIEW_MAP. Arrays run row by row."},
  {.name = "height", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_view, height), .doc = "SPN_VIEW_MAP. Arrays run row by row."},
  {.name = "terrain", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_view, terrain), .flags = SPN_VALUE_NULLABLE | SPN_VALUE_POINTER, .of = "terrain", .length = "width,height", .doc = "As remembered; SPN_NO_ROW where unknown."},
  {.name = "tiles", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint16_t), .offset = offsetof(spn_view, tiles), .flags = SPN_VALUE_NULLABLE | SPN_VALUE_POINTER, .length = "width,height", .doc = "The same as SPN_TILE flags: see tiles.h."},
  {.name = "seen", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint8_t), .offset = offsetof(spn_view, seen), .flags = SPN_VALUE_NULLABLE | SPN_VALUE_POINTER, .length = "width,height", .doc = "Not 0 where the hero sees now."},
  {.name = "heights", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint8_t), .offset = offsetof(spn_view, heights), .flags = SPN_VALUE_NULLABLE | SPN_VALUE_POINTER, .length = "width,height", .doc = "NULL on a flat map. The lie of the land is known from the start."},
  {.name = "sightings", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_sighting), .offset = offsetof(spn_view, sightings), .flags = SPN_VALUE_SPAN, .shape = &sighting, .doc = "SPN_VIEW_THINGS Lowest layer first, the hero included."},
  {.name = "marks", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_mark), .offset = offsetof(spn_view, marks), .flags = SPN_VALUE_SPAN, .shape = &mark},
  {.name = "gauges", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_gauge), .offset = offsetof(spn_view, gauges), .flags = SPN_VALUE_SPAN, .shape = &gauge, .doc = "SPN_VIEW_STATUS In order."},
  {.name = "badges", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_badge), .offset = offsetof(spn_view, badges), .flags = SPN_VALUE_SPAN, .shape = &badge},
  {.name = "goals", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_goal), .offset = offsetof(spn_view, goals), .flags = SPN_VALUE_SPAN, .shape = &goal},
  {.name = "sky", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_view, sky), .of = "skies", .doc = "Of table \"skies\", whose look names and tints the scene; none underground."},
  {.name = "pack", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_belonging), .offset = offsetof(spn_view, pack), .flags = SPN_VALUE_SPAN, .shape = &belonging, .doc = "SPN_VIEW_PACK"},
  {.name = "offers", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_offer), .offset = offsetof(spn_view, offers), .flags = SPN_VALUE_SPAN, .shape = &offer},
  {.name = "cues", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_cue), .offset = offsetof(spn_view, cues), .flags = SPN_VALUE_SPAN, .shape = &cue, .doc = "SPN_VIEW_CUES: those of the last accepted command. They are never saved or hashed."},
  {.name = "landmarks", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_landmark), .offset = offsetof(spn_view, landmarks), .flags = SPN_VALUE_SPAN, .shape = &landmark, .doc = "SPN_VIEW_LANDMARKS"},
  {.name = "assets", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_asset), .offset = offsetof(spn_view, assets), .flags = SPN_VALUE_SPAN, .shape = &asset, .doc = "SPN_VIEW_ASSETS, since 1.1 Those of one heading are together."},
  {.name = "remarks", .kind = SPN_VALUE_TEXT, .size = sizeof(spn_text), .offset = offsetof(spn_view, remarks), .flags = SPN_VALUE_SPAN, .doc = "SPN_VIEW_CUES, since 1.1: see remarks.h. They are neither recorded nor sent."},
};
inline constexpr spn_shape view{.name = "spn_view", .size = sizeof(spn_view), .fields = {view_fields, 33}};

inline constexpr spn_value matchup_fields[]{
  {.name = "health", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_matchup, health), .doc = "Its hit points."},
  {.name = "dealt", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_matchup, dealt), .doc = "By the hero, in hundredths of a hit point a blow, misses counted."},
  {.name = "suffered", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_matchup, suffered), .doc = "By the hero, in hundredths of a hit point a blow, misses counted."},
  {.name = "pace", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_matchup, pace), .doc = "Its speed, in percent of the hero's."},
  {.name = "blows_to_kill", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_matchup, blows_to_kill), .doc = "Expected, misses counted; 0 for never."},
  {.name = "blows_to_die", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_matchup, blows_to_die), .doc = "Expected, misses counted; 0 for never."},
};
inline constexpr spn_shape matchup{.name = "spn_matchup", .size = sizeof(spn_matchup), .fields = {matchup_fields, 6}, .doc = "A melee with another creature, in numbers."};

inline constexpr spn_value answer_fields[]{
  {.name = "size", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint32_t), .offset = offsetof(spn_answer, size), .doc = "As whoever made it knows it."},
  {.name = "refusal", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_answer, refusal), .of = "messages"},
  {.name = "warning", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_answer, warning), .of = "messages", .doc = "A message to confirm before going ahead, or SPN_NO_ROW."},
  {.name = "path", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_answer, path), .flags = SPN_VALUE_SPAN, .doc = "In order, without the hero's own tile."},
  {.name = "area", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_answer, area), .flags = SPN_VALUE_SPAN},
  {.name = "lines", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_phrase), .offset = offsetof(spn_answer, lines), .flags = SPN_VALUE_SPAN, .shape = &phrase},
  {.name = "matchup", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_matchup), .offset = offsetof(spn_answer, matchup), .shape = &matchup},
  {.name = "chain", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_answer, chain), .flags = SPN_VALUE_SPAN, .doc = "Since 1.1, in a preview: the tiles that would catch, conduct or be fallen into, and about how many hit points that would cost the enemies in sight. `lines` says it in words."},
  {.name = "chain_harm", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_answer, chain_harm)},
};
inline constexpr spn_shape answer{.name = "spn_answer", .size = sizeof(spn_answer), .fields = {answer_fields, 9}};

inline constexpr spn_value window_view_parameters[]{
  {.name = "seat", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)},
  {.name = "parts", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint32_t), .flags = SPN_VALUE_BITS, .shape = &view_map_flags},
};
inline constexpr spn_value window_ask_parameters[]{
  {.name = "seat", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)},
  {.name = "question", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_question), .flags = SPN_VALUE_POINTER, .shape = &question},
};
inline constexpr spn_slot window_slots[]{
  {.name = "view", .offset = offsetof(spn_window, view), .result = {.name = "result", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_view), .flags = SPN_VALUE_NULLABLE | SPN_VALUE_POINTER, .shape = &view}, .parameters = {window_view_parameters, 2}},
  {.name = "ask", .offset = offsetof(spn_window, ask), .result = {.name = "result", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_answer), .flags = SPN_VALUE_NULLABLE | SPN_VALUE_POINTER, .shape = &answer}, .parameters = {window_ask_parameters, 2}},
};
inline constexpr spn_shape window{.name = "spn_window", .size = sizeof(spn_window), .slots = {window_slots, 2}, .doc = "The service that the host turns to when a seat looks or asks. Neither may change state: a draw, a spawn or a destroy fails the world."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_asset*) { return &spn::shapes::asset; }
constexpr const spn_shape* spn_shape_of(const spn_topic*) { return &spn::shapes::topic; }
constexpr const spn_shape* spn_shape_of(const spn_question*) { return &spn::shapes::question; }
constexpr const spn_shape* spn_shape_of(const spn_outcome*) { return &spn::shapes::outcome; }
constexpr const spn_shape* spn_shape_of(const spn_mark*) { return &spn::shapes::mark; }
constexpr const spn_shape* spn_shape_of(const spn_gauge*) { return &spn::shapes::gauge; }
constexpr const spn_shape* spn_shape_of(const spn_badge*) { return &spn::shapes::badge; }
constexpr const spn_shape* spn_shape_of(const spn_goal*) { return &spn::shapes::goal; }
constexpr const spn_shape* spn_shape_of(const spn_belonging*) { return &spn::shapes::belonging; }
constexpr const spn_shape* spn_shape_of(const spn_aim*) { return &spn::shapes::aim; }
constexpr const spn_shape* spn_shape_of(const spn_offer*) { return &spn::shapes::offer; }
constexpr const spn_shape* spn_shape_of(const spn_landmark*) { return &spn::shapes::landmark; }
constexpr const spn_shape* spn_shape_of(const spn_layer*) { return &spn::shapes::layer; }
constexpr const spn_shape* spn_shape_of(const spn_sighting*) { return &spn::shapes::sighting; }
constexpr const spn_shape* spn_shape_of(const spn_cue*) { return &spn::shapes::cue; }
constexpr const spn_shape* spn_shape_of(const spn_view*) { return &spn::shapes::view; }
constexpr const spn_shape* spn_shape_of(const spn_matchup*) { return &spn::shapes::matchup; }
constexpr const spn_shape* spn_shape_of(const spn_answer*) { return &spn::shapes::answer; }
constexpr const spn_shape* spn_shape_of(const spn_window*) { return &spn::shapes::window; }
// NOLINTEND
