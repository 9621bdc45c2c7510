// Lua's standard library, less whatever differs between processes or escapes the budget.
#pragma once

#include <bit>
#include <variant>

#include "views.hpp"

namespace spn::lua {
namespace library {

// Never an address.
inline void push_as_text(lua_State* lua, int index) {
  const Runtime& game = Runtime::of(lua);
  const Tag tag = tag_of(lua, index);
  if (tag == Tag::point) {
    push_text(lua, fmt::format("({}, {})", point_at(lua, index).x, point_at(lua, index).y));
  } else if (tag == Tag::row) {
    push_text(lua, Runtime::in_play(lua).id_of(row_at(lua, index)));
  } else if (tag == Tag::entity) {
    const Entity entity = entity_at(lua, index);
    const Row kind = Runtime::in_play(lua).about(entity).kind;
    push_text(lua, fmt::format("{}#{}", kind != no_row ? game.id_of(kind) : "entity", +entity));
  } else if (lua_type(lua, index) <= LUA_TSTRING) {
    luaL_tolstring(lua, index, nullptr);
  } else if (luaL_callmeta(lua, index, "__tostring") == 0) {
    push_text(lua, type_name(lua, index));
  }
}

inline int to_string(lua_State* lua) {
  luaL_checkany(lua, 1);
  push_as_text(lua, 1);
  return 1;
}

// What a key is sorted by: booleans, numbers, strings, entities, points and then rows.
using Rank = std::variant<bool, std::pair<lua_Number, lua_Integer>, string_view, Entity,
                          std::pair<int32_t, int32_t>, std::pair<string_view, string_view>>;

inline Rank rank_of(lua_State* lua, int key) {
  const Runtime& game = Runtime::of(lua);
  const Tag tag = tag_of(lua, key);
  if (tag == Tag::entity) return entity_at(lua, key);
  if (tag == Tag::point) return std::pair(point_at(lua, key).y, point_at(lua, key).x);
  if (tag == Tag::row)
    return std::pair(game.id_of(row_at(lua, key)), game.table_of(row_at(lua, key)));
  if (lua_type(lua, key) == LUA_TSTRING) return text_of(lua, key);
  if (lua_type(lua, key) == LUA_TNUMBER)
    return std::pair(lua_tonumber(lua, key), lua_tointeger(lua, key));
  if (lua_isboolean(lua, key)) return Rank(std::in_place_type<bool>, lua_toboolean(lua, key) != 0);
  refuse("keys that are {}s have no order that every process would agree on", type_name(lua, key));
}

// Pushes a table's contents, and then a list of its keys in order.
inline void push_sorted_keys(lua_State* lua, int index) {
  luaL_checktype(lua, index, LUA_TTABLE);
  push_contents(lua, index);
  const int table = lua_gettop(lua);
  lua_newtable(lua);
  std::vector<std::pair<Rank, lua_Integer>> order;
  for (lua_pushnil(lua); lua_next(lua, table) != 0;) {
    order.emplace_back(rank_of(lua, -2), order.size() + 1);
    lua_copy(lua, -2, -1);
    lua_rawseti(lua, table + 1, order.back().second);
  }
  Sandbox::of(lua).charge(std::ssize(order) * static_cast<int64_t>(std::bit_width(order.size())));
  std::ranges::sort(order);
  lua_createtable(lua, static_cast<int>(order.size()), 0);
  for (lua_Integer place = 0; const auto& [rank, found_at] : order) {
    lua_rawgeti(lua, table + 1, found_at);
    lua_rawseti(lua, table + 2, ++place);
  }
  lua_remove(lua, table + 1);
}

// Its upvalues are the contents, the keys, and how many of those it has given.
inline int next_in_order(lua_State* lua) {
  auto& given = *static_cast<lua_Integer*>(lua_touserdata(lua, lua_upvalueindex(3)));
  while (lua_rawgeti(lua, lua_upvalueindex(2), ++given) != LUA_TNIL) {
    lua_pushvalue(lua, -1);
    if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) return 2;
    lua_pop(lua, 2);
  }
  return 0;
}

inline int pairs(lua_State* lua) {
  lua_settop(lua, 1);
  if (lua_isuserdata(lua, 1) != 0) {
    lua_pushcfunction(lua, guarded<view_methods::next>);
    lua_insert(lua, 1);
    return 2;
  }
  if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
    lua_insert(lua, 1);
    lua_call(lua, 1, 3);
    return 3;
  }
  push_sorted_keys(lua, 1);
  new (lua_newuserdatauv(lua, sizeof(lua_Integer), 0)) lua_Integer(0);
  lua_pushcclosure(lua, next_in_order, 3);
  return 1;
}

