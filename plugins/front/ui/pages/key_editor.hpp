// The screen that rebinds keys.
#pragma once

#include "widgets/menus.hpp"
#include "words/command_list.hpp"

namespace spn::ui {

class KeyEditor : public Context {
 public:
  explicit KeyEditor(const Context& context) : Context(context) {}

  // Calls `changed` after each change to the preferences.
  void browse(const Backdrop& backdrop, const std::function<void()>& changed) {
    const std::vector<Row> listed = command_list_.known();
    Menu menu{.title = "Keys"};
    while (true) {
      menu.items.clear();
      for (const Row row : listed) menu.items.push_back(item(row));
      if (!menus_.choose(menu, backdrop)) return;
      if (edit(listed[menu.selected], backdrop)) changed();
    }
  }

 private:
  enum Change : uint8_t { replace, add, remove, restore };

  Menu::Item item(Row row) const {
    const std::string id(id_of(row));
    const bool own = settings_.chosen().keys.contains(id);
    Line label = console_.line(lexicon_.title(row), own ? theme::heading : theme::strong);
    label.clip(17).pad_to(18).add(command_list_.keys(row));
    return {.label = label,
            .details = wrapped_text({command_list_.account({row}), console_.line(),
                                     console_.line("In the file: " + id, theme::faint)})};
  }

  bool edit(Row row, const Backdrop& backdrop) {
    Menu menu{.title = lexicon_.title(row)};
    for (const char* change :
         {"Replace its keys", "Add a key", "Leave it with no key", "Restore its usual keys"}) {
      menu.items.push_back(
          {console_.line(change, theme::strong), static_cast<Key>('a' + menu.items.size())});
    }
    if (!menus_.choose(menu, backdrop)) return false;
    std::vector<Key> keys = menu.selected == add ? keymap_.keys(row) : std::vector<Key>();
    if (menu.selected <= add) {
      const Key key = capture(row, backdrop);
      if (key == SPN_NO_KEY || !take_from_owners(row, key, backdrop)) return false;
      std::erase(keys, key);
      keys.push_back(key);
    }
    const std::string id(id_of(row));
    settings_.edit().keys[id] = keys;
    if (menu.selected == restore) settings_.edit().keys.erase(id);
    return true;
  }

  Key capture(Row row, const Backdrop& backdrop) {
    const Key key = console_.await(
        [&](Canvas& canvas) {
          panels_.draw_question(canvas, backdrop(canvas),
                                "Press the key for: " + lexicon_.title(row),
                                console_.hints({{"Esc", "cancel"}}));
        },
        Console::Input::any_key);
    return key != SPN_KEY_ESCAPE && parse_key(written_name(key)) == key ? key : SPN_NO_KEY;
  }

  // Takes the key from whatever has it, if the player agrees.
  bool take_from_owners(Row row, Key key, const Backdrop& backdrop) {
    const std::vector<Row> conflicts = keymap_.conflicts(row, key);
    if (conflicts.empty()) return true;
    const std::string question =
        key_name(key) + " is the key for: " + command_list_.names(conflicts) + ". Take it?";
    if (!panels_.confirm(question, backdrop)) return false;
    for (const Row owner : conflicts) {
      std::vector<Key> left = keymap_.keys(owner);
      std::erase(left, key);
      settings_.edit().keys[std::string(id_of(owner))] = left;
    }
    return true;
  }

  PlayerSettings& settings_ = part<PlayerSettings>();
  const Keymap& keymap_ = part<Keymap>();
  Console& console_ = part<Console>();
  const Lexicon& lexicon_ = part<Lexicon>();
  const CommandList& command_list_ = part<CommandList>();
  Panels& panels_ = part<Panels>();
  Menus& menus_ = part<Menus>();
};

}  // namespace spn::ui
