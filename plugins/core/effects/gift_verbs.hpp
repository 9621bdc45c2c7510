#pragma once

#include <iterator>

#include "tests.hpp"

namespace spn::effects {

// What can change hands, either way.
struct Goods {
  Row item = no_row;
  Amount count = exactly(1);
  Amount gold = not_given;
  Amount charges = not_given;

  template <class T>
  static void describe(Fields<T>& field) {
    field(&T::item, "item", "A kind of item").of("items");
    field(&T::count, "count", "How many of it");
    field(&T::gold, "gold", "A hero's");
    field(&T::charges, "charges", "The bearer's, or the item in use's");
  }
};

struct Give : Goods {
  Amount experience = not_given;
  Row ability = no_row;

  static void describe(Fields<Give>& field) {
    Goods::describe(field);
    field(&Give::experience, "experience", "A hero's");
    field(&Give::ability, "ability", "The target learns it").of("abilities");
  }
};

struct Take : Goods {
  EffectList then{};
  EffectList otherwise{};

  static void describe(Fields<Take>& field) {
    Goods::describe(field);
    field(&Take::then, "then", "If all of it was there").of(SPN_VERBS);
    field(&Take::otherwise, "else", "If not, and so nothing was taken").of(SPN_VERBS);
  }
};

struct Belongings {
  List<Row> among;
  TestList needs{};
  bool one = false;
  EffectList then{};

  static void describe(Fields<Belongings>& field) {
    field(&Belongings::among, "among", "Only these, if any are given").of("items,categories");
    field(&Belongings::needs, "needs", "Tests, with the belonging as the bearer").of(SPN_TESTS);
    field(&Belongings::one, "one", "Only one of them, drawn at random");
    field(&Belongings::then, "then", "With the belonging as the bearer").of(SPN_VERBS);
  }
};

// The verbs that give and take what a creature owns.
class GiftVerbs : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare_verb<&GiftVerbs::give>(declare, "give",
                                   "Gives the target something; with no keys, the item in use");
    declare_verb<&GiftVerbs::take, &GiftVerbs::preview_take>(
        declare, "take", "Takes something from the target, if it has all of it");
    declare_verb<&GiftVerbs::each_belonging>(declare, "belongings",
                                             "Runs effects for each of the target's belongings");
  }

  explicit GiftVerbs(const Context& context) : Rules(context) {
    part<Runner>().keep_unannounced<&GiftVerbs::each_belonging>();
  }

 private:
  static constexpr int32_t most_given = 100;
  static constexpr int32_t most_charges = 999;

  int32_t roll(const Amount& amount, const Cast& cast) const {
    return is_given(amount) ? std::max(0, counters_.roll(amount, cast, dice_)) : 0;
  }

  void give(const Give& order, const Cast& cast) {
    const Entity target = cast.target;
    if (order.item) give_new(order.item, std::min(roll(order.count, cast), most_given), cast);
    if (order.ability && abilities_.learn(target, order.ability))
      views_.tell({.message = taught_, .subject = target, .means = order.ability});
    const int32_t gold = roll(order.gold, cast);
    if (gold > 0) views_.tell({.message = given_gold_, .subject = target, .amount = gold});
    const int32_t experience = roll(order.experience, cast);
    if (gold > 0 || experience > 0)
      rewards_.award(target, {.experience = experience, .gold = gold});
    if (Item* item = states_.find(readings_.item_in(cast)))
      item->charges = std::min(item->charges + roll(order.charges, cast), most_charges);
    if (!order.item && !order.ability && !is_given(order.gold) && !is_given(order.experience) &&
        !is_given(order.charges)) {
      hand_over(happenings_.item_of(cast), cast);
    }
  }

  void give_new(Row kind, int32_t count, const Cast& cast) {
    for (int32_t made = 0; made < count && positions_.has(cast.target); ++made) {
      const Entity item = spawn(kind);
      Item& state = states_[item];
      state.cursed = false;
      // The first speaks for them all, though some kinds do not stack.
      state.count = count;
      if (made == 0) views_.tell({.message = given_, .subject = cast.target, .item = item});
      state.count = 1;
      hand_over(item, cast);
    }
  }

  void hand_over(Entity item, const Cast& cast) const {
    const Position* place = positions_.find(cast.target);
    if (place == nullptr || !states_.has(item) || items_.give(cast.target, item)) return;
    items_.drop(item, place->map, place->at);
  }

  std::vector<Entity> belongings_of(Entity holder, const auto& is_wanted) const {
    std::vector<Entity> found;
    if (const Inventory* inventory = inventories_.find(holder)) {
      std::ranges::copy_if(span(inventory->slots), std::back_inserter(found),
                           [&](Entity item) { return item && is_wanted(item); });
    }
    return found;
  }

  void take(const Take& order, const Cast& cast) {
    int32_t count = order.item ? roll(order.count, cast) : 0;
    const int32_t gold = roll(order.gold, cast);
    const int32_t charges = roll(order.charges, cast);
    const auto stacks =
        belongings_of(cast.target, [&](Entity item) { return kind_of(item) == order.item; });
    int64_t carried = 0;
    for (const Entity stack : stacks) carried += states_[stack].count;
    Item* charged = states_.find(readings_.item_in(cast));
    if (carried < count || (charged != nullptr ? charged->charges : 0) < charges ||
        !rewards_.spend(cast.target, gold)) {
      effects_.run(order.otherwise, cast);
      return;
    }
    if (charged != nullptr) charged->charges -= charges;
    for (const Entity stack : stacks) {
      const int32_t taken = std::min(count, states_[stack].count);
      if (taken > 0) destroy(items_.take(stack, taken));
      count -= taken;
    }
    effects_.run(order.then, cast);
  }

  void preview_take(const Take& order, const Forecast& forecast) const {
    effects_.preview(order.then, forecast);
    effects_.preview(order.otherwise, forecast);
  }

  void each_belonging(const Belongings& order, const Cast& cast) {
    Cast borne = cast;
    std::vector<Entity> chosen = belongings_of(cast.target, [&](Entity item) {
      borne.bearer = item;
      return (order.among.size == 0 || tests_.is_among(order.among, kind_of(item))) &&
             counters_.passes(order.needs, borne);
    });
    if (order.one && !chosen.empty()) chosen = {dice_.pick(chosen)};
    for (const Entity item : chosen) {
      borne.bearer = item;
      if (exists(item)) effects_.run(order.then, borne);
    }
  }

  const Happenings& happenings_ = part<Happenings>();
  const Readings& readings_ = part<Readings>();
  const Tests& tests_ = part<Tests>();
  Components<Inventory> inventories_{*this};
  Components<Item> states_{*this};
  Components<Position> positions_{*this};
  Abilities abilities_{*this};
  Counters counters_{*this};
  Effects effects_{*this};
  Items items_{*this};
  Rewards rewards_{*this};
  Views views_{*this};
  Dice dice_{*this, "gifts"};
  Row given_ = message("given");
  Row given_gold_ = message("given_gold");
  Row taught_ = message("taught");
};

}  // namespace spn::effects
