// The loader of packs that have a main.lua. docs/lua.md is its manual.
#include "declaring.hpp"
#include "library.hpp"
#include "playing.hpp"
#include "values.hpp"

namespace spn::lua {
namespace {

void open_spn(const Instance& game) {
  constexpr std::array<luaL_Reg, 20> functions{{{"table", guarded<declaring::table>},
                                                {"facet", guarded<declaring::facet>},
                                                {"component", guarded<declaring::component>},
                                                {"event", guarded<declaring::event>},
                                                {"on", guarded<declaring::on>},
                                                {"case", guarded<declaring::add_case>},
                                                {"service", guarded<declaring::service>},
                                                {"wrap", guarded<declaring::wrap>},
                                                {"dice", guarded<declaring::dice>},
                                                {"row", guarded<playing::row>},
                                                {"rows", guarded<playing::rows>},
                                                {"point", guarded<playing::point>},
                                                {"type", guarded<playing::type>},
                                                {"log", guarded<playing::log>},
                                                {"turn", guarded<playing::turn>},
                                                {"spawn", guarded<playing::spawn>},
                                                {"destroy", guarded<playing::destroy>},
                                                {"is_wizard", guarded<playing::is_wizard>},
                                                {"compile", guarded<playing::compile_text>}}};
  constexpr std::array<luaL_Reg, 3> dice{
      {{"below", guarded<playing::below>}, {"roll", guarded<playing::roll>}}};
  constexpr std::array<luaL_Reg, 4> tiles{{{"contains", guarded<playing::contains_tile>},
                                           {"terrain", guarded<playing::terrain_at>},
                                           {"tile_is", guarded<playing::tile_has_flags>}}};
  lua_State* lua = game.lua();
  lua_newtable(lua);
  luaL_setfuncs(lua, functions.data(), 0);
  for (const Methods* methods : {&entity_methods, &row_methods, &point_methods, &dice_methods}) {
    lua_newtable(lua);
    if (methods == &entity_methods) luaL_setfuncs(lua, tiles.data(), 0);
    if (methods == &dice_methods) luaL_setfuncs(lua, dice.data(), 0);
    lua_pushvalue(lua, -1);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, methods);
    lua_setfield(lua, -2, methods->name);
  }
  push_text(lua, game.script.id);
  lua_setfield(lua, -2, "id");
  push_text(lua, Handler::veto);
  lua_setfield(lua, -2, "veto");
  push_entity(lua, game.role == SPN_ROLE_RULES ? the_world : nobody);
  lua_setfield(lua, -2, "world");
  lua_setglobal(lua, "spn");
  lua_register(lua, "require", guarded<declaring::require>);
  lua_newtable(lua);
  lua_rawsetp(lua, LUA_REGISTRYINDEX, &declaring::modules);
}

void freeze(Instance& game, bool reads_functions) {
  lua_State* lua = game.lua();
  Freezer freezer(lua, reads_functions);
  lua_pushglobaltable(lua);
  freezer.freeze("");
  const auto freeze_callback = [&](const Callback& callback) {
    callback.push();
    freezer.freeze(", by " + callback.title);
  };
  std::ranges::for_each(game.handlers, freeze_callback);
  std::ranges::for_each(game.callbacks, freeze_callback);
  const std::array<const void*, 5> others{&declaring::modules, &entity_methods, &row_methods,
                                          &point_methods, &dice_methods};
  for (const void* key : others) {
    lua_rawgetp(lua, LUA_REGISTRYINDEX, key);
    freezer.freeze("");
  }
  lua_pushliteral(lua, "");
  luaL_getmetafield(lua, -1, "__index");
  freezer.freeze("");
}

// Throws what the script did wrong.
std::unique_ptr<Instance> run_script(const Context& context, Script& script, bool is_first_setup) {
  if (script.role != SPN_ROLE_RULES && script.role != SPN_ROLE_COSMETIC)
    refuse(R"(a script's role is "rules" or "cosmetic")");
  auto game = std::make_unique<Instance>(context, script);
  lua_State* lua = game->lua();
  const bool well = game->protect("main.lua", [&] {
    open_library(lua);
    open_views(lua);
    open_values(lua);
    open_spn(*game);
    script.push_prelude(*game, "common", prelude::common);
    lua_call(lua, 0, 0);
    script.push_prelude(*game, "role",
                        script.role == SPN_ROLE_RULES ? prelude::rules : prelude::cosmetic);
    lua_call(lua, 0, 0);
    script.push_file(*game, "main.lua");
    lua_call(lua, 0, 0);
    if (game->phase == Phase::linking) freeze(*game, is_first_setup);
  });
  if (!well) throw Failure(game->error());
  game->phase = Phase::playing;
  return game;
}

void declare(const spn_host* host, spn_context* raw) noexcept {
  try {
    run_script(Context(host, raw), Script::of(host, raw), false);
  } catch (const std::exception& error) {
    host->fail(raw, error.what());
  }
}

void* set_up(const spn_host* host, spn_context* raw) noexcept {
  try {
    const Context context(host, raw);
    Script& script = Script::of(host, raw);
    const bool is_first = !script.directory;
    if (is_first) script.directory.emplace(context, script.layouts, script.id);
    return run_script(context, script, is_first).release();
  } catch (const std::exception& error) {
    host->fail(raw, error.what());
    return nullptr;
  }
}

const spn_plugin* open_script(const spn_script* about) noexcept {
  constexpr spn_plugin functions{
      .abi = SPN_ABI_VERSION,
      .size = sizeof(spn_plugin),
      .declare = declare,
      .setup = set_up,
      .teardown = [](void* self) { delete static_cast<Instance*>(self); },
      .traceback = [](void* self) { return static_cast<Instance*>(self)->traceback(); }};
  try {
    return new Script(functions, *about);
  } catch (const std::exception&) {
    return nullptr;
  }
}

void close_script(const spn_plugin* script) noexcept { delete static_cast<const Script*>(script); }

}  // namespace

SPN_EXPORT_LOADER = {SPN_ABI_VERSION, sizeof(spn_loader), open_script, close_script};

}  // namespace spn::lua
