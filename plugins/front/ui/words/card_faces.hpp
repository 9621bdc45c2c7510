// A row as a card: its numbers stand out, and each status that it names is explained.
#pragma once

#include "widgets/cards.hpp"
#include "words/descriptions.hpp"

namespace spn::ui {

class CardFaces : public Context {
 public:
  explicit CardFaces(const Context& context) : Context(context) {}

  Card of(Row row) {
    Card card{coloured(lexicon_.glyph(row), lexicon_.colour(row)), lexicon_.title(row)};
    Line rule = console_.line();
    std::vector<Row> named;
    for (const std::string& word : items_of(lexicon_.description(row), ' ')) {
      const Row status = status_called(word.substr(0, word.find_first_of(".,:;")));
      const bool is_number = word.find_first_of("0123456789") != std::string::npos;
      const Colour plain = is_number ? theme::key : theme::body;
      rule.gap(1).add(word, status ? theme::strong : plain);
      if (status && !holds(named, status)) named.push_back(status);
    }
    card.paragraphs.push_back(rule);
    descriptions_.add_facts(card.paragraphs, {.choice = row});
    for (const Row status : named) {
      card.notes.push_back(console_.line(lexicon_.title(status) + ": ", theme::strong)
                               .add(lexicon_.description(status)));
    }
    return card;
  }

 private:
  // Only one whose name is an adjective, such as "wet". A noun, such as "fire", may mean much else.
  Row status_called(std::string_view word) const {
    for (const Row status : rows("statuses")) {
      const Look& look = lexicon_.look(status);
      if (look.grammar == SPN_PROPER && look.description.size > 0 && text(look.name) == word)
        return status;
    }
    return no_row;
  }

  const Console& console_ = part<Console>();
  const Descriptions& descriptions_ = part<Descriptions>();
  Lexicon& lexicon_ = part<Lexicon>();
};

}  // namespace spn::ui
