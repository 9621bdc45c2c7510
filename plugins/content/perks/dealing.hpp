// Which perks a hero is offered, and when.
#pragma once

#include <spinneret/hooks.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/stats.hpp>
#include <spinneret/turns.hpp>
#include <spinneret/views.hpp>

#include "content.hpp"

namespace spn::perks {

class Dealing : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.table("perks", "Lasting rules that a hero chooses among as it gains levels");
    declare.table("perk_themes", "Families of perks that feed each other");
    declare.table("perk_rules", "How often perks come, in the row \"rules\"");
    declare.facet<Perk>("perks", SPN_ALWAYS);
    declare.facet<Tuning>("perk_rules", SPN_ALWAYS);
    declare.component<Choices>();
  }

  explicit Dealing(const Context& context) : Rules(context) {
    on<&Dealing::deal_what_is_owed>("offer perks", SPN_PRIORITY_PREPARE);
    on<&Dealing::remind>("recall an open offer of perks", SPN_PRIORITY_OBSERVE);
  }

  // Chosen, or given by an effect.
  std::vector<Row> held_by(Entity hero) const {
    std::vector<Row> held = copy_of(moments_.attached(hero));
    std::erase_if(held, [&](Row row) { return perks_.find(row) == nullptr; });
    return held;
  }

  // The hero's other perks that share a theme with this one.
  std::vector<Row> kin(Entity hero, Row perk) const {
    std::vector<Row> held = held_by(hero);
    std::erase_if(
        held, [&](Row row) { return row == perk || !share_a_theme(perks_[row], perks_[perk]); });
    return held;
  }

 private:
  // It goes by the level alone, so a hero that starts deep, or is older than this pack, catches up.
  void deal_what_is_owed(const OnSettled& settled) {
    for (const Entity hero : settled.heroes) {
      const Choices* choices = choices_.find(hero);
      const int32_t dealt = choices != nullptr ? choices->dealt : 0;
      const bool is_open = choices != nullptr && choices->offer.size > 0;
      const Hero& state = heroes_[hero];
      if (!is_open && dealt < state.level / tuning_.every && state.outcome == SPN_PLAYING)
        deal(hero);
    }
  }

  void deal(Entity hero) {
    const int32_t number = ++choices_.add(hero).dealt;
    std::vector<Row> deck = shuffled_deck(hero, number);
    std::erase_if(deck, [&](Row perk) { return !suits(hero, perk, number * tuning_.every); });

    std::vector<Row> offer;
    const auto size = static_cast<size_t>(stats_.value(hero, offer_size_));
    const auto draw = [&](size_t until, auto wanted) {
      for (const Row perk : deck) {
        if (offer.size() < until && !holds(offer, perk) && wanted(perk)) offer.push_back(perk);
      }
    };
    // One goes with what the hero has, and the others each lead a different way, if any can.
    draw(std::min<size_t>(size, 1), [&](Row perk) { return !kin(hero, perk).empty(); });
    draw(size, [&](Row perk) {
      return std::ranges::none_of(
          offer, [&](Row other) { return share_a_theme(perks_[perk], perks_[other]); });
    });
    draw(size, [](Row /*any*/) { return true; });

    assign(choices_[hero].offer, offer);
    if (!offer.empty()) views_.tell({.message = awaits_, .subject = hero});
  }

  // It owes nothing to the play before, so two runs of a seed that choose alike are offered alike.
  std::vector<Row> shuffled_deck(Entity hero, int32_t number) const {
    const KeyedDice keyed(
        *this, "perks " + std::to_string(heroes_[hero].seat) + " " + std::to_string(number));
    std::vector<Row> deck = copy_of(rows("perks"));
    dice_.shuffle(deck);
    return deck;
  }

  bool suits(Entity hero, Row row, int32_t level) const {
    const Perk& perk = perks_[row];
    const auto is_taken = [&](Row one) { return holds(moments_.attached(hero), one); };
    return !is_taken(row) && level >= perk.from_level &&
           (perk.classes.size == 0 || holds(perk.classes, kind_of(hero))) &&
           (perk.after.size == 0 || std::any_of(begin(perk.after), end(perk.after), is_taken));
  }

  void remind(const OnEntered& entered) const {
    const Choices* choices = choices_.find(entered.hero);
    if (choices != nullptr && choices->offer.size > 0)
      views_.tell({.message = awaits_, .subject = entered.hero});
  }

  const Tuning& tuning_ = tuning<Tuning>(*this, "perk_rules");
  Components<Choices> choices_{*this};
  Components<Hero> heroes_{*this};
  Facet<Perk> perks_{*this};
  Moments moments_{*this};
  Stats stats_{*this};
  Views views_{*this};
  Dice dice_{*this, "offers"};
  Row offer_size_ = row("stats", "perk_choices");
  Row awaits_ = message("perk_awaits");
};

}  // namespace spn::perks
