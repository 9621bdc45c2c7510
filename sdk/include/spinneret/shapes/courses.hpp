// Generated from courses.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/courses.h>
#include <spinneret/shapes/seat.hpp>
#include <spinneret/shapes/view.hpp>

namespace spn::shapes {

inline constexpr spn_constant steering_constants[]{
  {"step", SPN_STEER_STEP},
  {"still", SPN_STEER_STILL},
  {"run", SPN_STEER_RUN},
  {"way", SPN_STEER_WAY},
};
inline constexpr spn_shape steering{.name = "spn_steering", .size = sizeof(spn_steering), .constants = {steering_constants, 4}};

inline constexpr spn_value course_fields[]{
  {.name = "steering", .kind = SPN_VALUE_ENUM, .size = sizeof(spn_steering), .offset = offsetof(spn_course, steering), .shape = &steering},
  {.name = "command", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_command), .offset = offsetof(spn_course, command), .shape = &command},
  {.name = "direction", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_course, direction)},
  {.name = "way", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_question), .offset = offsetof(spn_course, way), .shape = &question},
  {.name = "most", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_course, most), .doc = "Commands."},
};
inline constexpr spn_shape course{.name = "spn_course", .size = sizeof(spn_course), .fields = {course_fields, 5}};

inline constexpr spn_value course_news_fields[]{
  {.name = "under_way", .kind = SPN_VALUE_BOOL, .size = sizeof(bool), .offset = offsetof(spn_course_news, under_way), .doc = "Some have not ended."},
  {.name = "given", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_course_news, given), .doc = "Commands that were accepted."},
  {.name = "dropped", .kind = SPN_VALUE_BOOL, .size = sizeof(bool), .offset = offsetof(spn_course_news, dropped), .doc = "One did not begin, as its player had something to see or to confirm first."},
  {.name = "refusal", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_course_news, refusal), .of = "messages", .doc = "Why the rules would not let one begin, or SPN_NO_ROW."},
};
inline constexpr spn_shape course_news{.name = "spn_course_news", .size = sizeof(spn_course_news), .fields = {course_news_fields, 4}, .doc = "Of the courses that have ended, as far as the view shows, since this was last asked for."};

inline constexpr spn_value course_keeper_set_parameters[]{
  {.name = "course", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_course), .flags = SPN_VALUE_POINTER, .shape = &course},
};
inline constexpr spn_value course_keeper_fields[]{
  {.name = "self", .kind = SPN_VALUE_HANDLE, .size = sizeof(void*), .offset = offsetof(spn_course_keeper, self)},
};
inline constexpr spn_slot course_keeper_slots[]{
  {.name = "set", .offset = offsetof(spn_course_keeper, set), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {course_keeper_set_parameters, 1}, .doc = "Returns at once. It ends any course before it, as a submitted command does."},
  {.name = "halt", .offset = offsetof(spn_course_keeper, halt), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .doc = "Returns at once."},
  {.name = "settle", .offset = offsetof(spn_course_keeper, settle), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .doc = "Returns when all have ended. The view is then up to date."},
  {.name = "news", .offset = offsetof(spn_course_keeper, news), .result = {.name = "result", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_course_news), .shape = &course_news}},
};
inline constexpr spn_shape course_keeper{.name = "spn_course_keeper", .size = sizeof(spn_course_keeper), .fields = {course_keeper_fields, 1}, .slots = {course_keeper_slots, 4}};

inline constexpr spn_value courses_entrust_parameters[]{
  {.name = "course_keeper", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_course_keeper), .flags = SPN_VALUE_POINTER, .shape = &course_keeper},
};
inline constexpr spn_slot courses_slots[]{
  {.name = "entrust", .offset = offsetof(spn_courses, entrust), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {courses_entrust_parameters, 1}, .doc = "The keeper is copied."},
};
inline constexpr spn_shape courses{.name = "spn_courses", .size = sizeof(spn_courses), .slots = {courses_slots, 1}, .doc = "An interface that has this service need not wait for the reply to each step."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_steering*) { return &spn::shapes::steering; }
constexpr const spn_shape* spn_shape_of(const spn_course*) { return &spn::shapes::course; }
constexpr const spn_shape* spn_shape_of(const spn_course_news*) { return &spn::shapes::course_news; }
constexpr const spn_shape* spn_shape_of(const spn_course_keeper*) { return &spn::shapes::course_keeper; }
constexpr const spn_shape* spn_shape_of(const spn_courses*) { return &spn::shapes::courses; }
// NOLINTEND
