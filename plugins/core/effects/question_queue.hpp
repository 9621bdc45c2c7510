#pragma once

#include <algorithm>
#include <spinneret/questions.hpp>
#include <spinneret/turns.hpp>
#include <spinneret/views.hpp>

#include "question_rows.hpp"

namespace spn::effects {

// Keeps the questions that each hero has yet to answer.
class QuestionQueue : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.table("questions", "Choices that are put to a hero, each with its speech");
    declare.table("choices", "The answers to questions");
    declare.facet<Question>("questions", SPN_ALWAYS);
    declare.facet<Terms>("questions,choices", SPN_ALWAYS);
    declare.component<OpenQuestions>();
    declare.service(
        spn_questions{.ask = slot<&QuestionQueue::ask>, .open = slot<&QuestionQueue::count>});
  }

  explicit QuestionQueue(const Context& context) : Rules(context) {
    on_while<&QuestionQueue::walk_away>(open_, "let a question lapse", SPN_PRIORITY_OBSERVE);
  }

  // Null if there is none.
  OpenQuestion* first(Entity hero) const {
    const OpenQuestions* open = open_.find(hero);
    return open != nullptr && open->all.size > 0 ? open->all.data : nullptr;
  }

  void close_first(Entity hero) {
    last_closed_in_ = turns_.serial();
    OpenQuestions& open = open_[hero];
    std::shift_left(begin(open.all), end(open.all), 1);
    resize(open.all, open.all.size - 1);
    if (open.all.size == 0) open_.remove(hero);
  }

 private:
  static constexpr uint32_t most_open = 64;

  bool lasts(const OpenQuestion& open) const { return questions_[open.question].lasting; }

  bool ask(const Asking& asking) {
    const Entity hero = asking.hero;
    if (!heroes_.has(hero) || questions_.find(asking.question) == nullptr) return false;
    const OpenQuestion asked{asking.question, turns_.serial(), asking.speaker};
    if (!lasts(asked) && first(hero) != nullptr && !lasts(*first(hero))) close_first(hero);
    OpenQuestions& open = open_.add(hero);
    if (open.all.size >= most_open) return false;
    push(open.all, asked);
    if (!lasts(asked)) std::rotate(begin(open.all), end(open.all) - 1, end(open.all));
    if (last_closed_in_ != asked.asked)
      views_.tell({.message = asked_, .subject = hero, .means = asking.question});
    return true;
  }

  int32_t count(Entity hero, Row question) const {
    const OpenQuestions* open = open_.find(hero);
    if (open == nullptr) return 0;
    return static_cast<int32_t>(
        std::ranges::count(span(open->all), question, &OpenQuestion::question));
  }

  // A turn that a server passes for an absent player is not the hero's doing.
  void walk_away(const OnCommand& given) {
    if (!given.accepted) return;
    const Entity hero = turns_.hero_at_seat(given.seat);
    const OpenQuestion* open = first(hero);
    if (open != nullptr && !lasts(*open) && open->asked < turns_.serial() &&
        !controls_[given.command.action].reserved) {
      close_first(hero);
    }
  }

  Components<Hero> heroes_{*this};
  Components<OpenQuestions> open_{*this};
  Facet<Control> controls_{*this};
  Facet<Question> questions_{*this};
  Turns turns_{*this};
  Views views_{*this};
  Row asked_ = message("asked");
  int64_t last_closed_in_ = -1;  // A question that follows another is not announced.
};

}  // namespace spn::effects
