// Where creatures and things may come down. landing.h says what each call promises.
#pragma once

#include <spinneret/landing.h>

#include <spinneret/grid.hpp>
#include <spinneret/shapes/landing.hpp>

namespace spn {

template <>
inline constexpr const char* name_of<spn_landing> = SPN_LANDING;

class Landing : public Service<spn_landing> {
 public:
  using Service::Service;

  // The rest is generated from landing.h.
  bool allows(Entity creature, Point to) const { return call<&spn_landing::allows>(creature, to); }
  Point resting_place(Position position) const {
    return call<&spn_landing::resting_place>(position);
  }
  bool is_only_way(Position position) const { return call<&spn_landing::is_only_way>(position); }
};

}  // namespace spn
