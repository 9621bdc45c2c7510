// All that the hero knows about a thing, in paragraphs.
#pragma once

#include <spinneret/seat.hpp>

#include "words/readouts.hpp"

namespace spn::ui {

class Descriptions : public Seated {
 public:
  explicit Descriptions(const Context& context) : Seated(context) {}

  // Its glyph and its name.
  Line label(const Noun& noun, spn_article article = SPN_INDEFINITE) {
    Line line = console_.line();
    if (const Cell glyph = lexicon_.glyph(noun.look); glyph.glyph != ' ') line.add(glyph);
    const bool cursed = noun.flags & SPN_NOUN_CURSED;
    line.gap(1).add(lexicon_.name(noun, article), cursed ? theme::alarm : theme::strong);
    return line;
  }

  Line label(const Belonging& belonging) {
    Line line = label(belonging.noun);
    if (belonging.worn_on) {
      line.add(" (" + std::string(lexicon_.name(belonging.worn_on)) + ")", SPN_GREEN);
    }
    return line;
  }

  Lines of(const Belonging& belonging) {
    return account(label(belonging), belonging.noun, {.slot = belonging.slot});
  }

  Lines of(Row row, Row affix = no_row) {
    const Noun noun = with_affix({row, 1}, affix);
    return account(label(noun, SPN_BARE), noun, {.choice = row});
  }

  Lines of(const Sighting& sighting) {
    const bool creature = sighting.layer == SPN_LAYER_CREATURE;
    const Command about = creature ? Command{.target = sighting.at}  //
                                   : Command{.choice = sighting.noun.look};
    return account(summary(sighting), sighting.noun, about);
  }

  // "r a rat, asleep, poisoned ■■■····"
  Line summary(const Sighting& sighting) {
    Line line = label(sighting.noun);
    if (!is_in_sight(sighting)) line.add(", remembered");
    if (sighting.layer != SPN_LAYER_CREATURE) return line;
    if (const Line state = readouts_.state(sighting); state.width() > 0) line.add(", ").add(state);
    return line.gap(1).add(readouts_.health(sighting, 8));
  }

  Line summary(const Mark& mark) {
    Line line = label({mark.look, 1});
    if (mark.turns > 0) line.add(" in " + counted(mark.turns, "turn"), theme::alarm);
    return line;
  }

  // Empty unless a fight is in question.
  Line odds(Point tile) const {
    const Matchup melee = ask(SPN_ASK_ABOUT, {.target = tile}).matchup;
    Line line = console_.line();
    if (melee.blows_to_kill > 0) {
      line.add("You would kill it in about " + counted(melee.blows_to_kill, "blow") + ".");
    }
    if (melee.blows_to_die > 0) {
      const bool losing = melee.blows_to_kill == 0 || melee.blows_to_die <= melee.blows_to_kill;
      line.gap(1).add("It would kill you in about " + counted(melee.blows_to_die, "blow") + ".",
                      losing ? theme::alarm : theme::body);
    }
    return line;
  }

  void add_facts(Lines& paragraphs, const Command& about) const {
    const Answer& answer = ask(SPN_ASK_ABOUT, about);
    if (answer.lines.size > 0) paragraphs.push_back(console_.line());
    for (const Phrase& fact : answer.lines) {
      paragraphs.push_back(console_.line(lexicon_.say(fact), theme::of_tone(lexicon_.tone(fact))));
    }
  }

 private:
  static std::string counted(int32_t number, const char* unit) {
    return std::to_string(number) + ' ' + unit + (number == 1 ? "" : "s");
  }

  Lines account(const Line& heading, const Noun& noun, const Command& about) const {
    Lines paragraphs{heading};
    if (const auto words = lexicon_.description(noun.look); !words.empty()) {
      paragraphs.push_back(console_.line(words));
    }
    if (const Row affix = affix_of(noun)) {
      paragraphs.push_back(
          console_.line(lexicon_.title(affix) + ": ", theme::of_tone(SPN_TONE_MAGIC))
              .add(lexicon_.description(affix)));
    }
    add_facts(paragraphs, about);
    return paragraphs;
  }

  const Console& console_ = part<Console>();
  Lexicon& lexicon_ = part<Lexicon>();
  const Readouts& readouts_ = part<Readouts>();
};

}  // namespace spn::ui
