// Checks a script's values, and lays them out as the game takes them.
#pragma once

#include <spinneret/utf8.hpp>

#include "converting.hpp"

namespace spn::lua {

inline constexpr int64_t longest_list = 1 << 20;

// Every index here is an absolute one. What a value points to is put in `memory`.
class Writer {
 public:
  Writer(Runtime& game, Scratch& memory) : game_(game), lua_(game.lua()), memory_(memory) {}

  // `at` is where the member lies. Arrays are left to `write_arrays`.
  void write(const Member& member, int index, byte* at) {
    if (member.is_in_place()) return write_value(member, index, at);
    if (lua_isnoneornil(lua_, index) && member.nullable) return store(at, nullptr);
    if (member.is_pointer) {
      if (const void* lent = lend(member, index)) return store(at, lent);
      store(at, memory_.take(member.room()));
      at = load<byte*>(at);
    }
    if (member.holding == Holding::one) return write_value(member, index, at);
    const AnyList list = elements_for(member, index);
    std::memcpy(at, &list, offsetof(AnyList, capacity));
  }

  // The commonest values, when there is nothing wrong with them. False for any other.
  bool write_plain(const Member& member, int index, byte* at) const {
    if (!member.is_in_place()) return false;
    if (member.kind == Kind::entity) {
      const auto bits = reinterpret_cast<uintptr_t>(lua_touserdata(lua_, index));
      store(at, static_cast<Entity>(bits >> 2U));
      return static_cast<Tag>(bits & 3U) == Tag::entity;
    }
    if (member.kind != Kind::integer || member.size != sizeof(int32_t) ||
        lua_isinteger(lua_, index) == 0)
      return false;
    const int64_t value = lua_tointeger(lua_, index);
    store(at, static_cast<int32_t>(value));
    return value >= member.minimum && value <= member.maximum;
  }

  void write_value(const Member& member, int index, byte* at) {
    const bool is_none = lua_isnoneornil(lua_, index) && !member.required;
    switch (member.kind) {
      case Kind::nothing:
        return;
      case Kind::boolean:
        if (!is_none && !lua_isboolean(lua_, index)) mismatch(lua_, index, "true or false");
        return store(at, lua_toboolean(lua_, index) != 0);
      case Kind::integer:
      case Kind::choice:
      case Kind::flags: {
        const int64_t value = number_for(member, index);
        std::memcpy(at, &value, member.size);
        return;
      }
      case Kind::entity:
        return store(at, is_none ? nobody : to_entity(lua_, index));
      case Kind::row:
        return store(at, is_none ? no_row : to_row(game_, index, member.of));
      case Kind::point:
        return store(at, is_none && member.nullable ? nowhere : to_point(lua_, index));
      case Kind::roll:
        return store(at, to_roll(lua_, index));
      case Kind::text:
        return store(at, text_for(index));
      case Kind::c_string:
        return store(at, is_none ? nullptr : text_for(index).data);
      case Kind::handle:
        return store(at, is_none ? nullptr : handle_for(member, index));
      case Kind::variant:
        return store(at, variant_for(member, index));
      case Kind::record:
        return write_record(*member.record, index, at);
    }
  }

  // An array's size is in the other members, which must have been written.
  void write_array(const Record& record, const Member& member, int index, byte* base) {
    if (lua_isnoneornil(lua_, index) && member.nullable) return;
    const AnyList given = elements_for(member, index);
    const size_t wanted = extent_in(record, base, member.length).value_or(Extent{}).count();
    if (given.size != wanted) refuse("it takes {} values, not {}", wanted, given.size);
    store(base + member.offset, given.data);
  }

 private:
  static constexpr int deepest = 32;

  // What the game made itself is passed on as it is. A map will do for its plan.
  const void* lend(const Member& member, int index) {
    if (member.record == nullptr || member.holding != Holding::one) return nullptr;
    if (member.record->name == "spn_plan" && tag_of(lua_, index) == Tag::entity)
      return game_.plan(entity_at(lua_, index));
    const View* view = view_at(lua_, index);
    if (view == nullptr || !holds_a(*view, *member.record)) return nullptr;
    return member.out && view->access != Access::write ? nullptr : view->at;
  }

  static bool holds_a(const View& view, const Record& record) {
    if (!view.is(Kind::record) && view.sort != View::functions) return false;
    const Record& held = *view.member->record;
    // Each library has its own copy of a shape.
    return &held == &record || (held.is_contract && record.is_contract &&
                                held.name == record.name && held.size == record.size);
  }

