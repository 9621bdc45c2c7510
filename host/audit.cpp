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
  const RowPart* needed = *field.of ? world.registry.components.find(owner, field.of) : nullptr;
  return needed == nullptr || world.pools[needed->index].find(entity);
}

}  // namespace

void audit(World& world, bool loading) {
  if (world.turn < 0 || world.turn > max_turn || world.commands < 0) throw Error("time is amiss");
  for (const Pool& pool : world.pools) {
    const RowPart& component = *pool.component;
    for (spn_entity entity = pool.next(SPN_NO_ENTITY); entity; entity = pool.next(entity)) {
      const auto check = [&](const Field& field, const byte* at) {
        if (!is_possible(world, *component.pack, field, at))
          throw Error("{} of entity {} has an impossible {}", component.id, +entity, field.name);
      };
      walk(whole(*component.type), pool.find(entity), world.registry.case_types(), check);
    }
  }
  world.emit_audit({loading});
}

}  // namespace spn::host
