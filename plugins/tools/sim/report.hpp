#pragma once

#include "trial.hpp"

namespace spn::sim {

struct Batch {
  std::vector<Result> results;  // By seed.
  double seconds = 0;
};

std::string as_json(const Batch& batch);
std::string as_summary(const Batch& batch);

}  // namespace spn::sim
