// The exact colours of each row: its own, or failing that what its one of the sixteen looks like.
#pragma once

#include <spinneret/tints.hpp>

#include "words/lexicon.hpp"

namespace spn::ui {

class Paints : public Context {
 public:
  explicit Paints(const Context& context) : Context(context) {
    for (const char* table :
         {"terrain", "monsters", "classes", "items", "disguises", "objects", "statuses",
          "telegraphs", "signs", "fields", "skies", "stages", "guises"}) {
      for (const Row row : rows(table)) insist_on_colours(*this, row, paints_.find(row));
    }
  }

  // Null if it has none that was written for its present colour.
  const Paint* find(Row row) const {
    const Paint* paint = paints_.find(row);
    return exact_colour(paint, lexicon_.look(row).colour) ? paint : nullptr;
  }

  Rgb colour(Row row) const {
    const Colour own = lexicon_.look(row).colour;
    return exact_colour(paints_.find(row), own).value_or(standard_rgb(own));
  }

  // Nothing if it leaves that to whatever is under it.
  std::optional<Rgb> tile(Row row) const {
    const Colour own = lexicon_.look(row).background;
    const std::optional<Rgb> exact = exact_colour(find(row), own);
    return exact || own == SPN_BLACK ? exact : standard_rgb(own);
  }

 private:
  const Lexicon& lexicon_ = part<Lexicon>();
  Facet<Paint> paints_{*this};
};

}  // namespace spn::ui
