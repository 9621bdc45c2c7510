// A script's rows, points, dice and named constants, checked.
#pragma once

#include <spinneret/tiles.hpp>

#include "freezing.hpp"
#include "reading.hpp"

namespace spn::lua {

// A row, or its id as JSON would spell it. `tables` may be empty, for any.
inline Row to_row(const Runtime& game, int index, const char* tables) {
  lua_State* lua = game.lua();
  if (game.phase == Phase::declaring) refuse("no row can be named here");
  if (tag_of(lua, index) == Tag::row) {
    const Row row = row_at(lua, index);
    if (*tables == '\0' || lists(tables, game.table_of(row))) return row;
    refuse("{} is a row of {}, not of {}", game.id_of(row), game.table_of(row), tables);
  }
  if (lua_type(lua, index) != LUA_TSTRING) mismatch(lua, index, "a row, or its id");
  const string_view id = to_text(lua, index);
  if (const Row row = game.row(tables, id.data(), optional)) return row;
  Words valid;
  for (const string& table : *tables != '\0' ? items_of(tables) : game.directory->tables) {
    for (const Row row : game.rows(table.c_str())) valid.emplace_back(game.id_of(row));
  }
  throw Failure(no_such(*tables != '\0' ? fmt::format("row of {}", tables) : "row", id, valid));
}

// An ability or a message may have the same id as the thing that it is about.
inline Row to_kind(const Runtime& game, int index) {
  const bool is_id = lua_type(game.lua(), index) == LUA_TSTRING;
  const Row thing = is_id ? game.row("monsters,classes,items,objects",
                                     to_text(game.lua(), index).data(), optional)
                          : no_row;
  return thing != no_row ? thing : to_row(game, index, "");
}

// A point, or {x, y}.
inline Point to_point(lua_State* lua, int index) {
  if (tag_of(lua, index) == Tag::point) return point_at(lua, index);
  if (!lua_istable(lua, index)) mismatch(lua, index, "a point");
  push_contents(lua, index);
  const auto coordinate = [&](lua_Integer which) {
    if (lua_rawgeti(lua, -1, which) == LUA_TNIL) refuse("it takes a point, or {{x, y}}");
    const int64_t value =
        to_integer(lua, -1, -described::max_coordinate, described::max_coordinate);
    lua_pop(lua, 1);
    return static_cast<int32_t>(value);
  };
  const Point point{coordinate(1), coordinate(2)};
  lua_pop(lua, 1);
  return point;
}

inline Roll to_roll(lua_State* lua, int index) {
  constexpr int64_t most = described::max_bonus;
  if (lua_type(lua, index) == LUA_TNUMBER)
    return {0, 0, static_cast<int32_t>(to_integer(lua, index, -most, most))};
  if (const auto roll = described::parse_roll(to_text(lua, index))) return *roll;
  refuse(R"("{}" is not dice, such as "2d4+1")", text_of(lua, index));
}

inline int64_t constant_named(const Member& member, string_view name) {
  for (const Constant& constant : member.constants) {
    if (constant.name == name) return constant.value;
  }
  Words valid;
  for (const Constant& constant : member.constants) valid.push_back(constant.name);
  throw Failure(no_such(member.kind == Kind::flags ? "flag" : "choice", name, valid));
}

// Providers trust their callers to keep to the map. The map is the record's own member of that
// name, or else the one that its first entity is on.
inline void check_places(const Runtime& game, const Record& record, const byte* base) {
  if (game.role != SPN_ROLE_RULES) return;
  const spn_map* map = nullptr;
  bool is_first = true;
  for (const Member& member : record.members) {
    if (member.kind != Kind::entity || !member.is_in_place()) continue;
    const auto entity = load<Entity>(base + member.offset);
    if (names_a_map(member) && entity != nobody) {
      map = concerning("map", [&] { return &game.map(entity); });
    } else if (const spn_position* place = is_first ? game.position_of(entity) : nullptr) {
      map = game.find_map(place->map);
    }
    is_first = false;
  }
  for (const Member& member : record.members) {
    if (map == nullptr || member.kind != Kind::point || member.is_pointer) continue;
    const byte* at = base + member.offset;
    std::span<const Point> points(reinterpret_cast<const Point*>(at), 1);
    if (member.holding == Holding::array) continue;
    if (member.holding != Holding::one) points = span(load<spn_points>(at));
    for (const Point point : points) {
      if (contains(*map, point) || (member.nullable && point == nowhere)) continue;
      refuse("{}: ({}, {}) is off the map", member.name, point.x, point.y);
    }
  }
}

}  // namespace spn::lua
