#pragma once

#include <spinneret/effects.hpp>
#include <spinneret/grid.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/stats.hpp>
#include <spinneret/turns.hpp>

namespace spn::effects {

struct Travel {
  Row stage = no_row;

  static void describe(Fields<Travel>& field) {
    field(&Travel::stage, "stage", "A stage of the run's route").of("stages").required();
  }
};

// What content has to say about going from map to map.
class Travelling : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare_verb<&Travelling::travel>(declare, "travel",
                                      "Takes the party to a stage, if the target is a hero");
  }

  explicit Travelling(const Context& context) : Rules(context) {
    if (is_sealing_used())
      on<&Travelling::seal>("let a creature seal the stairs", SPN_PRIORITY_VETO);
  }

 private:
  void travel(const Travel& order, const Cast& cast) const {
    if (heroes_.has(cast.target) && positions_.has(cast.target)) journey_.travel(order.stage);
  }

  // Every view asks whether the stairs are open, so this is not asked of content that has no use
  // for it.
  bool is_sealing_used() const {
    for (const char* table : {"monsters", "statuses", "counters", "affixes"}) {
      for (const Row row : rows(table)) {
        const Qualities* qualities = qualities_.find(row);
        if (qualities != nullptr && holds(qualities->traits, seals_)) return true;
      }
    }
    return false;
  }

  Verdict seal(OnLeaving& leaving) const {
    for (const Entity creature : maps_[leaving.map].creatures) {
      if (!stats_.has(creature, seals_)) continue;
      leaving.refusal = sealed_;
      return SPN_VETO;
    }
    return SPN_CARRY_ON;
  }

  Components<Hero> heroes_{*this};
  Components<Map> maps_{*this};
  Components<Position> positions_{*this};
  Facet<Qualities> qualities_{*this};
  Journey journey_{*this};
  Stats stats_{*this};
  Row seals_ = row("traits", "seals_stairs");
  Row sealed_ = message("stairs_sealed");
};

}  // namespace spn::effects
