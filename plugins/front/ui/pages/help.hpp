// The keys that are in force, and a little advice.
#pragma once

#include "scene/scene.hpp"
#include "words/command_list.hpp"

namespace spn::ui {

class Help : public Context {
 public:
  explicit Help(const Context& context) : Context(context) {}

  void read() {
    panels_.show_page({.title = "Help", .text = [this](int32_t width) { return page(width); }},
                      scene_.backdrop());
  }

 private:
  static constexpr int32_t key_column = 11;

  // Every key at a glance, and then each one explained.
  Lines page(int32_t width) const {
    const std::vector<KeyGroup> listed = command_list_.groups();
    Lines lines;
    add_compasses(lines, width);
    lines.push_back(console_.line());
    add_summary(lines, listed, width);
    console_.add_heading(lines, "Advice");
    for (const Text advice : tuning_.briefing) console_.line(text(advice)).wrap_into(lines, width);
    console_.add_heading(lines, "On the map");
    for (const KeyGroup& group : listed) explain(lines, group, width);
    console_.add_heading(lines, "In menus, and while looking or aiming");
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

  void add_summary(Lines& lines, const std::vector<KeyGroup>& listed, int32_t width) const {
    Lines entries;
    for (const KeyGroup& group : listed) {
      Line entry = console_.line(key_name(keymap_.key(group.front())), theme::key).pad_to(3);
      entries.push_back(entry.gap(1).add(command_list_.names(group)).clip(24));
    }
    add_columns(lines, entries, width);
  }

  void explain(Lines& lines, const KeyGroup& group, int32_t width) const {
    Lines words;
    command_list_.account(group).wrap_into(words, width - key_column - 1);
    Lines keys;
    command_list_.keys(group.front()).wrap_into(keys, key_column);
    const size_t height = std::max(words.size(), keys.size());
    words.resize(height, console_.line());
    keys.resize(height, console_.line());
    for (size_t i = 0; i < height; ++i)
      lines.push_back(keys[i].pad_to(key_column + 1).add(words[i]));
  }

  const Tuning& tuning_ = part<TuningTable>().tuning();
  const Console& console_ = part<Console>();
  const Keymap& keymap_ = part<Keymap>();
  const CommandList& command_list_ = part<CommandList>();
  Panels& panels_ = part<Panels>();
  Scene& scene_ = part<Scene>();
};

}  // namespace spn::ui
