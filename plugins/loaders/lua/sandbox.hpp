// One Lua state, the limits on what runs in it, and the way that errors get out of it.
#pragma once

#include <fmt/format.h>
#include <locale.h>

#include <cstdlib>
#include <lua.hpp>
#include <spinneret/context.hpp>
#include <spinneret/words.hpp>

namespace spn::lua {

using std::string;
using std::string_view;

inline constexpr int64_t most_steps = 50'000'000;  // For one call from the game.
inline constexpr int64_t cost_of_a_call = 200;     // To the game, in steps.
inline constexpr size_t most_memory = size_t{32} << 20;
inline constexpr size_t longest_string = size_t{64} << 10;

// The chunks of the prelude go by this name. An error in one is laid at its caller's door.
inline constexpr string_view prelude_name = "spn";

template <class... Parts>
[[noreturn, gnu::cold]] void refuse(fmt::format_string<Parts...> why, Parts&&... parts) {
  throw Failure(fmt::format(why, std::forward<Parts>(parts)...));
}

inline void push_text(lua_State* lua, string_view text) {
  lua_pushlstring(lua, text.data(), text.size());
}

// Empty unless it is a string.
inline string_view text_of(lua_State* lua, int index) {
  if (lua_type(lua, index) != LUA_TSTRING) return {};
  size_t size = 0;
  const char* data = lua_tolstring(lua, index, &size);
  return {data, size};
}

// Every C function of the binding goes through this. Lua would swallow a foreign exception.
template <lua_CFunction Function>
int guarded(lua_State* lua) {
  try {
    return Function(lua);
  } catch (const std::exception& error) {
    lua_settop(lua, 0);
    lua_pushstring(lua, error.what());
  }
  return lua_error(lua);
}

// The lines of the script that are running, innermost first, such as "main.lua:12".
inline Words running_lines(lua_State* lua, size_t most = 8) {
  Words lines;
  lua_Debug frame;
  for (int level = 0; lines.size() < most && lua_getstack(lua, level, &frame) != 0; ++level) {
    lua_getinfo(lua, "Sl", &frame);
    if (frame.currentline > 0 && frame.source + 1 != prelude_name)
      lines.push_back(fmt::format("{}:{}", frame.source + 1, frame.currentline));
  }
  return lines;
}

inline string spell_traceback(const Words& lines) {
  string traceback;
  for (const string& line : lines) traceback += traceback.empty() ? line : ", called from " + line;
  return traceback;
}

class Sandbox {
 public:
  Sandbox() : lua_(lua_newstate(allocate, this)) {
    if (lua_ == nullptr) throw std::bad_alloc();
    *static_cast<Sandbox**>(lua_getextraspace(lua_)) = this;
    lua_pushcfunction(lua_, note_lines);
  }
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox() { lua_close(lua_); }

  static Sandbox& of(lua_State* lua) { return **static_cast<Sandbox**>(lua_getextraspace(lua)); }
  lua_State* lua() const { return lua_; }
  bool is_running() const { return depth_ > 0; }

  // Runs `body`, which may use the state and raise errors. Returns false if it did, and then
  // `error` says what went wrong and where. `place` stands in if no line of the script is known.
  template <class Body>
  bool protect(const string& place, const Body& body) {
    const lua_CFunction enter = [](lua_State* lua) {
      const Body& run = *static_cast<const Body*>(lua_touserdata(lua, 1));
      lua_pop(lua, 1);
      try {
        run();
        return 0;
      } catch (const std::exception& error) {
        lua_settop(lua, 0);
        lua_pushstring(lua, error.what());
      }
      return lua_error(lua);
    };
    return call(
        place,
        [&] {
          lua_pushcfunction(lua_, enter);
          lua_pushlightuserdata(lua_, const_cast<Body*>(&body));  // NOLINT(*-const-cast)
        },
        [] {});
  }

  // The same for a function and one argument, which `push` gives. `read` finds its result on top of
  // the stack. Neither may raise an error, or need memory.
  bool call(const string& place, const auto& push, const auto& read) {
    const bool is_nested = depth_ > 0;
    if (is_doomed() || (is_nested && lua_checkstack(lua_, 3) == 0))
      return give_error(place, "it nests too deep");
    ++depth_;
    const locale_t outer = is_nested ? nullptr : begin_budget();
    // An outermost call finds it at the foot of the stack.
    if (is_nested) lua_pushcfunction(lua_, note_lines);
    push();
    const bool well = lua_pcall(lua_, 1, 1, is_nested ? -3 : 1) == LUA_OK && !is_doomed();
    if (well) {
      read();
    } else {
      give_error(place, text_of(lua_, -1));
    }
    lua_settop(lua_, is_nested ? -3 : 1);
    --depth_;
    if (!is_nested) uselocale(outer);
    return well;
  }
  const string& error() const { return error_; }

