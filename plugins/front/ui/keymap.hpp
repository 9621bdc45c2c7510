// Which key does what: the interface's own bindings, and then the keys of the rules' actions.
#pragma once

#include <algorithm>
#include <spinneret/plugin.hpp>
#include <spinneret/view.hpp>

#include "key_names.hpp"

namespace spn::ui {

// Those from `confirm` on apply only in menus and while pointing, so they may share the map's keys.
enum class Use : int32_t {
  walk,
  run,
  explore,
  travel,
  overview,
  rest,
  fight,
  look,
  pack,
  character,
  history,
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
        .of("walk,run,explore,travel,overview,rest,fight,look,pack,character,history,help,save,"
            "confirm,"
            "cancel,next,previous")
        .required();
    field(&Binding::direction, "direction", "The step, for walking and running");
    field(&Binding::keys, "keys", "Such as e, >, ctrl-p, tab or shift-up; hints show the first");
  }
};

class Keymap : public Context {
 public:
  explicit Keymap(const Context& context) : Context(context) {
    for (const Row row : rows("bindings")) bind(row, bindings_[row].keys);
    for (const Row row : rows("actions")) {
      if (const Control* control = controls_.find(row)) bind(row, control->keys);
    }
  }

  static void declare(Declarations& declare) {
    declare.table("bindings", "The interface's own keys, which come before those of actions");
    declare.facet<Binding>("bindings", SPN_ALWAYS);
  }

  const Binding& binding(Row row) const { return bindings_[row]; }
  const Control& control(Row action) const { return controls_[action]; }

  const Binding* on_map(Key key) const {
    return first(key, [](Use use) { return use < Use::confirm; });
  }
  const Binding* movement(Key key) const {
    return first(key, [](Use use) { return use <= Use::run; });
  }
  bool means(Key key, Use wanted) const {
    return first(key, [wanted](Use use) { return use == wanted; }) != nullptr;
  }

  std::vector<Row> actions(Key key) const {
    std::vector<Row> found;
    for (const Bound& bound : bound_) {
      if (bound.key == key && bound.binding == nullptr) found.push_back(bound.row);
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
    return SPN_NO_KEY;
  }

 private:
  struct Bound {
    Key key;
    Row row;
    const Binding* binding;  // Null for an action.
  };

  template <Array Names>
  void bind(Row row, const Names& names) {
    const Binding* binding = bindings_.find(row);
    const bool for_map = binding == nullptr || binding->use < Use::confirm;
    for (const Text name : names) {
      const Key key = parse_key(text(name));
      if (key == SPN_NO_KEY) {
        throw Failure(std::string(id_of(row)) + " has the key \"" + std::string(text(name)) +
                      "\", which is not one character or a name such as ctrl-p, tab or shift-up");
      }
      if (!for_map || on_map(key) == nullptr) bound_.push_back({key, row, binding});
    }
  }

  template <class Wanted>
  const Binding* first(Key key, Wanted wanted) const {
    for (const Bound& bound : bound_) {
      const bool matches = bound.key == key && bound.binding != nullptr;
      if (matches && wanted(bound.binding->use)) return bound.binding;
    }
    return nullptr;
  }

  Facet<Binding> bindings_{*this};
  Facet<Control> controls_{*this};
  std::vector<Bound> bound_;
};

}  // namespace spn::ui
