#pragma once

#include <spinneret/combat.hpp>
#include <spinneret/effects.hpp>
#include <spinneret/statuses.hpp>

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
    std::erase_if(waiting_, [&](Row status) { return charms_.find(status) == nullptr; });
  }

  static void declare(Declarations& declare) { declare.facet<Charm>("statuses"); }

 private:
  void discharge(const OnHit& hit) {
    if (!hit.melee) return;
    for (const Row status : waiting_) {
      if (statuses_.turns_left(hit.attacker, status) == 0) continue;
      statuses_.end(hit.attacker, status);
      effects_.run_on(charms_[status].on_next_blow, hit.victim, {hit.attacker, status});
    }
  }

  Facet<Charm> charms_{*this};
  Effects effects_{*this};
  Statuses statuses_{*this};
  std::vector<Row> waiting_ = copy_of(rows("statuses"));
};

}  // namespace spn::scrolls
