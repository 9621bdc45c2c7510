// Which key does what: the player's own choices, the interface's bindings, and the rules' actions.
#pragma once

#include <algorithm>
#include <spinneret/view.hpp>

#include "settings/key_layout.hpp"
#include "settings/player_settings.hpp"

namespace spn::ui {

// Those from `confirm` on apply only in menus and while pointing, so they may share the map's keys.
enum class Use : int32_t {
  walk,
  run,
  explore,
  travel,
  overview,
  route,
  rest,
  fight,
  fight_on,
  again,
  look,
  sights,
  inventory,
  character,
  discoveries,
  bestiary,
  history,
  chat,
  menu,
  options,
  help,
  save,
  confirm,
  cancel,
  next,
  previous
};

struct Binding {
  Use use = Use::walk;
  Point direction{};
  List<Text> keys;

  static constexpr auto type_name = "binding";
  static void describe(Fields<Binding>& field) {
    field(&Binding::use, "does", "What its keys do")
        .of("walk,run,explore,travel,overview,route,rest,fight,fight_on,again,look,sights,pack,"
            "character,discoveries,bestiary,history,chat,menu,options,help,save,confirm,cancel,"
            "next,previous")
        .required();
    field(&Binding::direction, "direction", "The step, for walking and running");
    field(&Binding::keys, "keys", "Such as e, >, ctrl-p, tab or shift-up; hints show the first");
  }
};

class Keymap : public Context {
 public:
  explicit Keymap(const Context& context) : Context(context) { refresh(); }

  static void declare(Declarations& declare) {
    declare.table("bindings", "The interface's own keys, which come before those of actions");
    declare.facet<Binding>("bindings", SPN_ALWAYS);
    declare.table("layouts", "Sets of letters to walk with, for the player to choose from");
    declare.facet<KeyLayout>("layouts", SPN_ALWAYS);
  }

  // After the layout or the keys may have changed.
  void refresh() {
    const SettingValues& chosen = settings_.chosen();
    if (layout_ == chosen.options.layout && own_keys_ == chosen.keys) return;
    layout_ = chosen.options.layout;
    own_keys_ = chosen.keys;
    bound_.clear();
    bindable_.clear();
    for (const char* table : {"bindings", "actions"}) {
      for (const Row row : rows(table)) {
        const std::vector<Key>* own = chosen_keys(row);
        const std::vector<Key> usual = usual_keys(row);
        if (own != nullptr || !usual.empty()) bindable_.push_back(row);
        for (const Key key : own != nullptr ? *own : usual) {
          const bool claimed = !holds(usual, key);
          bind({key, row, bindings_.find(row), claimed});
        }
      }
    }
  }

  // Bindings, and then the actions that are meant to have a key.
  std::span<const Row> bindable() const { return bindable_; }
  const Binding* find_binding(Row row) const { return bindings_.find(row); }
  const Binding& binding(Row row) const { return bindings_[row]; }
  const Control& control(Row action) const { return controls_[action]; }

  const Binding* on_map(Key key) const {
    return first(key, [](Use use) { return use < Use::confirm; });
  }
  const Binding* movement(Key key) const {
    return first(key, [](Use use) { return use <= Use::run; });
  }
  bool means(Key key, Use wanted) const {
    return always_means(key, wanted) ||
           first(key, [wanted](Use use) { return use == wanted; }) != nullptr;
  }

  bool is_bound(Key key) const {
    return std::ranges::any_of(bound_, [key](const Bound& bound) { return bound.key == key; });
  }

  std::vector<Row> actions(Key key) const {
    std::vector<Row> found;
    for (const Bound& bound : bound_) {
      if (bound.key == key && bound.binding == nullptr) found.push_back(bound.row);
    }
    return found;
  }

  // The other rows that would lose the key if this one took it.
  std::vector<Row> conflicts(Row row, Key key) const {
    const Bound wanted{key, row, bindings_.find(row)};
    std::vector<Row> found;
    for (const Bound& bound : bound_) {
      if (bound.row != row && overlap(bound, wanted)) found.push_back(bound.row);
    }
    return found;
  }

