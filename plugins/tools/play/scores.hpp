// The scores of every finished run, a line of JSON each.
#pragma once

#include <spinneret/files.hpp>
#include <spinneret/interface.hpp>
#include <spinneret/runs.hpp>

namespace spn::play {

struct Ranking {
  std::string name;
  int64_t score = 0;
  std::string summary;
  int32_t rank = 0;
  bool latest = false;
  std::string facts;
};

// Adds the run if it is scored. Returns the best ten, and that run after them if it is not one.
std::vector<Ranking> enter_score(const Context& content, const Path& path, const RunReport& run,
                                 uint64_t seed);
// The best hundred.
std::vector<Ranking> read_scores(const Path& path);
// It points into the rankings.
std::vector<Score> table_of(const std::vector<Ranking>& rankings);

}  // namespace spn::play
