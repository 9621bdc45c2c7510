// Wraps every described service of one role, and hears every event, from their descriptions alone.
// It includes no header of the game's, as a script binding would not.
#include <ffi.h>

#include <cstring>
#include <deque>
#include <map>
#include <spinneret/rules.hpp>

#include "call_log.hpp"

namespace spn::wrap_all {

// How libffi is to pass what a description describes.
class FfiTypes {
 public:
  ffi_type* of(const spn_value& value) {
    ffi_type* const word = &ffi_type_uint32;
    if (value.flags & SPN_VALUE_POINTER) return &ffi_type_pointer;
    if (value.flags & SPN_VALUE_LIST) return aggregate({&ffi_type_pointer, word, word});
    if (value.flags & SPN_VALUE_SPAN) return aggregate({&ffi_type_pointer, word});
    switch (value.kind) {
      case SPN_VALUE_VOID:
        return &ffi_type_void;
      case SPN_VALUE_STRING:
      case SPN_VALUE_HANDLE:
        return &ffi_type_pointer;
      case SPN_VALUE_POINT:
        return aggregate({word, word});
      case SPN_VALUE_ROLL:
        return aggregate({word, word, word});
      case SPN_VALUE_TEXT:
        return aggregate({&ffi_type_pointer, word});
      case SPN_VALUE_VARIANT:
        return aggregate({word, &ffi_type_pointer});
      case SPN_VALUE_STRUCT:
        return of(*value.shape);
      default:
        return integer(value.size, value.kind == SPN_VALUE_SIGNED);
    }
  }

 private:
  static ffi_type* integer(uint32_t size, bool is_signed) {
    if (size == 1) return is_signed ? &ffi_type_sint8 : &ffi_type_uint8;
    if (size == 2) return is_signed ? &ffi_type_sint16 : &ffi_type_uint16;
    if (size == 4) return is_signed ? &ffi_type_sint32 : &ffi_type_uint32;
    return is_signed ? &ffi_type_sint64 : &ffi_type_uint64;
  }

  ffi_type* of(const spn_shape& shape) {
    std::vector<ffi_type*> fields;
    for (const spn_value& field : shape.fields) fields.push_back(of(field));
    return aggregate(fields);
  }

  ffi_type* aggregate(std::vector<ffi_type*> elements) {
    elements.push_back(nullptr);
    ffi_type** kept = elements_.emplace_back(std::move(elements)).data();
    return &types_.emplace_back(ffi_type{0, 0, FFI_TYPE_STRUCT, kept});
  }

  std::deque<std::vector<ffi_type*>> elements_;
  std::deque<ffi_type> types_;
};

// One slot's stand-in: a C function, made at run time, with the slot's signature.
struct StandIn {
  using Handler = void (*)(ffi_cif*, void* result, void** arguments, void* stand_in);

  StandIn(size_t number, const spn_contract& contract, const spn_slot& described, Handler handler)
      : service(number), slot(described), name(std::string(contract.name) + " " + slot.name) {
    for (const spn_value& parameter : slot.parameters) parameters.push_back(types.of(parameter));
    ffi_prep_cif(&signature, FFI_DEFAULT_ABI, static_cast<unsigned>(parameters.size()),
                 types.of(slot.result), parameters.data());
    ffi_prep_closure_loc(closure, &signature, handler, this, function);
  }
  StandIn(const StandIn&) = delete;
  StandIn& operator=(const StandIn&) = delete;
  ~StandIn() { ffi_closure_free(closure); }

  size_t service;  // Its place in the host's contracts.
  const spn_slot& slot;
  std::string name;
  FfiTypes types;
  std::vector<ffi_type*> parameters{&ffi_type_pointer};
  ffi_cif signature{};
  void* function = nullptr;
  ffi_closure* closure =
      static_cast<ffi_closure*>(ffi_closure_alloc(sizeof(ffi_closure), &function));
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
        table.push_back(stand_ins.emplace_back(index, contract, slot, pass_on).function);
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

  static void pass_on(ffi_cif* signature, void* result, void** arguments, void* called) {
    const StandIn& stand_in = *static_cast<const StandIn*>(called);
    auto& wrapper = (*static_cast<Parts**>(arguments[0]))->get<Wrapper>();
    wrapper.count(stand_in, arguments + 1);

    Replaced& service = wrapper.services_[stand_in.service];
    void (*function)() = nullptr;
    const auto* table = static_cast<const std::byte*>(service.binding->functions);
    std::memcpy(&function, table + stand_in.slot.offset, sizeof function);
    void* self = service.binding->self;
    std::vector<void*> passed(arguments, arguments + signature->nargs);
    passed[0] = &self;
    ++service.depth;
    ffi_call(signature, function, result, passed.data());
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
