#pragma once

#include <algorithm>
#include <spinneret/abilities.hpp>
#include <spinneret/effects.hpp>
#include <spinneret/stats.hpp>
#include <spinneret/views.hpp>

namespace spn::spells {

struct Book {
  Row teaches = no_row;

  static constexpr auto type_name = "book";
  static void describe(Fields<Book>& field) {
    field(&Book::teaches, "teaches", "What the verb `study` learns from it").of("abilities");
  }
};

struct Study {
  int32_t mana = 0;

  static void describe(Fields<Study>& field) {
    field(&Study::mana, "mana",
          "Added to the reader's greatest mana for good; more, if the spell could not else be cast")
        .range(0, 1000);
  }
};

class Books : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.facet<Book>("items");
    declare_verb<&Books::study>(declare, "study", "Teaches the target the spell of the book");
  }

  explicit Books(const Context& context) : Rules(context) {
    on<&Books::review>("say what a book teaches", SPN_PRIORITY_PREPARE);
  }

 private:
  Row spell_in(Row kind) const {
    const Book* book = books_.find(kind);
    return book != nullptr ? book->teaches : no_row;
  }

  void study(const Study& order, const Cast& cast) {
    const Row spell = spell_in(cast.source.means);
    Mana* mana = mana_.find(cast.target);
    if (!spell || mana == nullptr) return;
    const int32_t lacking = spells_[spell].mana - stats_.value(cast.target, max_mana_);
    const int32_t gain = std::max(order.mana, lacking);
    stats_.modify(cast.target, {max_mana_, gain, {.row = learning_}});
    mana->points += gain;
    views_.tell({.message = abilities_.learn(cast.target, spell) ? learnt_ : revised_,
                 .subject = cast.target,
                 .means = spell,
                 .amount = gain});
  }

  void review(const OnDescribe& about) const {
    const Row spell = spell_in(about.subject ? kind_of(about.subject) : about.row);
    if (!spell) return;
    const bool is_new = !holds(abilities_.known(about.hero), spell);
    views_.show_line({.message = is_new ? teaches_line_ : known_line_,
                      .means = {spell, 1},
                      .amount = spells_[spell].mana});
  }

  Components<Mana> mana_{*this};
  Facet<Ability> spells_{*this};
  Facet<Book> books_{*this};
  Abilities abilities_{*this};
  Stats stats_{*this};
  Views views_{*this};
  Row max_mana_ = row("stats", "max_mana");
  Row learning_ = row("categories", "books");
  Row learnt_ = message("spell_learnt");
  Row revised_ = message("spell_revised");
  Row teaches_line_ = message("teaches_line");
  Row known_line_ = message("known_line");
};

}  // namespace spn::spells