inline int next(lua_State* lua) {
  lua_settop(lua, 2);
  push_sorted_keys(lua, 1);
  for (lua_Integer place = 1; lua_rawgeti(lua, 4, place) != LUA_TNIL; ++place) {
    if (lua_isnil(lua, 2) || rank_of(lua, 2) < rank_of(lua, -1)) {
      lua_pushvalue(lua, -1);
      lua_rawget(lua, 3);
      return 2;
    }
    lua_pop(lua, 1);
  }
  return 1;
}

// The table gets a copy of the metatable, which nothing can add to afterwards.
inline int set_metatable(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  if (is_frozen(lua, 1))
    refuse("a table that was made while loading is changed. {}", where_state_goes);
  if (!lua_isnil(lua, 2)) luaL_checktype(lua, 2, LUA_TTABLE);
  lua_settop(lua, 2);
  if (lua_istable(lua, 2)) {
    push_contents(lua, 2);
    lua_newtable(lua);
    int64_t keys = 0;
    for (lua_pushnil(lua); lua_next(lua, 3) != 0; lua_settop(lua, 5), ++keys) {
      const string_view key = text_of(lua, 5);
      if (!key.starts_with("__") || key == "__name") continue;
      if (lists("__gc,__mode,__close", key) || key == contents_key)
        refuse("a script may not use {}, which no budget or replay can follow", key);
      lua_pushvalue(lua, 5);
      lua_insert(lua, 6);
      lua_rawset(lua, 4);
    }
    Sandbox::of(lua).charge(keys);
    lua_pushvalue(lua, 2);
    lua_setfield(lua, 4, "__metatable");
  }
  lua_setmetatable(lua, 1);
  lua_settop(lua, 1);
  return 1;
}

inline int undefined_global(lua_State* lua) {
  const string_view name = text_of(lua, 2);
  if (lists("load,loadfile,dofile,collectgarbage,xpcall,rawget,rawset,rawlen,rawequal,coroutine,"
            "debug,io,os,package,warn",
            name))
    refuse("scripts do without {}, so that every run can be saved and replayed", name);
  refuse(R"(there is no global or local called "{}")", name);
}

// Each of these gives the steps that a call will take, from its arguments.

inline int64_t by_text(lua_State* lua) {
  size_t bytes = 0;
  for (int index = lua_gettop(lua); index > 0; --index) bytes += 1 + text_of(lua, index).size();
  return static_cast<int64_t>(bytes);
}

inline int64_t span_of(lua_Integer first, lua_Integer last) {
  const lua_Number count = static_cast<lua_Number>(last) - static_cast<lua_Number>(first) + 1;
  return static_cast<int64_t>(std::clamp<lua_Number>(count, 0, most_steps + 1));
}

inline int64_t by_repeats(lua_State* lua) {
  return span_of(1, luaL_checkinteger(lua, 2)) * (by_text(lua) / 16 + 1);
}

// The ways in which the text could be shared out among the items that repeat.
inline int64_t by_pattern(lua_State* lua) {
  size_t length = 0;
  luaL_checklstring(lua, 1, &length);
  const string_view pattern = text_of(lua, 2);
  const bool is_plain = lua_toboolean(lua, 4) != 0 && lua_isboolean(lua, 4);
  auto ways = static_cast<double>(length + 1);
  double choices = 1;
  for (size_t i = 0; !is_plain && i < pattern.size(); ++i) {
    const bool is_escaped = pattern[i] == '%' && ++i < pattern.size();
    if (i >= pattern.size() ||
        string_view(is_escaped ? "b123456789" : "*+-?").find(pattern[i]) == string_view::npos)
      continue;
    choices += 1;
    ways *= (static_cast<double>(length) + choices) / choices;
  }
  const double steps = ways * static_cast<double>(pattern.size() + 1) / 64;
  return by_text(lua) + static_cast<int64_t>(std::min<double>(steps, most_steps + 1));
}

// It also turns every value into text first, as Lua's own way shows addresses.
inline int64_t by_format(lua_State* lua) {
  const string_view format = text_of(lua, 1);
  for (size_t at = format.find('%'); at != string_view::npos; at = format.find('%', at + 1)) {
    at = format.find_first_not_of("-+ #.0123456789", at + 1);
    if (at == string_view::npos) break;
    if (format[at] == 'p') refuse("%p shows an address, which differs in each process");
  }
  for (int index = 2; index <= lua_gettop(lua); ++index) {
    if (lua_type(lua, index) == LUA_TNUMBER) continue;
    push_as_text(lua, index);
    if (lua_type(lua, -1) != LUA_TSTRING) refuse("__tostring must return a string");
    lua_replace(lua, index);
  }
  return by_text(lua);
}

