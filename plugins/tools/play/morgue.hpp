// The plain text that is kept of each finished run, under the name of its recording.
#pragma once

#include <fmt/ranges.h>

#include <fstream>
#include <spinneret/utf8.hpp>

#include "player_seat.hpp"
#include "save_files.hpp"
#include "scores.hpp"

namespace spn::play {

// Its first line is the whole run in brief.
inline void write_morgue(const Path& path, const PlayerSeat& player, const Conditions& conditions) {
  const RunReport& run = player.runs.report();
  std::string account = utf8::harmless(fmt::format("{}: {}, after {} turns, with a score of {}{}.",
                                                   run.name, run.summary, run.turn, run.score,
                                                   run.scored ? "" : " (not kept)"));
  account += fmt::format("\nSeed {}. Route {}. Release {}. Ended {}.\n", conditions.seed,
                         split_id(conditions.route).second, SPINNERET_VERSION,
                         local_time("%Y-%m-%d %H:%M"));
  if (!conditions.rules.empty())
    account += utf8::harmless(fmt::format("Played {}.", fmt::join(conditions.rules, ", "))) + '\n';
  make_private_folder(path.parent_path());
  replace_file(path, bytes_of(account + '\n' + player.screen.obituary() +
                              "\nSpinneret morgue file, version 1.\n"));
}

inline std::string morgue_in_brief(const Path& path) {
  std::array<char, 1024> line{};
  std::ifstream(path).getline(line.data(), line.size());
  return line[0] == '\0' ? "A run that has no morgue file." : line.data();
}

}  // namespace spn::play
