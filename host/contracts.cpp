#include "contracts.hpp"

#include "declare.hpp"

namespace spn::host {
namespace {

// The name must be the registry's own copy. A contract that is there already stands.
void add_contract(Registry& registry, spn_contract_kind kind, const string& name, const Pack& owner,
                  const spn_shape* shape) {
  for (const spn_contract& known : registry.contracts) {
    if (known.name == name.c_str()) return;
  }
  const bool can_be_vetoed =
      kind == SPN_CONTRACT_EVENT && registry.events.require(name, "event").can_be_vetoed;
  const spn_role role = kind == SPN_CONTRACT_EVENT ? SPN_ROLE_RULES : owner.role;
  registry.contracts.push_back({kind, name.c_str(), shape, owner.id.c_str(), role, can_be_vetoed});
}

const Offer* offer_by(const Pack& pack, const Registry& registry,
                      const std::vector<size_t>& offers) {
  for (const size_t index : offers) {
    if (registry.offers[index].pack == &pack) return &registry.offers[index];
  }
  return nullptr;
}

}  // namespace

void describe_contract(Caller& caller, spn_contract_kind kind, Name name, const spn_shape& shape) {
  Registry& registry = declare::open(caller);
  const auto add = [&](const string& own_name, uint32_t size) {
    if (size != shape.size)
      throw Error("{} has {} bytes, but its description has {}", own_name, size, shape.size);
    add_contract(registry, kind, own_name, *caller.pack, &shape);
  };

  if (kind == SPN_CONTRACT_EVENT) {
    const auto event = registry.events.find(name);
    if (event != registry.events.end() && event->second.pack == caller.pack) {
      add(event->first, event->second.size);
      return;
    }
  } else if (kind == SPN_CONTRACT_FAMILY) {
    const auto family = registry.families.find(name);
    if (family != registry.families.end() && family->second.pack == caller.pack) {
      add(family->first, shape.size);
      return;
    }
  } else if (const auto service = registry.services.find(name);
             service != registry.services.end()) {
    if (const Offer* offer = offer_by(*caller.pack, registry, service->second)) {
      add(service->first, offer->size);
      return;
    }
  }
  throw Error("it describes {}, which it has not declared", name.data());
}

void add_undescribed_contracts(Registry& registry) {
  for (const auto& [name, event] : registry.events)
    add_contract(registry, SPN_CONTRACT_EVENT, name, *event.pack, nullptr);
  for (const auto& [name, offers] : registry.services)
    add_contract(registry, SPN_CONTRACT_SERVICE, name, *registry.offers[offers[0]].pack, nullptr);
  for (const auto& [name, family] : registry.families)
    add_contract(registry, SPN_CONTRACT_FAMILY, name, *family.pack, nullptr);
}

}  // namespace spn::host
