// One pack's script, as every world and seat shares it. It is written to only until it has been set
// up once, which the host does before there are threads.
#pragma once

#include <spinneret/loader.h>

#include <spinneret/files.hpp>

#include "declared_types.hpp"
#include "directory.hpp"
#include "prelude.hpp"

namespace spn::lua {

class Script : public spn_plugin {
 public:
  // The C function that the game calls for one function of a case, or of a wrapped service.
  struct Entrance {
    Entrance(size_t place, const Function& served, ffi::StandIn::Handler handler)
        : index(place), function(served), stand_in(served.signature, handler, this) {}

    size_t index;
    const Function& function;
    ffi::StandIn stand_in;
  };

  Script(const spn_plugin& functions, const spn_script& about)
      : spn_plugin(functions), folder_(Path(about.path).parent_path()) {
    id = types.keep(about.id);
    version = types.keep(about.version);
    role = about.role;
  }

  static Script& of(const spn_host* host, spn_context* context) {
    return const_cast<Script&>(
        static_cast<const Script&>(*host->descriptor(context)));  // NOLINT(*-const-cast)
  }

  // Pushes the function of a file, such as "main.lua". Each is read and compiled only once.
  void push_file(Runtime& game, const string& name) {
    push_chunk(game, name, name, [&] { return read_text(folder_ / name, longest_file); });
  }
  void push_prelude(Runtime& game, const char* part, const char* text) {
    push_chunk(game, part, string(prelude_name), [&] { return text; });
  }

  // `name` tells it from the script's others. It is made while the script declares.
  const Entrance& entrance(const Runtime& game, const string& name, const Function& function,
                           ffi::StandIn::Handler handler) {
    if (game.phase == Phase::declaring)
      return entrances_.try_emplace(name, entrances_.size(), function, handler).first->second;
    const auto found = entrances_.find(name);
    if (found == entrances_.end()) refuse("it did not do this the first time that it was loaded");
    return found->second;
  }
  size_t entrance_count() const { return entrances_.size(); }

  // Of an event, or of a table of functions.
  const Member& layout_of(const spn_shape& shape) {
    const auto found = contracts_.find(&shape);
    if (found != contracts_.end()) return found->second;
    return contracts_.emplace(&shape, layouts.whole(shape)).first->second;
  }

  DeclaredTypes types;
  Layouts layouts;
  std::optional<Directory> directory;  // From its first setup on.

 private:
  static constexpr size_t longest_file = size_t{1} << 20;

  void push_chunk(Runtime& game, const string& key, const string& name, const auto& read) {
    if (const auto found = bytecode_.find(key); found != bytecode_.end()) {
      const string& code = found->second;
      if (luaL_loadbufferx(game.lua(), code.data(), code.size(), "", "b") != LUA_OK)
        lua_error(game.lua());
      return;
    }
    if (game.phase != Phase::declaring)
      refuse("it did not need {} the first time that it was loaded", name);
    const string text = read();
    constexpr string_view byte_order_mark = "\uFEFF";
    compile(
        game.lua(),
        string_view(text).substr(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0),
        name);
    bytecode_[key] = dump(game.lua());
  }

  Path folder_;
  std::map<string, string> bytecode_;
  std::map<const spn_shape*, Member> contracts_;
  std::map<string, Entrance> entrances_;
};

}  // namespace spn::lua
