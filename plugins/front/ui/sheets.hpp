// The pages that are only read: help, the character and the history.
#pragma once

#include "descriptions.hpp"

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

  // Rows that share their first key.
  using Group = std::vector<Row>;

  std::vector<Group> groups() const {
    std::vector<Group> found;
    const auto add = [&](Row row) {
      const Key key = keymap_.key(row);
      if (key == SPN_NO_KEY) return;
      const auto same = std::find_if(found.begin(), found.end(), [&](const Group& group) {
        return keymap_.key(group.front()) == key;
      });
      (same == found.end() ? found.emplace_back() : *same).push_back(row);
    };
    for (const Row row : rows("bindings")) {
      const Use use = keymap_.binding(row).use;
      if (use > Use::run && use < Use::confirm) add(row);
    }
    for (const Row row : rows("actions")) add(row);
    return found;
  }

  // Every key at a glance, and then each one explained.
  Lines help_text(int32_t width) const {
    const std::vector<Group> listed = groups();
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

  Line keys_of(Row row) const {
    Line line = console_.line();
    for (const Key key : keymap_.keys(row)) line.gap(1).add(key_name(key), theme::key);
    return line;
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
    const int32_t columns = std::max(1, width / 25);
    const auto height = static_cast<size_t>((count_of(listed) + columns - 1) / columns);
    const size_t top = lines.size();
    lines.resize(top + height, console_.line());
    for (size_t i = 0; i < listed.size(); ++i) {
      const Row first = listed[i].front();
      Line entry = console_.line(key_name(keymap_.key(first)), theme::key).pad_to(3).gap(1);
      for (const Row row : listed[i]) entry.add(row == first ? "" : ", ").add(lexicon_.name(row));
      lines[top + i % height].add(entry.clip(width / columns - 1).pad_to(width / columns));
    }
  }

  void explain(Lines& lines, const Group& group, int32_t width) const {
    Line paragraph = console_.line();
    for (const Row row : group) {
      paragraph.gap(1)
          .add(lexicon_.title(row) + ". ", theme::strong)
          .add(lexicon_.description(row));
    }
    Lines words;
    paragraph.wrap_into(words, width - key_column - 1);
    Lines keys;
    keys_of(group.front()).wrap_into(keys, key_column);
    const size_t height = std::max(words.size(), keys.size());
    words.resize(height, console_.line());
    keys.resize(height, console_.line());
    for (size_t i = 0; i < height; ++i)
      lines.push_back(keys[i].pad_to(key_column + 1).add(words[i]));
  }

  const Manner& manner_ = part<Settings>().manner();
  const Console& console_ = part<Console>();
  const Keymap& keymap_ = part<Keymap>();
  const Lexicon& lexicon_ = part<Lexicon>();
  const Readouts& readouts_ = part<Readouts>();
  const Log& log_ = part<Log>();
  const Descriptions& descriptions_ = part<Descriptions>();
  Panels& panels_ = part<Panels>();
  Scene& scene_ = part<Scene>();
};

}  // namespace spn::ui
