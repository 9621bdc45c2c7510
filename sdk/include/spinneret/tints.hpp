// Colours beyond the sixteen. tints.h says what each call promises.
#pragma once

#include <spinneret/display.hpp>
#include <spinneret/rgb.hpp>
#include <spinneret/shapes/tints.hpp>
#include <spinneret/utf8.hpp>

namespace spn {

using ColourMode = spn_colour_mode;
using ExactColour = spn_exact_colour;
using Paint = spn_paint;
using Tint = spn_tint;

template <>
inline constexpr const char* name_of<spn_tinted_display> = SPN_TINTED_DISPLAY;
template <>
inline constexpr const char* name_of<Paint> = SPN_PAINT;

constexpr bool shows_tints(ColourMode mode) {
  return mode == SPN_COLOURS_TRUE || mode == SPN_COLOURS_256;
}

// What a cell looks like beside that tint.
constexpr Rgb colour_of(const Cell& cell, const Tint& tint) {
  const bool counts = (cell.flags & SPN_CELL_TINTED) && tint.for_colour == cell.colour;
  return counts ? tint.colour : standard_rgb(cell.colour);
}
constexpr Rgb background_of(const Cell& cell, const Tint& tint) {
  const bool counts = (cell.flags & SPN_CELL_TINTED) && tint.for_background == cell.background;
  return counts ? tint.background : standard_rgb(cell.background);
}

// Gives a cell exact colours. Set its two of the sixteen first.
constexpr void set_tint(Cell& cell, Tint& tint, Rgb colour, Rgb background) {
  cell.flags |= SPN_CELL_TINTED;
  tint = {colour, background, cell.colour, cell.background};
}

// The shades, which fill their cell and so read as a tile of a colour between its two.
constexpr bool is_shade(char32_t glyph) { return glyph >= U'░' && glyph <= U'▓'; }

// What a row means by that colour, if it says. `paint` may be null.
inline std::optional<Rgb> exact_colour(const Paint* paint, int colour) {
  if (paint == nullptr) return std::nullopt;
  for (const ExactColour& entry : paint->rgb) {
    if (static_cast<int>(entry.colour) == colour) return parse_rgb(text(entry.rgb));
  }
  return std::nullopt;
}

// These two throw, naming the row and the key, unless each is a colour or is not given.
inline void insist_on_rgb(const Context& content, Row row, const char* key, Text written) {
  if (written.size == 0 || parse_rgb(text(written))) return;
  throw Failure(std::string(content.table_of(row)) + '/' + std::string(content.id_of(row)) + ": " +
                key + " has \"" + utf8::harmless(text(written)) +
                R"(", which is not a colour such as "#ff8000")");
}
inline void insist_on_colours(const Context& content, Row row, const Paint* paint) {
  if (paint == nullptr) return;
  for (const ExactColour& entry : paint->rgb) insist_on_rgb(content, row, "rgb", entry.rgb);
}

class TintedDisplay : public Service<spn_tinted_display> {
 public:
  using Service::Service;

  void tint(std::span<const Tint> tints) const {
    call<&spn_tinted_display::tint>(tints.data(), static_cast<uint32_t>(tints.size()));
  }

  // The rest is generated from tints.h.
  ColourMode choose(ColourMode wanted) const { return call<&spn_tinted_display::choose>(wanted); }
};

}  // namespace spn
