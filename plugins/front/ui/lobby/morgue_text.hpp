// The account of a finished run: for the screen, and as the text of its morgue file.
#pragma once

#include "scene/log.hpp"
#include "widgets/panels.hpp"
#include "words/run_story.hpp"

namespace spn::ui {

class MorgueText : public Seated {
 public:
  explicit MorgueText(const Context& context) : Seated(context) {}

  Lines lines(int32_t width) {
    const View& hero = view(SPN_VIEW_ALL);
    Lines lines;
    add(lines, "The hero", wrapped_text(figures(hero))(width));
    for (const auto& sections : {story_.rules(hero), story_.chapters()}) {
      for (const auto& [title, paragraphs] : sections)
        add(lines, title, wrapped_text(paragraphs)(width));
    }
    add(lines, "Belongings", wrapped_text(belongings(hero))(width));
    add(lines, "Last messages", last_messages({width, 30}));
    add(lines, "Discoveries", wrapped_text(discoveries())(width));
    return lines;
  }

  Lines last_messages(Point size) const {
    const Lines all = log_.history(size.x);
    return {all.end() - std::clamp(size.y, 0, count_of(all)), all.end()};
  }

  std::string text() {
    constexpr int32_t width = 80;
    Lines all = lines(width);
    add(all, "The map", map(view(SPN_VIEW_ALL)));
    std::string plain;
    for (const Line& line : all) {
      for (const Cell& one : line.cells()) {
        if (!(one.flags & SPN_CELL_CONTINUES)) utf8::append(plain, one.glyph);
      }
      while (plain.ends_with(' ')) plain.pop_back();
      plain += '\n';
    }
    return plain;
  }

 private:
  void add(Lines& lines, std::string_view title, const Lines& section) const {
    if (section.empty()) return;
    if (!lines.empty()) lines.push_back(console_.line());
    lines.push_back(console_.line(title, theme::heading)
                        .gap(1)
                        .add(cell('=', '=', theme::faint), 40 - count_of(title)));
    lines.insert(lines.end(), section.begin(), section.end());
  }

  Lines figures(const View& hero) const {
    Lines paragraphs{readouts_.hero(hero), readouts_.figures(hero)};
    for (const Badge& badge : hero.badges) paragraphs.back().gap().add(readouts_.badge(badge));
    descriptions_.add_facts(paragraphs, {.target = hero.at});
    return paragraphs;
  }

  Lines belongings(const View& hero) const {
    Lines lines;
    for (const Belonging& belonging : hero.pack) lines.push_back(descriptions_.label(belonging));
    return lines;
  }

  // A ledger lists in a quiet tone what is yet to be found out, which plain text cannot show.
  Lines discoveries() const {
    Lines lines;
    for (const Row ledger : rows("ledgers")) {
      for (const Phrase& fact : ask(SPN_ASK_ABOUT, {.choice = ledger}).lines) {
        if (lexicon_.tone(fact) != SPN_TONE_QUIET)
          lines.push_back(console_.line(lexicon_.say(fact)));
      }
    }
    return lines;
  }

  // As much as is known of it, in ASCII.
  Lines map(const View& hero) const {
    Lines lines;
    int32_t margin = hero.width;
    for (Point at{}; at.y < hero.height; ++at.y) {
      Line line = console_.line();
      for (at.x = 0; at.x < hero.width; ++at.x) {
        if (!hero.terrain[index_of(hero, at)]) continue;
        const auto twin = static_cast<char>(at == hero.at ? '@' : glyph_at(hero, at).ascii);
        line.pad_to(at.x).add(cell(static_cast<char32_t>(twin), twin));
        margin = std::min(margin, at.x);
      }
      if (line.width() > 0) lines.push_back(line);
    }
    for (Line& line : lines) {
      Line moved = console_.line();
      for (const Cell& one : line.cells().subspan(static_cast<size_t>(margin))) moved.add(one);
      line = moved;
    }
    return lines;
  }

  Cell glyph_at(const View& hero, Point at) const {
    Row top = hero.terrain[index_of(hero, at)];
    for (const Sighting& sighting : hero.sightings)
      top = sighting.at == at ? sighting.noun.look : top;
    return lexicon_.glyph(top);
  }

  const Console& console_ = part<Console>();
  const Log& log_ = part<Log>();
  const Readouts& readouts_ = part<Readouts>();
  const RunStory& story_ = part<RunStory>();
  Lexicon& lexicon_ = part<Lexicon>();
  Descriptions& descriptions_ = part<Descriptions>();
};

}  // namespace spn::ui
