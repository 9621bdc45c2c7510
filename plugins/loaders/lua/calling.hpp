// Calls a service's function with a script's arguments, and gives it the result.
#pragma once

#include <fmt/ranges.h>

#include "writing.hpp"

namespace spn::lua {

inline void make_call(const Runtime& game, const Function& function, const spn_binding& binding,
                      void* result, void** addresses) {
  function.signature.call(binding, result, addresses);
  if (game.is_doomed()) refuse("the game has failed");
}

// Entities and numbers need no memory of their own. False, with nothing done, if there is anything
// else among the arguments or anything wrong with them.
[[gnu::always_inline]] inline bool call_plainly(Runtime& game, const Function& function,
                                                const spn_binding& binding) {
  if (!function.signature.takes_only_words() || function.parameters.has_places) return false;
  std::array<std::array<byte, sizeof(int32_t)>, ffi::most_words> words;  // NOLINT(*-member-init)
  std::array<void*, ffi::most_words + 1> addresses;                      // NOLINT(*-member-init)
  const Writer writer(game, game.scratch);
  size_t count = 0;
  for (const Member& parameter : function.parameters.members) {
    byte* const at = words[count].data();
    addresses[++count] = at;
    if (!writer.write_plain(parameter, static_cast<int>(count), at)) return false;
  }
  if (lua_gettop(game.lua()) != static_cast<int>(count)) return false;
  alignas(ffi_arg) std::array<byte, sizeof(ffi_arg)> result{};
  make_call(game, function, binding, result.data(), addresses.data());
  if (!push_plain(game, function.result, result.data())) lua_pushnil(game.lua());
  return true;
}

[[gnu::noinline]] inline void call_with_anything(Runtime& game, const Function& function,
                                                 const spn_binding& binding) {
  const Record& parameters = function.parameters;
  const size_t count = parameters.members.size();
  const auto given = static_cast<size_t>(lua_gettop(game.lua()));
  if (given > count)
    refuse("it takes {} arguments, and is called with a dot: ({})", count,
           fmt::join(parameters.names(), ", "));
  if (given < count) {
    luaL_checkstack(game.lua(), static_cast<int>(count) + LUA_MINSTACK, nullptr);
    lua_settop(game.lua(), static_cast<int>(count));
  }

  const Scratch::Mark mark = game.scratch.mark();
  const size_t addresses_size = (count / 2 + 1) * 16;
  byte* const arguments =
      game.scratch.take(parameters.size + addresses_size + function.result.width());
  auto** const addresses = reinterpret_cast<void**>(arguments + parameters.size);
  byte* const result = arguments + parameters.size + addresses_size;
  Writer writer(game, game.scratch);
  for (int index = 0; const Member& parameter : parameters.members) {
    byte* const at = arguments + parameter.offset;
    addresses[++index] = at;
    if (writer.write_plain(parameter, index, at)) continue;
    concerning(parameter.name, [&] {
      if (parameter.holding != Holding::array) return writer.write(parameter, index, at);
      refuse("a script cannot pass an array");
    });
  }
  if (parameters.has_places) check_places(game, parameters, arguments);

  make_call(game, function, binding, result, addresses);
  ResultReader(game, function, arguments).push(result);
  if (const int type = lua_type(game.lua(), -1); type != LUA_TUSERDATA && type != LUA_TTABLE)
    game.scratch.release(mark);
}

// Calls a function of a service. Its arguments are the whole stack.
[[gnu::always_inline]] inline int call_function(Runtime& game, const Function& function,
                                                const spn_binding& binding) {
  game.charge(cost_of_a_call);
  if (!call_plainly(game, function, binding)) call_with_anything(game, function, binding);
  return 1;
}

}  // namespace spn::lua
