#pragma once

#include "fuzz/script_writer.hpp"
#include "fuzz/target.hpp"

namespace spn::fuzz {

// The input is lines of Lua, each run in turn in one world.
class ScriptTarget : public Target {
 public:
  std::optional<std::string> seed(size_t index) override {
    constexpr size_t most_seeds = 100;
    if (index == most_seeds) return std::nullopt;
    ScriptWriter writer(scripted_tool_, static_cast<uint32_t>(index) + 1);
    std::string script;
    for (size_t left = most_lines; left > 0; --left) script += writer.line() + '\n';
    return script;
  }

  void run(std::string_view input) override {
    player_.restart();
    for (const std::string& line : items_of(input, '\n')) player_.play(line);
  }

  std::string mutated(std::string_view input, Random& random) override {
    Parts lines = items_of(input, '\n');
    lines.resize(most_lines);
    std::string& line = any_of(lines, random);
    line = one_in(8, random) && !line.empty()
               ? mutated_bytes(line)
               : ScriptWriter(scripted_tool_, static_cast<uint32_t>(random())).line();
    return fmt::format("{}", fmt::join(lines, "\n"));
  }

 private:
  static constexpr size_t most_lines = 8;

  Tool scripted_tool_{
      test::game({.enable = {"packs"}, .plugin_dirs = {test::scripts::probe_folder}})};
  ScriptPlayer player_{scripted_tool_, "floor_1"};
};

}  // namespace spn::fuzz
