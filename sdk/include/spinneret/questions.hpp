// Putting a choice to a hero. questions.h says what each call promises.
#pragma once

#include <spinneret/questions.h>

#include <spinneret/rules.hpp>
#include <spinneret/shapes/questions.hpp>

namespace spn {

using Asking = spn_asking;
using OnAnswered = spn_on_answered;

template <>
inline constexpr const char* name_of<OnAnswered> = SPN_ON_ANSWERED;
template <>
inline constexpr const char* name_of<spn_questions> = SPN_QUESTIONS;

class Questions : public Service<spn_questions> {
 public:
  using Service::Service;

  // The rest is generated from questions.h.
  bool ask(const Asking& asking) const { return call<&spn_questions::ask>(&asking); }
  int32_t open(Entity hero, Row question) const {
    return call<&spn_questions::open>(hero, question);
  }
};

}  // namespace spn
