// Generated from rewards.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/rewards.h>

namespace spn::shapes {

inline constexpr spn_value reward_fields[]{
  {.name = "experience", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_reward, experience)},
  {.name = "level_share", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_reward, level_share), .doc = "Percent of the hero's present level bar: at least 1 experience."},
  {.name = "gold", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_reward, gold), .doc = "It scores too."},
  {.name = "score", .kind = SPN_VALUE_SIGNED, .size = sizeof(int64_t), .offset = offsetof(spn_reward, score)},
};
inline constexpr spn_shape reward{.name = "spn_reward", .size = sizeof(spn_reward), .fields = {reward_fields, 4}, .doc = "Amounts below zero count as zero. Totals stop at their limits."};

inline constexpr spn_value rewards_award_parameters[]{
  {.name = "hero", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "reward", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_reward), .flags = SPN_VALUE_POINTER, .shape = &reward},
};
inline constexpr spn_value rewards_spend_parameters[]{
  {.name = "hero", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "gold", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)},
};
inline constexpr spn_slot rewards_slots[]{
  {.name = "award", .offset = offsetof(spn_rewards, award), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {rewards_award_parameters, 2}, .doc = "Does nothing for whoever is not a hero still playing."},
  {.name = "spend", .offset = offsetof(spn_rewards, spend), .result = {.name = "result", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)}, .parameters = {rewards_spend_parameters, 2}, .doc = "False, with nothing changed, if the hero has too little."},
};
inline constexpr spn_shape rewards{.name = "spn_rewards", .size = sizeof(spn_rewards), .slots = {rewards_slots, 2}, .doc = "Experience, gold and score. A kill is worth the victim's stat \"experience\" to whoever the harm's source names. A hero's level and score are in spn_hero."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_reward*) { return &spn::shapes::reward; }
constexpr const spn_shape* spn_shape_of(const spn_rewards*) { return &spn::shapes::rewards; }
// NOLINTEND
