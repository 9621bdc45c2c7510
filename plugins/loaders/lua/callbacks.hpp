// The script's functions that the game calls: handlers, the functions of cases, and wrappers.
#pragma once

#include <tuple>

#include "options.hpp"
#include "views.hpp"

namespace spn::lua {

// Lets through only the calls about certain entities. It runs in C, so the rest cost almost
// nothing.
class Filter {
 public:
  static constexpr const char* keys = "kind,with,about";

  Filter() = default;
  Filter(Runtime& game, const Options& options, const Record& record) {
    options.with("kind", [&](int given) { read_kinds(game, given); });
    options.with("with", [&](int given) {
      const View* view = view_at(game.lua(), given);
      if (view == nullptr || view->sort != View::component)
        mismatch(game.lua(), given, "a component");
      pool_ = game.pools[static_cast<const Part*>(view->owner)->index];
    });
    if (kinds_.empty() && pool_ == nullptr) return;
    const string about = options.text("about");
    if (!find_subject(record, about))
      refuse("{} has no entity {}to choose by", record.name, about.empty() ? "" : about + " ");
  }

  spn_pool* pool() const { return pool_; }  // Of the component that it asks for, if any.

  bool passes(const Runtime& game, const byte* at) const {
    if (path_.empty()) return true;
    for (const Member* step : path_) {
      at += step->offset;
      if (step->is_pointer) at = load<const byte*>(at);
      if (at == nullptr) return false;
    }
    const auto subject = load<Entity>(at);
    return (pool_ == nullptr || spn_find(pool_, subject) != nullptr) &&
           (kinds_.empty() || holds(kinds_, game.about(subject).kind));
  }

 private:
  void read_kinds(Runtime& game, int given) {
    lua_State* lua = game.lua();
    if (!lua_istable(lua, given)) return kinds_.push_back(to_kind(game, given));
    for (lua_Integer i = 1; lua_rawgeti(lua, given, i) != LUA_TNIL; ++i, lua_pop(lua, 1))
      kinds_.push_back(to_kind(game, given + 1));
  }

  // With no path, such as "harm.victim", it is the first entity.
  bool find_subject(const Record& record, string_view path) {
    const string_view name = take_item(path, '.');
    for (const Member& member : record.members) {
      if (member.holding != Holding::one || (!name.empty() && member.name != name)) continue;
      if (std::ranges::count(path_, &member) > 0) continue;
      path_.push_back(&member);
      if (member.kind == Kind::entity && path.empty()) return true;
      if (member.record != nullptr && find_subject(*member.record, path)) return true;
      path_.pop_back();
    }
    return false;
  }

  std::vector<const Member*> path_;  // To the entity.
  std::vector<Row> kinds_;
  spn_pool* pool_ = nullptr;
};

struct Callback {
  void push() const { lua_rawgeti(game->lua(), LUA_REGISTRYINDEX, function); }

  Runtime* game;
  int function;  // Its reference in the registry.
  string place;  // The line that gave it, such as "main.lua:12".
  string title;  // What it is, for errors.
  Filter filter{};
};

struct Handler : Callback {
  static constexpr string_view veto = "veto";

  [[gnu::flatten]] static spn_verdict hear(void* self, void* heard) {
    const auto& handler = *static_cast<const Handler*>(self);
    Runtime& game = *handler.game;
    auto* const at = static_cast<byte*>(heard);
    if (!handler.filter.passes(game, at)) return SPN_CARRY_ON;
    View& view = *handler.view;
    const std::pair outer(view.at, view.call_number);  // It may be running already, further out.
    bool vetoes = false;
    game.serve([&] {
      view.at = at;
      view.call_number = game.call_number;
      const auto push = [&] {
        handler.push();
        lua_rawgeti(game.lua(), LUA_REGISTRYINDEX, handler.view_reference);
      };
      return game.call(handler.place, push, [&] { vetoes = text_of(game.lua(), -1) == veto; });
    });
    std::tie(view.at, view.call_number) = outer;
    if (vetoes && !handler.can_veto)
      game.give_up_for(handler.place + ": this event cannot be vetoed");
    return vetoes ? SPN_VETO : SPN_CARRY_ON;
  }

