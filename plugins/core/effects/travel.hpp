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

struct Follower {
  bool follower = false;

  static constexpr auto type_name = "follower";
  static void describe(Fields<Follower>& field) {
    field(&Follower::follower, "follower",
          "On the heroes' side, it goes from map to map with them");
  }
};

// What content has to say about going from map to map.
class Travelling : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.facet<Follower>("monsters");
    declare_verb<&Travelling::travel>(declare, "travel",
                                      "Takes the party to a stage, if the target is a hero");
  }

  explicit Travelling(const Context& context) : Rules(context) {
    on<&Travelling::bring_followers>("bring followers along");
    if (is_sealing_used())
      on<&Travelling::seal>("let a creature seal the stairs", SPN_PRIORITY_VETO);
  }

 private:
  static constexpr uint32_t unfit = SPN_TILE_OCCUPIED | SPN_TILE_HAZARD | SPN_TILE_FIXTURE;

  void travel(const Travel& order, const Cast& cast) const {
    if (heroes_.has(cast.target) && positions_.has(cast.target)) journey_.travel(order.stage);
  }

  void bring_followers(const OnEntered& entered) const {
    if (!entered.from || entered.from == entered.map) return;
    for (const Entity creature : copy_of(maps_[entered.from].creatures)) {
      const Follower* kind = followers_.find(kind_of(creature));
      const Position* leader = positions_.find(entered.hero);
      if (kind == nullptr || !kind->follower || leader == nullptr || !positions_.has(creature) ||
          creatures_[creature].side != SPN_SIDE_HEROES) {
        continue;
      }
      const Point room = grid_.nearest_room(leader->map, leader->at, unfit);
      if (room != nowhere) grid_.move({.entity = creature, .map = leader->map, .to = room});
    }
  }

  // Every view asks whether the stairs are open, so this is not asked of content that has no use
  // for it.
  bool is_sealing_used() const {
    for (const char* table : {"monsters", "statuses", "counters"}) {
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

  Components<Creature> creatures_{*this};
  Components<Hero> heroes_{*this};
  Components<Map> maps_{*this};
  Components<Position> positions_{*this};
  Facet<Follower> followers_{*this};
  Facet<Qualities> qualities_{*this};
  Grid grid_{*this};
  Journey journey_{*this};
  Stats stats_{*this};
  Row seals_ = row("traits", "seals_stairs");
  Row sealed_ = message("stairs_sealed");
};

}  // namespace spn::effects