  // The keys that really reach a binding or an action.
  std::vector<Key> keys(Row row) const {
    std::vector<Key> found;
    for (const Bound& bound : bound_) {
      if (bound.row == row) found.push_back(bound.key);
    }
    return found;
  }

  Key key(Row row) const {
    const std::vector<Key> all = keys(row);
    return all.empty() ? SPN_NO_KEY : all.front();
  }

  Key key(Use use) const {
    for (const Bound& bound : bound_) {
      if (bound.binding != nullptr && bound.binding->use == use) return bound.key;
    }
    if (use == Use::confirm) return SPN_KEY_ENTER;
    return use == Use::cancel ? SPN_KEY_ESCAPE : SPN_NO_KEY;
  }

 private:
  struct Bound {
    Key key;
    Row row;
    const Binding* binding;  // Null for an action.
    bool claimed = false;    // The player has given it a key that it does not usually have.
  };

  // Whatever has been rebound, no screen can become a trap.
  static bool always_means(Key key, Use use) {
    const Key gesture = gesture_of(key);
    if (use == Use::confirm) return key == SPN_KEY_ENTER || gesture == SPN_KEY_CLICK;
    if (use == Use::cancel) return key == SPN_KEY_ESCAPE || gesture == SPN_KEY_RIGHT_CLICK;
    if (use == Use::next) return gesture == SPN_KEY_WHEEL_DOWN;
    return use == Use::previous && gesture == SPN_KEY_WHEEL_UP;
  }

  const std::vector<Key>* chosen_keys(Row row) const {
    const auto found = own_keys_.find(id_of(row));
    return found == own_keys_.end() ? nullptr : &found->second;
  }

  // In the layout that is in force.
  std::vector<Key> usual_keys(Row row) const {
    std::span<const Text> names;
    if (const Control* control = controls_.find(row)) names = span(control->keys);
    if (const Binding* binding = bindings_.find(row)) names = span(binding->keys);
    std::vector<Key> keys;
    const KeyLayout& layout = layouts_[layout_];
    for (const Text name : names) keys.push_back(layout.moved(require_key(text(name), id_of(row))));
    return keys;
  }

  // The key that saves works everywhere.
  static bool overlap(const Bound& a, const Bound& b) {
    const auto use = [](const Bound& one) { return one.binding ? one.binding->use : Use::walk; };
    return a.key == b.key && ((use(a) < Use::confirm) == (use(b) < Use::confirm) ||
                              use(a) == Use::save || use(b) == Use::save);
  }

  // A claim beats a usual key. Among equals a binding hides whatever follows, and actions share.
  void bind(const Bound& wanted) {
    const auto hides = [&](const Bound& held) {
      if (!overlap(held, wanted)) return false;
      if (held.claimed != wanted.claimed) return held.claimed;
      return held.binding != nullptr || held.row == wanted.row;
    };
    if (std::any_of(bound_.begin(), bound_.end(), hides)) return;
    if (wanted.claimed)
      std::erase_if(bound_,
                    [&](const Bound& held) { return !held.claimed && overlap(held, wanted); });
    bound_.push_back(wanted);
  }

  template <class Wanted>
  const Binding* first(Key key, Wanted wanted) const {
    for (const Bound& bound : bound_) {
      const bool matches = bound.key == key && bound.binding != nullptr;
      if (matches && wanted(bound.binding->use)) return bound.binding;
    }
    return nullptr;
  }

  const PlayerSettings& settings_ = part<PlayerSettings>();
  Facet<Binding> bindings_{*this};
  Facet<Control> controls_{*this};
  Facet<KeyLayout> layouts_{*this};
  Row layout_ = no_row;
  SettingValues::Keys own_keys_;
  std::vector<Bound> bound_;
  std::vector<Row> bindable_;
};

}  // namespace spn::ui
