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

// It counts for no cell.
inline constexpr Tint no_tint{.for_colour = UINT8_MAX, .for_background = UINT8_MAX};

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

// Whether two colours are within 22 degrees of each other on the colour wheel.
constexpr bool share_a_hue(Rgb a, Rgb b) {
  const auto dot = [](Rgb one, Rgb other) -> int64_t {
    return 3 * (one.red * other.red + one.green * other.green + one.blue * other.blue) -
           (one.red + one.green + one.blue) * (other.red + other.green + other.blue);
  };
  return dot(a, b) > 0 && 100 * dot(a, b) * dot(a, b) >= 86 * dot(a, a) * dot(b, b);
}

// The cube is coarse, and a wrong hue looks worse than none, so most dark colours come out grey. A
// glyph `keeps_hue` harder: it is then what tells one kind of ground from another.
constexpr int32_t nearest_of_256(Rgb colour, bool keeps_hue) {
  const auto error = [=](Rgb other) {
    const int32_t in_light = greyed(colour).red - greyed(other).red;
    const int32_t in_chroma = chroma(colour) - chroma(other);
    const int32_t paleness = keeps_hue ? 20 : 2;
    return 4 * in_light * in_light + (in_chroma > 0 ? paleness : 1) * in_chroma * in_chroma;
  };
  int32_t best = first_grey + std::clamp((greyed(colour).red - 3) / 10, 0, 23);
  if (chroma(colour) < 20) return best;
  const auto below = [](int32_t level) { return std::clamp((level - 55) / 40, 0, 4); };
  const int32_t least =
      first_of_cube + 36 * below(colour.red) + 6 * below(colour.green) + below(colour.blue);
  for (const int32_t corner : {0, 1, 6, 7, 36, 37, 42, 43}) {
    const Rgb candidate = rgb_of(least + corner);
    if (share_a_hue(colour, candidate) && error(candidate) < error(rgb_of(best)))
      best = least + corner;
  }
  return best;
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
  static constexpr int32_t legible_on_black = 2000;  // Of luminance: a contrast of 4.5.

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
    Rgb background = background_of(cell, tint);
    // Light words on one of the darker sixteen, such as a selected row.
    if (!(cell.flags & SPN_CELL_TINTED) && cell.colour > SPN_DARK_GREY &&
        cell.background != SPN_BLACK && cell.background < SPN_GREY)
      background = scaled(background, 68);
    // Ground would come out in patches of grey and of far too strong a hue, some of it red.
    if (mode_ == SPN_COLOURS_256 && cell.background == SPN_BLACK &&
        !(cell.flags & SPN_CELL_STANDS_OUT))
      background = greyed(background);
    Rgb colour = colour_of(cell, tint);
    // Words in red or magenta, as the log has them once they are old.
    if (!(cell.flags & SPN_CELL_TINTED) && cell.background == SPN_BLACK && cell.colour < SPN_GREY)
      colour = no_darker_than(legible_on_black, colour);
    Ink ink{.background = number_of(background, false), .colour = number_of(colour, true)};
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
