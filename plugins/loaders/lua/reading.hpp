// Gives Lua the values that lie in the game's memory.
#pragma once

#include "handles.hpp"

namespace spn::lua {

// The size of an array, from the record that holds it. "plan.width" is a member of a member.
inline std::optional<Extent> extent_in(const Record& record, const byte* base,
                                       const Words& length) {
  Extent extent;
  for (size_t i = 0; i < length.size(); ++i) {
    string_view path = length[i];
    const Member* member = record.find(take_item(path, '.'));
    const byte* at = member != nullptr ? base + member->offset : nullptr;
    if (member != nullptr && member->record != nullptr) {
      if (member->is_pointer) at = load<const byte*>(at);
      member = at != nullptr ? member->record->find(path) : nullptr;
      if (member != nullptr) at += member->offset;
    }
    if (member == nullptr) return std::nullopt;
    const auto factor = static_cast<uint32_t>(std::max<int64_t>(integer_at(*member, at), 0));
    (i == 0 ? extent.columns : extent.rows) = factor;
  }
  return extent;
}

// What may be done to a member, given what may be done to its record.
inline Access access_to(const Member& member, Access outer) {
  if (!member.is_in_place() && member.holding != Holding::list)
    return member.out ? Access::write : Access::read;
  if (member.is_pointer) return Access::read;
  if (outer != Access::marked) return outer;
  if (!member.changeable) return Access::read;
  return member.record != nullptr && member.record->has_changeable ? Access::marked : Access::write;
}

// The commonest kinds. False, with nothing pushed, for any other.
[[gnu::always_inline]] inline bool push_plain(const Runtime& game, const Member& member,
                                              const byte* at) {
  lua_State* lua = game.lua();
  if (member.kind == Kind::entity) {
    // A cosmetic script has no world in which to look one up.
    push_entity(lua, game.role == SPN_ROLE_RULES ? load<Entity>(at) : nobody);
  } else if (member.kind == Kind::integer) {
    lua_pushinteger(lua, integer_at(member, at));
  } else if (member.kind == Kind::boolean) {
    lua_pushboolean(lua, load<uint8_t>(at));
  } else if (member.kind == Kind::row) {
    push_row(lua, load<Row>(at));
  } else {
    return false;
  }
  return true;
}

// One value of a member's kind. `place` is the view that it would be, if it is not plain.
inline void push_value(Runtime& game, const View& place) {
  lua_State* lua = game.lua();
  const Member& member = *place.member;
  const byte* at = place.at;
  if (push_plain(game, member, at)) return;
  switch (member.kind) {
    case Kind::choice:
      for (const Constant& constant : member.constants) {
        if (constant.value == integer_at(member, at)) return push_text(lua, constant.name);
      }
      return lua_pushinteger(lua, integer_at(member, at));
    case Kind::point:
      return push_point(lua, load<Point>(at));
    case Kind::roll:
      return push_text(lua, described::spell_roll(load<Roll>(at)));
    case Kind::text:
      return push_text(lua, text(load<Text>(at)));
    case Kind::c_string:
      lua_pushstring(lua, load<const char*>(at));
      return;
    case Kind::handle:
      if (load<byte*>(at) == nullptr) return lua_pushnil(lua);
      return push_view(game, {.sort = View::handle, .member = &member, .at = load<byte*>(at)});
    case Kind::variant:
      if (load<Variant>(at).parameters == nullptr) return lua_pushnil(lua);
      return push_view(game, place);
    case Kind::flags:
    case Kind::record:
      return push_view(game, place);
    default:
      return lua_pushnil(lua);
  }
}

inline void push_element(Runtime& game, const View& elements, size_t index) {
  push_value(game, {View::one, elements.access, elements.is_state, elements.member,
                    elements.element(index)});
}

// A member of the record at `holder`. Its `record` is given apart, as parameters have no view.
inline void push_member(Runtime& game, const View& holder, const Record& record,
                        const Member& member) {
  View place{View::one, access_to(member, holder.access), holder.is_state,
             &member,   holder.at + member.offset,        holder.extent};
  if (member.is_pointer || member.holding == Holding::array) place.at = load<byte*>(place.at);
  if (place.at == nullptr) return lua_pushnil(game.lua());
  if (member.holding == Holding::array) {
    place.sort = View::sequence;
    place.extent = extent_in(record, holder.at, member.length).value_or(holder.extent);
  } else if (member.holding == Holding::span) {
    place.sort = View::sequence;
    place.extent = {load<uint32_t>(place.at + offsetof(AnyList, size))};
    place.at = load<byte*>(place.at);
  } else if (member.holding == Holding::list) {
    place.sort = View::list;
    if (!place.is_state) place.access = Access::read;
  } else if (member.is_pointer && member.record != nullptr && !member.record->functions.empty()) {
    const Member* self = record.find("self");
    place.sort = View::functions;
    place.owner = self != nullptr ? load<void*>(holder.at + self->offset) : nullptr;
  } else {
    return push_value(game, place);
  }
  push_view(game, place);
}

// What a service returns may not outlast the next call, so a script is given a copy.
class ResultReader {
 public:
  ResultReader(Runtime& game, const Function& function, const byte* arguments)
      : game_(game), function_(function), arguments_(arguments) {}

