// A copy of a world's components, from which to tell which fields have changed.
#pragma once

#include <fmt/format.h>

#include <functional>
#include <spinneret/outline.hpp>
#include <spinneret/rules.hpp>

namespace spn::check {

class FieldChanges {
 public:
  // Takes "pack:component.field of entity 7 (pack:kind)" and its new value.
  using Report = std::function<void(const std::string&, const std::string&)>;

  explicit FieldChanges(const Tool& tool)
      : components_(Outline(tool).all(SPN_DECLARED_COMPONENT)) {}

  void follow(const World& world) {
    rules_ = std::make_unique<Rules>(world.inspect());
    pools_.clear();
    for (const Declaration& component : components_) pools_.emplace_back(*rules_, component);
  }

  // With no report it only catches up.
  void update(Report report) {
    report_ = std::move(report);
    for (size_t index = 0; index < pools_.size(); ++index) {
      component_ = &components_[index];
      auto& copies = copies_[index];
      copies.resize(std::max<size_t>(copies.size(), pools_[index].size()));
      for (size_t number = 0; number < copies.size(); ++number) {
        entity_ = static_cast<Entity>(number);
        update(pools_[index].find(entity_), copies[number]);
      }
    }
  }

 private:
  struct Copy {
    std::string bytes;
    std::vector<Copy> parts;
  };

  // A field by its name, or else an element by its index.
  struct Step {
    const char* name;
    size_t index;
  };

  void update(const void* held, std::unique_ptr<Copy>& copy) {
    if ((held != nullptr) != (copy != nullptr)) {
      tell(held != nullptr ? "present" : "absent");
      copy = held != nullptr ? std::make_unique<Copy>() : nullptr;
    }
    if (held != nullptr) update(Value(*component_->type, held), *copy);
  }

  void update(const Value& value, Copy& copy) {
    if (value.field().type == nullptr) {
      if (value.bytes() == copy.bytes) return;
      if (value.is_list()) {
        tell_elements(value, copy.bytes);
      } else {
        tell(value.spelling(*rules_));
      }
      copy.bytes = value.bytes();
      return;
    }
    if (value.is_list() && value.size() != copy.parts.size()) tell_length(value);
    copy.parts.resize(value.size());
    for (size_t index = 0; index < copy.parts.size(); ++index) {
      const Value part = value[index];
      path_.push_back({value.is_list() ? nullptr : part.field().name, index});
      update(part, copy.parts[index]);
      path_.pop_back();
    }
  }

  void tell_elements(const Value& list, std::string before) {
    if (!report_) return;
    if (before.size() != list.bytes().size()) tell_length(list);
    before.resize(list.bytes().size());  // New elements start as zeroes.
    for (size_t index = 0, each = list.field().size; index < list.size(); ++index) {
      if (list[index].bytes() == std::string_view(before).substr(index * each, each)) continue;
      path_.push_back({nullptr, index});
      tell(list[index].spelling(*rules_));
      path_.pop_back();
    }
  }

  void tell_length(const Value& list) const { tell(fmt::format("a list of {}", list.size())); }

  void tell(const std::string& value) const {
    if (!report_) return;
    std::string subject = fmt::format("{}:{}", component_->pack, component_->name);
    for (const auto& [name, index] : path_)
      subject += name != nullptr ? fmt::format(".{}", name) : fmt::format("[{}]", index);
    subject += entity_ == the_world ? " of the world" : fmt::format(" of entity {}", +entity_);
    if (const Row kind = rules_->kind_of(entity_))
      subject += fmt::format(" ({})", rules_->id_of(kind));
    report_(subject, value);
  }

  std::vector<Declaration> components_;
  std::vector<std::vector<std::unique_ptr<Copy>>> copies_{components_.size()};  // Then by entity.
  std::unique_ptr<Rules> rules_;
  std::vector<AnyComponents> pools_;

  Report report_;
  const Declaration* component_ = nullptr;
  Entity entity_ = nobody;
  std::vector<Step> path_;
};

}  // namespace spn::check
