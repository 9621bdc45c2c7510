// Generated from look.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/look.h>

namespace spn::shapes {

inline constexpr spn_constant noun_you_flags_constants[]{
  {"you", SPN_NOUN_YOU},
  {"unseen", SPN_NOUN_UNSEEN},
  {"plus_known", SPN_NOUN_PLUS_KNOWN},
  {"charges_known", SPN_NOUN_CHARGES_KNOWN},
  {"cursed", SPN_NOUN_CURSED},
  {"elite", SPN_NOUN_ELITE},
  {"unidentified", SPN_NOUN_UNIDENTIFIED},
};
inline constexpr spn_shape noun_you_flags{.name = "noun_you_flags", .constants = {noun_you_flags_constants, 7}};

inline constexpr spn_value noun_fields[]{
  {.name = "look", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_noun, look)},
  {.name = "count", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_noun, count)},
  {.name = "plus", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_noun, plus)},
  {.name = "charges", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_noun, charges)},
  {.name = "flags", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint32_t), .offset = offsetof(spn_noun, flags), .flags = SPN_VALUE_BITS, .shape = &noun_you_flags},
};
inline constexpr spn_shape noun{.name = "spn_noun", .size = sizeof(spn_noun), .fields = {noun_fields, 5}, .doc = "A thing as one hero knew it at one moment. All zeroes is nothing at all."};

inline constexpr spn_value phrase_fields[]{
  {.name = "message", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_phrase, message), .of = "messages"},
  {.name = "subject", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_noun), .offset = offsetof(spn_phrase, subject), .shape = &noun},
  {.name = "object", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_noun), .offset = offsetof(spn_phrase, object), .shape = &noun},
  {.name = "means", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_noun), .offset = offsetof(spn_phrase, means), .shape = &noun},
  {.name = "amount", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_phrase, amount)},
  {.name = "total", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_phrase, total)},
};
inline constexpr spn_shape phrase{.name = "spn_phrase", .size = sizeof(spn_phrase), .fields = {phrase_fields, 6}, .doc = "A sentence not yet put into words."};

inline constexpr spn_constant colour_constants[]{
  {"black", SPN_BLACK},
  {"red", SPN_RED},
  {"green", SPN_GREEN},
  {"brown", SPN_BROWN},
  {"blue", SPN_BLUE},
  {"magenta", SPN_MAGENTA},
  {"cyan", SPN_CYAN},
  {"grey", SPN_GREY},
  {"dark_grey", SPN_DARK_GREY},
  {"bright_red", SPN_BRIGHT_RED},
  {"bright_green", SPN_BRIGHT_GREEN},
  {"yellow", SPN_YELLOW},
  {"bright_blue", SPN_BRIGHT_BLUE},
  {"bright_magenta", SPN_BRIGHT_MAGENTA},
  {"bright_cyan", SPN_BRIGHT_CYAN},
  {"white", SPN_WHITE},
};
inline constexpr spn_shape colour{.name = "spn_colour", .size = sizeof(spn_colour), .constants = {colour_constants, 16}};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_noun*) { return &spn::shapes::noun; }
constexpr const spn_shape* spn_shape_of(const spn_phrase*) { return &spn::shapes::phrase; }
constexpr const spn_shape* spn_shape_of(const spn_colour*) { return &spn::shapes::colour; }
// NOLINTEND
