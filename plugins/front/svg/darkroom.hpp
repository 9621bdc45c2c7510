// Frames into SVG.
#pragma once

#include <spinneret/display.hpp>
#include <string>
#include <vector>

namespace spn::svg {

struct Exposure {
  int64_t time = 0;  // When it was first shown, in milliseconds.
  int32_t width = 0;
  int32_t height = 0;
  std::vector<Cell> cells;
};

// Each takes at least one frame, and all of one size.
std::string still(const Exposure& frame, std::string_view title);
std::string strip(std::span<const Exposure> reel, std::string_view title);
std::string film(std::span<const Exposure> reel, int64_t end_time, std::string_view title);

bool look_alike(std::span<const Cell> a, std::span<const Cell> b);

}  // namespace spn::svg
