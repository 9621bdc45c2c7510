// What a monster has in mind. ai.h says what each call promises.
#pragma once

#include <spinneret/ai.h>

#include <spinneret/grid.hpp>
#include <spinneret/shapes/ai.hpp>
#include <spinneret/turns.hpp>

namespace spn {

using Follower = spn_follower;
using Incitement = spn_incitement;
using Intent = spn_intent;

template <>
inline constexpr const char* name_of<Follower> = SPN_FOLLOWER;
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

// Of a creature's kind and of the creature. Either may be null.
constexpr bool is_following(const Follower* kind, const Creature* creature) {
  return kind != nullptr && kind->follower && creature != nullptr &&
         creature->side == SPN_SIDE_HEROES;
}

}  // namespace spn
