// What can be learnt of a function from its bytecode, as Lua 5.4 dumps it. No bytecode is ever
// taken from outside.
#pragma once

#include <spinneret/described.hpp>

#include "sandbox.hpp"

namespace spn::lua {

static_assert(LUA_VERSION_NUM == 504);

// Of the Lua function on top of the stack.
inline string dump(lua_State* lua) {
  const lua_Writer append = [](lua_State* /*lua*/, const void* bytes, size_t size, void* whole) {
    static_cast<string*>(whole)->append(described::chars(bytes, size));
    return 0;
  };
  string bytecode;
  lua_dump(lua, append, &bytecode, 0);
  return bytecode;
}

struct Assignment {
  size_t upvalue;
  int64_t line;
  string_view name;
};

// Finds where a function, or one that it makes, assigns to a local from outside the function.
class AssignmentFinder {
 public:
  explicit AssignmentFinder(string_view bytecode) : rest_(bytecode.substr(header_size)) {}

  std::vector<Assignment> find() { return read_function().assignments; }

 private:
  static constexpr size_t header_size = 16 + sizeof(lua_Integer) + sizeof(lua_Number);
  static constexpr uint32_t set_upvalue = 10;
  static constexpr int8_t line_is_absolute = -128;

  struct Function {
    string_view upvalues;  // Three bytes each: whether it is a local of the parent's, and which.
    std::vector<Assignment> assignments;
  };

  Function read_function() {
    read_string();
    const auto first_line = static_cast<int64_t>(read_size());
    read_size();
    take(3);
    const string_view code = take(read_size() * sizeof(uint32_t));
    skip_constants();
    Function function{take(read_size() * 3)};
    for (size_t left = read_size(); left > 0; --left) inherit(read_function(), function);
    const std::vector<int64_t> lines = read_lines(first_line);
    const std::vector<string_view> names = read_upvalue_names();
    for (size_t i = 0; i < lines.size(); ++i) {
      const auto instruction = described::load<uint32_t>(&code[i * sizeof(uint32_t)]);
      const size_t upvalue = instruction >> 16U & 0xFFU;
      if ((instruction & 0x7FU) == set_upvalue)
        function.assignments.push_back({upvalue, lines[i], names.at(upvalue)});
    }
    return function;
  }

  static void inherit(const Function& inner, Function& outer) {
    for (Assignment assignment : inner.assignments) {
      const string_view origin = inner.upvalues.substr(assignment.upvalue * 3);
      assignment.upvalue = static_cast<uint8_t>(origin[1]);
      if (origin[0] == 0) outer.assignments.push_back(assignment);
    }
  }

  void skip_constants() {
    for (size_t left = read_size(); left > 0; --left) {
      const int type = take(1)[0] & 0x0F;
      if (type == LUA_TNUMBER) take(sizeof(lua_Number));
      if (type == LUA_TSTRING) read_string();
    }
  }

  // One for each instruction.
  std::vector<int64_t> read_lines(int64_t line) {
    const string_view steps = take(read_size());
    read_size();
    std::vector<int64_t> lines;
    for (const char step : steps) {
      if (static_cast<int8_t>(step) == line_is_absolute) {
        read_size();
        line = static_cast<int64_t>(read_size());
      } else {
        line += static_cast<int8_t>(step);
      }
      lines.push_back(line);
    }
    return lines;
  }

  std::vector<string_view> read_upvalue_names() {
    for (size_t locals = read_size(); locals > 0; --locals) {
      read_string();
      read_size();
      read_size();
    }
    std::vector<string_view> names(read_size());
    for (string_view& name : names) name = read_string();
    return names;
  }

  string_view take(size_t size) {
    if (size > rest_.size()) refuse("this Lua's bytecode is not that of 5.4");
    const string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return taken;
  }

  size_t read_size() {
    for (size_t size = 0;;) {
      const auto next = static_cast<uint8_t>(take(1)[0]);
      size = size << 7U | (next & 0x7FU);
      if (next >= 0x80) return size;
    }
  }

  string_view read_string() { return take(std::max<size_t>(read_size(), 1) - 1); }

  string_view rest_;
};

// Pushes the function that a text makes. `name` is what errors call it.
inline void compile(lua_State* lua, string_view text, const string& name) {
  const auto load = [&](string_view source) {
    return luaL_loadbufferx(lua, source.data(), source.size(), ("=" + name).c_str(), "t") == LUA_OK;
  };
  if (!load(text)) lua_error(lua);
  if (text.find('^') == string_view::npos) return;
  // No program has a backtick outside its strings and comments, so this fails at the first power.
  string marked(text);
  std::replace(marked.begin(), marked.end(), '^', '`');
  if (!load(marked)) {
    const string_view message = text_of(lua, -1);
    refuse("{}: ^ differs between processors: multiply, or shift with <<",
           message.substr(0, message.find(": ")));
  }
  lua_pop(lua, 1);
}

}  // namespace spn::lua
