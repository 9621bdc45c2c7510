// The functions of `spn` that a script calls in play. sdk/lua/core.lua says what each takes.
#pragma once

#include <spinneret/turns.h>

#include "views.hpp"

namespace spn::lua::playing {

// It may be called while loading too. Until there is content, every row is the same one.
inline int row(lua_State* lua) {
  const Runtime& game = Runtime::of(lua);
  const char* tables = lua_isnoneornil(lua, 2) ? "" : to_text(lua, 2).data();
  push_tagged(lua, Tag::row, game.phase == Phase::declaring ? no_row : to_row(game, 1, tables));
  return 1;
}

inline int rows(lua_State* lua) {
  Runtime& game = Runtime::in_play(lua);
  const string_view table = to_text(lua, 1);
  if (!among(game.directory->tables, table))
    throw Failure(no_such("table", table, game.directory->tables));
  const std::span<const Row> all = game.rows(table.data());
  game.charge(static_cast<int64_t>(all.size()));
  lua_createtable(lua, static_cast<int>(all.size()), 0);
  for (lua_Integer place = 0; const Row one : all) {
    push_row(lua, one);
    lua_rawseti(lua, -2, ++place);
  }
  return 1;
}

inline int point(lua_State* lua) {
  const int64_t x = to_integer(lua, 1, INT32_MIN, INT32_MAX);
  push_point(lua, x, to_integer(lua, 2, INT32_MIN, INT32_MAX));
  return 1;
}

inline int type(lua_State* lua) {
  push_text(lua, type_name(lua, 1));
  return 1;
}

inline int log(lua_State* lua) {
  Runtime& game = Runtime::of(lua);
  const string line(to_text(lua, 1));
  constexpr int64_t cost = 5'000;
  game.charge(cost + static_cast<int64_t>(line.size()));
  if (game.phase != Phase::declaring) game.log(SPN_LOG_INFO, line);
  return 0;
}

inline int turn(lua_State* lua) {
  const Runtime& game = Runtime::in_play(lua);
  lua_pushinteger(lua, game.rules().turn(game.raw()));
  return 1;
}

inline int spawn(lua_State* lua) {
  Runtime& game = Runtime::in_play(lua);
  const spn_rules_api& rules = game.rules();
  game.charge(cost_of_a_call);
  const Row kind = lua_isnoneornil(lua, 1) ? no_row : to_kind(game, 1);
  constexpr int64_t deepest = 1000;
  const int64_t level = lua_isnoneornil(lua, 2) ? 0 : to_integer(lua, 2, 0, deepest);
  push_entity(lua, rules.spawn(game.raw(), kind, static_cast<int32_t>(level)));
  return 1;
}

inline int destroy(lua_State* lua) {
  Runtime& game = Runtime::in_play(lua);
  const spn_rules_api& rules = game.rules();
  const Entity entity = to_entity(lua, 1);
  const Part* hero = game.directory->components.find(SPN_HERO);
  if (entity == the_world || game.find_map(entity) != nullptr ||
      (hero != nullptr && spn_find(game.pools[hero->index], entity) != nullptr))
    refuse("the world, its maps and its heroes are never destroyed");
  game.charge(cost_of_a_call);
  rules.destroy(game.raw(), entity);
  return 0;
}

// These three methods of a map are in every loop over tiles, and so are not left to the prelude.

inline int contains_tile(lua_State* lua) {
  const spn_map& map = Runtime::in_play(lua).map(to_entity(lua, 1));
  lua_pushboolean(lua, static_cast<int>(contains(map, to_point(lua, 2))));
  return 1;
}

inline int terrain_at(lua_State* lua) {
  const spn_map& map = Runtime::in_play(lua).map(to_entity(lua, 1));
  const Point at = to_point(lua, 2);
  push_row(lua, contains(map, at) ? map.terrain.data[index_of(map, at)] : no_row);
  return 1;
}

inline int tile_has_flags(lua_State* lua) {
  static const Member flags =
      Member{.kind = Kind::flags, .constants = constants_of(shapes::tile_solid_flags)};
  const Plan& plan = *Runtime::in_play(lua).plan(to_entity(lua, 1));
  int64_t wanted = 0;
  for (int index = lua_gettop(lua); index > 2; --index)
    wanted |= constant_named(flags, to_text(lua, index));
  lua_pushboolean(lua,
                  static_cast<int>(tile_is(plan, to_point(lua, 2), static_cast<uint32_t>(wanted))));
  return 1;
}

inline int32_t draw(Runtime& game, int32_t bound) {
  const View* dice = view_at(game.lua(), 1);
  if (dice == nullptr || !is_dice(*dice)) refuse("a method of dice is called with a colon");
  if (game.role != SPN_ROLE_RULES) return game.host().seat->draw(game.raw(), bound);
  return game.rules().draw(reinterpret_cast<spn_dice*>(dice->at), bound);
}

inline int below(lua_State* lua) {
  const auto bound = static_cast<int32_t>(to_integer(lua, 2, 0, INT32_MAX));
  lua_pushinteger(lua, draw(Runtime::in_play(lua), bound));
  return 1;
}

inline int roll(lua_State* lua) {
  Runtime& game = Runtime::in_play(lua);
  const auto [count, sides, bonus] = to_roll(lua, 2);
  game.charge(count);
  lua_Integer total = bonus;
  for (int32_t i = 0; i < count; ++i) total += 1 + draw(game, sides);
  lua_pushinteger(lua, total);
  return 1;
}

inline bool is_in_wizard_mode(const Runtime& game) {
  if (game.phase != Phase::playing || game.role != SPN_ROLE_RULES) return false;
  const Part* wizardry = game.directory->components.find("wizard:wizardry");
  return wizardry != nullptr && spn_find(game.pools[wizardry->index], the_world) != nullptr;
}

inline int is_wizard(lua_State* lua) {
  lua_pushboolean(lua, static_cast<int>(is_in_wizard_mode(Runtime::of(lua))));
  return 1;
}

// For the wizard's console. The second argument is the globals of what it compiles.
inline int compile_text(lua_State* lua) {
  Runtime& game = Runtime::in_play(lua);
  if (!is_in_wizard_mode(game)) refuse("text is compiled only in wizard mode");
  const string_view text = to_text(lua, 1);
  luaL_checktype(lua, 2, LUA_TTABLE);
  game.charge(cost_of_a_call * static_cast<int64_t>(text.size()));
  compile(lua, text, "console");
  lua_pushvalue(lua, 2);
  lua_setupvalue(lua, -2, 1);
  return 1;
}

}  // namespace spn::lua::playing
