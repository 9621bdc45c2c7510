// Frames into SVG.
#pragma once

#include <string>

#include "kept_frame.hpp"

namespace spn::svg {

// Each takes at least one frame, and all of one size.
std::string still(const KeptFrame& frame, std::string_view title);
std::string strip(std::span<const KeptFrame> frames, std::string_view title);
std::string film(std::span<const KeptFrame> all, int64_t end_time, std::string_view title);

}  // namespace spn::svg
