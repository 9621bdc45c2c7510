// Map mechanics, telegraphs and meters. mechanics.h says what each call promises.
#pragma once

#include <spinneret/mechanics.h>

#include <spinneret/shapes/mechanics.hpp>
#include <spinneret/source.hpp>
#include <spinneret/views.hpp>

namespace spn {

using Beat = spn_beat;
using Bounty = spn_bounty;
using Mechanism = spn_mechanism;
using Omen = spn_omen;
using Telegraph = spn_telegraph;
using Wear = spn_wear;
using Working = spn_working;

template <>
inline constexpr const char* name_of<Mechanism> = SPN_MECHANISM;
template <>
inline constexpr const char* name_of<Telegraph> = SPN_TELEGRAPH;
template <>
inline constexpr const char* name_of<Working> = SPN_WORKINGS;
template <>
inline constexpr const char* name_of<spn_mechanics> = SPN_MECHANICS;

class Mechanics : public Service<spn_mechanics> {
 public:
  using Service::Service;

  Entity find(Row mechanic, Entity map, Point at = {}) const {
    return call<&spn_mechanics::find>(mechanic, map, at);
  }

  // The rest is generated from mechanics.h.
  int32_t turns(int32_t milliseconds) const { return call<&spn_mechanics::turns>(milliseconds); }
  int32_t tiles(int32_t metres) const { return call<&spn_mechanics::tiles>(metres); }
  void start(Row mechanic, Entity map) const { call<&spn_mechanics::start>(mechanic, map); }
  bool force(Entity mechanism) const { return call<&spn_mechanics::force>(mechanism); }
  void finish(Entity mechanism) const { call<&spn_mechanics::finish>(mechanism); }
  void meet(Entity mechanism, Entity hero) const { call<&spn_mechanics::meet>(mechanism, hero); }
  Entity warn(const Omen& omen) const { return call<&spn_mechanics::warn>(&omen); }
  int32_t wear(const Wear& wear) const { return call<&spn_mechanics::wear>(&wear); }
  void reward(const Bounty& bounty, Entity map, Point at) const {
    call<&spn_mechanics::reward>(&bounty, map, at);
  }
  int32_t meter(Entity hero, Row mechanic) const {
    return call<&spn_mechanics::meter>(hero, mechanic);
  }
  void set_meter(Entity hero, Row mechanic, int32_t thousandths) const {
    call<&spn_mechanics::set_meter>(hero, mechanic, thousandths);
  }
  Entity nearest_hero(Entity map, Point at, int32_t metres) const {
    return call<&spn_mechanics::nearest_hero>(map, at, metres);
  }
  std::span<const Entity> nearest_sites(Entity mechanism) const {
    return span(call<&spn_mechanics::nearest_sites>(mechanism));
  }
};

inline void describe(Fields<Bounty>& field) {
  field(&Bounty::metres, "metres", "Every hero this near is paid").range(0, 10'000).required();
  field(&Bounty::level_percent, "level_percent", "Of each one's level bar").range(0, 100);
  field(&Bounty::gold, "gold", "For each").range(0, 1'000'000);
  field(&Bounty::loot, "loot", "Rolled for each, and reserved for them").of("lots");
  field(&Bounty::message, "message", "Told to each, with the gold as its amount").of("messages");
}

}  // namespace spn
