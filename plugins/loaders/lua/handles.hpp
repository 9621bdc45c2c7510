// How the game's values are held in Lua. A script can make none of these, and so can forge none.
#pragma once

#include <optional>

#include "runtime.hpp"

namespace spn::lua {

// Entities, rows and points are light userdata that hold the value itself, under a tag. So they
// cost no memory, compare by value, and will do as keys.
enum class Tag : uint8_t { other, entity, row, point };

inline uintptr_t bits_of(lua_State* lua, int index) {
  const bool is_light = lua_type(lua, index) == LUA_TLIGHTUSERDATA;
  return is_light ? reinterpret_cast<uintptr_t>(lua_touserdata(lua, index)) : 0;
}
inline Tag tag_of(lua_State* lua, int index) { return static_cast<Tag>(bits_of(lua, index) & 3U); }

inline void push_tagged(lua_State* lua, Tag tag, uint32_t value) {
  const uintptr_t bits = uintptr_t{value} << 2U | static_cast<uintptr_t>(tag);
  lua_pushlightuserdata(lua, reinterpret_cast<void*>(bits));  // NOLINT(*-int-to-ptr)
}

inline void push_entity(lua_State* lua, Entity entity) {
  if (entity == nobody) return lua_pushnil(lua);
  push_tagged(lua, Tag::entity, entity);
}

inline void push_row(lua_State* lua, Row row) {
  if (row == no_row) return lua_pushnil(lua);
  push_tagged(lua, Tag::row, row);
}

inline constexpr int32_t point_bias = 1 << 14;

inline void push_point(lua_State* lua, int64_t x, int64_t y) {
  const auto biased = [](int64_t coordinate) {
    if (coordinate < -described::max_coordinate || coordinate > described::max_coordinate)
      refuse("a point must be within {} of zero each way", described::max_coordinate);
    return static_cast<uint32_t>(coordinate + point_bias);
  };
  const uint32_t across = biased(x);
  push_tagged(lua, Tag::point, biased(y) << 15U | across);
}
inline void push_point(lua_State* lua, Point at) { push_point(lua, at.x, at.y); }

// These three are for a value that has the right tag.
inline Entity entity_at(lua_State* lua, int index) {
  return static_cast<Entity>(bits_of(lua, index) >> 2U);
}
inline Row row_at(lua_State* lua, int index) { return static_cast<Row>(bits_of(lua, index) >> 2U); }
inline Point point_at(lua_State* lua, int index) {
  const auto both = static_cast<int32_t>(bits_of(lua, index) >> 2U);
  return {both % (2 * point_bias) - point_bias, both / (2 * point_bias) - point_bias};
}

// What a script may do to memory that it is lent.
enum class Access : uint8_t {
  read,
  marked,  // It may write the members that are changeable.
  write
};

// The size of an array. One that is no rectangle has a single row.
struct Extent {
  size_t count() const { return size_t{columns} * rows; }

  uint32_t columns = 0, rows = 1;
};

// Lua keeps one copy of a short string, so while a record's names are held, each can be known by
// its address.
class FieldKeys {
 public:
  // Any that there is no room for is found by its name instead.
  void add(const void* name, const Member& member) {
    if (++count_ <= keys_.size() / 2) keys_[place_of(name)] = {name, &member};
  }
  const Member* find(const void* name) const { return keys_[place_of(name)].second; }

 private:
  // Its own, or a free one.
  size_t place_of(const void* name) const {
    size_t place = reinterpret_cast<uintptr_t>(name) / alignof(std::max_align_t) % keys_.size();
    while (keys_[place].first != name && keys_[place].first != nullptr)
      place = (place + 1) % keys_.size();
    return place;
  }

  std::array<std::pair<const void*, const Member*>, 64> keys_{};
  size_t count_ = 0;
};

// Everything else is a view: full userdata that points into the game's memory, or into scratch.
struct View {
  enum Sort : uint8_t {
    one,        // A record, a variant or a set of flags.
    sequence,   // `at` is the first element.
    list,       // `at` is an SPN_LIST, which may grow.
    handle,     // `at` is the handle.
    functions,  // `at` is a table of them.
    component,  // Of every entity.
    facet       // Of every row.
  };

