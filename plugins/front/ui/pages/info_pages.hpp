// The pages that are only read: the character, discoveries and the history.
#pragma once

#include "scene/scene.hpp"
#include "words/run_story.hpp"

namespace spn::ui {

class InfoPages : public Seated {
 public:
  explicit InfoPages(const Context& context) : Seated(context) {}

  void history() {
    panels_.show_page({.title = "Messages",
                       .text = [this](int32_t width) { return log_.history(width); },
                       .first = INT32_MAX},
                      scene_.backdrop());
  }

  void discoveries() {
    panels_.show_page(
        {.title = "Discoveries", .text = [this](int32_t width) { return discoveries_text(width); }},
        scene_.backdrop());
  }

  void character() {
    const View& view = scene_.now();
    const std::string title = view.name + (" the " + std::string(lexicon_.name(view.hero_class)));
    const WrappedText text = [this](int32_t width) {
      return wrapped_text(character_text())(width);
    };
    panels_.show_page({.title = title, .text = text, .width = 64}, scene_.backdrop());
  }

 private:
  Lines character_text() const {
    const View& view = scene_.now();
    Lines paragraphs{console_.line(lexicon_.title(view.stage), theme::strong)
                         .add("  Turn " + std::to_string(view.turn))
                         .add("  Score " + std::to_string(view.score))
                         .add(view.scored ? "" : " (not kept)")};
    paragraphs.push_back(readouts_.figures(view));
    add(paragraphs, story_.rules(view));
    descriptions_.add_facts(paragraphs, {.target = view.at});
    if (view.badges.size > 0) console_.add_heading(paragraphs, "Condition");
    for (const Badge& badge : view.badges) {
      paragraphs.push_back(readouts_.badge(badge).gap().add(lexicon_.description(badge.look)));
    }
    Row heading = no_row;
    for (const Asset& asset : assets_of(view)) {
      if (is_a_rule(asset)) continue;
      if (std::exchange(heading, asset.heading) != asset.heading) {
        console_.add_heading(paragraphs, lexicon_.title(heading));
        paragraphs.push_back(console_.line());
      }
      paragraphs.back().gap().add(readouts_.asset(asset));
    }
    if (view.goals.size > 0) console_.add_heading(paragraphs, "Tracker");
    for (const Goal& goal : goals_of(view)) {
      paragraphs.push_back(readouts_.goal(view, goal, INT32_MAX));
    }
    add(paragraphs, story_.chapters());
    return paragraphs;
  }

  void add(Lines& paragraphs, const std::vector<RunStory::Section>& sections) const {
    for (const auto& [title, more] : sections) {
      console_.add_heading(paragraphs, title);
      paragraphs.insert(paragraphs.end(), more.begin(), more.end());
    }
  }

  Lines discoveries_text(int32_t width) const {
    Lines lines;
    for (const Row ledger : rows("ledgers")) {
      console_.line(lexicon_.description(ledger)).wrap_into(lines, width);
      const auto facts = span(ask(SPN_ASK_ABOUT, {.choice = ledger}).lines);
      for (auto fact = facts.begin(); fact != facts.end();) {
        const Row subject = fact->subject.look;
        console_.add_heading(lines, lexicon_.title(subject));
        Lines entries;
        for (; fact != facts.end() && fact->subject.look == subject; ++fact)
          entries.push_back(
              console_.line(lexicon_.say(*fact), theme::of_tone(lexicon_.tone(*fact))));
        add_columns(lines, entries, width);
      }
    }
    return lines;
  }

  const Console& console_ = part<Console>();
  const Lexicon& lexicon_ = part<Lexicon>();
  const Readouts& readouts_ = part<Readouts>();
  const Log& log_ = part<Log>();
  const Descriptions& descriptions_ = part<Descriptions>();
  const RunStory& story_ = part<RunStory>();
  Panels& panels_ = part<Panels>();
  Scene& scene_ = part<Scene>();
};

}  // namespace spn::ui
