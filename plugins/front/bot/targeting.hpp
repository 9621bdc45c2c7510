#pragma once

#include <utility>

#include "known_immunities.hpp"

namespace spn::bot {

// Takes up offers in a fight, by what their previews show.
class Targeting : public Seated {
 public:
  explicit Targeting(const Context& context) : Seated(context) {}

  // The attack that does most, if it does more than `floor` hundredths of a hit point.
  bool harm(const Enemy& target, Cost most, int32_t floor) {
    const Usable* chosen = nullptr;
    int32_t highest = floor;
    for (const Usable& one : offers_.remembered()) {
      if (!(one.offer.purposes & SPN_HARMS) || one.offer.worth == 0 || one.cost > most ||
          immunities_.is_futile(one.offer, target) ||
          one.offer.mana > perception_.condition().mana.value ||
          (one.offer.refusal && one.offer.slot != 0)) {
        continue;
      }
      const auto harm_to = [&](const Enemy& enemy) {
        return std::min(UsableOffers::expected_damage(one), overkill * enemy.health);
      };
      // No preview is needed to rule out what could not win even by catching everybody.
      int32_t utmost = 0;
      for (const Enemy& enemy : threats_.enemies()) utmost += harm_to(enemy);
      if (percent_of(utmost, 100 - cost_margin(one)) <= highest) continue;
      const int32_t rating = percent_of(total(one, target, harm_to, perception_.uses_ground()),
                                        100 - cost_margin(one));
      if (rating <= highest) continue;
      chosen = &one;
      highest = rating;
    }
    if (chosen == nullptr) return false;
    immunities_.watch(*chosen, target);
    return offers_.use(*chosen, target.at);
  }

  // Whatever most cheaply hampers the most menace.
  bool hinder(const Enemy& target, Cost most) {
    if (target.afflicted) return false;
    const Usable* chosen = offers_.best(SPN_HINDERS, [&](const Usable& one) {
      if (one.cost > most || is_played(one)) return -1;
      const int32_t damage_per_act = total(one, target, [](const Enemy& enemy) {
        return enemy.afflicted ? 0 : enemy.damage_per_act();
      });
      return percent_of(damage_per_act, 100 - cost_margin(one)) - 1;
    });
    return play(chosen, target.at);
  }

  bool empower(Cost most) {
    return play(offers_.best(SPN_EMPOWERS,
                             [&](const Usable& one) {
                               return is_played(one) ? -1 : UsableOffers::saving(one, most);
                             }),
                perception_.here());
  }

  // Hindrances and boons used in this fight.
  int32_t tricks_played() const {
    return fight_ == threats_.fight() ? static_cast<int32_t>(played_.size()) : 0;
  }

 private:
  static constexpr int32_t overkill = 130;  // Hundredths: some more than enough is surer.

  // A trick is played once a fight: by then it either is at work, or does not work.
  bool is_played(const Usable& one) const {
    return tricks_played() > 0 &&
           std::any_of(played_.begin(), played_.end(), [&](const Offer& old) {
             return old.slot == one.offer.slot && old.choice == one.offer.choice;
           });
  }

  bool play(const Usable* trick, Point target) {
    if (trick == nullptr) return false;
    if (std::exchange(fight_, threats_.fight()) != threats_.fight()) played_.clear();
    played_.push_back(trick->offer);
    return offers_.use(*trick, target);
  }

  // The percent by which something must be better, to be worth what it costs.
  static int32_t cost_margin(const Usable& one) {
    return std::min(90, 10 * static_cast<int32_t>(one.cost) + 2 * one.offer.mana);
  }

  // The sum of `value` over the enemies caught. 0 if the target is not, or a friend or the hero is.
  template <class Value>
  int32_t total(const Usable& one, const Enemy& target, Value value,
                bool with_chain = false) const {
    const Offer& offer = one.offer;
    const bool aimed = offer.aim != SPN_AIM_NONE;
    if ((aimed || offer.range > 0) && target.steps > std::max(1, offer.range)) return 0;
    const Answer& preview = ask(SPN_ASK_PREVIEW, take_up(offer, aimed ? target.at : Point{}));
    if (preview.refusal && offer.slot != 0) offers_.forget();  // It has run out.
    if (preview.refusal || preview.warning || catches_a_friend(preview)) return 0;
    if (holds(preview.chain, perception_.here())) return 0;
    const bool shapeless = preview.path.size == 0 && preview.area.size == 0;
    int32_t sum = with_chain ? 100 * clamp_points(preview.chain_harm) : 0;
    bool hits_target = false;
    for (const Enemy& enemy : threats_.enemies()) {
      // With no shape to show, it is for its target, or else for everyone in sight.
      const bool meant = !aimed || (enemy.at == target.at && enemy.steps == 1);
      if (!(shapeless ? meant : covers(preview, enemy.at))) continue;
      sum += value(enemy);
      hits_target = hits_target || enemy.at == target.at;
    }
    return hits_target ? sum : 0;
  }

  static bool covers(const Answer& preview, Point tile) {
    return holds(preview.path, tile) || holds(preview.area, tile);
  }

  bool catches_a_friend(const Answer& preview) const {
    return std::ranges::any_of(perception_.creatures(), [&](const Sighting& thing) {
      return !(thing.flags & SPN_SIGHTING_HOSTILE) && thing.at != perception_.here() &&
             covers(preview, thing.at);
    });
  }

  Perception& perception_ = part<Perception>();
  UsableOffers& offers_ = part<UsableOffers>();
  Threats& threats_ = part<Threats>();
  KnownImmunities& immunities_ = part<KnownImmunities>();
  std::vector<Offer> played_;
  int32_t fight_ = 0;
};

}  // namespace spn::bot