  int64_t number_for(const Member& member, int index) {
    const bool is_name = lua_type(lua_, index) == LUA_TSTRING && !member.constants.empty();
    if (is_name) return constant_named(member, text_of(lua_, index));
    if (member.kind == Kind::integer)
      return to_integer(lua_, index, member.minimum, member.maximum);
    if (member.kind == Kind::choice) mismatch(lua_, index, "a name");
    if (lua_isnoneornil(lua_, index)) return 0;
    int64_t bits = 0;
    if (const View* view = view_at(lua_, index); view != nullptr && view->is(Kind::flags)) {
      for (const Constant& flag : view->member->constants) {
        if ((integer_at(*view->member, view->at) & flag.value) == flag.value)
          bits |= constant_named(member, flag.name);
      }
      return bits;
    }
    if (!lua_istable(lua_, index)) mismatch(lua_, index, "a flag's name, or a list of them");
    each_item(index, 1, [&](int item) { bits |= constant_named(member, to_text(lua_, item)); });
    return bits;
  }

  Text text_for(int index) {
    const string_view given = to_text(lua_, index);
    if (!utf8::valid(given)) refuse("a text must be UTF-8");
    const byte* copy = memory_.copy(given.data(), given.size());
    return {reinterpret_cast<const char*>(copy), static_cast<uint32_t>(given.size())};
  }

  void* handle_for(const Member& member, int index) {
    const View* view = view_at(lua_, index);
    if (view != nullptr && view->sort == View::handle && string_view(view->member->of) == member.of)
      return view->at;
    mismatch(lua_, index, "the handle that the game gave");
  }

  // "heal", or {"heal", percent = 50}. Any further items are its key "then".
  Variant variant_for(const Member& member, int index) {
    if (game_.phase != Phase::playing) refuse("no {} can be named here", member.of);
    const View* view = view_at(lua_, index);
    if (view != nullptr && view->is(Kind::variant) && string_view(view->member->of) == member.of)
      return load<Variant>(view->at);
    const int top = lua_gettop(lua_);
    if (lua_type(lua_, index) == LUA_TSTRING) {
      lua_pushvalue(lua_, index);
      lua_newtable(lua_);
    } else if (lua_istable(lua_, index)) {
      push_item(index, 1);
      lua_pushvalue(lua_, index);
    }
    if (lua_type(lua_, top + 1) != LUA_TSTRING)
      mismatch(lua_, index, fmt::format("the name of a {}, or a list that starts so", member.of));
    const Part& chosen = game_.directory->case_named(member.of, text_of(lua_, top + 1));
    byte* keys = memory_.take(chosen.whole.size);
    concerning(chosen.name(), [&] { write_table(*chosen.whole.record, top + 2, keys, true); });
    lua_settop(lua_, top);
    return {static_cast<uint32_t>(chosen.index), keys};
  }

  void write_record(const Record& record, int index, byte* at) {
    const View* view = view_at(lua_, index);
    if (record.is_opaque) mismatch(lua_, index, fmt::format("an {} from the game", record.name));
    if (view != nullptr && holds_a(*view, record) && record.is_flat) {
      std::memmove(at, view->at, record.size);
    } else if (view != nullptr && view->is(Kind::record)) {
      lua_newtable(lua_);
      for (const Member& member : view->member->record->members) {
        push_member(game_, *view, *view->member->record, member);
        lua_setfield(lua_, -2, member.name.data());
      }
      write_table(record, lua_gettop(lua_), at, false);
      lua_pop(lua_, 1);
    } else if (lua_istable(lua_, index)) {
      write_table(record, index, at, false);
    } else if (record.has_short_form && !lua_isnoneornil(lua_, index)) {
      std::ranges::copy(record.defaults, at);
      write(record.members[0], index, at + record.members[0].offset);
    } else if (lua_isnoneornil(lua_, index) &&
               !std::ranges::any_of(record.members, &Member::required)) {
      std::ranges::copy(record.defaults, at);
    } else {
      mismatch(lua_, index, "a table");
    }
  }

  void write_table(const Record& record, int index, byte* at, bool is_case) {
    if (++depth_ > deepest || lua_checkstack(lua_, LUA_MINSTACK) == 0) refuse("it nests too deep");
    game_.charge(static_cast<int64_t>(record.members.size()) + 1);
    std::ranges::copy(record.defaults, at);
    push_contents(lua_, index);
    const int table = lua_gettop(lua_);
    for (lua_pushnil(lua_); lua_next(lua_, table) != 0; lua_settop(lua_, table + 1)) {
      if (is_case && lua_isinteger(lua_, table + 1) != 0) continue;
      const Member& member = member_named(record, table + 1);
      if (member.holding == Holding::array) continue;
      concerning(member.name, [&] { write(member, table + 2, at + member.offset); });
    }
    const Member* then =
        is_case && lua_rawlen(lua_, table) > 1 ? &write_then(record, table, at) : nullptr;
    for (const Member& member : record.members) {
      if (&member == then || (!member.required && member.holding != Holding::array)) continue;
      push_text(lua_, member.name);
      if (lua_rawget(lua_, table) == LUA_TNIL && member.required)
        refuse(R"("{}" is missing)", member.name);
      if (member.holding == Holding::array)
        concerning(member.name, [&] { write_array(record, member, table + 1, at); });
      lua_settop(lua_, table);
    }
    if (record.has_places) check_places(game_, record, at);
    lua_settop(lua_, table - 1);
    --depth_;
  }

