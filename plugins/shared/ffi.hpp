// Calls, and stands in for, functions that are known only by their descriptions. Link libffi.
#pragma once

#include <ffi.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <deque>
#include <spinneret/context.hpp>
#include <utility>
#include <vector>

namespace spn::ffi {

using AnyFunction = void (*)();
using DirectCall = void (*)(AnyFunction, void* self, void* result, void* const* arguments);

inline constexpr size_t most_words = 3;

template <size_t>
using Word = int32_t;

template <class Result, size_t... Index>
void call_with_words(AnyFunction function, void* self, [[maybe_unused]] void* result,
                     [[maybe_unused]] void* const* arguments) {
  const auto typed = reinterpret_cast<Result (*)(void*, Word<Index>...)>(function);
  if constexpr (std::is_void_v<Result>) {
    typed(self, *static_cast<const int32_t*>(arguments[Index])...);
  } else {
    const ffi_sarg value = typed(self, *static_cast<const int32_t*>(arguments[Index])...);
    std::memcpy(result, &value, sizeof value);
  }
}

template <class Result>
inline constexpr std::array<DirectCall, most_words + 1> calls_with_words{
    call_with_words<Result>, call_with_words<Result, 0>, call_with_words<Result, 0, 1>,
    call_with_words<Result, 0, 1, 2>};

// Many slots take and give only entities, rows and numbers. The compiler can call those, where
// libffi would work out how at each call. Null for any other.
inline DirectCall direct_call_for(const spn_slot& slot) {
  const auto is_one = [](const spn_value& value, auto... kinds) {
    constexpr uint32_t indirect = SPN_VALUE_POINTER | SPN_VALUE_LIST | SPN_VALUE_SPAN;
    return !(value.flags & indirect) && ((value.kind == kinds) || ...);
  };
  const auto is_word = [&](const spn_value& value) {
    return value.size == sizeof(int32_t) &&
           is_one(value, SPN_VALUE_SIGNED, SPN_VALUE_ENTITY, SPN_VALUE_ROW);
  };
  const size_t count = slot.parameters.size;
  if (count > most_words || !std::ranges::all_of(span(slot.parameters), is_word)) return nullptr;
  if (is_word(slot.result)) return calls_with_words<int32_t>.at(count);
  if (is_one(slot.result, SPN_VALUE_BOOL)) return calls_with_words<bool>.at(count);
  return is_one(slot.result, SPN_VALUE_VOID) ? calls_with_words<void>.at(count) : nullptr;
}

// How libffi is to pass a slot's arguments, `self` first, and its result.
class Signature {
 public:
  explicit Signature(const spn_slot& slot) : offset_(slot.offset), direct_(direct_call_for(slot)) {
    for (const spn_value& parameter : slot.parameters) parameters_.push_back(type_of(parameter));
    if (ffi_prep_cif(&interface_, FFI_DEFAULT_ABI, static_cast<unsigned>(parameters_.size()),
                     type_of(slot.result), parameters_.data()) != FFI_OK)
      give_up("this machine cannot call ", slot.name);
  }
  Signature(const Signature&) = delete;
  Signature& operator=(const Signature&) = delete;

  bool takes_only_words() const { return direct_ != nullptr; }

  // The first argument is set to the binding's `self`. A result has at least an ffi_arg's room.
  void call(const spn_binding& binding, void* result, void** arguments) const {
    const auto* table = static_cast<const AnyFunction*>(binding.functions);
    const AnyFunction function = table[offset_ / sizeof *table];
    if (direct_ != nullptr) return direct_(function, binding.self, result, arguments + 1);
    void* self = binding.self;
    void* const callers = std::exchange(arguments[0], &self);
    ffi_call(&interface_, function, result, arguments);
    arguments[0] = callers;
  }

 private:
  friend class StandIn;

  ffi_type* type_of(const spn_value& value) {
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
        return type_of(*value.shape);
      default:
        return integer(value.size, value.kind == SPN_VALUE_SIGNED);
    }
  }

  ffi_type* type_of(const spn_shape& shape) {
    std::vector<ffi_type*> fields;
    for (const spn_value& field : shape.fields) fields.push_back(type_of(field));
    return aggregate(fields);
  }

  static ffi_type* integer(uint32_t size, bool is_signed) {
    if (size == 1) return is_signed ? &ffi_type_sint8 : &ffi_type_uint8;
    if (size == 2) return is_signed ? &ffi_type_sint16 : &ffi_type_uint16;
    if (size == 4) return is_signed ? &ffi_type_sint32 : &ffi_type_uint32;
    return is_signed ? &ffi_type_sint64 : &ffi_type_uint64;
  }

  ffi_type* aggregate(std::vector<ffi_type*> elements) {
    elements.push_back(nullptr);
    ffi_type** kept = elements_.emplace_back(std::move(elements)).data();
    return &aggregates_.emplace_back(ffi_type{0, 0, FFI_TYPE_STRUCT, kept});
  }

  uint32_t offset_;
  DirectCall direct_;
  std::deque<std::vector<ffi_type*>> elements_;
  std::deque<ffi_type> aggregates_;
  std::vector<ffi_type*> parameters_{&ffi_type_pointer};
  mutable ffi_cif interface_{.abi = FFI_DEFAULT_ABI};  // libffi only reads it, once it is prepared.
};

// A C function with a slot's signature, made at run time. The signature must outlast it.
class StandIn {
 public:
  using Handler = void (*)(ffi_cif*, void* result, void** arguments, void* data);

  StandIn(const Signature& signature, Handler handler, void* data)
      : closure_(static_cast<ffi_closure*>(ffi_closure_alloc(sizeof(ffi_closure), &function_))) {
    if (closure_ == nullptr) give_up("this machine does not let a function be made");
    ffi_prep_closure_loc(closure_, &signature.interface_, handler, data, function_);
  }
  StandIn(const StandIn&) = delete;
  StandIn& operator=(const StandIn&) = delete;
  ~StandIn() { ffi_closure_free(closure_); }

  void* function() const { return function_; }

 private:
  void* function_ = nullptr;
  ffi_closure* closure_;
};

}  // namespace spn::ffi
