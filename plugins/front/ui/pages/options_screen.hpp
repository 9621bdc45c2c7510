// The options screen. Each change takes effect, and is kept, at once.
#pragma once

#include "pages/key_editor.hpp"
#include "scene/first_run_hints.hpp"

namespace spn::ui {

class OptionsScreen : public Context {
 public:
  explicit OptionsScreen(const Context& context) : Context(context) {}

  // Returns what is wrong with the file, or nothing.
  std::string adopt(const std::string& path) {
    try {
      Words warnings = settings_.adopt(path);
      warn_of_unknown_feel(warnings);
      for (const std::string& warning : warnings)
        log_.add("In your settings, " + warning, SPN_TONE_BAD);
    } catch (const Failure& fault) {
      return fault.what();
    }
    apply();
    return "";
  }

  void browse(const Backdrop& backdrop) {
    const Console::Lasting lasting(console_);
    Menu menu{.title = "Options", .escape = "close"};
    while (true) {
      const std::vector<Entry> entries = list(backdrop);
      menu.items.clear();
      for (const Entry& entry : entries) menu.items.push_back(item(entry));
      if (!menus_.choose(menu, backdrop)) return;
      if (entries[menu.selected].change()) commit(backdrop);
    }
  }

 private:
  static constexpr int32_t label_width = 34;

  struct Entry {
    std::string title, value, doc;
    std::function<bool()> change;  // False if there is nothing to commit.
  };

  // With none loaded the feel layer is off, and nothing can be said of any id.
  void warn_of_unknown_feel(Words& warnings) const {
    Words loaded;
    for (const Overlays::Switch& one : overlays_.switches())
      loaded.emplace_back(one.painter.about().id);
    for (const auto& [id, on] : settings_.chosen().feel) {
      if (!loaded.empty() && !among(loaded, id))
        warnings.push_back(no_such("loaded feel plugin", id, loaded));
    }
  }

  std::vector<Entry> list(const Backdrop& backdrop) {
    std::vector<Entry> entries{{"Keys", "", "Gives any command a key of your own.", [&] {
                                  keys_.browse(backdrop, [&] { commit(backdrop); });
                                  return false;
                                }}};
    Options::each([&](const auto& option) {
      entries.push_back({option.title, shown(settings_.options().*option.member), option.doc,
                         [this, option, &backdrop] { return change(option, backdrop); }});
    });
    for (const Overlays::Switch& one : overlays_.switches()) {
      const Overlay& about = one.painter.about();
      entries.push_back({capitalised(about.title), shown(one.on),
                         "It is only for show: the game is the same without it.",
                         [this, id = about.id, on = one.on] {
                           settings_.edit().feel[id] = !on;
                           return true;
                         }});
    }
    return entries;
  }

  Menu::Item item(const Entry& entry) const {
    Line label = console_.line(entry.title, theme::strong);
    label.end_with(console_.line(entry.value, theme::key).clip(label_width / 2), label_width);
    const std::string& path = settings_.path();
    return {.label = label,
            .details =
                wrapped_text({console_.line(entry.doc), console_.line(),
                              console_.line(path.empty() ? "" : "Kept in " + path, theme::faint)})};
  }

  static std::string shown(bool on) { return on ? "on" : "off"; }
  static std::string shown(int32_t percent) { return std::to_string(percent) + "%"; }
  std::string shown(Row row) const { return std::string(lexicon_.name(row)); }

  bool change(const Option<bool>& option, const Backdrop& /*backdrop*/) {
    bool& on = settings_.edit().options.*option.member;
    on = !on;
    if (on && option.member == &Options::hints) first_run_hints_.start_again();
    return true;
  }
  bool change(const Option<int32_t>& option, const Backdrop& backdrop) {
    return pick(option, std::span(option.steps), backdrop);
  }
  bool change(const Option<Row>& option, const Backdrop& backdrop) {
    return pick(option, rows(option.table), backdrop);
  }

  template <class Value>
  bool pick(const Option<Value>& option, std::span<const Value> values, const Backdrop& backdrop) {
    Value& chosen = settings_.edit().options.*option.member;
    Menu menu{.title = option.title};
    for (const Value value : values) {
      if (value == chosen) menu.selected = menu.items.size();
      menu.items.push_back({console_.line(capitalised(shown(value)), theme::strong)});
      if constexpr (std::is_same_v<Value, Row>)
        menu.items.back().details = wrapped_text({console_.line(lexicon_.description(value))});
    }
    if (!menus_.choose(menu, backdrop)) return false;
    chosen = values[menu.selected];
    settings_.edit().absent.erase(option.name);
    return true;
  }

  void apply() {
    const SettingValues& chosen = settings_.chosen();
    keymap_.refresh();
    // Only when it changes, as --anim-rate may have overruled it.
    const int32_t percent = chosen.options.animation_percent;
    if (std::exchange(applied_percent_, percent) != percent) overlays_.set_percent(percent);
    overlays_.set_calm(chosen.options.reduced_flashing);
    for (const auto& [id, on] : chosen.feel) overlays_.turn(id, on);
  }

  void commit(const Backdrop& backdrop) {
    apply();
    try {
      settings_.write_changes();
    } catch (const Failure& fault) {
      panels_.show_page({.title = "The change is in force, but was not kept",
                         .text = wrapped_text({console_.line(fault.what(), theme::alarm)}),
                         .width = 60},
                        backdrop);
    }
  }

  PlayerSettings& settings_ = part<PlayerSettings>();
  Keymap& keymap_ = part<Keymap>();
  Console& console_ = part<Console>();
  const Lexicon& lexicon_ = part<Lexicon>();
  Overlays& overlays_ = part<Overlays>();
  Log& log_ = part<Log>();
  Panels& panels_ = part<Panels>();
  Menus& menus_ = part<Menus>();
  FirstRunHints& first_run_hints_ = part<FirstRunHints>();
  KeyEditor& keys_ = part<KeyEditor>();
  int32_t applied_percent_ = Options().animation_percent;
};

}  // namespace spn::ui
