#pragma once

#include <spinneret/effects.hpp>
#include <spinneret/stats.hpp>

namespace spn::stats {

struct Raise {
  spn_stat_list stats{};

  static void describe(Fields<Raise>& field) {
    field.was("potions:raise");
    field(&Raise::stats, "stats", "Added to the target's for good").keyed().required();
  }
};

class RaiseVerb : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare_verb<&RaiseVerb::raise>(declare, "raise", "Adds to stats for good");
  }

  explicit RaiseVerb(const Context& context) : Rules(context) {}

 private:
  // The stat is its own grantor. The effect's means may be a status, whose end would revoke it.
  void raise(const Raise& order, const Cast& cast) {
    for (const StatValue& gain : order.stats)
      stats_.modify(cast.target, {gain.stat, gain.value, {.row = gain.stat}});
  }

  Stats stats_{*this};
};

}  // namespace spn::stats
