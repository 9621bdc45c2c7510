// The pages that are only read: help, the character, discoveries and the history.
#pragma once

#include "words/descriptions.hpp"
#include "words/repertoire.hpp"

namespace spn::ui {

class Sheets : public Seated {
 public:
  explicit Sheets(const Context& context) : Seated(context) {}

  void help() {
    panels_.read({.title = "Help", .passage = [this](int32_t width) { return help_text(width); }},
                 scene_.backdrop());
  }

  void history() {
    panels_.read({.title = "Messages",
                  .passage = [this](int32_t width) { return log_.history(width); },
                  .first = INT32_MAX},
                 scene_.backdrop());
  }

  void discoveries() {
    panels_.read({.title = "Discoveries",
                  .passage = [this](int32_t width) { return discoveries_text(width); }},
                 scene_.backdrop());
  }

  void character() {
    const View& view = scene_.now();
    Lines paragraphs{console_.line(lexicon_.title(view.stage), theme::strong)
                         .add("  Turn " + std::to_string(view.turn))
                         .add("  Score " + std::to_string(view.score))
                         .add(view.scored ? "" : " (not kept)")};
    Line& gauges = paragraphs.emplace_back(console_.line());
    for (const Gauge& gauge : view.gauges) gauges.gap().add(readouts_.figure(gauge));
    descriptions_.add_facts(paragraphs, {.target = view.at});
    if (view.badges.size > 0) add_heading(paragraphs, "Condition");
    for (const Badge& badge : view.badges) {
      paragraphs.push_back(readouts_.badge(badge).gap().add(lexicon_.description(badge.look)));
    }
    if (view.goals.size > 0) add_heading(paragraphs, "Tracker");
    for (const Goal& goal : Readouts::goals(view)) {
      paragraphs.push_back(readouts_.goal(view, goal, INT32_MAX));
    }
    const std::string title = view.name + (" the " + std::string(lexicon_.name(view.hero_class)));
    panels_.read({.title = title, .passage = passage_of(paragraphs), .width = 64},
                 scene_.backdrop());
  }

 private:
  static constexpr int32_t key_column = 11;

  void add_heading(Lines& lines, std::string_view title) const {
    if (!lines.empty()) lines.push_back(console_.line());
    lines.push_back(console_.line(title, theme::heading));
  }

  Lines discoveries_text(int32_t width) const {
    Lines lines;
    for (const Row ledger : rows("ledgers")) {
      console_.line(lexicon_.description(ledger)).wrap_into(lines, width);
      const auto facts = span(ask(SPN_ASK_ABOUT, {.choice = ledger}).lines);
      for (auto fact = facts.begin(); fact != facts.end();) {
        const Row subject = fact->subject.look;
        add_heading(lines, lexicon_.title(subject));
        Lines entries;
        for (; fact != facts.end() && fact->subject.look == subject; ++fact)
          entries.push_back(
              console_.line(lexicon_.say(*fact), theme::of_tone(lexicon_.tone(*fact))));
        add_columns(lines, entries, width);
      }
    }
    return lines;
  }

  // In as many as the widest entry allows.
  static void add_columns(Lines& lines, const Lines& entries, int32_t width) {
    int32_t widest = 24;
    for (const Line& entry : entries) widest = std::max(widest, entry.width() + 1);
    const int32_t columns = std::max(1, width / widest);
    const int32_t height = (count_of(entries) + columns - 1) / columns;
    const size_t top = lines.size();
    for (int32_t i = 0; i < count_of(entries); ++i) {
      const Line& entry = entries[static_cast<size_t>(i)];
      if (i < height) {
        lines.push_back(entry);
      } else {
        lines[top + static_cast<size_t>(i % height)]
            .pad_to(i / height * (width / columns))
            .add(entry);
      }
    }
  }

  // Every key at a glance, and then each one explained.
  Lines help_text(int32_t width) const {
    const std::vector<Group> listed = repertoire_.groups();
    Lines lines;
    add_compasses(lines, width);
    lines.push_back(console_.line());
    add_summary(lines, listed, width);
    add_heading(lines, "Advice");
    for (const Text advice : manner_.briefing) console_.line(text(advice)).wrap_into(lines, width);
    add_heading(lines, "On the map");
    for (const Group& group : listed) explain(lines, group, width);
    add_heading(lines, "In menus, and while looking or aiming");
    for (const Row row : rows("bindings")) {
      if (keymap_.binding(row).use >= Use::confirm) explain(lines, {row}, width);
    }
    return lines;
  }

  // One rose for each set of direction keys, as far as there is room.
  void add_compasses(Lines& lines, int32_t width) const {
    Lines rose{console_.line(), console_.line("Walk", theme::heading), console_.line()};
    for (size_t set = 0; set < 3; ++set) add_rose(rose, Use::walk, set, width);
    const int32_t start = rose[1].width() + 3;
    if (start + 12 <= width) {
      rose[1].pad_to(start).add("Run", theme::heading);
      add_rose(rose, Use::run, 0, width);
    }
    lines.insert(lines.end(), rose.begin(), rose.end());
  }

  void add_rose(Lines& rose, Use use, size_t set, int32_t width) const {
    std::array<std::string, 9> names;
    size_t longest = 0;
    for (const Row row : rows("bindings")) {
      const Binding& binding = keymap_.binding(row);
      const std::vector<Key> keys = keymap_.keys(row);
      if (binding.use != use || set >= keys.size()) continue;
      const Point way = heading({}, binding.direction);
      std::string& name = names[index_of(Rect{0, 0, 3, 3}, way + Point{1, 1})];
      name = key_name(keys[set]);
      longest = std::max(longest, name.size());
    }
    const int32_t start = rose[1].width() + 3;
    const int32_t step = static_cast<int32_t>(longest) + 1;
    if (longest == 0 || start + 3 * step > width) return;
    for (size_t i = 0; i < names.size(); ++i) {
      Line& line = rose[i / 3].pad_to(start + static_cast<int32_t>(i % 3) * step);
      line.add(i == 4 ? "@" : names[i], i == 4 ? theme::faint : theme::key);
    }
    rose[1].pad_to(start + 3 * step - 1);
  }

  void add_summary(Lines& lines, const std::vector<Group>& listed, int32_t width) const {
    Lines entries;
    for (const Group& group : listed) {
      Line entry = console_.line(key_name(keymap_.key(group.front())), theme::key).pad_to(3);
      entries.push_back(entry.gap(1).add(repertoire_.names(group)).clip(24));
    }
    add_columns(lines, entries, width);
  }

  void explain(Lines& lines, const Group& group, int32_t width) const {
    Lines words;
    repertoire_.account(group).wrap_into(words, width - key_column - 1);
    Lines keys;
    repertoire_.keys(group.front()).wrap_into(keys, key_column);
    const size_t height = std::max(words.size(), keys.size());
    words.resize(height, console_.line());
    keys.resize(height, console_.line());
    for (size_t i = 0; i < height; ++i)
      lines.push_back(keys[i].pad_to(key_column + 1).add(words[i]));
  }

  const Manner& manner_ = part<Manners>().manner();
  const Console& console_ = part<Console>();
  const Keymap& keymap_ = part<Keymap>();
  const Lexicon& lexicon_ = part<Lexicon>();
  const Readouts& readouts_ = part<Readouts>();
  const Repertoire& repertoire_ = part<Repertoire>();
  const Log& log_ = part<Log>();
  const Descriptions& descriptions_ = part<Descriptions>();
  Panels& panels_ = part<Panels>();
  Scene& scene_ = part<Scene>();
};

}  // namespace spn::ui
