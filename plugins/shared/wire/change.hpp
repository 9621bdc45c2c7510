// How one view differs from the one before. A ViewEncoder makes these, and a ViewDecoder follows
// them.
#pragma once

#include <algorithm>

#include "layout.hpp"

namespace spn::wire {

// A section's new bytes are the front of its old ones, then the middle, then their back.
struct Patch {
  int32_t section = 0;
  uint32_t front = 0, back = 0;
  std::string middle;

  static constexpr size_t largest_section = 4 << 20;

  static Patch between(int32_t section, std::string_view old, std::string_view now) {
    const auto front = static_cast<uint32_t>(
        std::mismatch(old.begin(), old.end(), now.begin(), now.end()).first - old.begin());
    old.remove_prefix(front);
    now.remove_prefix(front);
    const auto back = static_cast<uint32_t>(
        std::mismatch(old.rbegin(), old.rend(), now.rbegin(), now.rend()).first - old.rbegin());
    return {section, front, back, std::string(now.substr(0, now.size() - back))};
  }

  std::string applied_to(const std::string& old) const {
    const size_t kept = size_t{front} + back;
    if (kept > old.size()) throw Garbled("a patch does not fit");
    if (kept + middle.size() > largest_section) throw Garbled("a part of a view is over 4 MiB");
    return old.substr(0, front).append(middle).append(old, old.size() - back);
  }
};

// Tiles that follow one another, row by row, and have changed to one value.
template <class T>
struct Run {
  uint32_t skipped = 0;  // Since the last run.
  uint32_t length = 0;
  T value{};
};

struct Change {
  bool whole = false;  // It owes nothing to earlier ones: all starts empty, or zero.
  bool hilly = false;
  std::vector<Patch> patches;  // In order of section.
  std::vector<Run<Row>> terrain;
  std::vector<Run<uint16_t>> tiles;
  std::vector<Run<uint8_t>> seen, heights;
  std::vector<std::string> cues;  // Each as bytes.
};

void go_through(auto& wire, Patch& it) { wire(it.section, it.front, it.back, it.middle); }

template <class T>
void go_through(auto& wire, Run<T>& it) {
  wire(it.skipped, it.length, it.value);
}

void go_through(auto& wire, Change& it) {
  wire(it.whole, it.hilly, it.patches, it.terrain, it.tiles, it.seen, it.heights, it.cues);
}

// The arrays of a view's map.
struct Planes {
  Planes() = default;
  Planes(size_t count, bool hilly)
      : terrain(count), tiles(count), seen(count), heights(hilly ? count : 0) {}

  std::vector<Row> terrain;
  std::vector<uint16_t> tiles;
  std::vector<uint8_t> seen, heights;
};

// Calls `visit` with the same plane of each: a View, a Change or Planes.
void for_each_plane(auto&& visit, auto&... owners) {
  visit(owners.terrain...);
  visit(owners.tiles...);
  visit(owners.seen...);
  visit(owners.heights...);
}

}  // namespace spn::wire
