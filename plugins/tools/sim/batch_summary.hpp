#pragma once

#include "batch.hpp"

namespace spn::sim {

const char* outcome_of(const Result& result);
std::string as_json(const Batch& batch);
std::string as_summary(const Batch& batch);

}  // namespace spn::sim