  const Member& member_named(const Record& record, int key) {
    if (lua_type(lua_, key) != LUA_TSTRING) refuse("each value needs a key, such as `name = 1`");
    if (const Member* member = record.find(text_of(lua_, key))) return *member;
    throw Failure(no_such("key", text_of(lua_, key), record.names()));
  }

  const Member& write_then(const Record& record, int table, byte* at) {
    const Member* then = record.find("then");
    if (then == nullptr || then->holding != Holding::list)
      refuse(R"(nothing may follow its name. For several, write {{{{"one"}}, {{"other"}}}})");
    store(at + then->offset, items_from(*then, table, 2));
    return *then;
  }

  // As in JSON, one value will do for a list of one.
  AnyList elements_for(const Member& member, int index) {
    if (lua_isnoneornil(lua_, index)) return {};
    const View* view = view_at(lua_, index);
    const bool is_lent = view != nullptr && view->has_elements();
    if (is_lent && member.kind == Kind::variant && view->member->kind == Kind::variant &&
        string_view(view->member->of) == member.of)
      return {view->element(0), static_cast<uint32_t>(view->size())};
    if (member.keyed && !is_lent) return pairs_from(member, index);
    if (is_lent || (lua_istable(lua_, index) && !is_one_value(member, index)))
      return items_from(member, index, 1);
    byte* only = memory_.take(member.size);
    write_value(member, index, only);
    return {only, 1};
  }

  bool is_one_value(const Member& member, int table) {
    push_contents(lua_, table);
    const int first = lua_rawgeti(lua_, -1, 1);
    const bool has_other_keys = first == LUA_TNIL && lua_next(lua_, -2) != 0;
    lua_pop(lua_, has_other_keys ? 3 : first == LUA_TNIL ? 1 : 2);
    return has_other_keys || (member.kind == Kind::variant && first == LUA_TSTRING) ||
           (member.kind == Kind::point && first == LUA_TNUMBER);
  }

  AnyList items_from(const Member& member, int index, int64_t first) {
    const int64_t size = std::max<int64_t>(length_of(index) - first + 1, 0);
    byte* const data = memory_.take(static_cast<size_t>(size) * member.size);
    for (int64_t i = 0; i < size; ++i) {
      push_item(index, first + i);
      const int item = lua_gettop(lua_);
      if (lua_isnil(lua_, item) && lua_istable(lua_, index)) refuse("item {} is nil", first + i);
      write_value(member, item, data + i * member.size);
      lua_settop(lua_, item - 1);
    }
    return {data, static_cast<uint32_t>(size)};
  }

  // {speed = 50, armour = 2}, in order of name.
  AnyList pairs_from(const Member& member, int index) {
    if (!lua_istable(lua_, index)) mismatch(lua_, index, "a table");
    push_contents(lua_, index);
    const int table = lua_gettop(lua_);
    Words names;
    for (lua_pushnil(lua_); lua_next(lua_, table) != 0; lua_pop(lua_, 1))
      names.emplace_back(to_text(lua_, -2));
    std::ranges::sort(names);
    game_.charge(static_cast<int64_t>(names.size()));
    byte* const data = memory_.take(names.size() * member.size);
    for (byte* pair = data; const string& name : names) {
      push_text(lua_, name);
      lua_getfield(lua_, table, name.c_str());
      for (int i = 0; const Member& half : member.record->members)
        concerning(name, [&] { write(half, table + ++i, pair + half.offset); });
      lua_settop(lua_, table);
      pair += member.size;
    }
    lua_settop(lua_, table - 1);
    return {data, static_cast<uint32_t>(names.size())};
  }

  // No metamethod is asked, so no script runs while a value is half written.
  int64_t length_of(int index) {
    const View* view = view_at(lua_, index);
    push_contents(lua_, index);
    const auto length = static_cast<int64_t>(view != nullptr ? view->size() : lua_rawlen(lua_, -1));
    lua_pop(lua_, 1);
    if (length > longest_list) refuse("a list may have {} items", longest_list);
    game_.charge(length);
    return length;
  }

  void push_item(int index, int64_t position) {
    if (const View* view = view_at(lua_, index))
      return push_element(game_, *view, static_cast<size_t>(position - 1));
    push_contents(lua_, index);
    lua_rawgeti(lua_, -1, position);
    lua_remove(lua_, -2);
  }

  void each_item(int index, int64_t first, const auto& visit) {
    for (int64_t position = first, last = length_of(index); position <= last; ++position) {
      push_item(index, position);
      visit(lua_gettop(lua_));
      lua_pop(lua_, 1);
    }
  }

  Runtime& game_;
  lua_State* lua_;
  Scratch& memory_;
  int depth_ = 0;
};

}  // namespace spn::lua
