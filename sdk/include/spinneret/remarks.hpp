// Free text on the screen. remarks.h says what each call promises.
#pragma once

#include <spinneret/remarks.h>

#include <spinneret/context.hpp>
#include <spinneret/shapes/remarks.hpp>

namespace spn {

template <>
inline constexpr const char* name_of<spn_remarks> = SPN_REMARKS;

class Remarks : public Service<spn_remarks> {
 public:
  using Service::Service;

  // The rest is generated from remarks.h.
  void say(const char* line) const { call<&spn_remarks::say>(line); }
};

}  // namespace spn
