#pragma once

#include <functional>

#include "question_queue.hpp"
#include "tests.hpp"

namespace spn::effects {

struct Ask {
  Row question = no_row;

  static void describe(Fields<Ask>& field) {
    field(&Ask::question, "question", "The bearer is its speaker").of("questions").required();
  }
};

// Shows a hero's first question with its choices, and carries out the answer.
class Answering : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.event<OnAnswered>("A hero has answered a question");
    declare_verb<&Answering::ask>(declare, "ask", "Puts a question to the target, if a hero");
    declare_action<&Answering::answer, &Answering::refuse>(declare, "answer",
                                                           "Answers the first open question");
  }

  explicit Answering(const Context& context) : Rules(context) {
    on_while<&Answering::show>(open_, "show the open question");
  }

 private:
  // So many questions ahead, a choice that opens another is taken on trust.
  static constexpr int32_t furthest_look = 2;

  void ask(const Ask& order, const Cast& cast) const {
    service_.ask({cast.target, order.question, cast.bearer});
  }

  // It keeps its speaker, and the belonging that was chosen is in use.
  static OpenQuestion sequel(const OpenQuestion& open, Row question, Entity belonging) {
    return {
        .question = question, .speaker = open.speaker, .item = belonging ? belonging : open.item};
  }

  Cast cast_for(Entity hero, const OpenQuestion& open, Entity belonging) const {
    const auto [map, at] = positions_[hero];
    return {{hero}, belonging ? belonging : open.speaker, map, at, at, hero};
  }

  std::vector<Offer> offers(Entity hero, const OpenQuestion& open) const {
    std::vector<Offer> found = own_offers(hero, open, 0);
    // No question may hold up those behind it for ever.
    if (!questions_[open.question].lasting || std::ranges::all_of(found, &Offer::refusal))
      found.push_back({.action = answer_, .choice = open.question});
    return found;
  }

  std::vector<Offer> own_offers(Entity hero, const OpenQuestion& open, int32_t ahead) const {
    const Question& question = questions_[open.question];
    const ItemInUse in_use(moments_, hero, open.item);
    std::vector<Offer> found;
    const auto add = [&](Offer choice, const Terms& terms, Entity belonging) {
      if (!weigh(choice, terms, cast_for(hero, open, belonging))) return;
      if (terms.opens && !choice.refusal && ahead < furthest_look)
        look_ahead(choice, own_offers(hero, sequel(open, terms.opens, belonging), ahead + 1));
      if (!choice.refusal && choice.price > counters_.read(hero, gold_))
        choice.refusal = cannot_pay_;
      found.push_back(choice);
    };
    for (const Row choice : question.choices)
      add({.action = answer_, .choice = choice}, terms_[choice], nobody);
    for (int32_t slot = 1; question.among.size > 0 && slot <= SPN_PACK_SLOTS; ++slot) {
      const Entity item = items_.in_slot(hero, slot);
      if (item != open.item && tests_.is_among(question.among, kind_of(item)))
        add({.action = answer_, .slot = slot}, terms_[open.question], item);
    }
    return found;
  }

  int32_t price_of(const Terms& terms, const Cast& cast) const {
    return std::max(0, counters_.expect(terms.price, cast));
  }

  // False if it is not to be listed.
  bool weigh(Offer& choice, const Terms& terms, const Cast& cast) const {
    choice.price = price_of(terms, cast);
    choice.worth = counters_.expect(terms.worth, cast);
    if (counters_.passes(terms.needs, cast)) return true;
    choice.refusal = terms.refusal ? terms.refusal : cannot_now_;
    return !terms.hidden;
  }

  void look_ahead(Offer& choice, std::vector<Offer> next) const {
    if (next.empty()) {
      choice.refusal = nothing_to_choose_;
      return;
    }
    const auto by_price = [](const Offer& one) {
      return std::pair(one.refusal != no_row, one.price);
    };
    const Offer cheapest = std::ranges::min(next, {}, by_price);
    choice.price += cheapest.price;
    choice.refusal = cheapest.refusal;
    std::erase_if(next, std::mem_fn(&Offer::refusal));
    if (!next.empty()) choice.worth += std::ranges::max(next, {}, &Offer::worth).worth;
  }

  void show(const OnView& viewing) const {
    const Entity hero = viewing.hero;
    const OpenQuestion* open = queue_.first(hero);
    if (open == nullptr || !positions_.has(hero)) return;
    if (viewing.parts & SPN_VIEW_STATUS) {
      const Entity speaker =
          open->speaker != hero && exists(open->speaker) ? open->speaker : nobody;
      views_.show_goal({.phrase = {.message = awaits_,
                                   .subject = views_.noun(hero, speaker),
                                   .means = {open->question, 1}},
                        .at = nowhere,
                        .action = answer_,
                        .urgency = -1});
    }
    if (!(viewing.parts & SPN_VIEW_PACK)) return;
    for (const Offer& offer : offers(hero, *open)) views_.show_offer(offer);
  }

  // With a refusal if there is no such choice.
  Offer chosen(const Order& order) const {
    const OpenQuestion* open = queue_.first(order.hero);
    if (open == nullptr) return {.refusal = no_question_};
    for (const Offer& offer : offers(order.hero, *open)) {
      if (offer.choice == order.command.choice && offer.slot == order.command.slot) return offer;
    }
    return {.refusal = no_such_choice_};
  }

  Row refuse(const Plain& /*action*/, const Order& order) const { return chosen(order).refusal; }

  Ticks answer(const Plain& /*action*/, const Order& order) {
    const Entity hero = order.hero;
    const Offer choice = chosen(order);
    const OpenQuestion open = *queue_.first(hero);
    queue_.close_first(hero);
    if (choice.choice == open.question) return SPN_FREE;
    const Entity belonging = items_.in_slot(hero, choice.slot);
    const Cast cast = cast_for(hero, open, belonging);
    const ItemInUse in_use(moments_, hero, open.item);
    const Terms& usual = terms_[open.question];
    const Terms& terms = belonging ? usual : terms_[choice.choice];
    pay(hero, price_of(terms, cast));
    answered_.emit({hero, open.question, choice.choice, belonging});
    if (!belonging) effects_.run(terms.effects, cast);
    effects_.run(usual.effects, cast);
    if (terms.opens) open_next(hero, sequel(open, terms.opens, belonging));
    return SPN_FREE;
  }

  void open_next(Entity hero, const OpenQuestion& next) const {
    if (!service_.ask({hero, next.question, next.speaker})) return;
    OpenQuestion* asked = queue_.first(hero);
    if (asked != nullptr && asked->question == next.question) asked->item = next.item;
  }

  void pay(Entity hero, int32_t price) const {
    if (price == 0 || !rewards_.spend(hero, price)) return;
    views_.tell({.message = paid_, .subject = hero, .amount = price});
    moments_.announce({.moment = trade_, .owner = hero, .other = hero, .amount = price});
  }

  QuestionQueue& queue_ = part<QuestionQueue>();
  const Tests& tests_ = part<Tests>();
  Components<OpenQuestions> open_{*this};
  Components<Position> positions_{*this};
  Facet<Question> questions_{*this};
  Facet<Terms> terms_{*this};
  Event<OnAnswered> answered_{*this};
  Counters counters_{*this};
  Effects effects_{*this};
  Items items_{*this};
  Moments moments_{*this};
  Questions service_{*this};
  Rewards rewards_{*this};
  Views views_{*this};
  Row answer_ = row("actions", "answer");
  Row gold_ = row("readings", "gold");
  Row trade_ = row("moments", "trade");
  Row awaits_ = message("question_awaits");
  Row cannot_now_ = message("cannot_now");
  Row cannot_pay_ = message("cannot_pay");
  Row no_question_ = message("no_question");
  Row no_such_choice_ = message("no_such_choice");
  Row paid_ = message("price_paid");
  Row nothing_to_choose_ = message("nothing_to_choose");
};

}  // namespace spn::effects
