// State, events and dice for rules plugins. rules.h says what each call promises.
#pragma once

#include <algorithm>
#include <spinneret/plugin.hpp>
#include <spinneret/shapes/rules.hpp>

namespace spn {

using Command = spn_command;
using Verdict = spn_verdict;
using OnEntityCreated = spn_on_entity_created;
using OnEntityDestroyed = spn_on_entity_destroyed;
using OnCommand = spn_on_command;

template <>
inline constexpr const char* name_of<OnEntityCreated> = SPN_ON_ENTITY_CREATED;
template <>
inline constexpr const char* name_of<OnEntityDestroyed> = SPN_ON_ENTITY_DESTROYED;
template <>
inline constexpr const char* name_of<OnCommand> = SPN_ON_COMMAND;
template <>
inline constexpr const char* name_of<spn_window> = SPN_WINDOW;

// The parameters of a verb or an action that has none.
struct Plain {};

template <class T>
class Components;

// The base of a rules plugin's parts.
class Rules : public Context {
 public:
  explicit Rules(const Context& context)
      : Context(context), api_(context.host().rules), census_(api_->census(raw())) {}

  Entity spawn(Row kind, int32_t level = 0) const { return api_->spawn(raw(), kind, level); }
  void destroy(Entity entity) const { api_->destroy(raw(), entity); }
  bool exists(Entity entity) const { return spn_about(census_, entity)->exists; }
  Row kind_of(Entity entity) const { return spn_about(census_, entity)->kind; }
  void set_kind(Entity entity, Row kind) const { api_->set_kind(raw(), entity, kind); }

  void copy_components(Entity from, Entity to) const { api_->copy_components(raw(), from, to); }

  int32_t turn() const { return api_->turn(raw()); }
  void set_turn(int32_t turn) const { api_->set_turn(raw(), turn); }

  // These change a text or a list inside a component.
  void assign(Text& field, std::string_view value) const {
    api_->set_text(raw(), &field, value.data(), static_cast<uint32_t>(value.size()));
  }
  template <Array L>
  void resize(L& list, size_t size) const {
    api_->resize(raw(), &list, sizeof(ElementOf<L>), static_cast<uint32_t>(size));
  }
  template <Array L>
  void assign(L& list, std::span<const ElementOf<L>> elements) const {
    if (list.size != elements.size()) resize(list, elements.size());
    std::copy(elements.begin(), elements.end(), list.data);
  }
  template <Array L>
  ElementOf<L>& push(L& list, ElementOf<L> element) const {
    resize(list, list.size + 1);
    return list.data[list.size - 1] = element;
  }
  template <Array L, class Predicate>
  void erase_if(L& list, Predicate unwanted) const {
    uint32_t kept = 0;
    for (const auto& element : list) {
      if (!unwanted(element)) list.data[kept++] = element;
    }
    if (kept != list.size) resize(list, kept);
  }
  template <Array L>
  void erase(L& list, ElementOf<L> unwanted) const {
    erase_if(list, [&](const auto& element) { return element == unwanted; });
  }

 protected:
  // Handler takes the event by reference, and returns a Verdict or nothing.
  template <auto Handler>
  void on(const char* name, int32_t priority = SPN_PRIORITY_REACT,
          spn_linkage linkage = SPN_REQUIRED) {
    const spn_subscription subscription = subscription_for<Handler>(name, priority, linkage);
    api_->subscribe(raw(), &subscription);
  }

  // The same, but only while some entity has that component.
  template <auto Handler, class T>
  void on_while(const Components<T>& gate, const char* name,
                int32_t priority = SPN_PRIORITY_REACT) {
    const spn_subscription subscription = subscription_for<Handler>(name, priority, SPN_REQUIRED);
    api_->subscribe_while(raw(), &subscription, gate.raw());
  }

 private:
  template <auto Handler>
  spn_subscription subscription_for(const char* name, int32_t priority, spn_linkage linkage) {
    using Payload = SubjectOf<Handler>;
    const auto handler = [](void* self, void* payload) {
      return guarded<Handler, Verdict>(*static_cast<PartOf<Handler>*>(self), payload);
    };
    return {name_of<Payload>, sizeof(Payload), name,
            priority,         handler,         static_cast<PartOf<Handler>*>(this),
            linkage};
  }

