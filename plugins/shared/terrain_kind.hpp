// What a row of terrain is to the eye, for the interface that draws it and the check that judges
// it.
#pragma once

#include <spinneret/look.hpp>
#include <spinneret/tiles.hpp>
#include <string_view>

namespace spn::painting {

// Something to walk over without a thought: turf, a road. A fixture is one if its twin is a quiet
// mark.
inline bool is_plain_ground(const Look& look, uint32_t flags) {
  if (flags & (SPN_TILE_SOLID | SPN_TILE_OPAQUE | SPN_TILE_HAZARD)) return false;
  if (look.background != SPN_BLACK) return false;
  const std::string_view twin = text(look.ascii.size > 0 ? look.ascii : look.glyph);
  return !(flags & SPN_TILE_FIXTURE) || twin.find_first_not_of(".,:+-_") == std::string_view::npos;
}

// A hazard, or something as deadly that cannot be walked on, such as lava.
inline bool is_danger(const Look& look, uint32_t flags) {
  const bool is_red = look.background == SPN_RED || look.background == SPN_BRIGHT_RED;
  return (flags & SPN_TILE_HAZARD) || is_red;
}

// In sixteen colours, plain ground in sight is never bright, and never the dark grey of memory.
constexpr Colour ground_colour(Colour own) {
  if (own == SPN_DARK_GREY || own == SPN_BLACK) return SPN_GREY;
  return own % 8 == SPN_BLUE ? SPN_BRIGHT_BLUE : static_cast<Colour>(own % 8);
}

// Nor is a figure in sight dark grey, or the blue that most terminals make unreadable.
constexpr Colour figure_colour(Colour own) {
  if (own == SPN_DARK_GREY || own == SPN_BLACK) return SPN_GREY;
  return own == SPN_BLUE ? SPN_BRIGHT_BLUE : own;
}

// Bright red is lost among red. White is not lost among grey.
constexpr bool is_lost_among(int figure, int ground) {
  return figure == SPN_WHITE ? ground == SPN_WHITE : figure % 8 == ground % 8;
}

}  // namespace spn::painting