  void push(byte* result) {
    const Member& member = function_.result;
    if (member.is_in_place() && push_plain(game_, member, result)) return;
    if (is_flat(member))
      return push_value(game_, {.sort = View::one, .member = &member, .at = result});
    if (!member.lasting) detach(member, result, function_.parameters, arguments_);
    push_member(game_, {.sort = View::one, .at = result, .extent = extent_}, function_.parameters,
                member);
    if (member.holding == Holding::span) make_table();
  }

 private:
  // Makes the member at `at` point to copies.
  void detach(const Member& member, byte* at, const Record& holder, const byte* base) {
    if (is_flat(member)) return;
    if (member.is_pointer) at = copy_pointee(at, member.room());
    if (at == nullptr) return;
    size_t count = 1;
    if (member.holding == Holding::array) {
      count = extent_of(member, holder, base).count();
    } else if (member.holding != Holding::one) {
      count = load<uint32_t>(at + offsetof(AnyList, size));
    }
    if (member.holding != Holding::one) at = copy_pointee(at, count * member.size);
    if (member.record != nullptr && member.record->is_flat) return;
    for (size_t i = 0; at != nullptr && i < count; ++i) detach_value(member, at + i * member.size);
  }

  void detach_value(const Member& member, byte* at) {
    if (member.kind == Kind::text) copy_pointee(at, load<Text>(at).size);
    if (member.kind == Kind::c_string && load<const char*>(at) != nullptr)
      copy_pointee(at, std::strlen(load<const char*>(at)));
    if (member.kind != Kind::record) return;
    for (const Member& part : member.record->members)
      detach(part, at + part.offset, *member.record, at);
  }

  Extent extent_of(const Member& array, const Record& holder, const byte* base) {
    if (const auto own = extent_in(holder, base, array.length)) return *own;
    extent_ = extent_in(function_.parameters, arguments_, array.length).value_or(Extent{});
    return extent_;
  }

  byte* copy_pointee(byte* pointer, size_t size) {
    if (load<byte*>(pointer) == nullptr) return nullptr;
    game_.charge(static_cast<int64_t>(size / 16));
    byte* copy = game_.scratch.copy(load<byte*>(pointer), size);
    store(pointer, copy);
    return copy;
  }

  // In place of the view on top of the stack, so that the script may sort it or add to it.
  void make_table() {
    lua_State* lua = game_.lua();
    const View& elements = *view_at(lua, -1);
    game_.charge(static_cast<int64_t>(elements.size()));
    lua_createtable(lua, static_cast<int>(elements.size()), 0);
    for (size_t i = 0; i < elements.size(); ++i) {
      push_element(game_, elements, i);
      lua_rawseti(lua, -2, static_cast<lua_Integer>(i) + 1);
    }
    lua_remove(lua, -2);
  }

  Runtime& game_;
  const Function& function_;
  const byte* arguments_;
  Extent extent_;
};

}  // namespace spn::lua
