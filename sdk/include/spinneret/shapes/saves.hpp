// Generated from saves.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/saves.h>

namespace spn::shapes {

inline constexpr spn_value saved_party_fields[]{
  {.name = "snapshot", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint8_t), .offset = offsetof(spn_saved_party, snapshot), .flags = SPN_VALUE_SPAN},
  {.name = "notes", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint8_t), .offset = offsetof(spn_saved_party, notes), .flags = SPN_VALUE_SPAN},
  {.name = "path", .kind = SPN_VALUE_STRING, .size = sizeof(void*), .offset = offsetof(spn_saved_party, path), .doc = "Of the save."},
};
inline constexpr spn_shape saved_party{.name = "spn_saved_party", .size = sizeof(spn_saved_party), .fields = {saved_party_fields, 3}, .doc = "Each is empty if there is none. They last until the next call."};

inline constexpr spn_constant keeping_constants[]{
  {"up", SPN_KEEP_UP},
  {"now", SPN_KEEP_NOW},
  {"ended", SPN_KEEP_ENDED},
};
inline constexpr spn_shape keeping{.name = "spn_keeping", .size = sizeof(spn_keeping), .constants = {keeping_constants, 3}};

inline constexpr spn_value saves_open_parameters[]{
  {.name = "name", .kind = SPN_VALUE_STRING, .size = sizeof(void*)},
  {.name = "found", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_saved_party), .flags = SPN_VALUE_OUT | SPN_VALUE_POINTER, .shape = &saved_party},
};
inline constexpr spn_value saves_follow_parameters[]{
  {.name = "world", .kind = SPN_VALUE_HANDLE, .size = sizeof(void*), .of = "spn_world"},
};
inline constexpr spn_value saves_keep_parameters[]{
  {.name = "keeping", .kind = SPN_VALUE_ENUM, .size = sizeof(spn_keeping), .shape = &keeping},
};
inline constexpr spn_value saves_write_notes_parameters[]{
  {.name = "bytes", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint8_t), .flags = SPN_VALUE_SPAN},
};
inline constexpr spn_slot saves_slots[]{
  {.name = "open", .offset = offsetof(spn_saves, open), .result = {.name = "result", .kind = SPN_VALUE_STRING, .size = sizeof(void*), .flags = SPN_VALUE_NULLABLE}, .parameters = {saves_open_parameters, 2}, .doc = "Takes the files of that name, which no other game can until `close`. One party at a time."},
  {.name = "follow", .offset = offsetof(spn_saves, follow), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {saves_follow_parameters, 1}, .doc = "Once: the world made from that snapshot, or a new one if there was none."},
  {.name = "keep", .offset = offsetof(spn_saves, keep), .result = {.name = "result", .kind = SPN_VALUE_STRING, .size = sizeof(void*), .flags = SPN_VALUE_NULLABLE}, .parameters = {saves_keep_parameters, 1}, .doc = "Between commands. A failed world is only recorded."},
  {.name = "write_notes", .offset = offsetof(spn_saves, write_notes), .result = {.name = "result", .kind = SPN_VALUE_STRING, .size = sizeof(void*), .flags = SPN_VALUE_NULLABLE}, .parameters = {saves_write_notes_parameters, 1}, .doc = "Whatever else the caller must keep with the save. Only this user can read it."},
  {.name = "close", .offset = offsetof(spn_saves, close), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .doc = "Before the world is destroyed."},
};
inline constexpr spn_shape saves{.name = "spn_saves", .size = sizeof(spn_saves), .slots = {saves_slots, 5}, .doc = "A tool service that keeps a party's world safe on the disk, and recorded, just as a lone hero's is. Each function that returns text returns what went wrong, until the next call; or NULL."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_saved_party*) { return &spn::shapes::saved_party; }
constexpr const spn_shape* spn_shape_of(const spn_keeping*) { return &spn::shapes::keeping; }
constexpr const spn_shape* spn_shape_of(const spn_saves*) { return &spn::shapes::saves; }
// NOLINTEND
