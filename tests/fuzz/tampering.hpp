// Changes a world by its own descriptions, which reaches what changing its bytes seldom would: the
// states that pass every audit and yet could never come about in play.
#pragma once

#include <spinneret/described.hpp>
#include <spinneret/outline.hpp>
#include <spinneret/rules.hpp>

#include "mutations.hpp"

namespace spn::fuzz {

class Tamperer : Rules {
 public:
  Tamperer(const Context& tool, const World& world, Random& random)
      : Rules(world.inspect()), tool_(tool), random_(random) {
    for (const Declaration& component : Outline(tool).all(SPN_DECLARED_COMPONENT)) {
      const std::string name = std::string(component.pack) + ":" + component.name;
      Holding holding{component.type, api_.pool(raw(), name.c_str(), 0, SPN_REQUIRED)};
      for (Entity entity{}; (entity = api_.next(holding.pool, entity));)
        holding.entities.push_back(entity);
      if (!holding.entities.empty()) holdings_.push_back(holding);
    }
  }

  void change_something() {
    if (holdings_.empty()) return;
    const auto& [type, pool, entities] = any_of(holdings_, random_);
    // The latest are the likeliest to be in play.
    const Entity entity = one_in(3, random_) ? entities.back() : any_of(entities, random_);
    if (one_in(25, random_)) return api_.remove(pool, entity);
    if (one_in(25, random_)) return set_kind(entity, another_row(kind_of(entity)));
    change(described::whole(*type), api_.add(pool, one_in(12, random_) ? any_entity() : entity));
  }

 private:
  struct Holding {
    const spn_type* type;
    spn_pool* pool;
    std::vector<Entity> entities{};
  };

  Entity any_entity() { return any_of(any_of(holdings_, random_).entities, random_); }

  Row another_row(Row old) {
    if (one_in(6, random_)) return no_row;
    const Row like = old && !one_in(4, random_) ? old : kind_of(any_entity());
    return like ? *somewhere_in(tool_.rows(table_of(like).data()), random_) : no_row;
  }

  int32_t another_coordinate(int32_t old) {
    constexpr int64_t most = described::max_coordinate;
    return static_cast<int32_t>(std::clamp(another_number(old, random_), -most, most));
  }

  void change(const spn_field& field, void* at) {
    using namespace described;
    auto* const bytes = static_cast<std::byte*>(at);
    if (is_list(field)) return change_a_list(field, bytes);
    if (field.kind == SPN_FIELD_BOOL) store(at, !load<bool>(at));
    if (field.kind == SPN_FIELD_ROW) store(at, another_row(load<Row>(at)));
    if (field.kind == SPN_FIELD_ENTITY) store(at, one_in(5, random_) ? nobody : any_entity());
    if (field.kind == SPN_FIELD_POINT) {
      std::byte* const coordinate = bytes + (one_in(2, random_) ? sizeof(int32_t) : 0);
      store(coordinate, another_coordinate(load<int32_t>(coordinate)));
    } else if (field.kind == SPN_FIELD_INTEGER) {
      const int64_t wanted = another_number(integer_at(field, bytes), random_);
      store_integer(field, bytes, std::clamp(wanted, field.minimum, field.maximum));
    } else if (field.type != nullptr && field.type->field_count > 0) {
      const spn_field& inner = *somewhere_in(fields(*field.type), random_);
      change(inner, bytes + inner.offset);
    }
  }

  void change_a_list(const spn_field& field, std::byte* at) {
    const uint32_t size = described::load<described::AnyList>(at).size;
    const uint32_t wanted = size == 0 || one_in(8, random_) ? size + 1
                            : one_in(8, random_)            ? size / 2
                                                            : size;
    api_.resize(raw(), at, field.size, wanted);
    if (wanted == 0) return;
    const size_t index = wanted > size ? size : random_() % wanted;
    change(described::element_of(field), &described::elements_at(field, at)[index * field.size]);
  }

  const spn_rules_api& api_ = *host().rules;
  Context tool_;
  Random& random_;
  std::vector<Holding> holdings_;
};

}  // namespace spn::fuzz
