// Steps and melee. walking.h says what each call promises.
#pragma once

#include <spinneret/walking.h>

#include <spinneret/shapes/walking.hpp>
#include <spinneret/turns.hpp>

namespace spn {

template <>
inline constexpr const char* name_of<spn_walking> = SPN_WALKING;

class Walking : public Service<spn_walking> {
 public:
  using Service::Service;

  // The rest is generated from walking.h.
  Ticks step(Entity creature, Point to) const { return call<&spn_walking::step>(creature, to); }
};

}  // namespace spn
