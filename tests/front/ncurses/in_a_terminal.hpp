// The game as built, in a real pseudo-terminal.
#pragma once

#include <gmock/gmock.h>

#include <csignal>

#include "support/arena.hpp"
#include "support/program.hpp"
#include "support/terminal.hpp"

namespace spn::test {

using testing::HasSubstr;
using testing::Not;

class InATerminal : public testing::Test {
 protected:
  Launch launch(Words command, const Words& environment = {}) const {
    return {std::move(command), home.environment() + environment};
  }
  Launch play(const Words& environment = {}, const std::string& name = "Ann") const {
    return launch({game_program, "--name", name, "--seed", "1", "--route", "dungeon"}, environment);
  }
  Launch shell(const std::string& script) const {
    return launch({"/bin/sh", "-c", script, game_program});
  }

  // The game goes on from a save of that arena.
  Launch resume(const Arena& arena, const Words& environment = {}) const {
    const auto save = arena.world.snapshot();
    home.write("data/spinneret/saves/Ann.save", std::string(save.begin(), save.end()));
    home.write("config/spinneret/settings.json", R"({"version": 1, "options": {"hints": false}})");
    return launch({game_program, "--name", "Ann", "--plugin-dir",
                   std::string(SPINNERET_SOURCE_DIR) + "/tests/support/arena"},
                  environment);
  }

  // It is on by default.
  void install_pack(std::string_view json) const {
    home.write("data/spinneret/packs/extra/pack.json", R"({"id": "extra", "version": "1.0.0"})");
    home.write("data/spinneret/packs/extra/rows.json", json);
  }

  static bool on_map(Terminal& terminal) {
    return terminal.await([&] {
      return terminal.cell(terminal.cursor()).glyph == '@' && terminal.shows("HP") &&
             !terminal.shows("Esc");
    });
  }

  static int turn(const Terminal& terminal) {
    const std::string text = terminal.text();
    const size_t label = text.rfind("Turn ");
    return label == std::string::npos
               ? -1
               : static_cast<int>(std::strtol(&text[label + 5], nullptr, 10));
  }

  static bool spend_a_turn(Terminal& terminal) {
    const int before = turn(terminal);
    terminal.send(".");
    return terminal.await([&] { return turn(terminal) > before; }) && on_map(terminal);
  }

  static Place floor_beside(const Terminal& terminal) {
    const Place hero = terminal.cursor();
    for (const Place step : {Place{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
      const Place place{hero.x + step.x, hero.y + step.y};
      if (terminal.cell(place).glyph == U'·') return place;
    }
    return hero;
  }

  Home home;
};

}  // namespace spn::test
