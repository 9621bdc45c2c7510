// What a script can do with a view: read it, write it, measure it and go through it.
#pragma once

#include "calling.hpp"

namespace spn::lua {

// The tables spn.Entity, spn.Row, spn.Point and spn.Dice are in the registry, under these
// addresses.
struct Methods {
  const char* name;

  // False, with nothing pushed, if there is none by that key.
  bool push(lua_State* lua, int key) const {
    lua_rawgetp(lua, LUA_REGISTRYINDEX, this);
    lua_pushvalue(lua, key);
    if (lua_gettable(lua, -2) != LUA_TNIL) return true;
    lua_pop(lua, 2);
    return false;
  }

  Words names(lua_State* lua) const {
    lua_rawgetp(lua, LUA_REGISTRYINDEX, this);
    push_contents(lua, -1);
    Words all;
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1))
      all.emplace_back(text_of(lua, -2));
    std::ranges::sort(all);
    return all;
  }
};
inline constexpr Methods entity_methods{"Entity"};
inline constexpr Methods row_methods{"Row"};
inline constexpr Methods point_methods{"Point"};
inline constexpr Methods dice_methods{"Dice"};

inline bool is_dice(const View& view) {
  return view.sort == View::handle && string_view(view.member->of) == "spn_dice";
}

inline void push_component(Runtime& game, const Part& component, Entity entity) {
  auto* const held = static_cast<byte*>(spn_find(game.pools[component.index], entity));
  if (held == nullptr) return lua_pushnil(game.lua());
  push_view(game, {View::one, Access::marked, true, &component.whole, held});
}

// Content is in read-only memory, and no view of it may be written through.
inline View facet_of(const Runtime& game, const Part& facet, Row row) {
  const void* held = game.facets[facet.index][row];
  return {.sort = View::one, .member = &facet.whole, .at = load<byte*>(&held)};
}

// Copies a value that has been checked to where it belongs. The host keeps lists and texts.
inline void commit(Runtime& game, const Member& member, const byte* value, byte* at) {
  if (member.holding == Holding::list) {
    const auto list = load<AnyList>(value);
    game.rules().resize(game.raw(), at, member.size, list.size);
    if (list.size > 0 && !game.is_doomed())
      std::memcpy(load<AnyList>(at).data, list.data, size_t{list.size} * member.size);
  } else if (member.kind == Kind::text) {
    const auto given = load<Text>(value);
    game.rules().set_text(game.raw(), reinterpret_cast<Text*>(at), given.data, given.size);
  } else if (!is_flat(member)) {
    for (const Member& part : member.record->members)
      commit(game, part, value + part.offset, at + part.offset);
  } else {
    std::memcpy(at, value, member.size);
  }
}

// Nothing changes unless the whole value will do. `place` gives where it goes, once it is known to.
void assign(Runtime& game, const Member& member, int index, const auto& place) {
  const Scratch::Mark mark = game.scratch.mark();
  byte* const value = game.scratch.take(member.room());
  Writer(game, game.scratch).write(member, index, value);
  commit(game, member, value, place());
  game.scratch.release(mark);
}

inline void set_component(Runtime& game, const Part& component, Entity entity, int index) {
  if (!component.is_open())
    refuse("{} is changed only by its own pack, or through a service", component.id);
  spn_pool* const pool = game.pools[component.index];
  if (lua_isnil(game.lua(), index)) return game.rules().remove(pool, entity);
  assign(game, component.whole, index, [&] {
    auto* const held = static_cast<byte*>(game.rules().add(pool, entity));
    if (held == nullptr) refuse("entity {} is gone, and can be given nothing", +entity);
    return held;
  });
}

