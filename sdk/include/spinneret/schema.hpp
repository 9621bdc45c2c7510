// Describes a struct to the host:
//
//   struct Poisonous {
//     int32_t chance = 25;
//
//     static constexpr auto type_name = "poisonous";
//     static void describe(spn::Fields<Poisonous>& field) {
//       field(&Poisonous::chance, "chance", "Percent of bites that poison").range(0, 100);
//     }
//   };
//
// A C struct cannot have members like these: give it a spn::name_of and a free spn::describe.
#pragma once

#include <spinneret/schema.h>

#include <spinneret/values.hpp>
#include <vector>

namespace spn {

template <class T>
inline constexpr const char* name_of = T::type_name;

// Owns an object whose type it has forgotten.
class Owned {
 public:
  template <class T>
  explicit Owned(T* object)
      : object_(object), destroy_([](void* p) { delete static_cast<T*>(p); }) {}
  Owned(Owned&& other) noexcept : object_(other.object_), destroy_(other.destroy_) {
    other.object_ = nullptr;
  }
  Owned(const Owned&) = delete;
  Owned& operator=(const Owned&) = delete;
  Owned& operator=(Owned&&) = delete;
  ~Owned() { destroy_(object_); }

  void* get() const { return object_; }

 private:
  void* object_;
  void (*destroy_)(void*);
};

// The finer points of one field. See schema.h for what each means.
template <class Member>
class Field {
 public:
  Field(spn_field& field, Member& initial) : field_(field), initial_(initial) {}

  Field& range(int64_t minimum, int64_t maximum) {
    field_.minimum = minimum;
    field_.maximum = maximum;
    return *this;
  }
  // The tables of a row, the family of a variant or the names of an enum.
  Field& of(const char* names) {
    field_.of = names;
    return *this;
  }
  Field& bits(const char* names) { return of(names).flag(SPN_FIELD_BITS); }
  Field& keyed() { return flag(SPN_FIELD_KEYED); }
  Field& required() { return flag(SPN_FIELD_REQUIRED); }
  Field& positional() { return flag(SPN_FIELD_POSITIONAL); }
  Field& open() { return flag(SPN_FIELD_OPEN); }
  Field& was(const char* names) {
    field_.was = names;
    return *this;
  }
  // For C structs, which have no initialisers.
  Field& initially(const Member& value) {
    initial_ = value;
    return *this;
  }

 private:
  Field& flag(uint32_t bit) {
    field_.flags |= bit;
    return *this;
  }

  spn_field& field_;
  Member& initial_;
};

template <class T>
class Fields {
  static_assert(std::is_trivially_copyable_v<T>, "the host copies it: use spn::List and spn::Text");

 public:
  explicit Fields(const char* name) : type_{name, sizeof(T), &defaults_} {
    if constexpr (requires { T::describe(*this); }) {
      T::describe(*this);
    } else if constexpr (!std::is_empty_v<T>) {
      describe(*this);
    }
    type_.fields = fields_.data();
    type_.field_count = static_cast<uint32_t>(fields_.size());
  }

  // Of the struct as a whole.
  void about(const char* doc) { type_.doc = doc; }
  void was(const char* names) { type_.was = names; }

  // The member may be one that T inherits.
  template <class Member, class Owner>
  Field<Member> operator()(Member Owner::*member, const char* name, const char* doc = "") {
    const auto offset = reinterpret_cast<const char*>(&(defaults_.*member)) -
                        reinterpret_cast<const char*>(&defaults_);
    spn_field field{.name = name, .doc = doc, .offset = static_cast<uint32_t>(offset)};
    if constexpr (Array<Member>) {
      field.flags = SPN_FIELD_LIST;
      classify<ElementOf<Member>>(field);
    } else {
      classify<Member>(field);
    }
    return {fields_.emplace_back(field), defaults_.*member};
  }

  const spn_type* type() const { return &type_; }

 private:
  template <class Value>
  static constexpr spn_field_kind kind_of() {
    if (std::is_same_v<Value, bool>) return SPN_FIELD_BOOL;
    if (std::is_same_v<Value, Entity>) return SPN_FIELD_ENTITY;
    if (std::is_same_v<Value, Row>) return SPN_FIELD_ROW;
    if (std::is_same_v<Value, Point>) return SPN_FIELD_POINT;
    if (std::is_same_v<Value, Roll>) return SPN_FIELD_ROLL;
    if (std::is_same_v<Value, Text>) return SPN_FIELD_TEXT;
    if (std::is_same_v<Value, Variant>) return SPN_FIELD_VARIANT;
    return std::is_class_v<Value> ? SPN_FIELD_STRUCT : SPN_FIELD_INTEGER;
  }

  template <class Value>
  void classify(spn_field& field) {
    static_assert(!std::is_floating_point_v<Value> && !std::is_pointer_v<Value>,
                  "fields are the same on every machine: use integers, entities and rows");
    field.kind = kind_of<Value>();
    field.size = sizeof(Value);
    if constexpr (kind_of<Value>() == SPN_FIELD_STRUCT) {
      const Owned& nested = nested_.emplace_back(new Fields<Value>(field.name));
      field.type = static_cast<const Fields<Value>*>(nested.get())->type();
    }
  }

  T defaults_{};
  std::vector<spn_field> fields_;
  std::vector<Owned> nested_;
  spn_type type_;
};

}  // namespace spn
