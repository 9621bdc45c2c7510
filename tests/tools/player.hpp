#pragma once

#include <gmock/gmock.h>

#include <filesystem>

#include "support/game.hpp"
#include "support/program.hpp"
#include "support/terminal.hpp"

namespace spn::test::tools {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// The keys of plugins/fate.json.
inline const std::string ponder = "|";
inline const std::string ten_turns = "{";
inline const std::string get_stuck = "(";
inline const std::string get_confused = ")";
inline const std::string perish = "~";
inline const std::string shatter = "`";

inline const Words with_fate{"--plugin-dir", FIXTURES_DIR "/fate"};

inline Context game_with_fate() { return game({.plugin_dirs = {FIXTURES_DIR "/fate"}}); }

inline World world_in(const std::string& save) {
  const std::string bytes = read_file(save);
  return {game_with_fate(), std::vector<uint8_t>(bytes.begin(), bytes.end())};
}

// -1 if it does not load.
inline int32_t turn_in(const std::string& save) {
  const spn_world_status status = world_in(save).status();
  return status.fault == SPN_NO_FAULT ? status.turn : -1;
}

inline Words files_in(const std::string& folder) {
  Words names;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().filename() != ".lock") names.push_back(entry.path().filename());
  }
  std::sort(names.begin(), names.end());
  return names;
}

inline std::string times(size_t count, const std::string& piece) {
  std::string all;
  while (count-- > 0) all += piece;
  return all;
}

// Somebody at a terminal, whose hero is Ada unless they say otherwise.
class Player : public Home {
 public:
  std::string save = data("saves/Ada.save");
  std::string backup = data("saves/Ada.backup");
  std::string recording = data("saves/Ada.jsonl");
  Words arguments{"--name", "Ada", "--seed", "1", "--route", "dungeon"};
  Words settings;

  Launch launch() const {
    const Words disk{"LD_PRELOAD=" FAULTY_DISK, "ASAN_OPTIONS=verify_asan_link_order=0"};
    return {Words{game_program} + with_fate + arguments, environment() + disk + settings};
  }

  // Starts the game, types on the map, and sees it to its exit.
  Exit play(const std::string& keys) const {
    Terminal terminal(launch());
    if (terminal.await("HP")) terminal.send(keys);
    return {.status = terminal.await_exit().value_or(-1), .out = terminal.output()};
  }

  Exit verify(const std::string& file) const {
    return run(Words{"replay", file, "--verify"} + with_fate);
  }

  // Ada's files after five turns. They are made once, since starting the game takes time.
  void have_a_save() const {
    static const Player first;
    static const Exit made = first.play(".....S");
    ASSERT_EQ(made.status, 0) << made.out;
    std::filesystem::copy(first.path(), path(), std::filesystem::copy_options::recursive);
  }
};

// Waits for the sign, and then types.
inline void answer(Terminal& terminal, const char* sign, const std::string& keys) {
  ASSERT_TRUE(terminal.await(sign)) << terminal.text();
  terminal.send(keys);
}

inline void press_on_until(Terminal& terminal, const std::string& text) {
  while (terminal.await([&] { return terminal.shows(text) || terminal.shows("--MORE--"); })) {
    if (terminal.shows(text)) return;
    const std::string before = terminal.text();
    terminal.send(" ");
    ASSERT_TRUE(terminal.await([&] { return terminal.text() != before; }));
  }
  FAIL() << terminal.text();
}

inline void leave(Terminal& terminal) {
  terminal.hang_up();
  EXPECT_EQ(terminal.await_exit(), 0) << terminal.text();
}

}  // namespace spn::test::tools
