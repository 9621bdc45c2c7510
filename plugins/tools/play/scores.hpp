// The scores of every finished run, a line of JSON each. Runs are ranked only against those on the
// same board: the same release, route, rules and challenges.
#pragma once

#include <spinneret/files.hpp>
#include <spinneret/interface.hpp>
#include <spinneret/runs.hpp>
#include <spinneret/words.hpp>

namespace spn::play {

// What a run was played under.
struct Conditions {
  uint64_t seed = 0;
  std::string route;
  Words rules;         // How they differed from the standard ones.
  Words challenges{};  // Their ids, sorted.
};

struct ScoreEntry {
  std::string name;
  int64_t score = 0;
  std::string summary;
  std::string facts;
  int32_t rank = 0;
  bool latest = false;
};

struct Board {
  std::string title;
  std::vector<ScoreEntry> entries;
};

// Adds the run if it is scored; with `maybe_entered`, only if it is not there yet. Returns its
// board: the best ten, and the run after them if it is not one.
Board enter_score(const Context& content, const Path& path, const RunReport& run,
                  const Conditions& conditions, bool maybe_entered);
// The best hundred of each. A run with several challenges is also on the board of each one. This
// release's standard boards come first, then that of the daily run, and then the others, the latest
// played first.
std::vector<Board> read_boards(const Path& path, const Conditions& daily);
// As the interface takes them. It points into the boards.
std::vector<Score> table_of(std::span<const Board> boards);

}  // namespace spn::play