// A __len could give one length here, and another to the function that is being paid for.
inline lua_Integer honest_length(lua_State* lua) {
  if (luaL_getmetafield(lua, 1, "__len") != LUA_TNIL) {
    if (lua_iscfunction(lua, -1) == 0) refuse("the table library takes no table with a __len");
    lua_pop(lua, 1);
  }
  return luaL_len(lua, 1);
}

inline int64_t by_insertion(lua_State* lua) {
  const lua_Integer length = honest_length(lua);
  return lua_gettop(lua) > 2 ? span_of(luaL_checkinteger(lua, 2), length) : 1;
}

template <int First>
int64_t by_range(lua_State* lua) {
  const lua_Integer last =
      lua_isnoneornil(lua, First + 1) ? honest_length(lua) : luaL_checkinteger(lua, First + 1);
  return span_of(luaL_optinteger(lua, First, 1), last);
}

inline int64_t by_removal(lua_State* lua) {
  const lua_Integer length = honest_length(lua);
  return span_of(luaL_optinteger(lua, 2, length), length);
}

// Its upvalue is the library's own function.
template <int64_t (*Cost)(lua_State*)>
int charged(lua_State* lua) {
  Sandbox::of(lua).charge(Cost(lua));
  return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

struct Selection {
  const char* library;
  lua_CFunction open;
  const char* names;
  lua_CFunction wrapper = nullptr;
};

inline constexpr std::array<Selection, 12> selections{{
    {"_G", luaopen_base, "assert,error,getmetatable,ipairs,pcall,select,type,_VERSION"},
    {"_G", luaopen_base, "tonumber", guarded<charged<by_text>>},
    {"math", luaopen_math,
     "abs,ceil,floor,fmod,huge,max,maxinteger,min,mininteger,modf,pi,sqrt,tointeger,type,ult"},
    {"string", luaopen_string, "byte,char,len,lower,reverse,sub,upper", guarded<charged<by_text>>},
    {"string", luaopen_string, "find,gmatch,gsub,match", guarded<charged<by_pattern>>},
    {"string", luaopen_string, "format", guarded<charged<by_format>>},
    {"string", luaopen_string, "rep", guarded<charged<by_repeats>>},
    {"table", luaopen_table, "pack"},
    {"table", luaopen_table, "concat", guarded<charged<by_range<3>>>},
    {"table", luaopen_table, "move,unpack", guarded<charged<by_range<2>>>},
    {"table", luaopen_table, "insert", guarded<charged<by_insertion>>},
    {"table", luaopen_table, "remove", guarded<charged<by_removal>>},
}};

// Copies from the library on top of the stack.
inline void select(lua_State* lua, const Selection& selection, int globals) {
  luaL_getsubtable(lua, globals, selection.library);
  for (const string& name : items_of(selection.names)) {
    lua_getfield(lua, -2, name.c_str());
    if (selection.wrapper != nullptr) lua_pushcclosure(lua, selection.wrapper, 1);
    lua_setfield(lua, -2, name.c_str());
  }
  lua_pop(lua, 1);
}

// Pops the value of __index, and gives the value below it a metatable that no script can reach.
inline void set_locked_index(lua_State* lua) {
  lua_createtable(lua, 0, 2);
  lua_insert(lua, -2);
  lua_setfield(lua, -2, "__index");
  lua_pushboolean(lua, 0);
  lua_setfield(lua, -2, "__metatable");
  lua_setmetatable(lua, -2);
}

}  // namespace library

// Makes the globals afresh, from what is listed above. The prelude adds `table.sort` and `print`.
inline void open_library(lua_State* lua) {
  using namespace library;
  lua_newtable(lua);
  const int globals = lua_gettop(lua);
  lua_pushvalue(lua, globals);
  lua_setfield(lua, globals, "_G");
  for (lua_CFunction opened = nullptr; const Selection& selection : selections) {
    if (std::exchange(opened, selection.open) != selection.open) {
      lua_pushcfunction(lua, selection.open);
      lua_call(lua, 0, 1);
    }
    select(lua, selection, globals);
  }
  lua_pushliteral(lua, "");
  lua_getfield(lua, globals, "string");
  set_locked_index(lua);
  lua_settop(lua, globals);

  constexpr std::array<luaL_Reg, 5> replacements{{{"tostring", guarded<to_string>},
                                                  {"pairs", guarded<pairs>},
                                                  {"next", guarded<next>},
                                                  {"setmetatable", guarded<set_metatable>}}};
  luaL_setfuncs(lua, replacements.data(), 0);
  lua_pushcfunction(lua, guarded<undefined_global>);
  set_locked_index(lua);
  lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
}

}  // namespace spn::lua
