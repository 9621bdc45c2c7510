// Experience, gold and score. rewards.h says what each call promises.
#pragma once

#include <spinneret/rewards.h>

#include <spinneret/context.hpp>
#include <spinneret/shapes/rewards.hpp>

namespace spn {

using KillTally = spn_kill_tally;
using Progress = spn_progress;
using Reward = spn_reward;

template <>
inline constexpr const char* name_of<KillTally> = SPN_KILL_TALLY;
template <>
inline constexpr const char* name_of<Progress> = SPN_PROGRESS;
template <>
inline constexpr const char* name_of<spn_rewards> = SPN_REWARDS;

class Rewards : public Service<spn_rewards> {
 public:
  using Service::Service;

  // The rest is generated from rewards.h.
  void award(Entity hero, const Reward& reward) const { call<&spn_rewards::award>(hero, &reward); }
  bool spend(Entity hero, int32_t gold) const { return call<&spn_rewards::spend>(hero, gold); }
};

}  // namespace spn
