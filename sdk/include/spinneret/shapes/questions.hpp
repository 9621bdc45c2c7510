// Generated from questions.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/questions.h>

namespace spn::shapes {

inline constexpr spn_value asking_fields[]{
  {.name = "hero", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_asking, hero)},
  {.name = "question", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_asking, question), .of = "questions"},
  {.name = "speaker", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_asking, speaker), .doc = "May be nobody. It is the bearer of the answer's effects."},
};
inline constexpr spn_shape asking{.name = "spn_asking", .size = sizeof(spn_asking), .fields = {asking_fields, 3}};

inline constexpr spn_value questions_ask_parameters[]{
  {.name = "asking", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_asking), .flags = SPN_VALUE_POINTER, .shape = &asking},
};
inline constexpr spn_value questions_open_parameters[]{
  {.name = "hero", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "question", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .of = "questions"},
};
inline constexpr spn_slot questions_slots[]{
  {.name = "ask", .offset = offsetof(spn_questions, ask), .result = {.name = "result", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)}, .parameters = {questions_ask_parameters, 1}, .doc = "False if it is no hero, or has too many questions open."},
  {.name = "open", .offset = offsetof(spn_questions, open), .result = {.name = "result", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)}, .parameters = {questions_open_parameters, 2}, .doc = "How many."},
};
inline constexpr spn_shape questions{.name = "spn_questions", .size = sizeof(spn_questions), .slots = {questions_slots, 2}, .doc = "Putting a choice to a hero: rows of table \"questions\". The world does not wait for the answer, which is a command of the action \"answer\" and takes no time. A view shows the hero's first open question as a goal of that action, whose means is the question and whose subject is the speaker. Each choice is an offer. So is leaving, where that is allowed: its choice is the question itself."};

inline constexpr spn_value on_answered_fields[]{
  {.name = "hero", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_on_answered, hero)},
  {.name = "question", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_on_answered, question), .of = "questions"},
  {.name = "choice", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_on_answered, choice), .of = "choices", .doc = "None if it chose a belonging,"},
  {.name = "item", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_on_answered, item), .doc = "which is this."},
};
inline constexpr spn_shape on_answered{.name = "spn_on_answered", .size = sizeof(spn_on_answered), .fields = {on_answered_fields, 4}, .doc = "A hero has answered, and paid. The effects of the choice come next."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_asking*) { return &spn::shapes::asking; }
constexpr const spn_shape* spn_shape_of(const spn_questions*) { return &spn::shapes::questions; }
constexpr const spn_shape* spn_shape_of(const spn_on_answered*) { return &spn::shapes::on_answered; }
// NOLINTEND
