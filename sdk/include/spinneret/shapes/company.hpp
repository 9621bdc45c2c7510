// Generated from company.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/company.h>
#include <spinneret/contract.h>

namespace spn::shapes {

inline constexpr spn_value companion_fields[]{
  {.name = "name", .kind = SPN_VALUE_STRING, .size = sizeof(void*), .offset = offsetof(spn_companion, name)},
  {.name = "health", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_companion, health), .doc = "Percent; 0 once its run is over."},
  {.name = "away", .kind = SPN_VALUE_BOOL, .size = sizeof(bool), .offset = offsetof(spn_companion, away), .doc = "Its player has dropped out."},
};
inline constexpr spn_shape companion{.name = "spn_companion", .size = sizeof(spn_companion), .fields = {companion_fields, 3}};

inline constexpr spn_value party_fields[]{
  {.name = "descriptor", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_party, descriptor), .doc = "When this file descriptor can be read there is news: `step` and `watch` then return at once if they are only waiting for a key."},
  {.name = "companions", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_companion), .offset = offsetof(spn_party, companions), .flags = SPN_VALUE_SPAN, .shape = &companion, .doc = "The others."},
  {.name = "prompt", .kind = SPN_VALUE_STRING, .size = sizeof(void*), .offset = offsetof(spn_party, prompt), .doc = "Who is being waited for, or \"\"."},
  {.name = "urgent", .kind = SPN_VALUE_BOOL, .size = sizeof(bool), .offset = offsetof(spn_party, urgent), .doc = "It is this seat's player."},
};
inline constexpr spn_shape party{.name = "spn_party", .size = sizeof(spn_party), .fields = {party_fields, 4}, .doc = "The interface copies all of it. Its text may be anything."};

inline constexpr spn_value company_show_parameters[]{
  {.name = "party", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_party), .flags = SPN_VALUE_POINTER, .shape = &party},
};
inline constexpr spn_slot company_slots[]{
  {.name = "show", .offset = offsetof(spn_company, show), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {company_show_parameters, 1}, .doc = "From the first call on, the player can chat."},
  {.name = "take_speech", .offset = offsetof(spn_company, take_speech), .result = {.name = "result", .kind = SPN_VALUE_STRING, .size = sizeof(void*), .flags = SPN_VALUE_NULLABLE}, .doc = "What the player has said since the last call, or NULL. Lasts until the next."},
};
inline constexpr spn_shape company{.name = "spn_company", .size = sizeof(spn_company), .slots = {company_slots, 2}, .doc = "The interface's front services for a game that other people are playing too."};

inline constexpr spn_value news_source_fields[]{
  {.name = "self", .kind = SPN_VALUE_HANDLE, .size = sizeof(void*), .offset = offsetof(spn_news_source, self)},
};
inline constexpr spn_slot news_source_slots[]{
  {.name = "fetch", .offset = offsetof(spn_news_source, fetch), .result = {.name = "result", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)}, .doc = "Brings the seat's view up to date, and may call `show` above and the interface's `notify`. False once no more news can come."},
};
inline constexpr spn_shape news_source{.name = "spn_news_source", .size = sizeof(spn_news_source), .fields = {news_source_fields, 1}, .slots = {news_source_slots, 1}};

inline constexpr spn_value live_screens_follow_parameters[]{
  {.name = "news_source", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_news_source), .flags = SPN_VALUE_POINTER, .shape = &news_source},
};
inline constexpr spn_slot live_screens_slots[]{
  {.name = "follow", .offset = offsetof(spn_live_screens, follow), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {live_screens_follow_parameters, 1}, .doc = "The source is copied. `step` fetches from it whenever such a screen is open."},
};
inline constexpr spn_shape live_screens{.name = "spn_live_screens", .size = sizeof(spn_live_screens), .slots = {live_screens_slots, 1}, .doc = "An interface that has this service keeps its menus, prompts and cursors up to date."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_companion*) { return &spn::shapes::companion; }
constexpr const spn_shape* spn_shape_of(const spn_party*) { return &spn::shapes::party; }
constexpr const spn_shape* spn_shape_of(const spn_company*) { return &spn::shapes::company; }
constexpr const spn_shape* spn_shape_of(const spn_news_source*) { return &spn::shapes::news_source; }
constexpr const spn_shape* spn_shape_of(const spn_live_screens*) { return &spn::shapes::live_screens; }
// NOLINTEND
