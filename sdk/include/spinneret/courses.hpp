// Many commands for one message. courses.h says what each call promises.
#pragma once

#include <spinneret/courses.h>

#include <spinneret/shapes/courses.hpp>
#include <spinneret/view.hpp>

namespace spn {

using Course = spn_course;
using CourseNews = spn_course_news;

template <>
inline constexpr const char* name_of<spn_courses> = SPN_COURSES;

class Courses : public Service<spn_courses> {
 public:
  using Service::Service;

  // The rest is generated from courses.h.
  void entrust(const spn_course_keeper& course_keeper) const {
    call<&spn_courses::entrust>(&course_keeper);
  }
};

}  // namespace spn
