// One form for the two kinds of description: a contract's shapes, and the types of content and
// state. The rest of the binding reads and writes memory by these alone.
#pragma once

#include <bit>
#include <map>
#include <memory>
#include <spinneret/described.hpp>

#include "ffi.hpp"
#include "sandbox.hpp"

namespace spn::lua {

using described::AnyList;
using described::load;
using described::store;
using std::byte;

// Integers of any size are read and written by their first bytes, as libffi's results are.
static_assert(std::endian::native == std::endian::little);

// Of a signed integer that a script gives the game. Rules can multiply two and not overflow.
inline constexpr int64_t largest_argument = 30'000;

enum class Kind : uint8_t {
  nothing,
  boolean,
  integer,
  choice,  // An integer that goes by its names.
  flags,
  entity,
  row,
  point,
  roll,
  text,
  c_string,
  variant,
  record,
  handle
};

// An array is a pointer to as many as other members say.
enum class Holding : uint8_t { one, span, list, array };

struct Record;

struct Constant {
  string name;
  int64_t value;
};

inline std::vector<Constant> constants_of(const spn_shape& shape) {
  std::vector<Constant> all;
  for (const spn_constant& one : shape.constants) all.push_back({one.name, one.value});
  return all;
}

// A field, a parameter or a result.
struct Member {
  // The room that it takes in its record.
  size_t width() const { return is_pointer || holding == Holding::array ? sizeof(void*) : room(); }
  // The same, behind any pointer.
  size_t room() const { return holding == Holding::one ? size : sizeof(AnyList); }
  bool is_in_place() const { return holding == Holding::one && !is_pointer; }

  string_view name;
  Kind kind = Kind::nothing;
  Holding holding = Holding::one;
  uint32_t offset = 0;
  uint32_t size = 0;  // Of one value.
  int64_t minimum = 0, maximum = 0;
  std::vector<Constant> constants{};
  const char* of = "";
  const Record* record = nullptr;
  Words length{};
  bool is_pointer = false;  // To one value, or to a list.
  bool changeable = false;  // Amendable in an event, or open in a component.
  bool out = false, nullable = false, required = false, keyed = false, lasting = false;
};

struct Function;

// A struct, the parameters of a function, or a table of functions.
struct Record {
  const Member* find(string_view key) const {
    for (const Member& member : members) {
      if (member.name.size() == key.size() &&
          std::equal(key.begin(), key.end(), member.name.begin(), std::equal_to()))
        return &member;
    }
    return nullptr;
  }
  Words names() const {
    Words all;
    for (const Member& member : members) all.emplace_back(member.name);
    return all;
  }

  string_view name;
  uint32_t size = 0;
  std::vector<Member> members{};
  std::vector<const Function*> functions{};
  std::vector<byte> defaults{};
  bool is_contract = false;
  bool has_changeable = false;
  bool is_flat = true;    // Nothing in it points anywhere.
  bool is_simple = true;  // Nothing but its spans, lists and texts does.
  // It holds to rules that no description states, so only the game may make one.
  bool is_opaque = false;
  bool has_short_form = false;  // Its first member alone will do for it.
  bool has_places = false;      // It has points, or names a map.
};

struct Function {
  explicit Function(const spn_slot& described) : slot(described), signature(described) {}

  const spn_slot& slot;
  ffi::Signature signature;
  Record parameters;  // Laid out as a struct.
  Member result;
};

inline bool is_flat(const Member& member) {
  const bool points = member.kind == Kind::text || member.kind == Kind::c_string ||
                      member.kind == Kind::variant || member.kind == Kind::handle;
  return member.is_in_place() && !points && (member.record == nullptr || member.record->is_flat);
}

inline bool is_simple(const Member& member) {
  return !member.is_pointer && member.holding != Holding::array && member.kind != Kind::variant &&
         member.kind != Kind::handle && (member.record == nullptr || member.record->is_simple);
}

inline bool names_a_map(const Member& member) {
  return member.kind == Kind::entity && member.is_in_place() && member.name == "map";
}

[[gnu::always_inline]] inline int64_t integer_at(const Member& member, const byte* at) {
  if (member.size == sizeof(int32_t) && member.minimum < 0) return load<int32_t>(at);
  uint64_t bits = 0;
  std::memcpy(&bits, at, member.size);
  const uint32_t spare = member.minimum < 0 ? 64 - 8 * member.size : 0;
  return static_cast<int64_t>(bits << spare) >> spare;
}

// Makes records, and keeps them for as long as the script.
class Layouts {
 public:
  // A whole struct, as if it were a member of something.
  Member whole(const spn_shape& shape) {
    return {.name = shape.name, .kind = Kind::record, .size = shape.size, .record = &of(shape)};
  }
  Member whole(const spn_type& type) { return member_for(described::whole(type)); }

  const Record& of(const spn_shape& shape) {
    const auto [found, fresh] = records_.try_emplace(&shape);
    Record& record = found->second;
    if (!fresh) return record;
    record = {.name = shape.name, .size = shape.size, .is_contract = true};
    record.is_opaque = shape.slots.size > 0 || lists("spn_plan,spn_view", record.name);
    for (const spn_value& field : shape.fields) record.members.push_back(member_for(field));
    for (const spn_slot& slot : shape.slots) record.functions.push_back(&function_for(slot));
    complete(record);
    return record;
  }

