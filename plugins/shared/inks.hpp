// What a cell's colours become on a screen that has true colour, 256, sixteen, eight or none.
#pragma once

#include <array>
#include <spinneret/tints.hpp>

namespace spn::painting {

struct Ink {
  enum Style : uint8_t { plain, bold, dim, reverse, unknown };

  // A colour is one of these, or a number of the terminal's 256, or `exact` plus 0xRRGGBB.
  static constexpr int32_t any = -2;  // Of a space, which shows none.
  static constexpr int32_t usual = -1;
  static constexpr int32_t exact = 1 << 24;

  Style style = plain;
  int32_t background = usual, colour = usual;

  auto operator<=>(const Ink&) const = default;
};

// Past the sixteen come a cube of six levels of red, green and blue, and then 24 greys.
inline constexpr int32_t first_of_cube = 16;
inline constexpr int32_t first_grey = 232;

// Of any colour but `any` and `usual`.
constexpr Rgb rgb_of(int32_t colour) {
  if (colour >= Ink::exact) return rgb(colour);
  if (colour < first_of_cube) return standard_rgb(colour);
  if (colour >= first_grey) return rgb(0x080808 + 0x0a0a0a * (colour - first_grey));
  const auto level = [](int32_t step) { return step == 0 ? 0 : 55 + 40 * step; };
  const int32_t place = colour - first_of_cube;
  return rgb(level(place / 36), level(place / 6 % 6), level(place % 6));
}

// The cube has few dark colours, so most dark ones come out grey. A glyph `keeps_hue` in spite of
// that: it is then what tells one kind of ground from another.
constexpr int32_t nearest_of_256(Rgb colour, bool keeps_hue) {
  const auto step = [](int32_t level) { return level < 48 ? 0 : std::max(1, (level - 35) / 40); };
  const int32_t in_cube =
      first_of_cube + 36 * step(colour.red) + 6 * step(colour.green) + step(colour.blue);
  const int32_t grey = first_grey + std::clamp((greyed(colour).red - 3) / 10, 0, 23);
  const auto error = [colour](Rgb other) {
    const auto square = [](int32_t difference) { return difference * difference; };
    return 3 * square(colour.red - other.red) + 6 * square(colour.green - other.green) +
           2 * square(colour.blue - other.blue);
  };
  if (keeps_hue && chroma(colour) >= 24 && chroma(rgb_of(in_cube)) > 0) return in_cube;
  return error(rgb_of(in_cube)) < error(rgb_of(grey)) ? in_cube : grey;
}

class Inks {
 public:
  // `numbered` is how many colours the screen has numbers for: 0, 8, 16 or 256.
  Inks(ColourMode mode, int32_t numbered) : mode_(mode), numbered_(numbered) {}

  ColourMode mode() const { return mode_; }

  Ink of(const Cell& cell, const Tint& tint) const {
    Ink ink = mode_ == SPN_COLOURS_NONE ? colourless(cell)
              : shows_tints(mode_)      ? tinted(cell, tint)
                                        : of_sixteen(cell);
    if (ink.style == Ink::reverse) return ink;
    if (cell.flags & SPN_CELL_BOLD) ink.style = Ink::bold;
    return cell.glyph == ' ' ? Ink{Ink::plain, ink.background, Ink::any} : ink;
  }

 private:
  static constexpr int32_t middle_grey = first_grey + 10;

  // Bold black is invisible on many terminals, so dark grey is dim instead.
  static Ink::Style weight(int colour) {
    if (colour == SPN_DARK_GREY) return Ink::dim;
    return colour > SPN_DARK_GREY ? Ink::bold : Ink::plain;
  }

  static Ink colourless(const Cell& cell) {
    return {cell.flags & SPN_CELL_STANDS_OUT ? Ink::reverse : weight(cell.colour)};
  }

  // The terminal's own dark grey is never asked for: in Solarized that is the background.
  Ink of_sixteen(const Cell& cell) const {
    const int32_t count = numbered_ < 16 ? 8 : 16;
    Ink ink{count == 8 ? weight(cell.colour) : Ink::plain, cell.background % count,
            cell.colour % count};
    if (cell.background == SPN_DARK_GREY) ink.background = numbered_ > 16 ? middle_grey : SPN_BLUE;
    if (cell.colour == SPN_DARK_GREY) {
      ink.colour = numbered_ > 16 ? middle_grey : SPN_GREY;
      ink.style = numbered_ > 16 ? Ink::plain : Ink::dim;
    }
    if (ink.colour == ink.background)
      ink.colour = ink.background % 8 == SPN_GREY ? SPN_BLACK : SPN_GREY;
    return ink;
  }

  Ink tinted(const Cell& cell, const Tint& tint) const {
    const Rgb background = background_of(cell, tint);
    Ink ink{.background = number_of(background, false),
            .colour = number_of(colour_of(cell, tint), true)};
    if (ink.colour == ink.background) {
      const bool is_light = greyed(background).red > 128;
      const bool is_texture = cell.flags & SPN_CELL_TINTED;
      ink.colour = number_of(mixed(background, rgb(is_light ? 0 : 0xffffff), is_texture ? 20 : 70));
    }
    return ink;
  }

  int32_t number_of(Rgb colour, bool is_glyph = false) const {
    return mode_ == SPN_COLOURS_TRUE ? Ink::exact + hex_of(colour)
                                     : nearest_of_256(colour, is_glyph);
  }

  ColourMode mode_;
  int32_t numbered_;
};

}  // namespace spn::painting
