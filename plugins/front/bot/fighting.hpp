#pragma once

#include "behaviour.hpp"

namespace spn::bot {

// Fights the enemies that are coming for the hero, with means to match the peril.
class Fighting : public Behaviour {
 public:
  explicit Fighting(const Context& context) : Behaviour(context) {}

  bool act() {
    const Foe* nearest = threats_.nearest_engaged();
    if (nearest == nullptr) return false;
    const Foe& target = nearest->steps == 1 ? choose_neighbour() : *nearest;
    if (target.steps > 1 && progress_.stalled()) return false;
    return prepare(target) || attack(target) || (target.steps == 1 && hands_.step(target.at)) ||
           stand(target);
  }

 private:
  static constexpr int32_t patience = 3;
  static constexpr int32_t most_tricks = 5;

  // Whichever death soonest spares the hero most.
  const Foe& choose_neighbour() const {
    const Foe* chosen = threats_.nearest_engaged();
    const auto urgency = [&](const Foe& foe) { return foe.menace() / threats_.acts_to_kill(foe); };
    for (const Foe& foe : threats_.foes()) {
      if (foe.steps == 1 && !foe.is(SPN_SIGHTING_UNAWARE) && urgency(foe) > urgency(*chosen))
        chosen = &foe;
    }
    return *chosen;
  }

  // Each trick costs an attack, so only a long fight pays for several.
  bool prepare(const Foe& target) {
    const Peril peril = threats_.peril();
    if (peril < Peril::serious || target.steps > 4) return false;
    const Price most = peril == Peril::grave ? Price::dear : Price::cheap;
    if (shake_off(most) || refill(most)) return true;
    if (target.steps == 1 && threats_.acts_to_kill(target) == 1) return false;
    const int32_t tricks = std::min(most_tricks, threats_.length() / (target.steps > 1 ? 3 : 4));
    if (aim_.tricks_played() >= tricks) return false;
    const bool has_time = condition().health.value > 4 * threats_.incoming();
    return (has_time && aim_.empower(most)) ||
           (threats_.acts_to_kill(target) > 2 && aim_.hinder(target, most));
  }

  bool shake_off(Price most) {
    return (condition().remedies & SPN_CURES) && condition().ailing >= 5 &&
           kit_.use_on_self(kit_.best(SPN_CURES, [&](const Means& one) {
             return one.price <= most && !(one.offer.purposes & SPN_HEALS) ? 0 : -1;
           }));
  }

  bool refill(Price most) {
    return condition().mana.limit >= 10 && condition().mana.below(15) &&
           kit_.use_on_self(kit_.cheapest(SPN_RESTORES_MANA, most));
  }

  // False if a blow would do better, or nothing reaches.
  bool attack(const Foe& target) {
    const Peril peril = threats_.peril();
    const int32_t blow = target.steps == 1 ? target.matchup.dealt : 0;
    if (peril == Peril::slight && blow >= 100 * target.health) return false;
    const bool dire = peril == Peril::grave && condition().health.below(50);
    const Price usual = peril == Peril::slight ? Price::cheap : Price::dear;
    const Price most = dire ? Price::ruinous : usual;
    if (blow > 0) return aim_.harm(target, most, std::min(blow, 100 * target.health));
    return std::any_of(threats_.foes().begin(), threats_.foes().end(),
                       [&](const Foe& foe) { return foe.is_engaged() && aim_.harm(foe, most, 0); });
  }

  // Lets it come, to have the first blow; but not if it hangs back, or shoots.
  bool stand(const Foe& target) {
    const bool continuing = senses_.turn() - stood_ <= 2;
    if (!continuing || target.steps < nearest_) {
      waited_ = 0;
      nearest_ = target.steps;
    }
    stood_ = senses_.turn();
    if (condition().wound > 0) waited_ = patience;
    if (waited_ >= patience) {
      nearest_ = 0;
      return false;
    }
    ++waited_;
    return hands_.wait();
  }

  int32_t stood_ = 0;
  int32_t waited_ = 0;
  int32_t nearest_ = 0;
};

}  // namespace spn::bot