  // Every call is lent the same view, as making one costs as much as the rest of a short handler.
  Handler(Callback callback, const Member& payload, bool is_vetoable)
      : Callback(std::move(callback)), can_veto(is_vetoable) {
    push_view(*game, {View::one, Access::marked, false, &payload});
    view = static_cast<View*>(lua_touserdata(game->lua(), -1));
    view->call_number = UINT64_MAX;
    view_reference = luaL_ref(game->lua(), LUA_REGISTRYINDEX);
    for (const Member& member : payload.record->members) {
      if (!member.is_in_place()) continue;
      push_text(game->lua(), member.name);
      keys.add(lua_topointer(game->lua(), -1), member);
      luaL_ref(game->lua(), LUA_REGISTRYINDEX);
    }
    view->keys = &keys;
  }
  Handler(const Handler&) = delete;
  Handler& operator=(const Handler&) = delete;

  FieldKeys keys;
  View* view;
  int view_reference;
  bool can_veto;
};

// What one world's script does when a function of a case, or of a wrapped service, is called.
class Responder {
 public:
  // A case's function is given the case's keys, last.
  void serve_case(const Callback& callback, const Part& served) {
    callbacks_.push_back(&callback);
    case_ = &served;
  }
  // The first wrapper whose filter passes takes the call. With none, it goes to the service.
  void wrap(const spn_binding& service) { wrapped_ = &service; }
  void add_wrapper(const Callback& callback, Scratch* results) {
    callbacks_.push_back(&callback);
    results_ = results;
  }

  void respond(Runtime& game, const Function& function, void* result, void** addresses) const {
    const Record& parameters = function.parameters;
    alignas(16) std::array<byte, most_parameters * 16> arguments;  // NOLINT(*-member-init)
    for (size_t i = 0; !callbacks_.empty() && i < parameters.members.size(); ++i) {
      const Member& parameter = parameters.members[i];
      std::memcpy(&arguments.at(parameter.offset), addresses[i + 1], parameter.width());
    }
    for (const Callback* callback : callbacks_) {
      if (!callback->filter.passes(game, arguments.data())) continue;
      if (function.result.kind != Kind::nothing)
        std::memset(result, 0, std::max(function.result.width(), sizeof(ffi_arg)));
      const auto body = [&] { run(*callback, function, arguments.data(), result); };
      return game.serve([&] { return game.protect(callback->place, body); });
    }
    if (wrapped_ != nullptr) function.signature.call(*wrapped_, result, addresses);
  }

  // Why a script cannot stand in for it, or nothing.
  static string_view obstacle(const Function& function) {
    if (function.parameters.size > most_parameters * 16) return "it has too many parameters";
    return is_simple(function.result) ? "" : "it returns memory that only the game can lend";
  }

 private:
  static constexpr size_t most_parameters = 32;

  void run(const Callback& callback, const Function& function, byte* arguments,
           void* result) const {
    Runtime& game = *callback.game;
    lua_State* lua = game.lua();
    const Record& parameters = function.parameters;
    const std::span<const Member> all = parameters.members;
    luaL_checkstack(lua, static_cast<int>(all.size()) + LUA_MINSTACK, nullptr);
    callback.push();
    for (const Member& parameter : all.subspan(case_ != nullptr ? 1 : 0))
      push_member(game, {.sort = View::one, .at = arguments}, parameters, parameter);
    if (case_ != nullptr)
      push_view(game, {.sort = View::one, .member = &case_->whole, .at = load<byte*>(arguments)});
    lua_call(lua, static_cast<int>(all.size()), 1);
    if (function.result.kind == Kind::nothing) return;

    byte* const value = game.scratch.take(function.result.width());
    concerning("what it returned", [&] {
      Writer(game, results_ != nullptr ? *results_ : game.scratch).write(function.result, 1, value);
    });
    std::memcpy(result, value, function.result.width());
  }

  std::vector<const Callback*> callbacks_;
  const Part* case_ = nullptr;
  const spn_binding* wrapped_ = nullptr;
  Scratch* results_ = nullptr;  // Where a result's lists go, to last until the command ends.
};

}  // namespace spn::lua
