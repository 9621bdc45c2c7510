// The order of brightness on a map with exact colours: danger, the hero, creatures, things, ground
// in sight, remembered ground. The interface holds every row to it, and so should an overlay.
#pragma once

#include <spinneret/rgb.hpp>

namespace spn::brightness {

// Of luminance.
struct Band {
  int32_t least, most;

  Rgb fit(Rgb colour) const { return no_darker_than(least, no_brighter_than(most, colour)); }
  bool holds(Rgb colour) const { return luminance(colour) >= least && luminance(colour) <= most; }
};

// Glyphs. The hero's is white, and so is a warning's.
inline constexpr Band creature{4000, 8600};
inline constexpr Band thing{2400, 3700};
inline constexpr Band feature{0, 3700};  // Terrain that is more than ground: a tree, a statue.
inline constexpr Band ground{0, 2300};
inline constexpr Band remembered_landmark{1500, 2100};
inline constexpr Band remembered{750, 1200};

// Tiles.
inline constexpr Band danger_tile{1300, 1700};
inline constexpr Band tile{280, 2200};
inline constexpr Band tile_under_figure{0, 450};  // So a creature's contrast is 4.5 or more.
inline constexpr Band remembered_wall{300, 450};
inline constexpr Band remembered_tile{150, 220};
inline constexpr Band unknown_tile{0, 190};

}  // namespace spn::brightness
