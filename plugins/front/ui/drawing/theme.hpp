// The colours and ornaments that every screen shares.
#pragma once

#include <spinneret/display.hpp>

namespace spn::ui {

constexpr Cell cell(char32_t glyph, char ascii, Colour colour = SPN_GREY) {
  return {glyph, static_cast<uint8_t>(ascii), static_cast<uint8_t>(colour), SPN_BLACK};
}

constexpr Cell coloured(Cell plain, Colour colour) {
  plain.colour = static_cast<uint8_t>(colour);
  return plain;
}

constexpr Colour darker(int colour) {
  if (colour == SPN_GREY || colour == SPN_DARK_GREY || colour == SPN_BLACK) return SPN_DARK_GREY;
  return static_cast<Colour>(colour % 8);
}

// The glyph keeps its colour unless that would be hard to read there.
constexpr Cell backed(Cell plain, Colour background) {
  const bool light = background >= SPN_GREY && background != SPN_DARK_GREY;
  const bool faint = plain.colour <= SPN_DARK_GREY || plain.colour % 8 == background;
  if (light || faint) plain.colour = light ? SPN_BLACK : SPN_WHITE;
  plain.background = static_cast<uint8_t>(background);
  plain.flags |= SPN_CELL_STANDS_OUT;
  return plain;
}

namespace theme {

inline constexpr Colour body = SPN_GREY;
inline constexpr Colour strong = SPN_WHITE;
inline constexpr Colour faint = SPN_DARK_GREY;
inline constexpr Colour heading = SPN_BRIGHT_CYAN;
inline constexpr Colour key = SPN_YELLOW;
inline constexpr Colour alarm = SPN_BRIGHT_RED;
inline constexpr Colour selection = SPN_BLUE;

inline constexpr Cell blank = cell(' ', ' ');
inline constexpr Cell across = cell(U'─', '-', faint);
inline constexpr Cell down = cell(U'│', '|', faint);
inline constexpr Cell bar_full = cell(U'■', '=');
inline constexpr Cell bar_empty = cell(U'·', '-', faint);
inline constexpr Cell ellipsis = cell(U'…', '~', faint);

constexpr Colour of_tone(spn_tone tone) {
  constexpr std::array colours{SPN_WHITE,      SPN_GREY,           SPN_BRIGHT_GREEN, SPN_YELLOW,
                               SPN_BRIGHT_RED, SPN_BRIGHT_MAGENTA, SPN_BRIGHT_CYAN};
  return colours[static_cast<size_t>(tone) % colours.size()];
}

constexpr Colour of_health(int32_t percent) {
  if (percent > 60) return SPN_GREEN;
  return percent > 30 ? SPN_YELLOW : SPN_BRIGHT_RED;
}

}  // namespace theme
}  // namespace spn::ui
