// Wraps every described service of one role, and hears every event, from their descriptions alone.
// It includes no header of the game's, as a script binding would not.
#include <cstring>
#include <deque>
#include <map>
#include <spinneret/rules.hpp>

#include "call_log.hpp"
#include "ffi.hpp"

namespace spn::wrap_all {

// One slot of one service, and the function that takes its place.
struct StandIn {
  StandIn(size_t number, const spn_contract& contract, const spn_slot& described,
          ffi::StandIn::Handler handler)
      : service(number),
        slot(described),
        name(std::string(contract.name) + " " + slot.name),
        closure(signature, handler, this) {}

  size_t service;  // Its place in the host's contracts.
  const spn_slot& slot;
  std::string name;
  ffi::Signature signature{slot};
  ffi::StandIn closure;
};

class Wrapper : public Context {
 public:
  static void replace_all(const spn_host* host, spn_context* raw) {
    static std::deque<StandIn> stand_ins;  // Every world of a catalogue calls them.
    const spn_contracts contracts = host->contracts(raw);
    for (size_t index = 0; index < contracts.size; ++index) {
      const spn_contract& contract = contracts.data[index];
      if (!is_wrapped(contract)) continue;
      std::vector<void*> table;
      for (const spn_slot& slot : contract.shape->slots)
        table.push_back(stand_ins.emplace_back(index, contract, slot, pass_on).closure.function());
      host->provide(raw, contract.name, table.data(), contract.shape->size, SPN_REPLACES);
    }
    const CallLog log{slot<&Wrapper::calls>, slot<&Wrapper::emitted_outside>,
                      slot<&Wrapper::total>};
    host->provide(raw, WRAPPER_ID "/1", &log, sizeof log, SPN_PROVIDES);
  }

  explicit Wrapper(const Context& context) : Context(context) {
    for (const spn_contract& contract : host().contracts(raw())) {
      Replaced& service = services_.emplace_back(Replaced{contract.name});
      if (is_wrapped(contract))
        service.binding = host().service(raw(), contract.name, contract.shape->size, SPN_REQUIRED);
      if (contract.kind == SPN_CONTRACT_EVENT && contract.role == WRAPPER_ROLE)
        listen(contract.name);
    }
  }

 private:
  struct Replaced {
    std::string_view name;
    const spn_binding* binding = nullptr;
    int32_t depth = 0;  // Calls that are passing through now.
  };
  struct Heard {
    const Wrapper* wrapper;
    std::map<std::string_view, int64_t> outside{};  // By service.
  };
  struct Tally {
    int64_t calls = 0;
    std::map<std::string_view, int64_t> totals;
  };

  static bool is_wrapped(const spn_contract& contract) {
    return contract.kind == SPN_CONTRACT_SERVICE && contract.role == WRAPPER_ROLE &&
           contract.shape != nullptr;
  }

  static void pass_on(ffi_cif* /*signature*/, void* result, void** arguments, void* called) {
    const StandIn& stand_in = *static_cast<const StandIn*>(called);
    auto& wrapper = (*static_cast<Parts**>(arguments[0]))->get<Wrapper>();
    wrapper.count(stand_in, arguments + 1);

    Replaced& service = wrapper.services_[stand_in.service];
    ++service.depth;
    stand_in.signature.call(*service.binding, result, arguments);
    --service.depth;
  }

  void count(const StandIn& stand_in, void** arguments) {
    Tally& tally = tallies_[&stand_in];
    ++tally.calls;
    for (const spn_value& parameter : stand_in.slot.parameters) {
      void* argument = *arguments++;
      if (parameter.kind != SPN_VALUE_STRUCT || parameter.flags != SPN_VALUE_POINTER) continue;
      for (const spn_value& field : parameter.shape->fields) {
        if (field.kind != SPN_VALUE_SIGNED || field.size != sizeof(int32_t)) continue;
        int32_t number = 0;
        std::memcpy(&number, *static_cast<const std::byte**>(argument) + field.offset, field.size);
        tally.totals[field.name] += number;
      }
    }
  }

  void listen(const char* event) {
    const auto hear = [](void* self, void* /*payload*/) {
      Heard& heard = *static_cast<Heard*>(self);
      for (const Replaced& service : heard.wrapper->services_) {
        if (service.binding != nullptr) heard.outside[service.name] += service.depth == 0 ? 1 : 0;
      }
      return SPN_CARRY_ON;
    };
    const spn_subscription subscription{event, 0, "count", 0, hear, &(heard_[event] = {this})};
    host().rules->subscribe(raw(), &subscription);
  }

  Tally tally_of(const char* slot) const {
    for (const auto& [stand_in, tally] : tallies_) {
      if (stand_in->name == slot) return tally;
    }
    return {};
  }
  int64_t calls(const char* slot) const { return tally_of(slot).calls; }
  int64_t total(const char* slot, const char* field) const { return tally_of(slot).totals[field]; }
  // Throws if it was never emitted.
  int64_t emitted_outside(const char* event, const char* service) const {
    return heard_.at(event).outside.at(service);
  }

  std::vector<Replaced> services_;
  std::map<std::string_view, Heard> heard_;
  std::map<const StandIn*, Tally> tallies_;
};

constexpr spn_plugin descriptor() noexcept {
  spn_plugin made = plugin<Wrapper>({.id = WRAPPER_ID, .version = "1.0.0", .role = WRAPPER_ROLE});
  made.declare = Wrapper::replace_all;
  return made;
}

SPN_EXPORT = descriptor();

}  // namespace spn::wrap_all
