// What a script can do with an entity, a row or a point.
#pragma once

#include "views.hpp"

namespace spn::lua {
namespace value_methods {

[[noreturn]] inline void refuse_key(lua_State* lua, const Methods& methods, Words valid) {
  const Words more = methods.names(lua);
  valid.insert(valid.end(), more.begin(), more.end());
  const string what = fmt::format("field or method of {}s", lower_case(methods.name));
  throw Failure(no_such(what, to_text(lua, 2), valid));
}

inline void get_of_entity(Runtime& game, Entity entity, string_view key) {
  lua_State* lua = game.lua();
  if (key == "kind") return push_row(lua, game.about(entity).kind);
  if (key == "exists") return lua_pushboolean(lua, static_cast<int>(game.about(entity).exists));
  if (key == "at" || key == "map") {
    const std::optional<spn_position> place = game.place_of(entity);
    if (!place) return lua_pushnil(lua);
    if (key == "at") return push_point(lua, place->at);
    return push_entity(lua, place->map);
  }
  if (entity_methods.push(lua, 2)) return;
  if (const Part* component = game.directory->components.find(key))
    return push_component(game, *component, entity);
  Words valid = game.directory->components.names();
  valid.insert(valid.end(), {"kind", "exists", "at", "map"});
  refuse_key(lua, entity_methods, valid);
}

// A row has the keys that JSON gives it. One that two packs declare may be spelt "pack:key".
inline void get_of_row(Runtime& game, Row row, string_view key) {
  lua_State* lua = game.lua();
  if (key == "id") return push_text(lua, game.id_of(row));
  if (key == "table") return push_text(lua, game.table_of(row));
  const auto [pack, name] = split_id(key);
  const auto& keys = game.directory->keys;
  const auto namesakes = keys.find(name);
  if (namesakes == keys.end()) {
    if (row_methods.push(lua, 2)) return;
    Words valid{"id", "table"};
    for (const auto& [other, owners] : keys) valid.emplace_back(other);
    refuse_key(lua, row_methods, valid);
  }
  for (const auto& [facet, member] : namesakes->second) {
    const View held = facet_of(game, *facet, row);
    if (held.at != nullptr && (pack.empty() || pack == split_id(facet->id).first))
      return push_member(game, held, *facet->whole.record, *member);
  }
  lua_pushnil(lua);
}

inline void get_of_point(lua_State* lua, Point at, string_view key) {
  if (key == "x") return lua_pushinteger(lua, at.x);
  if (key == "y") return lua_pushinteger(lua, at.y);
  if (!point_methods.push(lua, 2)) refuse_key(lua, point_methods, {"x", "y"});
}

inline int get(lua_State* lua) {
  const string_view key = text_of(lua, 2);
  const Tag tag = tag_of(lua, 1);
  if (tag == Tag::point) get_of_point(lua, point_at(lua, 1), key);
  if (tag == Tag::entity) get_of_entity(Runtime::in_play(lua), entity_at(lua, 1), key);
  if (tag == Tag::row) get_of_row(Runtime::in_play(lua), row_at(lua, 1), key);
  return 1;
}

inline int set(lua_State* lua) {
  if (tag_of(lua, 1) != Tag::entity) refuse("a {} cannot be changed", type_name(lua, 1));
  Runtime& game = Runtime::in_play(lua);
  const string_view name = to_text(lua, 2);
  if (lists("at,map", name)) refuse("to move an entity, use its method move_to");
  set_component(game, game.directory->components.require(name, "component"), entity_at(lua, 1), 3);
  return 0;
}

inline int add(lua_State* lua) {
  const Point first = to_point(lua, 1);
  push_point(lua, first + to_point(lua, 2));
  return 1;
}

inline int subtract(lua_State* lua) {
  const Point first = to_point(lua, 1);
  push_point(lua, first - to_point(lua, 2));
  return 1;
}

inline int negate(lua_State* lua) {
  push_point(lua, to_point(lua, 1) * -1);
  return 1;
}

inline int multiply(lua_State* lua) {
  const int number = lua_type(lua, 1) == LUA_TNUMBER ? 1 : 2;
  const int64_t times = to_integer(lua, number, -largest_argument, largest_argument);
  const Point point = to_point(lua, 3 - number);
  push_point(lua, point.x * times, point.y * times);
  return 1;
}

}  // namespace value_methods

// All light userdata share one metatable.
inline void open_values(lua_State* lua) {
  using namespace value_methods;
  constexpr std::array<luaL_Reg, 7> metamethods{{{"__index", guarded<get>},
                                                 {"__newindex", guarded<set>},
                                                 {"__add", guarded<add>},
                                                 {"__sub", guarded<subtract>},
                                                 {"__unm", guarded<negate>},
                                                 {"__mul", guarded<multiply>}}};
  lua_pushlightuserdata(lua, nullptr);
  lua_createtable(lua, 0, 7);
  luaL_setfuncs(lua, metamethods.data(), 0);
  lua_pushboolean(lua, 0);
  lua_setfield(lua, -2, "__metatable");
  lua_setmetatable(lua, -2);
  lua_pop(lua, 1);
}

}  // namespace spn::lua
