// The words and the glyph for each thing in a view.
#pragma once

#include <spinneret/prose.hpp>
#include <spinneret/view.hpp>

#include "drawing/line.hpp"

namespace spn::ui {

inline std::string capitalised(std::string words) {
  utf8::capitalise(words);
  return words;
}

// "12 NE": steps, and the way to go.
inline std::string bearing(Point from, Point to) {
  if (to == nowhere) return "";
  if (to == from) return "here";
  constexpr std::array names{"NW", "N", "NE", "W", "", "E", "SW", "S", "SE"};
  const Point way = heading(from, to);
  const int32_t index = (way.y + 1) * 3 + way.x + 1;
  return std::to_string(distance(from, to)) + ' ' + names[static_cast<size_t>(index)];
}

constexpr bool is_hero(const Sighting& sighting) { return sighting.noun.flags & SPN_NOUN_YOU; }
constexpr bool is_in_sight(const Sighting& sighting) {
  return !(sighting.flags & SPN_SIGHTING_REMEMBERED);
}
constexpr bool is_enemy(const Sighting& sighting) {
  return (sighting.flags & SPN_SIGHTING_HOSTILE) && is_in_sight(sighting);
}

template <class Wanted>
std::vector<Sighting> nearest_first(const View& view, Wanted wanted) {
  std::vector<Sighting> found;
  std::copy_if(begin(view.sightings), end(view.sightings), std::back_inserter(found), wanted);
  std::stable_sort(found.begin(), found.end(), [&view](const Sighting& a, const Sighting& b) {
    return std::pair(distance(view.at, a.at), distance_squared(view.at, a.at)) <
           std::pair(distance(view.at, b.at), distance_squared(view.at, b.at));
  });
  return found;
}

inline std::vector<Sighting> creatures_in_view(const View& view) {
  return nearest_first(view, [](const Sighting& one) {
    return one.layer == SPN_LAYER_CREATURE && is_in_sight(one) && !is_hero(one);
  });
}

constexpr bool is_thing_in_sight(const Sighting& one) {
  return one.layer != SPN_LAYER_CREATURE && is_in_sight(one);
}

inline std::vector<Sighting> things_in_view(const View& view) {
  return nearest_first(view, is_thing_in_sight);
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
    if (glyphs_[index].glyph == 0) glyphs_[index] = shape(look(row));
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

  static std::string_view mood(const Sighting& creature) {
    if (creature.flags & SPN_SIGHTING_ASLEEP) return "asleep";
    if (creature.flags & SPN_SIGHTING_FLEEING) return "fleeing";
    if (!(creature.flags & SPN_SIGHTING_HOSTILE)) return "friendly";
    return creature.flags & SPN_SIGHTING_UNAWARE ? "unaware" : "hunting";
  }

 private:
  static Cell shape(const Look& look) {
    std::string_view glyph = text(look.glyph);
    const char32_t code = glyph.empty() ? U' ' : utf8::take(glyph);
    char twin = code < 0x80 ? static_cast<char>(code) : '?';
    if (look.ascii.size > 0) twin = text(look.ascii).front();
    Cell made = cell(code == 0 ? U' ' : code, twin, look.colour);
    made.background = static_cast<uint8_t>(look.background);
    return made;
  }

  Facet<Look> looks_{*this};
  Facet<Message> messages_{*this};
  Prose prose_{*this};
  std::vector<Cell> glyphs_;  // By row, each made when it is first drawn.
};

}  // namespace spn::ui