  // For work that is done in C, where the count of instructions does not see it.
  void charge(int64_t steps) {
    if (steps > steps_left_) run_out();
    steps_left_ -= std::max<int64_t>(steps, 0);
  }

  // From now on every instruction raises this error, so `pcall` cannot swallow it.
  void doom(string_view reason) {
    if (doom_.empty()) doom_ = reason;
    lua_sethook(lua_, count_steps, LUA_MASKCOUNT, 1);
  }
  bool is_doomed() const { return !doom_.empty(); }

 private:
  static constexpr int steps_between_counts = 1000;
  static constexpr size_t longest_error = 1000;
  static constexpr size_t string_header = 25;
  // Lua shares short strings, so only the making of a long one is the same in every process.
  static constexpr size_t long_string = 256;

  // Returns the locale to go back to. Comparing and classifying letters would follow it.
  locale_t begin_budget() {
    static const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
    steps_left_ = most_steps;
    lua_sethook(lua_, count_steps, LUA_MASKCOUNT, steps_between_counts);
    return uselocale(plain);
  }

  [[gnu::noinline]] bool give_error(const string& place, string_view message) {
    if (is_doomed()) message = doom_;
    if (message.empty()) message = "it raised an error that is not a string";
    Words lines = std::exchange(lines_, {});
    if (lines.empty()) lines.push_back(place);
    // Lua puts a place in front of its own messages.
    string_view start = message.substr(0, message.find(": "));
    const string_view file = take_item(start, ':');
    const bool has_place = parse_integer(start) && file.size() + start.size() + 1 < message.size();
    const bool keeps_it = has_place && file != prelude_name;
    if (has_place && !keeps_it) message.remove_prefix(message.find(": ") + 2);
    error_ = (keeps_it ? "" : lines[0] + ": ") + string(message.substr(0, longest_error));
    if (lines.size() > 1) error_ += "; it was at " + spell_traceback(lines);
    return false;
  }

  static int note_lines(lua_State* lua) {
    if (of(lua).lines_.empty()) of(lua).lines_ = running_lines(lua);
    return 1;
  }

  void doom_for_steps() {
    doom(fmt::format("it ran away: one call from the game may take {} million steps",
                     most_steps / 1'000'000));
  }
  [[noreturn, gnu::noinline]] void run_out() {
    doom_for_steps();
    throw Failure(doom_);
  }
  void doom_for_memory() { doom(fmt::format("it needs over {} MiB", most_memory >> 20)); }

  static void count_steps(lua_State* lua, lua_Debug* /*frame*/) {
    Sandbox& self = of(lua);
    self.steps_left_ -= steps_between_counts;
    if (self.steps_left_ < 0) self.doom_for_steps();
    if (self.memory_ > 2 * most_memory && !self.is_doomed()) {
      lua_gc(lua, LUA_GCCOLLECT);
      if (self.memory_ > most_memory) self.doom_for_memory();
    }
    if (!self.is_doomed()) return;
    note_lines(lua);
    lua_pushnil(lua);
    lua_error(lua);
  }

  // A script that asks for too much is given it, and stopped at its next instruction, whose line is
  // known. Only far too much is refused here. For a new block, `old_size` is the object's type.
  static void* allocate(void* sandbox, void* block, size_t old_size, size_t size) {
    Sandbox& self = *static_cast<Sandbox*>(sandbox);
    if (block == nullptr && old_size == LUA_TSTRING && size > long_string) {
      self.steps_left_ -= static_cast<int64_t>(size / 16);
      if (size > longest_string + string_header)
        self.doom(fmt::format("a string may take {} KiB", longest_string >> 10));
    }
    const size_t others = self.memory_ - (block != nullptr ? old_size : 0);
    if (size == 0) {
      std::free(block);  // NOLINT(*-no-malloc)
      self.memory_ = others;
      return nullptr;
    }
    const bool fits = size <= 4 * most_memory - std::min(others, 4 * most_memory);
    void* moved = fits ? std::realloc(block, size) : nullptr;  // NOLINT(*-no-malloc)
    if (moved != nullptr) {
      self.memory_ = others + size;
    } else if (self.depth_ > 0) {
      self.doom_for_memory();
    }
    return moved;
  }

  size_t memory_ = 0;
  int64_t steps_left_ = most_steps;
  int depth_ = 0;
  string doom_, error_;
  Words lines_;     // Where the error that is on its way out was raised.
  lua_State* lua_;  // Last, since making it calls `allocate`.
};

}  // namespace spn::lua