namespace view_methods {

[[noreturn, gnu::noinline]] inline void refuse_field(lua_State* lua, const Record& record,
                                                     int key) {
  if (lua_type(lua, key) != LUA_TSTRING) mismatch(lua, key, "the name of a field");
  throw Failure(no_such("field", text_of(lua, key), record.names()));
}

inline const Member& member_named(lua_State* lua, const Record& record, int key) {
  size_t size = 0;
  const char* name = lua_tolstring(lua, key, &size);
  if (const Member* member = record.find({name, size})) return *member;
  refuse_field(lua, record, key);
}

// An integer counts from 1, and a point is a tile of a rectangle. Past the end it gives SIZE_MAX.
inline size_t position_in(lua_State* lua, const View& elements, int key) {
  if (tag_of(lua, key) == Tag::point && elements.member->length.size() == 2) {
    const auto [x, y] = point_at(lua, key);
    const auto [columns, rows] = elements.extent;
    const bool is_inside = x >= 0 && y >= 0 && std::cmp_less(x, columns) && std::cmp_less(y, rows);
    return is_inside ? static_cast<size_t>(y) * columns + static_cast<size_t>(x) : SIZE_MAX;
  }
  const int64_t position = to_integer(lua, key, INT64_MIN, INT64_MAX);
  return position > 0 ? static_cast<size_t>(position - 1) : SIZE_MAX;
}

// Of a keyed list. `half` is 0 for the key, and 1 for its value.
inline void push_half(Runtime& game, const View& pairs, size_t position, size_t half) {
  const Record& pair = *pairs.member->record;
  push_member(game, {.sort = View::one, .at = pairs.element(position)}, pair, pair.members[half]);
}

inline size_t position_of_key(Runtime& game, const View& pairs, int key) {
  lua_State* lua = game.lua();
  const Member& first = pairs.member->record->members[0];
  if (first.kind == Kind::row) {
    push_row(lua, to_row(game, key, first.of));
    key = lua_gettop(lua);
  }
  game.charge(static_cast<int64_t>(pairs.size()));
  for (size_t position = 0; position < pairs.size(); ++position) {
    push_half(game, pairs, position, 0);
    if (lua_rawequal(lua, key, -1) != 0) return position;
    lua_pop(lua, 1);
  }
  return SIZE_MAX;
}

inline void get_element(Runtime& game, const View& elements) {
  const bool keyed = elements.member->keyed;
  const size_t position =
      keyed ? position_of_key(game, elements, 2) : position_in(game.lua(), elements, 2);
  if (position >= elements.size()) return lua_pushnil(game.lua());
  if (keyed) return push_half(game, elements, position, 1);
  push_element(game, elements, position);
}

// A list in state grows and shrinks at its end, as `table.insert` and `table.remove` expect.
inline void set_element(Runtime& game, const View& elements) {
  const Member& member = *elements.member;
  if (elements.access != Access::write || member.keyed) refuse("{} cannot be changed", member.name);
  const size_t position = position_in(game.lua(), elements, 2);
  const size_t size = elements.size();
  const bool can_grow = elements.sort == View::list;
  const auto resize = [&](size_t count) {
    if (count > longest_list) refuse("a list may have {} items", longest_list);
    game.rules().resize(game.raw(), elements.at, member.size, static_cast<uint32_t>(count));
    if (elements.size() != count) refuse("{} cannot grow", member.name);
  };
  if (can_grow && lua_isnil(game.lua(), 3) && position >= size - 1)
    return resize(position == size - 1 && size > 0 ? size - 1 : size);
  if (position > size || (position == size && !can_grow))
    refuse("that is not one of the {} places of {}", size, member.name);
  if (member.record != nullptr && !member.record->is_flat)
    refuse("{} cannot be changed", member.name);
  const Scratch::Mark mark = game.scratch.mark();
  byte* const value = game.scratch.take(member.size);
  concerning(member.name, [&] { Writer(game, game.scratch).write_value(member, 3, value); });
  if (position == size) resize(size + 1);
  std::memcpy(elements.element(position), value, member.size);
  game.scratch.release(mark);
}

inline void set_field(Runtime& game, const View& view) {
  const Member& member = member_named(game.lua(), *view.member->record, 2);
  const bool is_lasting = is_flat(member) || view.is_state;
  if (access_to(member, view.access) != Access::write || !is_lasting) {
    refuse(R"("{}" of {} cannot be changed{})", member.name, view.member->record->name,
           view.is_state ? " by another pack's script: use a service or an effect" : "");
  }
  concerning(member.name,
             [&] { assign(game, member, 3, [&] { return view.at + member.offset; }); });
}

inline int call_lent_function(lua_State* lua) {
  const View& table = *view_at(lua, lua_upvalueindex(1));
  const auto& function = *static_cast<const Function*>(lua_touserdata(lua, lua_upvalueindex(2)));
  return concerning(function.slot.name, [&] {
    return call_function(Runtime::in_play(lua), function, {table.at, load<void*>(&table.owner)});
  });
}

inline void get_function(lua_State* lua, const View& table) {
  Words names;
  for (const Function* function : table.member->record->functions) {
    if (names.emplace_back(function->slot.name) != text_of(lua, 2)) continue;
    lua_pushvalue(lua, 1);
    lua_pushlightuserdata(lua, load<void*>(&function));
    return lua_pushcclosure(lua, guarded<call_lent_function>, 2);
  }
  throw Failure(no_such("function", text_of(lua, 2), names));
}

inline void get_part(Runtime& game, const View& view) {
  lua_State* lua = Runtime::in_play(game.lua()).lua();
  const Part& part = *static_cast<const Part*>(view.owner);
  if (lua_isnil(lua, 2)) return lua_pushnil(lua);
  if (view.sort == View::component) return push_component(game, part, to_entity(lua, 2));
  const View facet = facet_of(game, part, to_row(game, 2, ""));
  if (facet.at == nullptr) return lua_pushnil(lua);
  push_view(game, facet);
}

// A case in content has a name, and the keys that JSON gave it.
inline void get_of_case(Runtime& game, const View& view) {
  const auto [which, keys] = load<Variant>(view.at);
  const Part& chosen = game.directory->case_numbered(view.member->of, which);
  const string_view key = to_text(game.lua(), 2);
  if (key == "name") return push_text(game.lua(), chosen.id);
  if (key != "keys") throw Failure(no_such("field of a case", key, {"name", "keys"}));
  push_view(game, {.sort = View::one, .member = &chosen.whole, .at = load<byte*>(&keys)});
}

[[gnu::noinline]] inline void get_other(Runtime& game, const View& view) {
  lua_State* lua = game.lua();
  if (view.has_elements()) {
    get_element(game, view);
  } else if (view.is(Kind::flags)) {
    const int64_t flag = constant_named(*view.member, to_text(lua, 2));
    lua_pushboolean(lua, static_cast<int>((integer_at(*view.member, view.at) & flag) != 0));
  } else if (view.sort == View::component || view.sort == View::facet) {
    get_part(game, view);
  } else if (view.is(Kind::variant)) {
    get_of_case(game, view);
  } else if (view.sort == View::functions) {
    get_function(lua, view);
  } else if (!is_dice(view)) {
    refuse("a {} can only be passed on", type_name(lua, 1));
  } else if (!dice_methods.push(lua, 2)) {
    throw Failure(no_such("method of dice", text_of(lua, 2), dice_methods.names(lua)));
  }
}

[[gnu::noinline]] inline void get_by_name(Runtime& game, const View& view) {
  if (!view.is(Kind::record)) return get_other(game, view);
  const Record& record = *view.member->record;
  const Member& member = member_named(game.lua(), record, 2);
  if (!member.is_in_place() || !push_plain(game, member, view.at + member.offset))
    push_member(game, view, record, member);
}

// Reading the fields of its event is most of what a handler does.
[[gnu::always_inline]] inline int get(lua_State* lua) {
  Runtime& game = Runtime::of(lua);
  const View& view = unless_stale(game, lua_touserdata(lua, 1));
  const Member* member = view.keys != nullptr ? view.keys->find(lua_topointer(lua, 2)) : nullptr;
  if (member == nullptr || !push_plain(game, *member, view.at + member->offset))
    get_by_name(game, view);
  return 1;
}

inline int set(lua_State* lua) {
  Runtime& game = Runtime::in_play(lua);
  const View& view = *view_at(lua, 1);
  if (view.is(Kind::record)) {
    set_field(game, view);
  } else if (view.has_elements()) {
    set_element(game, view);
  } else if (view.sort == View::component) {
    set_component(game, *static_cast<const Part*>(view.owner), to_entity(lua, 2), 3);
  } else {
    refuse("this {} cannot be changed", type_name(lua, 1));
  }
  return 0;
}

inline int length(lua_State* lua) {
  const View& view = *view_at(lua, 1);
  if (!view.has_elements()) refuse("a {} has no length", type_name(lua, 1));
  lua_pushinteger(lua, static_cast<lua_Integer>(view.size()));
  return 1;
}

// Each of these pushes the key after the one at index 2 and its value, and returns 2; or else 0.

inline int next_field(Runtime& game, const View& view) {
  lua_State* lua = game.lua();
  const Record& record = *view.member->record;
  const Member* next =
      lua_isnil(lua, 2) ? record.members.data() : &member_named(lua, record, 2) + 1;
  if (next == record.members.data() + record.members.size()) return 0;
  push_text(lua, next->name);
  push_member(game, view, record, *next);
  return 2;
}

inline int next_element(Runtime& game, const View& elements) {
  lua_State* lua = game.lua();
  const bool keyed = elements.member->keyed;
  size_t next = 0;
  if (!lua_isnil(lua, 2)) {
    const size_t last = keyed ? position_of_key(game, elements, 2) : position_in(lua, elements, 2);
    next = last == SIZE_MAX ? last : last + 1;
  }
  if (next >= elements.size()) return 0;
  if (keyed) {
    push_half(game, elements, next, 0);
    push_half(game, elements, next, 1);
    return 2;
  }
  if (elements.member->length.size() == 2) {
    const size_t columns = elements.extent.columns;
    push_point(lua, static_cast<int64_t>(next % columns), static_cast<int64_t>(next / columns));
  } else {
    lua_pushinteger(lua, static_cast<lua_Integer>(next) + 1);
  }
  push_element(game, elements, next);
  return 2;
}

inline int next_flag(lua_State* lua, const View& flags) {
  const int64_t last = lua_isnil(lua, 2) ? 0 : constant_named(*flags.member, to_text(lua, 2));
  for (const Constant& flag : flags.member->constants) {
    const bool is_single = std::has_single_bit(static_cast<uint64_t>(flag.value));
    if (!is_single || flag.value <= last || (integer_at(*flags.member, flags.at) & flag.value) == 0)
      continue;
    push_text(lua, flag.name);
    lua_pushboolean(lua, 1);
    return 2;
  }
  return 0;
}

inline int next_entity(Runtime& game, const Part& component) {
  lua_State* lua = game.lua();
  const Entity last = lua_isnil(lua, 2) ? nobody : to_entity(lua, 2);
  const Entity next = game.rules().next(game.pools[component.index], last);
  if (next == nobody) return 0;
  push_entity(lua, next);
  push_component(game, component, next);
  return 2;
}

inline int next(lua_State* lua) {
  Runtime& game = Runtime::in_play(lua);
  lua_settop(lua, 2);
  const View* view = view_at(lua, 1);
  if (view != nullptr && view->is(Kind::record)) return next_field(game, *view);
  if (view != nullptr && view->has_elements()) return next_element(game, *view);
  if (view != nullptr && view->is(Kind::flags)) return next_flag(lua, *view);
  if (view != nullptr && view->sort == View::component)
    return next_entity(game, *static_cast<const Part*>(view->owner));
  mismatch(lua, 1, "a table, a record, a list or a component");
}

}  // namespace view_methods

inline void open_views(lua_State* lua) {
  using namespace view_methods;
  constexpr std::array<luaL_Reg, 4> metamethods{
      {{"__index", guarded<get>}, {"__newindex", guarded<set>}, {"__len", guarded<length>}}};
  lua_createtable(lua, 0, 4);
  luaL_setfuncs(lua, metamethods.data(), 0);
  lua_pushboolean(lua, 0);
  lua_setfield(lua, -2, "__metatable");
  lua_rawsetp(lua, LUA_REGISTRYINDEX, &view_metatable);
}

}  // namespace spn::lua
