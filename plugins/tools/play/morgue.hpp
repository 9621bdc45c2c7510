// The plain text that is kept of each finished run, under the name of its recording.
#pragma once

#include <fstream>
#include <spinneret/utf8.hpp>

#include "desk.hpp"

namespace spn::play {

// Its first line is the whole run in brief.
inline void write_morgue(const Path& path, const Desk& desk, uint64_t seed) {
  const RunReport& run = desk.runs.report();
  std::string account = utf8::harmless(fmt::format("{}: {}, after {} turns, with a score of {}{}.",
                                                   run.name, run.summary, run.turn, run.score,
                                                   run.scored ? "" : " (not kept)"));
  account += fmt::format("\nSeed {}. Ended {}.\n", seed, local_time("%Y-%m-%d %H:%M"));
  if (std::string packs = desk.packs.in_force(); !packs.empty()) {
    packs.pop_back();
    std::replace(packs.begin(), packs.end(), '\n', ' ');
    account += fmt::format("Optional packs: {}\n", packs);
  }
  make_writable_folder(path.parent_path());
  replace_file(path, bytes_of(account + '\n' + desk.screen.obituary() +
                              "\nSpinneret morgue file, version 1.\n"));
}

inline std::string morgue_in_brief(const Path& path) {
  std::array<char, 1024> line{};
  std::ifstream(path).getline(line.data(), line.size());
  return line[0] == '\0' ? "A run that has no morgue file." : line.data();
}

}  // namespace spn::play
