// A script in one world or at one seat, with the functions that it has given the game.
#pragma once

#include <set>

#include "callbacks.hpp"
#include "script.hpp"

namespace spn::lua {

class Instance : public Runtime {
 public:
  struct Service {
    const spn_contract* contract;
    const Record* table;
    const spn_binding* binding;
  };

  using Slot = std::pair<const Service*, const Function*>;

  // Until the script has a directory, it is to declare.
  Instance(const Context& context, Script& its_script)
      : Runtime(context, its_script.role, its_script.directory ? &*its_script.directory : nullptr),
        script(its_script),
        responders(its_script.entrance_count()) {
    if (phase == Phase::declaring) return;
    // Services can be linked only now, and the console may ask for any of them later.
    for (const spn_contract& contract : host().contracts(raw())) {
      if (contract.shape == nullptr) continue;
      const Record* table = script.layout_of(*contract.shape).record;
      if (contract.kind != SPN_CONTRACT_SERVICE || contract.role != role) continue;
      services.push_back(
          {&contract, table, host().service(raw(), contract.name, table->size, optional)});
    }
  }

  static Instance& of(lua_State* lua) { return static_cast<Instance&>(Runtime::of(lua)); }
  static Instance& loading(lua_State* lua) { return static_cast<Instance&>(Runtime::loading(lua)); }

  // What every entrance of the script leads to.
  static void enter(ffi_cif* /*signature*/, void* result, void** arguments, void* data) {
    const auto& entrance = *static_cast<const Script::Entrance*>(data);
    Instance& self = **static_cast<Instance**>(arguments[0]);
    self.responders[entrance.index].respond(self, entrance.function, result, arguments);
  }

  const spn_contract* find_contract(spn_contract_kind kind, string_view name) const {
    for (const spn_contract& contract : host().contracts(raw())) {
      if (contract.kind == kind && contract.name == name) return &contract;
    }
    return nullptr;
  }

  // One that this script may use. While it declares, only those of earlier packs are known.
  const spn_contract& contract(spn_contract_kind kind, string_view name) const {
    const spn_contract* found = find_contract(kind, name);
    if (found == nullptr) {
      Words valid;
      for (const spn_contract& other : host().contracts(raw())) {
        if (other.kind == kind) valid.emplace_back(other.name);
      }
      throw Failure(no_such(std::array{"event", "service", "family"}.at(kind), name, valid));
    }
    if (found->shape == nullptr) refuse("{} has no description, so no script can use it", name);
    const bool decorates =
        kind == SPN_CONTRACT_FAMILY && role == SPN_ROLE_COSMETIC && found->role == SPN_ROLE_FRONT;
    if (found->role != role && !decorates) refuse("{} is not for a script of this role", name);
    return *found;
  }

  // Of the function at that index.
  Callback callback(int index, string_view title) {
    if (!lua_isfunction(lua(), index)) mismatch(lua(), index, "a function");
    lua_pushvalue(lua(), index);
    const Words lines = running_lines(lua(), 1);
    return {this, luaL_ref(lua(), LUA_REGISTRYINDEX), lines.empty() ? "main.lua" : lines[0],
            string(title)};
  }

  // A wrapper's results must last until the command ends.
  Scratch& results() {
    if (results_) return *results_;
    const auto forget = [](void* results, void* /*command*/) {
      static_cast<Scratch*>(results)->release({});
      return SPN_CARRY_ON;
    };
    const spn_subscription subscription{SPN_ON_COMMAND, 0,      "forget the last command's results",
                                        INT32_MIN,      forget, &results_.emplace()};
    rules().subscribe(raw(), &subscription);
    return *results_;
  }

  Script& script;
  std::vector<Responder> responders;  // By the script's entrances.
  std::vector<Service> services;
  std::set<Slot> slots;            // Those that the script has been given.
  std::deque<Callback> callbacks;  // Those of the responders.
  std::deque<Handler> handlers;

 private:
  std::optional<Scratch> results_;
};

}  // namespace spn::lua
