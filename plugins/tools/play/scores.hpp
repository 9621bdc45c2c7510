// The scores of every finished run, a line of JSON each.
#pragma once

#include <spinneret/runs.hpp>

#include "file.hpp"

namespace spn::play {

struct Ranking {
  std::string name;
  int64_t score = 0;
  std::string summary;
  int32_t rank = 0;
  bool latest = false;
};

// Adds the run if it is scored. Returns the best ten, and that run after them if it is not one.
std::vector<Ranking> enter_score(const Path& path, const RunReport& run, uint64_t seed);

}  // namespace spn::play
