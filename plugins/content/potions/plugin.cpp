#include <spinneret/effects.hpp>
#include <spinneret/rewards.hpp>
#include <spinneret/stats.hpp>

namespace spn::potions {

struct Raise {
  spn_stat_list stats{};

  static void describe(Fields<Raise>& field) {
    field(&Raise::stats, "stats", "Added to the target's for good").keyed().required();
  }
};

struct Teach {
  int32_t percent = 100;

  static void describe(Fields<Teach>& field) {
    field(&Teach::percent, "percent", "Of a hero's level bar, as experience").range(1, 1000);
  }
};

// The verbs of the draughts that never wear off.
class Elixirs : public Rules {
 public:
  explicit Elixirs(const Context& context) : Rules(context) {}

  static void declare(Declarations& declare) {
    declare_verb<&Elixirs::raise>(declare, "raise", "Adds to stats for good");
    declare_verb<&Elixirs::teach>(declare, "teach", "Gives a hero experience");
  }

 private:
  void raise(const Raise& order, const Cast& cast) {
    for (const StatValue& gain : order.stats) {
      stats_.modify(cast.target, {gain.stat, gain.value, {.row = elixirs_}});
    }
  }

  void teach(const Teach& order, const Cast& cast) {
    rewards_.award(cast.target, {.level_share = order.percent});
  }

  Rewards rewards_{*this};
  Stats stats_{*this};
  // Not the effect's means, which may be a status: its end would take the gain back.
  Row elixirs_ = row("categories", "potions");
};

SPN_EXPORT = plugin<Elixirs>({.id = "potions",
                              .version = "1.0.0",
                              .summary = "Potions, to drink or to throw",
                              .needs = "items, statuses, abilities, journey, population"});

}  // namespace spn::potions
