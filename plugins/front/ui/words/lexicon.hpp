// The words and the glyph for each thing in a view.
#pragma once

#include <spinneret/overlay.hpp>
#include <spinneret/prose.hpp>
#include <spinneret/view.hpp>
#include <spinneret/words.hpp>

#include "drawing/line.hpp"
#include "words/view_queries.hpp"

namespace spn::ui {

inline std::string capitalised(std::string words) {
  utf8::capitalise(words);
  return words;
}

class Lexicon : public Context {
 public:
  explicit Lexicon(const Context& context) : Context(context) {}

  const Look& look(Row row) const {
    static constexpr Look plain{.colour = SPN_GREY};
    const Look* found = looks_.find(row);
    return found != nullptr ? *found : plain;
  }
  std::string_view name(Row row) const { return text(look(row).name); }
  std::string title(Row row) const { return capitalised(std::string(name(row))); }
  std::string_view description(Row row) const { return text(look(row).description); }

  // For its name, which has to be legible whatever its glyph is like.
  Colour colour(Row row) const {
    const Colour own = look(row).colour;
    if (own == SPN_BLUE) return SPN_BRIGHT_BLUE;
    return own == SPN_BLACK || own == SPN_DARK_GREY ? theme::body : own;
  }

  Cell glyph(Row row) {
    const auto index = static_cast<size_t>(row);
    if (index >= glyphs_.size()) glyphs_.resize(index + 1);
    if (glyphs_[index].glyph == 0) glyphs_[index] = visible(row, shape(look(row)));
    return glyphs_[index];
  }

  std::string name(const Noun& noun, spn_article article = SPN_INDEFINITE) const {
    return prose_.name(noun, article);
  }
  std::string say(const Phrase& phrase) const { return prose_.say(phrase); }

  // A refusal or a warning, which is a bare message: it is about the hero.
  std::string tell(Row message, const Noun& means = {}) const {
    return say({.message = message, .subject = {.flags = SPN_NOUN_YOU}, .means = means});
  }

  bool is_quiet(Row message) const { return tone({.message = message}) == SPN_TONE_QUIET; }

  spn_tone tone(const Phrase& phrase) const {
    const Message* message = messages_.find(phrase.message);
    if (message == nullptr) return SPN_TONE_PLAIN;
    const bool hurts = (phrase.object.flags & SPN_NOUN_YOU) && message->hurt_tone != SPN_TONE_PLAIN;
    return hurts ? message->hurt_tone : message->tone;
  }

  // The give and take of a fight, which the status line sums up.
  bool is_routine(const Phrase& phrase) const {
    const bool blow = (phrase.object.look || phrase.object.flags) && phrase.amount > 0;
    const spn_tone heard = tone(phrase);
    return heard == SPN_TONE_QUIET || (blow && heard <= SPN_TONE_BAD);
  }

  bool interrupts(const Phrase& phrase) const {
    const Message* message = messages_.find(phrase.message);
    return message != nullptr && message->interrupts;
  }

 private:
  // A creature or a thing with no glyph would be invisible, so it takes its name's first letter.
  Cell visible(Row row, Cell cell) const {
    const Look& its = look(row);
    if (its.glyph.size > 0 || !lists("monsters,items,objects", table_of(row))) return cell;
    const char first = its.name.size > 0 ? its.name.data[0] : '?';
    cell.ascii = static_cast<uint8_t>(first > ' ' ? first : '?');
    cell.glyph = cell.ascii;
    return cell;
  }

  static Cell shape(const Look& look) {
    Cell made = cell_of(look.glyph, look.ascii, look.colour);
    made.background = static_cast<uint8_t>(look.background);
    return made;
  }

  Facet<Look> looks_{*this};
  Facet<Message> messages_{*this};
  Prose prose_{*this};
  std::vector<Cell> glyphs_;  // By row, each made when it is first drawn.
};

}  // namespace spn::ui
