// What plugins say of their events, services and families. The host only keeps it for others.
#pragma once

#include "scope.hpp"

namespace spn::host {

// Throws unless the caller has declared it, and the shape has its size.
void describe_contract(Caller& caller, spn_contract_kind kind, Name name, const spn_shape& shape);

// Once every plugin has declared: lists what nobody has described too.
void add_undescribed_contracts(Registry& registry);

inline spn_contracts contracts(Caller& caller) { return lend(caller.scope->registry.contracts); }

}  // namespace spn::host
