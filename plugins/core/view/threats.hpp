// What the enemies that a hero perceives could do to it before it acts again.
#pragma once

#include <algorithm>
#include <spinneret/abilities.hpp>
#include <spinneret/ai.hpp>
#include <spinneret/combat.hpp>
#include <spinneret/geometry.hpp>
#include <spinneret/stats.hpp>

namespace spn::view {

// Where a command would leave a hero, and for how long.
struct Exposure {
  Entity hero = nobody;
  Point at{};
  int32_t delay = 100;  // In percent of one of the hero's turns.
};

struct Threat {
  int32_t hardest = 0;  // Of one ordinary hit.
  int32_t hits = 0;
};

class Threats : public Rules {
 public:
  explicit Threats(const Context& context) : Rules(context) {}

  // A hero who strikes, or who cannot walk, stays where it is.
  Exposure exposure(Entity hero, const Command& command, bool strikes) const {
    const Point here = positions_[hero].at;
    if (strikes) return {hero, here, delay_of_a_blow(hero)};
    const bool steps = controls_[command.action].aim == SPN_AIM_NEIGHBOUR &&
                       distance(here, command.target) == 1 && !stats_.has(hero, rooted_);
    return {hero, steps ? command.target : here};
  }

  bool could_strike(Entity enemy, const Exposure& exposure) const {
    return is_able(enemy, exposure) &&
           (blows(enemy, exposure) > 0 || strongest_ability(enemy, exposure) != nullptr);
  }

  // At worst, leaving critical hits aside.
  Threat weigh(Entity enemy, const Exposure& exposure) const {
    if (!is_able(enemy, exposure)) return {};
    const int32_t blow = combat_.odds({.attacker = enemy, .victim = exposure.hero}).most;
    Threat threat{.hits = blows(enemy, exposure)};
    if (threat.hits > 0) threat.hardest = blow;
    if (const Ability* ability = strongest_ability(enemy, exposure)) {
      // Its worth is about its mean.
      threat.hardest =
          std::max(threat.hardest, ability->worth > 0 ? percent_of(ability->worth, 150) : blow);
      threat.hits = std::max(threat.hits, ability->cooldown > 1 ? 1 : acts(enemy, exposure, {}));
    }
    return threat;
  }

 private:
  // Steps first, and then as many acts as there is time for.
  struct Approach {
    int32_t steps = 0;
    int32_t delay = 100;
  };

  int32_t delay_of_a_blow(Entity creature) const {
    const Wielding* wielding = wielding_.find(creature);
    const Attack* attack = attacks_.find(
        kind_of(wielding != nullptr && wielding->weapon ? wielding->weapon : creature));
    return attack != nullptr ? attack->delay : 100;
  }

  bool is_able(Entity enemy, const Exposure& exposure) const {
    const Position place = positions_[enemy];
    const Plan& plan = grid_.plan(place.map);
    return combat_ && !tile_is(plan, exposure.at, SPN_TILE_SAFE) &&
           !tile_is(plan, place.at, SPN_TILE_SAFE) && !stats_.has(enemy, helpless_);
  }

  // The hero cannot tell when the enemy is next due, so it is taken to be at once.
  int32_t acts(Entity enemy, const Exposure& exposure, Approach approach) const {
    const int64_t own = std::max(1, stats_.value(exposure.hero, speed_));
    const int64_t left =
        int64_t{exposure.delay} * stats_.value(enemy, speed_) - own * 100 * approach.steps;
    const int64_t each = own * approach.delay;
    return static_cast<int32_t>(std::clamp<int64_t>((left + each - 1) / each, 0, 100));
  }

  int32_t blows(Entity enemy, const Exposure& exposure) const {
    const int32_t steps = std::max(0, distance(positions_[enemy].at, exposure.at) - 1);
    if (steps > 0 && stats_.has(enemy, rooted_)) return 0;
    return acts(enemy, exposure, {steps, delay_of_a_blow(enemy)});
  }

  // Of those that hurt, are ready and would reach; or null.
  const Ability* strongest_ability(Entity enemy, const Exposure& exposure) const {
    if (!abilities_) return nullptr;
    const Position place = positions_[enemy];
    const Ability* strongest = nullptr;
    for (const Row which : abilities_.known(enemy)) {
      const Ability& ability = ability_rows_[which];
      const bool hurts =
          (ability.purposes & SPN_HARMS) || ((ability.purposes & SPN_HINDERS) && ability.worth > 0);
      if (!hurts || distance(place.at, exposure.at) > range_of(ability)) continue;
      if (strongest != nullptr && strongest->worth >= ability.worth) continue;
      if (!abilities_.refusal(enemy, which)) strongest = &ability;
    }
    const bool clear =
        strongest != nullptr && geometry_.clear(grid_.plan(place.map), place.at, exposure.at,
                                                SPN_TILE_BARRIER | SPN_TILE_OPAQUE);
    return clear ? strongest : nullptr;
  }

  Components<Position> positions_{*this};
  Components<Wielding> wielding_{*this, optional};
  Facet<Ability> ability_rows_{*this, optional};
  Facet<Attack> attacks_{*this, optional};
  Facet<Control> controls_{*this};
  Abilities abilities_{*this, optional};
  Combat combat_{*this, optional};
  Geometry geometry_{*this};
  Grid grid_{*this};
  Stats stats_{*this};
  Row speed_ = row("stats", "speed");
  Row helpless_ = row("traits", "helpless");
  Row rooted_ = row("traits", "rooted");
};

}  // namespace spn::view
