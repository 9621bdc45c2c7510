// Generated from prose.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/prose.h>
#include <spinneret/shapes/look.hpp>

namespace spn::shapes {

inline constexpr spn_constant article_constants[]{
  {"bare", SPN_BARE},
  {"indefinite", SPN_INDEFINITE},
  {"definite", SPN_DEFINITE},
};
inline constexpr spn_shape article{.name = "spn_article", .size = sizeof(spn_article), .constants = {article_constants, 3}};

inline constexpr spn_value prose_name_parameters[]{
  {.name = "noun", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_noun), .flags = SPN_VALUE_POINTER, .shape = &noun},
  {.name = "article", .kind = SPN_VALUE_ENUM, .size = sizeof(spn_article), .shape = &article},
};
inline constexpr spn_value prose_say_parameters[]{
  {.name = "phrase", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_phrase), .flags = SPN_VALUE_POINTER, .shape = &phrase},
};
inline constexpr spn_slot prose_slots[]{
  {.name = "name", .offset = offsetof(spn_prose, name), .result = {.name = "result", .kind = SPN_VALUE_STRING, .size = sizeof(void*)}, .parameters = {prose_name_parameters, 2}},
  {.name = "say", .offset = offsetof(spn_prose, say), .result = {.name = "result", .kind = SPN_VALUE_STRING, .size = sizeof(void*)}, .parameters = {prose_say_parameters, 1}},
};
inline constexpr spn_shape prose{.name = "spn_prose", .size = sizeof(spn_prose), .slots = {prose_slots, 2}, .doc = "A cosmetic service that puts a view's nouns and phrases into words. What it returns is free of control characters, and lasts until the next call."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_article*) { return &spn::shapes::article; }
constexpr const spn_shape* spn_shape_of(const spn_prose*) { return &spn::shapes::prose; }
// NOLINTEND