  // Any string of the field's may be NULL.
  Member member_for(const spn_field& field) {
    constexpr std::array kinds{Kind::integer, Kind::boolean, Kind::point,
                               Kind::roll,    Kind::entity,  Kind::row,
                               Kind::text,    Kind::record,  Kind::variant};
    Member member{.name = field.name, .kind = kinds.at(field.kind)};
    member.holding = described::is_list(field) ? Holding::list : Holding::one;
    member.offset = field.offset;
    member.size = field.size;
    member.minimum = field.minimum;
    member.maximum = field.maximum;
    member.of = field.of != nullptr ? field.of : "";
    member.record = field.type != nullptr ? &of(*field.type) : nullptr;
    member.changeable = field.flags & SPN_FIELD_OPEN;
    member.required = field.flags & SPN_FIELD_REQUIRED;
    member.keyed = field.flags & SPN_FIELD_KEYED;
    if (member.kind != Kind::integer || *member.of == '\0') return member;
    member.kind = field.flags & SPN_FIELD_BITS ? Kind::flags : Kind::choice;
    for (const string& name : items_of(member.of)) {
      const auto place = static_cast<int64_t>(member.constants.size());
      member.constants.push_back({name, member.kind == Kind::flags ? int64_t{1} << place : place});
    }
    return member;
  }

 private:
  const Record& of(const spn_type& type) {
    const auto [found, fresh] = records_.try_emplace(&type);
    Record& record = found->second;
    if (!fresh) return record;
    record = {.name = type.name,
              .size = type.size,
              .has_short_form = described::has_short_form(described::whole(type))};
    for (const spn_field& field : described::fields(type))
      record.members.push_back(member_for(field));
    complete(record);
    std::ranges::copy(described::defaults(type), record.defaults.begin());
    return record;
  }

  Member member_for(const spn_value& value) {
    constexpr std::array kinds{Kind::nothing, Kind::boolean, Kind::integer,  Kind::integer,
                               Kind::choice,  Kind::entity,  Kind::row,      Kind::point,
                               Kind::roll,    Kind::text,    Kind::c_string, Kind::variant,
                               Kind::record,  Kind::handle};
    const auto marked = [&](uint32_t flag) { return (value.flags & flag) != 0; };
    Member member{.name = value.name != nullptr ? value.name : "result"};
    member.kind = marked(SPN_VALUE_BITS) ? Kind::flags : kinds.at(value.kind);
    if (marked(SPN_VALUE_SPAN)) member.holding = Holding::span;
    if (marked(SPN_VALUE_LIST)) member.holding = Holding::list;
    if (value.length != nullptr) member.length = items_of(value.length);
    if (!member.length.empty()) member.holding = Holding::array;
    member.is_pointer = marked(SPN_VALUE_POINTER) && member.length.empty();
    member.offset = value.offset;
    member.size = value.size;
    member.of = value.of != nullptr ? value.of : "";
    member.changeable = marked(SPN_VALUE_AMENDABLE);
    member.out = marked(SPN_VALUE_OUT);
    member.nullable = marked(SPN_VALUE_NULLABLE);
    member.lasting = marked(SPN_VALUE_LASTING);
    if (member.kind == Kind::record) {
      member.record = &of(*value.shape);
    } else if (value.shape != nullptr) {
      member.constants = constants_of(*value.shape);
    }
    set_range(member, value.kind == SPN_VALUE_SIGNED);
    member.required = !member.nullable && must_be_given(member);
    return member;
  }

  static void set_range(Member& member, bool is_signed) {
    if (member.size == 0 || member.size > sizeof(int64_t)) return;
    const int64_t fits = INT64_MAX >> (64 - 8 * member.size);
    member.maximum = member.size < 4 && !is_signed ? 2 * fits + 1 : fits;
    if (member.size == 4) member.maximum = largest_argument;
    if (member.size == 8) member.maximum = largest_argument * largest_argument;
    member.minimum = is_signed ? -member.maximum : 0;
  }

  static bool must_be_given(const Member& member) {
    if (member.is_pointer || member.holding == Holding::array) return true;
    if (member.holding != Holding::one) return false;
    if (member.record != nullptr)
      return std::ranges::any_of(member.record->members, &Member::required);
    return member.kind == Kind::c_string || member.kind == Kind::handle ||
           member.kind == Kind::variant;
  }

  const Function& function_for(const spn_slot& slot) {
    Function& function = functions_.emplace_back(slot);
    Record& parameters = function.parameters;
    parameters = {.name = slot.name, .is_contract = true};
    for (const spn_value& value : slot.parameters) {
      Member& parameter = parameters.members.emplace_back(member_for(value));
      parameter.offset = parameters.size;
      parameters.size += static_cast<uint32_t>((parameter.width() + 15) / 16 * 16);
    }
    complete(parameters);
    function.result = member_for(slot.result);
    return function;
  }

  static void complete(Record& record) {
    record.defaults.resize(record.size);
    for (const Member& member : record.members) {
      record.has_changeable |= member.changeable;
      record.is_flat &= is_flat(member);
      record.is_simple &= is_simple(member);
      record.has_places |=
          record.is_contract && (member.kind == Kind::point || names_a_map(member));
      if (!member.is_in_place()) continue;
      byte* const initial = record.defaults.data() + member.offset;
      if (member.kind == Kind::point && member.nullable) store(initial, nowhere);
      if (member.record != nullptr) std::ranges::copy(member.record->defaults, initial);
    }
  }

  std::map<const void*, Record> records_;  // By description.
  std::deque<Function> functions_;
};

}  // namespace spn::lua
