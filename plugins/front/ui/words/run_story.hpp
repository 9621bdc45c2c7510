// What sets a run apart: its build, its challenges and the chapters that the rules tell of it.
#pragma once

#include "words/descriptions.hpp"

namespace spn::ui {

class RunStory : public Seated {
 public:
  struct Section {
    std::string title;
    Lines paragraphs;
  };

  explicit RunStory(const Context& context) : Seated(context) {}

  // The assets that are rules, each with what it does.
  std::vector<Section> rules(const View& view) const {
    std::vector<Section> sections;
    Row heading = no_row;
    for (const Asset& asset : assets_of(view)) {
      if (!is_a_rule(asset)) continue;
      if (std::exchange(heading, asset.heading) != asset.heading)
        sections.push_back({lexicon_.title(heading), {}});
      sections.back().paragraphs.push_back(
          readouts_.asset(asset).add(": ").add(lexicon_.description(asset.noun.look)));
    }
    return sections;
  }

  std::vector<Section> chapters() const {
    std::vector<Section> sections;
    for (const Row chapter : rows("chapters")) {
      Lines paragraphs;
      for (const Phrase& fact : ask(SPN_ASK_ABOUT, {.choice = chapter}).lines)
        add(paragraphs, lexicon_.say(fact));
      if (!paragraphs.empty()) sections.push_back({lexicon_.title(chapter), paragraphs});
    }
    return sections;
  }

 private:
  // What is no sentence runs on, as a list.
  void add(Lines& paragraphs, const std::string& words) const {
    const bool runs_on = !paragraphs.empty() && !words.ends_with('.');
    if (runs_on) {
      paragraphs.back().add(", ").add(words);
    } else {
      paragraphs.push_back(console_.line(capitalised(words)));
    }
  }

  const Console& console_ = part<Console>();
  const Lexicon& lexicon_ = part<Lexicon>();
  const Readouts& readouts_ = part<Readouts>();
};

}  // namespace spn::ui
