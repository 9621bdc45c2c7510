// Holds a world's state to what audit.h promises.
#include "world.hpp"

namespace spn::host {
namespace {

bool is_possible(const World& world, const Pack& owner, const Field& field, const byte* at) {
  const bool required = field.flags & SPN_FIELD_REQUIRED;
  if (field.kind == SPN_FIELD_ROW) {
    const Row* row = world.existing(load<spn_row>(at));
    return row != nullptr ? *field.of == '\0' || lists(field.of, row->table) : !required;
  }
  if (field.kind != SPN_FIELD_ENTITY) return is_in_range(field, at);
  const auto entity = load<spn_entity>(at);
  if (!world.about(entity).exists) return !required && entity < world.entities.size();
  return *field.of == '\0' ||
         world.pools[world.registry.components.require(owner, field.of, "type").index].find(entity);
}

// The field that holds something impossible, or null.
const char* flaw(const World& world, const Pack& owner, const Field& field, const byte* at) {
  // Any byte will do for a map's heights, and there are many.
  if (field.kind == SPN_FIELD_INTEGER && field.size == 1 && field.minimum == 0 &&
      field.maximum == UINT8_MAX)
    return nullptr;
  const std::span<const byte> all =
      is_list(field) ? elements_at(field, at) : std::span<const byte>(at, field.size);
  for (const byte *value = all.data(), *const end = value + all.size(); value != end;) {
    if (!is_possible(world, owner, field, value)) return field.name;
    for (const Field& inner : field.type ? fields(*field.type) : std::span<const Field>()) {
      if (const char* name = flaw(world, owner, inner, value + inner.offset)) return name;
    }
    value += repeats(field, value, end) * field.size;
  }
  return nullptr;
}

}  // namespace

void audit(World& world, bool loading) {
  if (world.turn < 0 || world.turn > max_turn || world.commands < 0) throw Error("time is amiss");
  for (const Pool& pool : world.pools) {
    const Field all = whole(*pool.component->type);
    for (spn_entity entity{}; (entity = pool.next(entity));) {
      const auto* held = static_cast<const byte*>(pool.find(entity));
      if (const char* name = flaw(world, *pool.component->pack, all, held))
        throw Error("{} of entity {} has an impossible {}", pool.component->id, +entity, name);
    }
  }
  world.emit_audit({loading});
}

}  // namespace spn::host