  const spn_rules_api* api_;
  const spn_census* census_;
};

template <class T>
class Components {
 public:
  explicit Components(const Context& context, spn_linkage linkage = SPN_REQUIRED)
      : api_(context.host().rules),
        pool_(api_->pool(context.raw(), name_of<T>, sizeof(T), linkage)) {}

  T* find(Entity entity) const { return static_cast<T*>(spn_find(pool_, entity)); }
  bool has(Entity entity) const { return find(entity) != nullptr; }
  T& operator[](Entity entity) const { return present(find(entity)); }
  // The one it has, or a new one.
  T& add(Entity entity) const {
    T* held = find(entity);
    return held != nullptr ? *held : present(static_cast<T*>(api_->add(pool_, entity)));
  }
  void remove(Entity entity) const { api_->remove(pool_, entity); }
  spn_pool* raw() const { return pool_; }

  // Goes through the entities that have one, lowest first, on every map. They may change meanwhile.
  struct Iterator {
    const Components* components;
    Entity entity;

    Entity operator*() const { return entity; }
    void operator++() { entity = components->api_->next(components->pool_, entity); }
    bool operator==(const Iterator&) const = default;
  };
  Iterator begin() const { return {this, api_->next(pool_, nobody)}; }
  Iterator end() const { return {this, nobody}; }

 private:
  static T& present(T* component) {
    if (component == nullptr) give_up("an entity lacks the component ", name_of<T>);
    return *component;
  }

  const spn_rules_api* api_;
  spn_pool* pool_;
};

template <class Payload>
class Event {
 public:
  explicit Event(const Context& context)
      : api_(context.host().rules),
        event_(api_->event(context.raw(), name_of<Payload>, sizeof(Payload))) {}

  void emit(Payload payload) const { api_->emit(event_, &payload); }
  // Lets the handlers amend it. False if one vetoed it.
  bool propose(Payload& payload) const { return api_->emit(event_, &payload) == SPN_CARRY_ON; }

 private:
  const spn_rules_api* api_;
  spn_event* event_;
};

// Draw once a statement: compilers differ on the order of a call's arguments, and of a sum's terms.
class Dice {
 public:
  Dice(const Context& context, const char* name)
      : api_(context.host().rules), dice_(api_->dice(context.raw(), name)) {}
  Dice(const Context& context, const OnEntityCreated& created)
      : api_(context.host().rules), dice_(created.dice) {}

  int32_t below(int32_t bound) const { return api_->draw(dice_, bound); }
  int32_t between(int32_t least, int32_t most) const { return least + below(most - least + 1); }
  int32_t roll(Roll dice) const { return api_->roll(dice_, dice); }
  // What is certain either way costs no draw.
  bool chance(int32_t percent) const {
    return percent >= 100 || (percent > 0 && below(100) < percent);
  }

  // The container must not be empty.
  template <class Container>
  auto pick(const Container& choices) const {
    return choices[static_cast<size_t>(below(static_cast<int32_t>(choices.size())))];
  }

  template <class Container>
  void shuffle(Container& elements) const {
    for (size_t left = elements.size(); left > 1; --left) {
      std::swap(elements[left - 1],
                elements[static_cast<size_t>(below(static_cast<int32_t>(left)))]);
    }
  }

 private:
  const spn_rules_api* api_;
  spn_dice* dice_;
};

// While it lasts, every stream starts afresh from the key. They do not nest.
class KeyedDice {
 public:
  KeyedDice(const Context& context, const std::string& key) : context_(context) {
    rekey(key.c_str());
  }
  KeyedDice(const KeyedDice&) = delete;
  KeyedDice& operator=(const KeyedDice&) = delete;
  ~KeyedDice() { rekey(nullptr); }

 private:
  void rekey(const char* key) const { context_.host().rules->key_dice(context_.raw(), key); }

  Context context_;
};

// A copy to go through while running rules that may change, or overwrite, the original.
template <class Elements>
auto copy_of(const Elements& elements) {
  const auto lent = lend(elements).elements;
  return std::vector(lent.begin(), lent.end());
}

}  // namespace spn
