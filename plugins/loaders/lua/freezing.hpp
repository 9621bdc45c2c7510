// What a script builds as it loads is in no save, so nothing may change it afterwards.
//
// A frozen table is empty. Its metatable holds what it had, and refuses every write. Locals cannot
// be guarded so, and instead a function that could assign to one is refused before it ever runs.
#pragma once

#include <unordered_set>

#include "bytecode.hpp"

namespace spn::lua {

inline constexpr const char* contents_key = "__contents";
inline constexpr string_view where_state_goes =
    "No save would have it: keep what changes in a component";

// Pushes the table that really holds a table's keys.
inline void push_contents(lua_State* lua, int table) {
  if (luaL_getmetafield(lua, table, contents_key) == LUA_TNIL) lua_pushvalue(lua, table);
}

inline bool is_frozen(lua_State* lua, int table) {
  if (luaL_getmetafield(lua, table, contents_key) == LUA_TNIL) return false;
  lua_pop(lua, 1);
  return true;
}

class Freezer {
 public:
  // Reading the functions is slow, and need be done in only one of a script's states.
  Freezer(lua_State* lua, bool reads_functions) : lua_(lua), reads_functions_(reads_functions) {}

  // Pops a value, and freezes all that can be reached from it. `user` is named in an error.
  void freeze(string_view user) {
    user_ = user;
    lua_newtable(lua_);
    lua_insert(lua_, -2);
    waiting_ = lua_gettop(lua_) - 1;
    add();
    while (count_ > 0) {
      if (lua_rawgeti(lua_, waiting_, count_--) == LUA_TTABLE) {
        freeze_table(waiting_ + 1);
      } else {
        search_function(waiting_ + 1);
      }
      lua_settop(lua_, waiting_);
    }
    lua_pop(lua_, 1);
  }

 private:
  // Pops it.
  void add() {
    const bool has_parts = lua_istable(lua_, -1) || lua_isfunction(lua_, -1);
    if (has_parts && seen_.insert(lua_topointer(lua_, -1)).second) {
      lua_rawseti(lua_, waiting_, ++count_);
    } else {
      lua_pop(lua_, 1);
    }
  }

  void add_parts(int table) {
    for (lua_pushnil(lua_); lua_next(lua_, table) != 0;) {
      add();
      lua_pushvalue(lua_, -1);
      add();
    }
  }

  // A script never sees a table's real metatable, and no two tables share one.
  void freeze_table(int table) {
    if (lua_getmetatable(lua_, table) == 0) lua_createtable(lua_, 0, 5);
    const int meta = table + 1;
    add_parts(meta);
    add_parts(table);
    const int contents = move_contents(table);
    inherit_index(table, meta, contents);
    for (const char* key : {"__index", contents_key}) {
      lua_pushvalue(lua_, contents);
      lua_setfield(lua_, meta, key);
    }
    lua_pushcfunction(lua_, guarded<refuse_write>);
    lua_setfield(lua_, meta, "__newindex");
    if (lua_getfield(lua_, meta, "__len") == LUA_TNIL) {
      lua_pushcfunction(lua_, length_of_contents);
      lua_setfield(lua_, meta, "__len");
    }
    if (lua_getfield(lua_, meta, "__metatable") == LUA_TNIL) {
      lua_pushboolean(lua_, 0);
      lua_setfield(lua_, meta, "__metatable");
    }
    lua_pushvalue(lua_, meta);
    lua_setmetatable(lua_, table);
  }

  int move_contents(int table) {
    lua_createtable(lua_, static_cast<int>(lua_rawlen(lua_, table)), 0);
    const int contents = lua_gettop(lua_);
    for (lua_pushnil(lua_); lua_next(lua_, table) != 0;) {
      lua_pushvalue(lua_, -2);
      lua_insert(lua_, -2);
      lua_rawset(lua_, contents);
      lua_pushvalue(lua_, -1);
      lua_pushnil(lua_);
      lua_rawset(lua_, table);
    }
    return contents;
  }

  // A key that the contents lack goes where it went before.
  void inherit_index(int table, int meta, int contents) {
    if (lua_getfield(lua_, meta, "__index") == LUA_TNIL) return;
    if (lua_isfunction(lua_, -1)) {
      lua_pushvalue(lua_, table);
      lua_pushcclosure(lua_, index_as_frozen, 2);
    }
    lua_createtable(lua_, 0, 1);
    lua_insert(lua_, -2);
    lua_setfield(lua_, -2, "__index");
    lua_setmetatable(lua_, contents);
  }

  // The script's function is given the frozen table, and never its contents.
  static int index_as_frozen(lua_State* lua) {
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_pushvalue(lua, lua_upvalueindex(2));
    lua_pushvalue(lua, 2);
    lua_call(lua, 2, 1);
    return 1;
  }

  static int length_of_contents(lua_State* lua) {
    push_contents(lua, 1);
    lua_pushinteger(lua, static_cast<lua_Integer>(lua_rawlen(lua, -1)));
    return 1;
  }

  static int refuse_write(lua_State* lua) {
    lua_pushglobaltable(lua);
    if (lua_rawequal(lua, 1, -1) != 0) {
      refuse(R"(the global "{}" is set after loading. {}; or did you forget `local`?)",
             text_of(lua, 2), where_state_goes);
    }
    refuse("a table that was made while loading is changed. {}", where_state_goes);
  }

  void search_function(int function) {
    const bool is_ours = lua_iscfunction(lua_, function) != 0;
    for (int upvalue = 1; lua_getupvalue(lua_, function, upvalue) != nullptr; ++upvalue) {
      // An iterator keeps its place in bare memory.
      if (is_ours && lua_type(lua_, -1) == LUA_TUSERDATA &&
          luaL_getmetafield(lua_, -1, "__metatable") == LUA_TNIL)
        refuse("an iterator is kept after loading{}. {}", user_, where_state_goes);
      lua_settop(lua_, function);
      lua_getupvalue(lua_, function, upvalue);
      add();
    }
    if (is_ours || !reads_functions_) return;
    const string bytecode = dump(lua_);
    for (const Assignment& assignment : AssignmentFinder(bytecode).find()) {
      lua_Debug about;
      lua_getinfo(lua_, ">S", &about);
      refuse(R"({}:{}: the local "{}" is set after loading{}. {})", about.source + 1,
             assignment.line, assignment.name, user_, where_state_goes);
    }
  }

  lua_State* lua_;
  bool reads_functions_;
  string_view user_;
  std::unordered_set<const void*> seen_;
  int waiting_ = 0;  // The place on the stack of the list of what is still to do.
  lua_Integer count_ = 0;
};

}  // namespace spn::lua
