// The functions of `spn` that a script calls as it loads. Each declares on the first run, and links
// on those that follow. sdk/lua/core.lua says what each takes.
#pragma once

#include "instance.hpp"

namespace spn::lua::declaring {

inline string name_at(lua_State* lua, int index) {
  const string_view name = to_text(lua, index);
  if (!is_identifier(name))
    refuse(R"("{}" is no name: use up to 64 lower-case letters, digits and underscores)", name);
  return string(name);
}

inline void describe(Instance& game, spn_type& type, const Options& options) {
  type.doc = game.script.types.keep(options.text("doc"));
  type.was = game.script.types.keep(options.text("was"));
}

inline int table(lua_State* lua) {
  const Instance& game = Instance::loading(lua);
  const string name = name_at(lua, 1);
  if (game.phase == Phase::declaring)
    game.host().declare_table(game.raw(), name.c_str(), text_of(lua, 2).data());
  return 0;
}

// While the script declares, there is no part yet for it to stand for.
inline int push_part(Instance& game, View::Sort sort, string_view name) {
  View view{.sort = sort};
  if (game.directory != nullptr) {
    view.owner = sort == View::component ? &game.directory->components.require(name, "component")
                                         : &game.directory->facets.require(name, "facet");
  }
  push_view(game, view);
  return 1;
}

inline int component(lua_State* lua) {
  Instance& game = Instance::of(lua);
  const spn_rules_api& rules = game.rules();
  if (lua_gettop(lua) > 1 && Instance::loading(lua).phase == Phase::declaring) {
    const Options options(lua, 3, {"tables", "doc", "was"});
    spn_type& type = game.script.types.read_component(game, name_at(lua, 1), 2);
    describe(game, type, options);
    rules.declare_component(game.raw(), &type, options.text("tables").c_str());
  }
  return push_part(game, View::component, to_text(lua, 1));
}

inline int facet(lua_State* lua) {
  Instance& game = Instance::of(lua);
  if (lua_gettop(lua) > 1 && Instance::loading(lua).phase == Phase::declaring) {
    const Options options(lua, 4, {"always", "doc"});
    const string_view tables = concerning("its tables", [&] { return to_text(lua, 2); });
    spn_type& type = game.script.types.read_type(game, name_at(lua, 1), 3);
    describe(game, type, options);
    game.host().declare_facet(game.raw(), &type, tables.data(),
                              options.flag("always") ? SPN_ALWAYS : SPN_WHEN_GIVEN);
  }
  return push_part(game, View::facet, to_text(lua, 1));
}

// Its upvalues are the event and the layout of its payload.
inline int emit(lua_State* lua) {
  Runtime& game = Runtime::in_play(lua);
  const auto& layout = *static_cast<const Member*>(lua_touserdata(lua, lua_upvalueindex(2)));
  game.charge(cost_of_a_call);
  byte* const payload = game.scratch.take(layout.size);
  lua_settop(lua, 1);
  Writer(game, game.scratch).write(layout, 1, payload);
  const spn_verdict verdict =
      game.rules().emit(static_cast<spn_event*>(lua_touserdata(lua, lua_upvalueindex(1))), payload);
  lua_pushboolean(lua, static_cast<int>(verdict == SPN_CARRY_ON));
  push_view(game, {.sort = View::one, .member = &layout, .at = payload});
  return 2;
}

inline int event(lua_State* lua) {
  Instance& game = Instance::loading(lua);
  const char* name = to_text(lua, 1).data();
  if (game.phase == Phase::declaring) {
    const Options options(lua, 3, {"doc", "vetoable"});
    const spn_shape& shape = game.script.types.shape_of(game.script.types.read_type(game, name, 2));
    const string doc = options.text("doc");
    const spn_event_type type{name, doc.c_str(), shape.size, options.flag("vetoable")};
    game.rules().declare_event(game.raw(), &type);
    game.host().describe(game.raw(), SPN_CONTRACT_EVENT, name, &shape);
    lua_settop(lua, 0);
    lua_settop(lua, 2);
  } else {
    const spn_contract& declared = game.contract(SPN_CONTRACT_EVENT, name);
    if (string_view(declared.pack) != game.script.id)
      refuse("{} is not its own", string_view(name));
    const Member* layout = &game.script.layout_of(*declared.shape);
    lua_pushlightuserdata(lua, game.rules().event(game.raw(), name, layout->size));
    lua_pushlightuserdata(lua, load<void*>(&layout));
  }
  lua_pushcclosure(lua, guarded<emit>, 2);
  return 1;
}

inline int32_t priority_in(lua_State* lua, const Options& options) {
  const Member bands{.constants = {{"veto", SPN_PRIORITY_VETO},
                                   {"prepare", SPN_PRIORITY_PREPARE},
                                   {"amend", SPN_PRIORITY_AMEND},
                                   {"react", SPN_PRIORITY_REACT},
                                   {"observe", SPN_PRIORITY_OBSERVE}}};
  int64_t priority = SPN_PRIORITY_REACT;
  options.with("priority", [&](int given) {
    priority = lua_type(lua, given) == LUA_TSTRING
                   ? constant_named(bands, text_of(lua, given))
                   : to_integer(lua, given, -largest_argument, largest_argument);
  });
  return static_cast<int32_t>(priority);
}

inline int on(lua_State* lua) {
  Instance& game = Instance::loading(lua);
  const spn_rules_api& rules = game.rules();
  const string_view name = to_text(lua, 1);
  // The options come before the function, so that they can be read before its body.
  if (lua_gettop(lua) == 2) {
    lua_pushnil(lua);
    lua_insert(lua, 2);
  }
  const Options options(lua, 2, items_of(fmt::format("priority,name,optional,{}", Filter::keys)));
  if (game.phase == Phase::declaring) return 0;
  if (options.flag("optional") && game.find_contract(SPN_CONTRACT_EVENT, name) == nullptr) return 0;

  const spn_contract& heard = game.contract(SPN_CONTRACT_EVENT, name);
  const Member& payload = game.script.layout_of(*heard.shape);
  Handler& handler = game.handlers.emplace_back(game.callback(3, ""), payload, heard.can_be_vetoed);
  handler.filter = Filter(game, options, *payload.record);
  const string given = options.text("name");
  const string label = given.empty() ? handler.place : fmt::format("{} ({})", given, handler.place);
  handler.title = fmt::format(R"(the {} handler "{}")", name, label);
  const spn_subscription subscription{
      heard.name, payload.size, label.c_str(), priority_in(lua, options), Handler::hear, &handler};
  if (spn_pool* const wanted = handler.filter.pool()) {
    rules.subscribe_while(game.raw(), &subscription, wanted);
  } else {
    rules.subscribe(game.raw(), &subscription);
  }
  return 0;
}

inline Words function_names(const Record& table) {
  Words names;
  for (const Function* function : table.functions) names.emplace_back(function->slot.name);
  return names;
}

inline void require_standing_in(const Function& function) {
  const string_view obstacle = Responder::obstacle(function);
  if (!obstacle.empty()) refuse("no script can give this, as {}", obstacle);
}

inline int add_case(lua_State* lua) {
  Instance& game = Instance::loading(lua);
  const string family(to_text(lua, 1));
  const string name = name_at(lua, 2);
  const Record& table =
      *game.script.layout_of(*game.contract(SPN_CONTRACT_FAMILY, family).shape).record;
  const auto takes_keys = [](const Function* function) {
    const std::vector<Member>& parameters = function->parameters.members;
    return !parameters.empty() && parameters[0].kind == Kind::handle && is_flat(function->result);
  };
  if (!table.members.empty() || !std::ranges::all_of(table.functions, takes_keys))
    refuse("no script can add to {}", family);
  Words valid = function_names(table);
  valid.insert(valid.end(), {"keys", "doc"});
  const Options options(lua, 3, valid);

  std::vector<void*> functions;
  for (const Function* function : table.functions) {
    const char* slot = function->slot.name;
    functions.push_back(nullptr);
    options.with(slot, [&](int given) {
      require_standing_in(*function);
      const string title = fmt::format("`{}` of the {} {}", slot, family, name);
      const Script::Entrance& entrance =
          game.script.entrance(game, title, *function, Instance::enter);
      functions.back() = entrance.stand_in.function();
      const Callback& callback = game.callbacks.emplace_back(game.callback(given, title));
      if (game.phase == Phase::linking)
        game.responders[entrance.index].serve_case(callback,
                                                   game.directory->case_named(family, name));
    });
    if (functions.back() == nullptr && !function->slot.may_be_omitted)
      refuse(R"("{}" is missing)", slot);
  }
  if (game.phase != Phase::declaring) return 0;
  lua_getfield(lua, 3, "keys");
  spn_type& type = game.script.types.read_type(game, name, lua_gettop(lua));
  describe(game, type, options);
  game.host().declare_case(game.raw(), family.c_str(), &type, functions.data(), table.size);
  return 0;
}

// Its upvalues are the service and the function.
[[gnu::always_inline]] inline int call_service(lua_State* lua) {
  Runtime& game = Runtime::in_play(lua);
  const auto& [service, function] =
      *static_cast<const Instance::Slot*>(lua_touserdata(lua, lua_upvalueindex(1)));
  try {
    return call_function(game, *function, *service->binding);
  } catch (const Failure& failure) {
    refuse("{} of {}: {}", function->slot.name, service->contract->name,
           string_view(failure.what()));
  }
}

inline Instance::Service* linked_service(Instance& game, const spn_contract& contract) {
  for (Instance::Service& service : game.services) {
    if (service.contract == &contract && service.binding != nullptr) return &service;
  }
  if (game.phase != Phase::declaring) refuse("no pack provides {}", contract.name);
  return nullptr;
}

inline int service(lua_State* lua) {
  Instance& game = Instance::of(lua);
  const string_view name = to_text(lua, 1);
  if (game.find_contract(SPN_CONTRACT_SERVICE, name) == nullptr) {
    if (lua_toboolean(lua, 2) != 0) return 0;
    // A pack that has yet to declare may provide it.
    lua_newtable(lua);
    if (game.phase == Phase::declaring) return 1;
  }
  const spn_contract& contract = game.contract(SPN_CONTRACT_SERVICE, name);
  Instance::Service* linked = linked_service(game, contract);
  lua_newtable(lua);
  for (const Function* function : game.script.layout_of(*contract.shape).record->functions) {
    const Instance::Slot* slot = &*game.slots.emplace(linked, function).first;
    lua_pushlightuserdata(lua, load<void*>(&slot));
    lua_pushcclosure(lua, guarded<call_service>, 1);
    lua_setfield(lua, -2, function->slot.name);
  }
  return 1;
}

inline int wrap(lua_State* lua) {
  Instance& game = Instance::loading(lua);
  const string name(to_text(lua, 1));
  const spn_contract& contract = game.contract(SPN_CONTRACT_SERVICE, name);
  const Record& table = *game.script.layout_of(*contract.shape).record;
  if (!table.members.empty()) refuse("no script can wrap {}", name);
  if (lua_gettop(lua) == 2) {
    lua_pushnil(lua);
    lua_insert(lua, 2);
  }
  const Options filter(lua, 2, items_of(Filter::keys));
  const Options wrappers(lua, 3, function_names(table));
  const Instance::Service* inner = linked_service(game, contract);

  const size_t entrances_before = game.script.entrance_count();
  std::vector<void*> functions;
  for (const Function* function : table.functions) {
    const string title = fmt::format("the wrapper of {} of {}", function->slot.name, name);
    const Script::Entrance& entrance =
        game.script.entrance(game, title, *function, Instance::enter);
    functions.push_back(entrance.stand_in.function());
    if (inner != nullptr) game.responders[entrance.index].wrap(*inner->binding);
    wrappers.with(function->slot.name, [&](int given) {
      require_standing_in(*function);
      if (inner == nullptr) return;
      Callback& callback = game.callbacks.emplace_back(game.callback(given, title));
      callback.filter = Filter(game, filter, function->parameters);
      game.responders[entrance.index].add_wrapper(
          callback, is_flat(function->result) ? nullptr : &game.results());
    });
  }
  if (game.script.entrance_count() > entrances_before)
    game.host().provide(game.raw(), name.c_str(), functions.data(), table.size, SPN_REPLACES);
  return 0;
}

inline int dice(lua_State* lua) {
  Instance& game = Instance::loading(lua);
  static const Member stream{.name = "dice", .kind = Kind::handle, .of = "spn_dice"};
  const string name = name_at(lua, 1);
  // A seat has one stream for each plugin, and no handle for it.
  const bool has_streams = game.phase == Phase::linking && game.role == SPN_ROLE_RULES;
  void* const handle = has_streams ? game.rules().dice(game.raw(), name.c_str()) : nullptr;
  push_view(game, {.sort = View::handle, .member = &stream, .at = static_cast<byte*>(handle)});
  return 1;
}

// What each file returned is in the registry, under this address.
inline constexpr char modules = 0;

inline int require(lua_State* lua) {
  Instance& game = Instance::of(lua);
  lua_settop(lua, 1);
  string file;
  for (const string& step : items_of(to_text(lua, 1), '.')) {
    if (!is_identifier(lower_case(step)))
      refuse(R"("{}" is not a module such as "gods" or "gods.altars")", text_of(lua, 1));
    file += (file.empty() ? "" : "/") + step;
  }
  lua_rawgetp(lua, LUA_REGISTRYINDEX, &modules);
  if (lua_getfield(lua, 2, file.c_str()) != LUA_TNIL) return 1;
  Instance::loading(lua).script.push_file(game, file + ".lua");
  lua_call(lua, 0, 1);
  if (lua_isnil(lua, -1)) lua_pushboolean(lua, 1);
  lua_pushvalue(lua, -1);
  lua_setfield(lua, 2, file.c_str());
  return 1;
}

}  // namespace spn::lua::declaring
