// What a monster has in mind. ai.h says what each call promises.
#pragma once

#include <spinneret/ai.h>

#include <spinneret/shapes/ai.hpp>
#include <spinneret/turns.hpp>

namespace spn {

using Incitement = spn_incitement;
using Intent = spn_intent;

template <>
inline constexpr const char* name_of<Intent> = SPN_INTENT;
template <>
inline constexpr const char* name_of<spn_mind> = SPN_MIND;

class Mind : public Service<spn_mind> {
 public:
  using Service::Service;

  // The rest is generated from ai.h.
  Ticks act(Entity creature) const { return call<&spn_mind::act>(creature); }
  void incite(const Incitement& incitement) const { call<&spn_mind::incite>(&incitement); }
  void calm(Entity monster) const { call<&spn_mind::calm>(monster); }
};

}  // namespace spn
