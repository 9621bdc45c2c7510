// Opens the display that a player would get, where the other runs put the off-screen one.
#pragma once

#include <sys/ioctl.h>

#include <cstdlib>
#include <spinneret/files.hpp>
#include <spinneret/playtest.hpp>
#include <thread>

#include "named_packs.hpp"

namespace spn::check {

// From now on this process has a terminal of its own, which nobody looks at.
inline void move_to_a_hidden_terminal() {
  const int far_end = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
  std::array<char, 64> name{};
  if (far_end < 0 || unlockpt(far_end) != 0 || ptsname_r(far_end, name.data(), name.size()) != 0)
    throw cannot("make", "a terminal");
  setsid();  // So that /dev/tty is the new one too.
  const File terminal(name.data(), O_RDWR);
  const winsize size{.ws_row = 24, .ws_col = 80};
  ioctl(terminal.descriptor(), TIOCSWINSZ, &size);
  dup2(terminal.descriptor(), STDIN_FILENO);
  dup2(terminal.descriptor(), STDOUT_FILENO);
  setenv("TERM", "xterm-256color", 1);
  // The far end stays open until the process ends: to close it would hang the process up.
  std::thread([far_end] {
    std::array<char, 4096> ignored{};
    while (TEMP_FAILURE_RETRY(read(far_end, ignored.data(), ignored.size())) > 0) {
    }
  }).detach();
}

// Returns the display's reason if it declines to open here, as one that needs a window may.
inline std::string play_on_the_display(const Tool& tool, uint64_t seed) {
  constexpr int32_t commands = 3;
  move_to_a_hidden_terminal();
  Playtest game(tool, World(tool, seed));
  for (const spn_found_pack& pack : NamedPacks(tool)) game.seat().stand_in(pack.id);
  return game.run([&]() -> std::string {
    game.seat().link<Runs>().begin({.name = "Bot"});
    const Bot bot = game.seat().link<Bot>();
    Screen screen(game.seat());
    if (!screen.try_open())
      return game.seat().failure() ? game.seat().failure() : "it gave no reason";
    for (int32_t given = 0; screen.watch(0) && given < commands; ++given)
      game.play(bot, SPN_BOT_EXPLORER);
    game.seat().check();
    return "";
  });
}

}  // namespace spn::check
