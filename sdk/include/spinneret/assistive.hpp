// Buttons, and the log as text. assistive.h says what each call promises.
#pragma once

#include <spinneret/assistive.h>

#include <spinneret/display.hpp>
#include <spinneret/shapes/assistive.hpp>

namespace spn {

using Expectation = spn_expectation;

template <>
inline constexpr const char* name_of<spn_assistive_display> = SPN_ASSISTIVE_DISPLAY;

class AssistiveDisplay : public Service<spn_assistive_display> {
 public:
  using Service::Service;

  // The rest is generated from assistive.h.
  void offer(spn_buttons buttons, Expectation expectation) const {
    call<&spn_assistive_display::offer>(buttons, expectation);
  }
  void announce(const char* line) const { call<&spn_assistive_display::announce>(line); }
};

}  // namespace spn
