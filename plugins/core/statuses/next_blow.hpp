#pragma once

#include <spinneret/combat.hpp>
#include <spinneret/statuses.hpp>

#include "hooks.hpp"

namespace spn::statuses {

struct NextBlow {
  EffectList on_next_blow{};

  static constexpr auto type_name = "next_blow";
  static void describe(Fields<NextBlow>& field) {
    field(&NextBlow::on_next_blow, "on_next_blow",
          "On the next victim of a melee hit, which ends it")
        .of(SPN_VERBS)
        .was("scrolls:on_next_blow");
  }
};

// Statuses that wait on a creature's hands for its next blow.
class NextBlowHooks : public Rules {
 public:
  explicit NextBlowHooks(const Context& context) : Rules(context) {
    on<&NextBlowHooks::spend_on_hit>("spend a status on a blow");
  }

  static void declare(Declarations& declare) { declare.facet<NextBlow>("statuses"); }

 private:
  void spend_on_hit(const OnHit& hit) const {
    const auto spend = [&](Row status) {
      if (statuses_.turns_left(hit.attacker, status) == 0) return false;
      statuses_.end(hit.attacker, status);
      return true;
    };
    if (hit.melee) hooks_.run_if(spend, hit.attacker, hit.victim);
  }

  Hooks hooks_{*this, "statuses", &NextBlow::on_next_blow};
  Statuses statuses_{*this};
};

}  // namespace spn::statuses
