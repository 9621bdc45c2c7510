#pragma once

#include "item_action.hpp"

namespace spn::items {

// A facet of the actions that answer an item's question.
struct Choice {
  List<Row> among;
  bool only_unknown = false;
  EffectList on_chosen{};

  static constexpr auto type_name = "choice";
  static void describe(Fields<Choice>& field) {
    field(&Choice::among, "among", "The categories to choose from, if not all").of("categories");
    field(&Choice::only_unknown, "only_unknown", "Only what is not fully known can be chosen");
    field(&Choice::on_chosen, "on_chosen", "Effects, borne by the chosen item").of(SPN_VERBS);
  }
};

// An item may ask its user to pick a belonging. No time passes until the answer, so the question
// can never be left without one.
class ItemChoice : public ItemAction {
 public:
  explicit ItemChoice(const Context& context) : ItemAction(context) {}

  static void declare(Declarations& declare) {
    declare.facet<Choice>("actions");
    declare_action<&ItemChoice::choose, &ItemChoice::refuse>(
        declare, "choose", "Picks the belonging that an item has asked for");
  }

  bool has_answer(Entity hero, Row question) const {
    return inventories_.find(hero, [&](Entity item) { return answers(hero, item, question); });
  }

  // False if nothing could be chosen.
  bool ask(Entity hero, Row question) {
    if (!has_answer(hero, question)) {
      tell(nothing_suits_, hero, nobody);
      return false;
    }
    heroes_[hero].pending = question;
    return true;
  }

  void offer(Entity hero, Entity item, int32_t number, Offers& offers) const {
    const Row question = heroes_[hero].pending;
    if (!answers(hero, item, question)) return;
    offers.push_back({.action = question,
                      .slot = number,
                      .purposes = SPN_IMPROVES,
                      .worth = 1 + item_values_.missed(hero, item)});
  }

 private:
  bool answers(Entity hero, Entity item, Row question) const {
    const Choice* choice = choices_.find(question);
    if (choice == nullptr || !item) return false;
    if (choice->only_unknown && items_[item].appraised &&
        identification_.knows(hero, kind_of(item))) {
      return false;
    }
    const List<Row>& among = choice->among;
    return among.size == 0 || holds(among, item_facets_.item_type(item).category);
  }

  Row refuse(const Plain& /*unused*/, const Order& order) const {
    if (heroes_[order.hero].pending != order.command.action) return nothing_asked_;
    return answers(order.hero, inventories_.chosen(order), order.command.action) ? no_row
                                                                                 : unsuitable_;
  }

  Ticks choose(const Plain& /*unused*/, const Order& order) {
    heroes_[order.hero].pending = no_row;
    run_on_holder(choices_[order.command.action].on_chosen, order.hero, inventories_.chosen(order));
    return SPN_ONE_TURN;
  }

  Components<Hero> heroes_{*this};
  Facet<Choice> choices_{*this};
  Row nothing_suits_ = message("nothing_suits");
  Row nothing_asked_ = message("nothing_asked");
  Row unsuitable_ = message("unsuitable_choice");
};

}  // namespace spn::items
