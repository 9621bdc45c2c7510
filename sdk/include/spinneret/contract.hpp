// Describes an event, a service or a family of your own. `Declarations` passes it to the host.
//
//   static void describe(spn::Contract<OnFlood>& contract) {
//     contract.field(&OnFlood::map, "map", "Where the water rises");
//     contract.field(&OnFlood::height, "height", "In tiles").amendable();
//   }
//   static void describe(spn::Contract<TideTable>& contract) {
//     contract.slot(&TideTable::height, "height", {{"map"}, {"tide", "tides_kinds"}}, "In tiles");
//   }
//
// List every member, in order. contract.h says what each mark means. The types of the C headers
// are described already, in shapes/.
#pragma once

#include <spinneret/contract.h>

#include <spinneret/schema.hpp>

namespace spn {

template <class T>
class Contract;

// Null if T is not described.
template <class T>
const spn_shape* shape_of() {
  if constexpr (requires(Contract<T>& contract) { T::describe(contract); }) {
    static const Contract<T> contract;
    return contract.raw();
  } else if constexpr (requires(const T* type) { spn_shape_of(type); }) {
    const spn_shape* shape = spn_shape_of(static_cast<const T*>(nullptr));
    return shape->size == sizeof(T) ? shape : nullptr;  // T may have been derived from it.
  } else {
    return nullptr;
  }
}

template <class T>
constexpr spn_value_kind value_kind() {
  if (std::is_same_v<T, bool>) return SPN_VALUE_BOOL;
  if (std::is_same_v<T, Entity>) return SPN_VALUE_ENTITY;
  if (std::is_same_v<T, Row>) return SPN_VALUE_ROW;
  if (std::is_same_v<T, Point>) return SPN_VALUE_POINT;
  if (std::is_same_v<T, Roll>) return SPN_VALUE_ROLL;
  if (std::is_same_v<T, Text>) return SPN_VALUE_TEXT;
  if (std::is_same_v<T, Variant>) return SPN_VALUE_VARIANT;
  if (std::is_same_v<T, const char*>) return SPN_VALUE_STRING;
  if (std::is_pointer_v<T>) return SPN_VALUE_HANDLE;
  if (std::is_class_v<T>) return SPN_VALUE_STRUCT;
  return std::is_unsigned_v<T> ? SPN_VALUE_UNSIGNED : SPN_VALUE_SIGNED;
}

// All that its type says of a field, a parameter or a result.
template <class T>
spn_value value_of() {
  static_assert(!std::is_floating_point_v<T> && !std::is_array_v<T>, "use integers, and spans");
  using Target = std::remove_pointer_t<T>;
  spn_value value{};
  if constexpr (Array<T>) {
    value = value_of<std::remove_const_t<ElementOf<T>>>();
    value.flags |= requires { &T::capacity; } ? SPN_VALUE_LIST : SPN_VALUE_SPAN;
  } else if constexpr (value_kind<T>() == SPN_VALUE_HANDLE && requires { sizeof(Target); }) {
    value = value_of<std::remove_const_t<Target>>();
    value.flags |= SPN_VALUE_POINTER;
    if (!std::is_const_v<Target>) value.flags |= SPN_VALUE_OUT;
  } else if constexpr (!std::is_void_v<T>) {
    value.kind = value_kind<T>();
    value.size = sizeof(T);
    if constexpr (!std::is_pointer_v<T>) value.shape = shape_of<T>();
  }
  return value;
}

// What a type cannot say of a field or a result.
class ValueMarks {
 public:
  explicit ValueMarks(spn_value& value) : value_(value) {}

  ValueMarks& of(const char* tables) {
    value_.of = tables;
    return *this;
  }
  ValueMarks& length(const char* fields) {
    value_.length = fields;
    return *this;
  }
  ValueMarks& nullable() { return flag(SPN_VALUE_NULLABLE); }
  ValueMarks& amendable() { return flag(SPN_VALUE_AMENDABLE); }

 private:
  ValueMarks& flag(uint32_t bit) {
    value_.flags |= bit;
    return *this;
  }

  spn_value& value_;
};

struct SlotParameter {
  const char* name;
  const char* of = nullptr;
  bool nullable = false;
};

template <class T>
class Contract {
 public:
  Contract() {
    T::describe(*this);
    if constexpr (requires { T::type_name; }) shape_.name = T::type_name;
    shape_.fields = lend(fields_);
    shape_.slots = lend(slots_);
  }

  // A struct that is only a part of others has no `type_name`, so it gives a name here.
  void name(const char* name) { shape_.name = name; }
  void about(const char* doc) { shape_.doc = doc; }

  template <class Member>
  ValueMarks field(Member T::*member, const char* name, const char* doc = nullptr) {
    spn_value& value = fields_.emplace_back(value_of<Member>());
    value.name = name;
    value.offset = offset_of(member);
    value.doc = doc;
    return ValueMarks(value);
  }

  // The marks are the result's.
  template <class Result, class... Parameters>
  ValueMarks slot(Result (*T::*member)(void*, Parameters...), const char* name,
                  std::initializer_list<SlotParameter> parameters, const char* doc = nullptr) {
    auto& values = parameters_.emplace_back(std::vector<spn_value>{value_of<Parameters>()...});
    for (size_t index = 0; index < values.size() && index < parameters.size(); ++index) {
      const SlotParameter& given = parameters.begin()[index];
      values[index].name = given.name;
      values[index].of = given.of;
      if (given.nullable) values[index].flags |= SPN_VALUE_NULLABLE;
    }
    slots_.push_back({name, offset_of(member), false, value_of<Result>(), lend(values), doc});
    return ValueMarks(slots_.back().result);
  }

  // A case may leave the slot that was listed last null.
  void may_be_omitted() { slots_.back().may_be_omitted = true; }

  const spn_shape* raw() const { return &shape_; }

 private:
  template <class Member>
  static uint32_t offset_of(Member T::*member) {
    const T object{};
    return static_cast<uint32_t>(reinterpret_cast<const char*>(&(object.*member)) -
                                 reinterpret_cast<const char*>(&object));
  }

  spn_shape shape_{.size = sizeof(T)};
  std::vector<spn_value> fields_;
  std::vector<spn_slot> slots_;
  std::vector<std::vector<spn_value>> parameters_;
};

}  // namespace spn
