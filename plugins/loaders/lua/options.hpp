#pragma once

#include "freezing.hpp"
#include "handles.hpp"

namespace spn::lua {

// The keys of the table at an index, in order of name. Any that is not a string is passed over.
inline Words keys_of(lua_State* lua, int index) {
  if (!lua_istable(lua, index)) mismatch(lua, index, "a table");
  Words keys;
  for (lua_pushnil(lua); lua_next(lua, index) != 0; lua_pop(lua, 1)) {
    if (lua_type(lua, -2) == LUA_TSTRING) keys.emplace_back(text_of(lua, -2));
  }
  std::ranges::sort(keys);
  return keys;
}

// A table of named arguments that a script gives as it loads. It may be nil.
class Options {
 public:
  Options(lua_State* lua, int index, const Words& valid) : lua_(lua), index_(index) {
    if (lua_isnoneornil(lua, index)) return;
    for (const string& key : keys_of(lua, index)) {
      if (!among(valid, key)) throw Failure(no_such("option", key, valid));
    }
  }

  // If it is given, calls `read` with the place of its value on the stack.
  void with(const char* key, const auto& read) const {
    if (!lua_istable(lua_, index_)) return;
    luaL_checkstack(lua_, LUA_MINSTACK, nullptr);
    const int top = lua_gettop(lua_);
    if (lua_getfield(lua_, index_, key) != LUA_TNIL) concerning(key, [&] { read(top + 1); });
    lua_settop(lua_, top);
  }

  string text(const char* key, string value = "") const {
    with(key, [&](int given) { value = to_text(lua_, given); });
    return value;
  }
  int64_t integer(const char* key, int64_t value) const {
    with(key, [&](int given) { value = to_integer(lua_, given, INT64_MIN, INT64_MAX); });
    return value;
  }
  bool flag(const char* key) const {
    bool value = false;
    with(key, [&](int given) { value = lua_toboolean(lua_, given) != 0; });
    return value;
  }

 private:
  lua_State* lua_;
  int index_;
};

}  // namespace spn::lua
