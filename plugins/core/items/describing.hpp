#pragma once

#include "throwing.hpp"

namespace spn::items {

// An item's numbers, as far as a hero knows them.
class Describing : public ItemAction {
 public:
  explicit Describing(const Context& context) : ItemAction(context) {
    on<&Describing::describe>("describe an item");
    on<&Describing::describe_odds>("give the odds of a shot", SPN_PRIORITY_AMEND);
  }

 private:
  void describe(const OnDescribe& about) const {
    const Entity item = about.subject;
    const Row kind = item ? kind_of(item) : about.row;
    if (item_facets_.find(kind) == nullptr) return;
    if (item && !identification_.knows(about.hero, kind)) {
      say(unidentified_);
    } else {
      const int32_t plus = item ? item_values_.known_plus(item) : 0;
      if (const Attack* attack = attacks_.find(kind)) describe_attack(*attack, plus);
      describe_qualities(kind, stats_of(kind, plus));
      for (const Row ammunition : item_facets_.item_type(kind).shoots) say(shoots_, 0, ammunition);
      if (item) compare(about.hero, item);
    }
    if (const Row affix = item_values_.known_affix(item))
      describe_qualities(affix, span(granted_by(affix).stats));
    if (item) describe_condition(about.hero, item);
  }

  // With the launcher in hand, and the first ammunition for it.
  void describe_odds(const OnDescribe& about) const {
    const Health* health = about.subject != about.hero ? health_.find(about.subject) : nullptr;
    if (health == nullptr) return;
    const Entity launcher = inventories_.find(about.hero, [&](Entity item) {
      return items_[item].worn_on && item_facets_.item_type(item).shoots.size > 0;
    });
    if (!launcher) return;
    const Entity missile = inventories_.find(about.hero, [&](Entity item) {
      return item_facets_.shoots(kind_of(launcher), kind_of(item));
    });
    if (!missile) return;
    const Odds odds = combat_.odds({about.hero, about.subject, missile, launcher});
    if (odds.mean <= 0) return;
    views_.show_line({.message = shots_,
                      .means = {views_.noun(about.hero, launcher).look, 1},
                      .amount = odds.chance,
                      .total = blows_to_take(health->points, odds)});
  }

  void describe_attack(const Attack& attack, int32_t plus) const {
    show_damage({.message = damage_}, attack, plus);
    if (attack.element) say(element_, 0, attack.element);
    if (attack.delay != 100) say(delay_, attack.delay);
    if (attack.piercing > 0) say(piercing_, attack.piercing);
    if (attack.ambush > 0) say(ambush_, attack.ambush);
    if (attack.reach > 1) say(reach_, attack.reach);
    if (attack.sweeps) say(sweeps_);
  }

  void show_damage(Phrase line, const Attack& attack, int32_t plus) const {
    line.amount = std::max(1, lowest(attack.damage) + plus);
    line.total = std::max(1, highest(attack.damage) + plus);
    views_.show_line(line);
  }

  const Qualities& granted_by(Row kind) const {
    static constexpr Qualities none{};
    const Qualities* own = qualities_.find(kind);
    return own != nullptr ? *own : none;
  }

  std::vector<StatValue> stats_of(Row kind, int32_t plus) const {
    std::vector<StatValue> totals = copy_of(granted_by(kind).stats);
    if (const Enchantment* enchantment = item_facets_.enchantment(kind)) {
      for (const StatValue& step : enchantment->per_plus) add(totals, step.stat, step.value * plus);
    }
    return totals;
  }

  void describe_qualities(Row kind, std::span<const StatValue> totals) const {
    for (const StatValue& total : totals) {
      if (total.value != 0) say(stat_, total.value, total.stat);
    }
    for (const Row trait : granted_by(kind).traits) say(trait_, 0, trait);
  }

  static void add(std::vector<StatValue>& totals, Row stat, int32_t amount) {
    for (StatValue& total : totals) {
      if (total.stat != stat) continue;
      total.value += amount;
      return;
    }
    totals.push_back({stat, amount});
  }

  void compare(Entity hero, Entity item) const {
    const Row place = items_[item].worn_on ? no_row : item_values_.place_for(hero, item);
    const Entity worn = place ? inventories_.worn_on(hero, place) : nobody;
    if (!worn) return;
    if (identification_.knows(hero, kind_of(worn)))
      show_differences(item, worn, views_.noun(hero, worn));
    const int32_t gain = item_values_.merit(hero, item) - item_values_.merit(hero, worn);
    if (gain == 0) return;
    views_.show_line({.message = gain > 0 ? better_ : worse_, .means = views_.noun(hero, worn)});
  }

  void show_differences(Entity item, Entity worn, const Noun& rival) const {
    const int32_t plus = item_values_.known_plus(worn);
    if (const Attack* attack = attacks_.find(kind_of(worn)))
      show_damage({.message = worn_damage_, .means = rival}, *attack, plus);
    std::vector<StatValue> gains = stats_of(kind_of(item), item_values_.known_plus(item));
    for (const StatValue& lost : stats_of(kind_of(worn), plus)) add(gains, lost.stat, -lost.value);
    for (const StatValue& gain : gains) {
      if (gain.value == 0) continue;
      views_.show_line(
          {.message = difference_, .object = rival, .means = {gain.stat, 1}, .amount = gain.value});
    }
  }

  void describe_condition(Entity hero, Entity item) const {
    const Item& state = items_[item];
    const Category& category = item_facets_.category(item);
    if (const int32_t power = item_values_.known_power(hero, item); power != 0) say(power_, power);
    if (!state.appraised) {
      if (category.charged || category.worn_on.size > 0) {
        say(category.charged ? uncounted_ : untested_);
      }
    } else if (state.cursed) {
      say(cursed_);
    } else if (category.charged) {
      say(charges_, state.charges);
    }
    if (!item_facets_.item_type(item).keepsake) say(thrown_, throwing_.reach(item, nobody));
  }

  void say(Row line, int32_t amount = 0, Row about = no_row) const {
    views_.show_line({.message = line, .means = {about, about ? 1 : 0}, .amount = amount});
  }

  Throwing& throwing_ = part<Throwing>();
  Components<Health> health_{*this};
  Combat combat_{*this};
  Facet<Attack> attacks_{*this};
  Facet<Qualities> qualities_{*this};
  Row unidentified_ = message("about_unidentified");
  Row damage_ = message("about_damage");
  Row element_ = message("about_element");
  Row delay_ = message("about_delay");
  Row piercing_ = message("about_piercing");
  Row ambush_ = message("about_ambush");
  Row reach_ = message("about_reach");
  Row sweeps_ = message("about_sweeps");
  Row stat_ = message("about_stat");
  Row trait_ = message("about_trait");
  Row shoots_ = message("about_ammunition");
  Row worn_damage_ = message("about_worn_damage");
  Row difference_ = message("about_difference");
  Row better_ = message("about_better");
  Row worse_ = message("about_worse");
  Row power_ = message("about_power");
  Row uncounted_ = message("about_uncounted");
  Row untested_ = message("about_untested");
  Row cursed_ = message("about_cursed");
  Row charges_ = message("about_charges");
  Row shots_ = message("about_shots");
  Row thrown_ = message("about_throwing");
};

}  // namespace spn::items
