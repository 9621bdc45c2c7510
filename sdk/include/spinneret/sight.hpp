// Who sees what. sight.h says what each call promises.
#pragma once

#include <spinneret/sight.h>

#include <spinneret/shapes/sight.hpp>
#include <spinneret/tiles.hpp>

namespace spn {

using FieldOfView = spn_field_of_view;

template <>
inline constexpr const char* name_of<spn_sight> = SPN_SIGHT;

class Sight : public Service<spn_sight> {
 public:
  using Service::Service;

  // The rest is generated from sight.h.
  const FieldOfView& field(Entity viewer) const { return given(call<&spn_sight::field>(viewer)); }
  bool perceives(Entity viewer, Entity target) const {
    return call<&spn_sight::perceives>(viewer, target);
  }
};

}  // namespace spn
