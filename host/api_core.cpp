// spn_host: what every plugin may call.
#include "api_entry.hpp"

namespace spn::host {
namespace api_core {
namespace {

void write_log(Caller& caller, spn_log_level level, Name text) {
  log(level, caller.pack->id, text);
}

void fail(Caller& caller, Name reason) { caller.scope->fail(*caller.pack, reason); }

spn_bindings cases(Caller& caller, Name family) {
  return linking(caller, family.data()).link_cases(caller, family);
}

const spn_binding* service(Caller& caller, const char* name, uint32_t size, spn_linkage need) {
  return linking(caller, name).link_service(caller, name, size, need);
}

const spn_scenery* scenery_of(const Caller& caller) {
  return caller.seat != nullptr && caller.seat->scenery.facet ? &caller.seat->scenery : nullptr;
}

const void* const* facet(Caller& caller, const char* name, uint32_t size, spn_linkage need) {
  const Registry& registry = linking(caller, name).registry;
  const RowPart* part = link_type(caller, registry.facets, name, size, need);
  if (const auto* own = scenery_of(caller))
    return own->facet(own->self, part != nullptr ? part->id.data() : "");
  return part != nullptr ? part->by_row : registry.no_facets;
}

spn_rows rows(Caller& caller, Name table) {
  if (const auto* own = scenery_of(caller)) return own->rows(own->self, table.data());
  const auto found = content_of(caller).tables.find(table);
  if (found == content_of(caller).tables.end()) return {};
  return lend(found->second.rows);
}

spn_row row(Caller& caller, Name tables, Name id, spn_linkage need) {
  const Row* found = content_of(caller).find_row(*caller.pack, tables, id, need);
  if (found != nullptr && found->fate == Row::kept) return found->number;
  if (need == SPN_OPTIONAL) return SPN_NO_ROW;
  throw Error("{} is deleted or left out", found->id);
}

spn_contracts contracts(Caller& caller) { return lend(caller.scope->registry.contracts); }
spn_declarations declarations(Caller& caller) { return lend(content_of(caller).declarations); }
const spn_plugin* descriptor(Caller& caller) { return caller.pack->descriptor; }

const char* row_id(Caller* caller, spn_row number) {
  if (const auto* own = scenery_of(*caller)) return own->row_id(own->self, number);
  const Row* found = caller->scope->registry.row(number);
  return found != nullptr ? found->id.data() : "";
}

const char* row_table(Caller* caller, spn_row number) {
  if (const auto* own = scenery_of(*caller)) return own->row_table(own->self, number);
  const Row* found = caller->scope->registry.row(number);
  return found != nullptr ? found->table.data() : "";
}

}  // namespace
}  // namespace api_core

constexpr spn_host core_table{
    .size = sizeof(spn_host),
    .rules = &rules_table,
    .seat = &seat_table,
    .tool = &tool_table,
    .log = entry<api_core::write_log>,
    .fail = entry<api_core::fail>,
    .declare_table = entry<declare::table>,
    .declare_facet = entry<declare::facet>,
    .declare_family = entry<declare::family>,
    .declare_case = entry<declare::one_case>,
    .provide = entry<declare::service>,
    .service = entry<api_core::service>,
    .cases = entry<api_core::cases>,
    .facet = entry<api_core::facet>,
    .rows = entry<api_core::rows>,
    .row = entry<api_core::row>,
    .row_id = api_core::row_id,
    .row_table = api_core::row_table,
    .describe = entry<declare::describe>,
    .contracts = entry<api_core::contracts>,
    .declarations = entry<api_core::declarations>,
    .descriptor = entry<api_core::descriptor>,
};

const spn_host& host_table() { return core_table; }

}  // namespace spn::host
