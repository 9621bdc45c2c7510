#pragma once

#include "support/program.hpp"

namespace spn::test::scripts {

// A pack called "mine", in the home of a user who has never played.
class ScriptPack : public Home {
 public:
  explicit ScriptPack(std::string_view script,
                      std::string_view manifest = R"({"version": "1.0.0"})") {
    write("mine/main.lua", script);
    write("mine/pack.json", manifest);
  }

  std::string folder() const { return path() + "/mine"; }
  Exit with_it(const Words& arguments) const { return run(Words{"--pack", folder()} + arguments); }

  // What the game says as it refuses to start. Empty if it does not refuse.
  std::string complaint() const { return with_it({"plugins"}).err; }

  // Plays those steps in a room.
  Exit play(const std::string& steps, const Words& options = {}) const {
    const std::string scenario = write(
        "mine/tests/room.json", R"({"map": ["#####", "#@..#", "#####"], "steps": )" + steps + "}");
    return with_it(Words{"scenario", scenario} + options);
  }
};

}  // namespace spn::test::scripts