  // Of a sequence or a list, as it is now.
  size_t size() const { return sort == list ? load<AnyList>(at).size : extent.count(); }
  byte* element(size_t index) const {
    return (sort == list ? load<AnyList>(at).data : at) + index * member->size;
  }
  bool has_elements() const { return sort == sequence || sort == list; }
  bool is(Kind kind) const { return sort == one && member->kind == kind; }

  Sort sort;
  Access access = Access::read;
  bool is_state = false;  // The host owns its lists and texts.
  const Member* member = nullptr;
  byte* at = nullptr;
  // A sequence's own. A record's is for any array in it whose size was among a call's arguments.
  Extent extent{};
  const void* owner = nullptr;  // The `self` of functions, or the Part of a component or a facet.
  const FieldKeys* keys = nullptr;  // Only a handler's event has them.
  uint64_t call_number = 0;         // The call that it lasts for; or 0, for ever.
};

// The metatable of views is in the registry, under this address.
inline constexpr char view_metatable = 0;

inline void push_view(Runtime& game, View view) {
  lua_State* lua = game.lua();
  view.call_number = game.call_number;
  new (lua_newuserdatauv(lua, sizeof view, 0)) View(view);
  lua_rawgetp(lua, LUA_REGISTRYINDEX, &view_metatable);
  lua_setmetatable(lua, -2);
}

inline const View& unless_stale(const Runtime& game, const void* userdata) {
  const auto& view = *static_cast<const View*>(userdata);
  if (view.call_number != game.call_number && view.call_number != 0)
    give_up("this value was lent to another call, which has ended");
  return view;
}

// Null if it is something else. No other userdata ever reaches a script.
inline const View* view_at(lua_State* lua, int index) {
  if (lua_type(lua, index) != LUA_TUSERDATA) return nullptr;
  return &unless_stale(Runtime::of(lua), lua_touserdata(lua, index));
}

// What `spn.type` calls it.
inline string_view type_name(lua_State* lua, int index) {
  if (const Tag tag = tag_of(lua, index); tag != Tag::other)
    return std::array{"", "entity", "row", "point"}.at(static_cast<size_t>(tag));
  if (lua_type(lua, index) == LUA_TNUMBER) return lua_isinteger(lua, index) ? "integer" : "float";
  const View* view = view_at(lua, index);
  if (view == nullptr) return lua_isnone(lua, index) ? "nil" : luaL_typename(lua, index);
  if (view->is(Kind::flags)) return "flags";
  if (view->is(Kind::variant)) return "case";
  return std::array{"record", "list", "list", "handle", "record", "component", "facet"}.at(
      view->sort);
}

[[noreturn]] inline void mismatch(lua_State* lua, int index, string_view wanted) {
  const string_view given = type_name(lua, index);
  const char* advice = given == "float" ? ": divide with //, or use math.floor" : "";
  const char* article = given == "nil" || given == "flags" ? ""
                        : lists("integer,entity", given)   ? "an "
                                                           : "a ";
  refuse("it takes {}, not {}{}{}", wanted, article, given, advice);
}

inline int64_t to_integer(lua_State* lua, int index, int64_t least, int64_t most) {
  if (lua_isinteger(lua, index) == 0) mismatch(lua, index, "an integer");
  const int64_t value = lua_tointeger(lua, index);
  if (value < least || value > most) refuse("{} is not from {} to {}", value, least, most);
  return value;
}

inline string_view to_text(lua_State* lua, int index) {
  if (lua_type(lua, index) != LUA_TSTRING) mismatch(lua, index, "a string");
  const string_view text = text_of(lua, index);
  if (text.find('\0') != string_view::npos) refuse("a text may not hold a zero byte");
  return text;
}

inline Entity to_entity(lua_State* lua, int index) {
  if (tag_of(lua, index) != Tag::entity) mismatch(lua, index, "an entity");
  return entity_at(lua, index);
}

// Runs `step`, and puts a name in front of any complaint.
auto concerning(string_view name, const auto& step) {
  try {
    return step();
  } catch (const Failure& failure) {
    refuse("{}: {}", name, string_view(failure.what()));
  }
}

}  // namespace spn::lua
