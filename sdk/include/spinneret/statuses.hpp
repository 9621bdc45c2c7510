// Conditions that last some turns. statuses.h says what each call promises.
#pragma once

#include <spinneret/statuses.h>

#include <spinneret/context.hpp>
#include <spinneret/shapes/statuses.hpp>
#include <spinneret/source.hpp>

namespace spn {

using Affliction = spn_affliction;

template <>
inline constexpr const char* name_of<spn_statuses> = SPN_STATUSES;

class Statuses : public Service<spn_statuses> {
 public:
  using Service::Service;

  // The rest is generated from statuses.h.
  bool apply(const Affliction& affliction) const { return call<&spn_statuses::apply>(&affliction); }
  void end(Entity entity, Row status) const { call<&spn_statuses::end>(entity, status); }
  int32_t turns_left(Entity entity, Row status) const {
    return call<&spn_statuses::turns_left>(entity, status);
  }
  Row newest(Entity entity) const { return call<&spn_statuses::newest>(entity); }
  bool struggle(Entity entity) const { return call<&spn_statuses::struggle>(entity); }
};

}  // namespace spn
