// What plugins may call while they declare. Each function throws to refuse.
#pragma once

#include "scope.hpp"

namespace spn::host::declare {

// A case built against an older header has fewer functions: those that it lacks read as NULL.
inline constexpr size_t function_table_room = 32 * sizeof(void*);

inline Registry& open(const Caller& caller) {
  if (caller.declarations == nullptr) throw Error("it is too late to declare");
  return *caller.declarations;
}

// Keeps a copy of the declaration, strings and all, for the outline.
inline spn_declaration note(Registry& registry, const Pack& pack, spn_declaration made) {
  made.pack = pack.id.c_str();
  for (auto* text : {&made.name, &made.doc, &made.of, &made.fallback})
    *text = registry.constants.c_string(Name(*text));
  return registry.declarations.emplace_back(made);
}

// A type may spell its name in full, as those that are shared through a header do.
inline std::pair<Named, const Type*> typed(const Caller& caller, spn_declared what,
                                           const Type* source, Name of) {
  const Use use = what == SPN_DECLARED_COMPONENT ? Use::state : Use::content;
  const Type& type = copy_type(source, use, open(caller).constants);
  const auto [owner, name] = split_id(type.name);
  if (!owner.empty() && owner != caller.pack->id) throw Error("{} is not its own", type.name);
  const Named named(*caller.pack, identifier(name), open(caller).constants);
  note(open(caller), *caller.pack, {what, named.name.data(), "", of.data(), "", 0, &type});
  return {named, &type};
}

inline const RowPart& part(const Caller& caller, spn_declared what, const Type* source, Name in,
                           bool always) {
  const bool state = what == SPN_DECLARED_COMPONENT;
  Names<RowPart>& parts = state ? open(caller).components : open(caller).facets;
  const auto [named, type] = typed(caller, what, source, in);
  const RowPart& added = parts.add({named, type, string(in), state, always, parts.all.size()});
  if (added.namesake != nullptr && added.namesake->pack == caller.pack)
    throw Error("it declares {} twice", added.name);
  return added;
}

inline Offer offer(const Caller& caller, const void* functions, uint32_t size, spn_provision how) {
  if (functions == nullptr && size != 0) throw Error("a table of functions is missing");
  byte* copy = open(caller).constants.array(std::max<size_t>(size, function_table_room));
  std::copy_n(static_cast<const byte*>(functions), size, copy);
  return {caller.pack, copy, size, how};
}

inline void table(Caller& caller, Name name, Name doc) {
  open(caller).tables.enter(identifier(name), {caller.pack, open(caller).tables.size()});
  note(open(caller), *caller.pack, {SPN_DECLARED_TABLE, name.data(), doc.data()});
}

inline void facet(Caller& caller, const Type* type, Name tables, spn_presence when) {
  const RowPart& added = part(caller, SPN_DECLARED_FACET, type, tables, when == SPN_ALWAYS);
  for (const Field& key : fields(*added.type))
    open(caller).keys.add({{*caller.pack, key.name, open(caller).constants}, &added, key}).was =
        key.was;
}

inline void component(Caller& caller, const Type& type, Name tables) {
  require_role(caller, SPN_ROLE_RULES, "declare the state", type.name);
  const RowPart& added = part(caller, SPN_DECLARED_COMPONENT, &type, tables, false);
  open(caller).keys.add(
      {{*caller.pack, added.name, open(caller).constants}, &added, whole(*added.type)});
}

inline void family(Caller& caller, const spn_family& given) {
  const spn_declaration made = note(
      open(caller), *caller.pack, {SPN_DECLARED_FAMILY, given.name, "", given.tag, given.fallback});
  open(caller).families.enter(made.name, {caller.pack, made.of, made.fallback});
}

inline void one_case(Caller& caller, Name of, const Type* source, const void* functions,
                     uint32_t size) {
  const auto [named, type] = typed(caller, SPN_DECLARED_CASE, source, of);
  const Case added{named, type, offer(caller, functions, size, SPN_PROVIDES)};
  const bool fresh =
      open(caller).loose_cases.try_emplace({string(of), string(named.id)}, added).second;
  if (!fresh) throw Error("it declares {} twice", named.name);
}

inline void service(Caller& caller, Name name, const void* functions, uint32_t size,
                    spn_provision how) {
  Registry& registry = open(caller);
  std::vector<size_t>& offers = registry.services[string(name)];
  for (const size_t index : offers) {
    const Offer& other = registry.offers[index];
    const string both = format("both {} and {}", other.pack->id, caller.pack->id);
    if (other.pack->role != caller.role)
      throw Error("{} offer {}, in two roles", both, name.data());
    if (other.provision != how || how == SPN_STANDS_BY) continue;
    if (other.pack == caller.pack) throw Error("it offers {} twice", name.data());
    if (how == SPN_PROVIDES) throw Error("{} provide {}", both, name.data());
  }
  offers.push_back(registry.offers.size());
  registry.offers.push_back(offer(caller, functions, size, how));
}

inline void event(Caller& caller, const spn_event_type& given) {
  require_role(caller, SPN_ROLE_RULES, "declare the event", given.name);
  Registry& registry = open(caller);
  const spn_declaration made =
      note(registry, *caller.pack,
           {SPN_DECLARED_EVENT, given.name, given.doc, "", "", given.can_be_vetoed});
  const spn_event_type copy{made.name, made.doc, given.size, given.can_be_vetoed};
  registry.events.enter(made.name, {copy, caller.pack, registry.events.size()});
}

inline void subcommand(Caller& caller, const spn_subcommand& given) {
  require_role(caller, SPN_ROLE_TOOL, "declare the subcommand", given.name);
  if (given.run == nullptr) throw Error("a subcommand has nothing to run");
  Arena& arena = open(caller).constants;
  const Type none{};
  const Type& options = copy_type(given.options ? given.options : &none, Use::content, arena);
  const spn_subcommand copy{arena.copy(Name(given.name)), arena.copy(Name(given.summary)), &options,
                            given.run};
  open(caller).subcommands.enter(copy.name, {copy, caller.pack});
}

// The name must be the registry's own copy. A contract that is there already stands.
inline void add_contract(Registry& registry, spn_contract_kind kind, const string& name,
                         const Pack& owner, const spn_shape* shape = nullptr) {
  if (std::ranges::count(registry.contracts, name.c_str(), &spn_contract::name) > 0) return;
  const bool is_event = kind == SPN_CONTRACT_EVENT;
  registry.contracts.push_back({kind, name.c_str(), shape, owner.id.c_str(),
                                is_event ? SPN_ROLE_RULES : owner.role,
                                is_event && registry.events.at(name).can_be_vetoed});
}

// What a plugin says of its own event, family or service. The host only keeps it for others.
inline void describe(Caller& caller, spn_contract_kind kind, Name name, const spn_shape& shape) {
  Registry& registry = open(caller);
  const auto add = [&](const string& own_name, uint32_t size) {
    if (size != shape.size)
      throw Error("{} has {} bytes, but its description has {}", own_name, size, shape.size);
    add_contract(registry, kind, own_name, *caller.pack, &shape);
  };
  if (kind == SPN_CONTRACT_EVENT) {
    const auto event = registry.events.find(name);
    if (event != registry.events.end() && event->second.pack == caller.pack)
      return add(event->first, event->second.size);
  } else if (kind == SPN_CONTRACT_FAMILY) {
    const auto family = registry.families.find(name);
    if (family != registry.families.end() && family->second.pack == caller.pack)
      return add(family->first, shape.size);
  } else if (const auto found = registry.services.find(name); found != registry.services.end()) {
    for (const size_t index : found->second) {
      const Offer& offered = registry.offers[index];
      if (offered.pack == caller.pack) return add(found->first, offered.size);
    }
  }
  throw Error("it describes {}, which it has not declared", name.data());
}

inline void join_to_tables(Registry& registry, RowPart& part) {
  bool* const is_in = registry.constants.array<bool>(registry.tables.size());
  part.is_in = is_in;
  const auto join = [&](Table& table) {
    if (!std::exchange(is_in[table.index], true) && part.always) table.always.push_back(&part);
  };
  if (part.tables == "*") {
    for (auto& [name, table] : registry.tables) join(table);
  }
  for (string_view names = part.tables; !names.empty();) {
    const auto found = registry.tables.find(take_item(names));
    if (found != registry.tables.end()) join(found->second);
  }
}

// Joins parts to tables and cases to families, now that the order of declaring no longer matters.
inline void close(Registry& registry) {
  for (RowPart& facet : registry.facets.all) join_to_tables(registry, facet);
  for (RowPart& component : registry.components.all) join_to_tables(registry, component);
  for (auto& [key, entry] : std::exchange(registry.loose_cases, {})) {
    const auto found = registry.families.find(key.first);
    if (found == registry.families.end()) continue;  // Its owner is not loaded.
    Family& joined = found->second;
    const spn_role role = entry.pack->role;
    const bool decorates = role == SPN_ROLE_COSMETIC && joined.pack->role == SPN_ROLE_FRONT;
    if (role != joined.pack->role && !decorates) {
      throw entry.pack->blame(format("{}: its role may not add to {}", entry.id, key.first));
    }
    entry.was = entry.type->was;
    entry.which = static_cast<uint32_t>(joined.cases.all.size());
    joined.first_offer = registry.offers.size() - entry.which;
    registry.offers.push_back(joined.cases.add(entry).offer);
  }
  // What nobody has described is listed too.
  for (const auto& [name, type] : registry.events)
    add_contract(registry, SPN_CONTRACT_EVENT, name, *type.pack);
  for (const auto& [name, offers] : registry.services)
    add_contract(registry, SPN_CONTRACT_SERVICE, name, *registry.offers[offers[0]].pack);
  for (const auto& [name, owned] : registry.families)
    add_contract(registry, SPN_CONTRACT_FAMILY, name, *owned.pack);
}

}  // namespace spn::host::declare
