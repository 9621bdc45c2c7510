// The data of questions: what rows say, and what a hero keeps.
#pragma once

#include <spinneret/counters.hpp>

namespace spn::effects {

// A facet of choices. A question has it too, for the belongings that it offers.
struct Terms {
  TestList needs{};
  Row refusal = no_row;
  bool hidden = false;
  Amount price = exactly(0);
  Amount worth = exactly(0);
  EffectList effects{};
  Row opens = no_row;

  static constexpr auto type_name = "terms";
  static void describe(Fields<Terms>& field) {
    field(&Terms::needs, "needs", "Tests, without which it cannot be chosen").of(SPN_TESTS);
    field(&Terms::refusal, "refusal", "Says why not").of("messages");
    field(&Terms::hidden, "hidden", "While it cannot be chosen, it is not listed");
    field(&Terms::price, "price", "In gold");
    field(&Terms::worth, "worth", "Bots take the highest, and leave if none is above 0");
    field(&Terms::effects, "effects", "On the hero; a question's follow those of any choice")
        .of(SPN_VERBS);
    field(&Terms::opens, "opens",
          "Asked next. The choice is only as possible, as cheap and as "
          "good as that question's choices")
        .of("questions");
  }
};

struct Question {
  List<Row> choices;
  List<Row> among;
  bool lasting = false;

  static constexpr auto type_name = "question";
  static void describe(Fields<Question>& field) {
    field(&Question::choices, "choices", "What may be answered").of("choices");
    field(&Question::among, "among", "Each such belonging is a choice too").of("items,categories");
    field(&Question::lasting, "lasting", "It stays open until it is answered");
  }
};

struct OpenQuestion {
  Row question = no_row;
  int64_t asked = 0;  // The command that it was asked in.
  Entity speaker = nobody;
  Entity item = nobody;  // The belonging that was chosen to get here.

  static void describe(Fields<OpenQuestion>& field) {
    field(&OpenQuestion::question, "question").of("questions").required();
    field(&OpenQuestion::asked, "asked");
    field(&OpenQuestion::speaker, "speaker");
    field(&OpenQuestion::item, "item");
  }
};

// A component of a hero who has any. Only the first may be one that does not last.
struct OpenQuestions {
  List<OpenQuestion> all;

  static constexpr auto type_name = "open_questions";
  static void describe(Fields<OpenQuestions>& field) { field(&OpenQuestions::all, "all"); }
};

}  // namespace spn::effects
