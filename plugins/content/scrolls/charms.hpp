#pragma once

#include <spinneret/combat.hpp>
#include <spinneret/statuses.hpp>

#include "hooks.hpp"

namespace spn::scrolls {

struct Charm {
  EffectList on_next_blow{};

  static constexpr auto type_name = "charm";
  static void describe(Fields<Charm>& field) {
    field(&Charm::on_next_blow, "on_next_blow", "On the next victim of a melee hit, which ends it")
        .of(SPN_VERBS);
  }
};

// Statuses that wait on a creature's hands for its next blow.
class Charms : public Rules {
 public:
  explicit Charms(const Context& context) : Rules(context) {
    on<&Charms::discharge>("spend a charm on a blow");
  }

  static void declare(Declarations& declare) { declare.facet<Charm>("statuses"); }

 private:
  void discharge(const OnHit& hit) const {
    const auto spend = [&](Row status) {
      if (statuses_.turns_left(hit.attacker, status) == 0) return false;
      statuses_.end(hit.attacker, status);
      return true;
    };
    if (hit.melee) charms_.run_if(spend, hit.attacker, hit.victim);
  }

  Hooks charms_{*this, "statuses", &Charm::on_next_blow};
  Statuses statuses_{*this};
};

}  // namespace spn::scrolls
