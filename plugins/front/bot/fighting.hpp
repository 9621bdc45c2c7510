#pragma once

#include "behaviour.hpp"

namespace spn::bot {

// Fights the enemies that are coming for the hero, with means to match the peril.
class Fighting : public Behaviour {
 public:
  explicit Fighting(const Context& context) : Behaviour(context) {}

  bool act() {
    const Enemy* nearest = threats_.nearest_engaged();
    if (nearest == nullptr) return false;
    const Enemy& target = nearest->steps == 1 ? choose_neighbour() : *nearest;
    if (target.steps > 1 && progress_.stalled()) return false;
    return prepare(target) || attack(target) || (target.steps == 1 && commands_.step(target.at)) ||
           stand(target);
  }

 private:
  static constexpr int32_t patience = 3;
  static constexpr int32_t most_tricks = 5;

  // Whichever death soonest spares the hero most.
  const Enemy& choose_neighbour() const {
    const Enemy* chosen = threats_.nearest_engaged();
    const auto urgency = [&](const Enemy& enemy) {
      return enemy.damage_per_act() / threats_.acts_to_kill(enemy);
    };
    for (const Enemy& enemy : threats_.enemies()) {
      if (enemy.steps == 1 && !enemy.is(SPN_SIGHTING_UNAWARE) && urgency(enemy) > urgency(*chosen))
        chosen = &enemy;
    }
    return *chosen;
  }

  // Each trick costs an attack, so only a long fight pays for several.
  bool prepare(const Enemy& target) {
    const Danger danger = threats_.danger();
    if (danger < Danger::serious || target.steps > 4) return false;
    const Cost most = danger == Danger::grave ? Cost::dear : Cost::cheap;
    if (cure_ailment(most) || restore_mana(most)) return true;
    if (target.steps == 1 && threats_.acts_to_kill(target) == 1) return false;
    const int32_t tricks = std::min(most_tricks, threats_.length() / (target.steps > 1 ? 3 : 4));
    if (targeting_.tricks_played() >= tricks) return false;
    const bool has_time = condition().health.value > 4 * threats_.incoming();
    return (has_time && targeting_.empower(most)) ||
           (threats_.acts_to_kill(target) > 2 && targeting_.hinder(target, most));
  }

  bool cure_ailment(Cost most) {
    return (condition().remedies & SPN_CURES) && condition().ailing >= 5 &&
           offers_.use_on_self(offers_.best(SPN_CURES, [&](const Usable& one) {
             return one.cost <= most && !(one.offer.purposes & SPN_HEALS) ? 0 : -1;
           }));
  }

  bool restore_mana(Cost most) {
    return condition().mana.limit >= 10 && condition().mana.below(15) &&
           offers_.use_on_self(offers_.cheapest(SPN_RESTORES_MANA, most));
  }

  // False if a blow would do better, or nothing reaches.
  bool attack(const Enemy& target) {
    const Danger danger = threats_.danger();
    const int32_t blow = target.steps == 1 ? target.matchup.dealt : 0;
    if (danger == Danger::slight && blow >= 100 * target.health) return false;
    const bool dire = danger == Danger::grave && condition().health.below(50);
    const Cost usual = danger == Danger::slight ? Cost::cheap : Cost::dear;
    const Cost most = dire ? Cost::ruinous : usual;
    if (blow > 0) return targeting_.harm(target, most, std::min(blow, 100 * target.health));
    return std::any_of(
        threats_.enemies().begin(), threats_.enemies().end(),
        [&](const Enemy& enemy) { return enemy.is_engaged() && targeting_.harm(enemy, most, 0); });
  }

  // Lets it come, to have the first blow; but not if it hangs back, or shoots.
  bool stand(const Enemy& target) {
    const bool continuing = perception_.turn() - stood_ <= 2;
    if (!continuing || target.steps < nearest_) {
      waited_ = 0;
      nearest_ = target.steps;
    }
    stood_ = perception_.turn();
    if (condition().wound > 0) waited_ = patience;
    if (waited_ >= patience) {
      nearest_ = 0;
      return false;
    }
    ++waited_;
    return commands_.wait();
  }

  int32_t stood_ = 0;
  int32_t waited_ = 0;
  int32_t nearest_ = 0;
};

}  // namespace spn::bot
