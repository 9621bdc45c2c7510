// The last touch to a frame, for eyes and fonts that need one.
#pragma once

#include "drawing/canvas.hpp"

namespace spn::ui {

struct Palette {
  struct Swap {
    Colour from = SPN_BLACK, to = SPN_BLACK;

    static void describe(Fields<Swap>& field) {
      field(&Swap::from, "from").of(SPN_COLOUR_NAMES);
      field(&Swap::to, "to").of(SPN_COLOUR_NAMES);
    }
  };

  List<Swap> shows;
  bool monochrome = false;

  static constexpr auto type_name = "palette";
  static void describe(Fields<Palette>& field) {
    field(&Palette::shows, "shows", "The colour that takes the place of each").keyed();
    field(&Palette::monochrome, "monochrome", "Greys only, with what stands out reversed");
  }
};

// By colour, the one that is shown in its place.
using Swaps = std::array<uint8_t, SPN_WHITE + 1>;

// An exact colour is a grey, plus some of a primary, plus some of a secondary. Those two are
// swapped as the sixteen are, whose numbers are bits for red, green and blue. Its luminance is
// kept, and so is every contrast.
inline Rgb with_hues_swapped(Rgb colour, const Swaps& shown) {
  std::array<std::pair<int32_t, int32_t>, 3> channels{
      {{colour.red, SPN_RED}, {colour.green, SPN_GREEN}, {colour.blue, SPN_BLUE}}};
  std::sort(channels.begin(), channels.end());
  const auto [least, middle, most] = channels;
  const auto swapped = [&shown](int32_t hue) { return shown[static_cast<size_t>(hue)] % 8; };
  const auto level = [&, least = least, middle = middle, most = most](int32_t bit) {
    return least.first + (swapped(most.second) & bit ? most.first - middle.first : 0) +
           (swapped(most.second | middle.second) & bit ? middle.first - least.first : 0);
  };
  const Rgb made = rgb(level(SPN_RED), level(SPN_GREEN), level(SPN_BLUE));
  if (made == colour) return colour;
  return no_darker_than(luminance(colour), no_brighter_than(luminance(colour), made));
}

inline void recolour(Canvas& canvas, const Palette& palette) {
  if (palette.shows.size == 0 && !palette.monochrome) return;
  Swaps shown{};
  for (size_t colour = 0; colour < shown.size(); ++colour) {
    const bool greyed = palette.monochrome && colour != SPN_DARK_GREY;
    const Colour grey = colour > SPN_DARK_GREY ? SPN_WHITE : SPN_GREY;
    shown[colour] = static_cast<uint8_t>(greyed ? grey : static_cast<Colour>(colour));
  }
  for (const Palette::Swap& swap : palette.shows) shown[swap.from] = static_cast<uint8_t>(swap.to);
  for (size_t index = 0; index < tile_count(canvas.area()); ++index) {
    const Point at = point_of(canvas.area(), index);
    Cell& one = canvas[at];
    const Cell before = one;
    const bool reversed = palette.monochrome && (one.flags & SPN_CELL_STANDS_OUT);
    one.colour = reversed ? uint8_t{SPN_BLACK} : shown[one.colour % shown.size()];
    one.background = shown[one.background % shown.size()];
    if (palette.monochrome) one.background = reversed ? SPN_GREY : SPN_BLACK;
    if (!(one.flags & SPN_CELL_TINTED)) continue;
    Tint& tint = canvas.tint(at);
    set_tint(one, tint, with_hues_swapped(colour_of(before, tint), shown),
             with_hues_swapped(background_of(before, tint), shown));
  }
}

// A row of table "colour_modes".
struct ColourChoice {
  ColourMode mode = SPN_COLOURS_AUTO;

  static constexpr auto type_name = "colour_mode";
  static void describe(Fields<ColourChoice>& field) {
    field(&ColourChoice::mode, "mode", "What the display is asked for").of(SPN_COLOUR_MODE_NAMES);
  }
};

// To lie behind a panel.
inline void fade(Canvas& canvas, Rect box) {
  for (size_t index = 0; index < tile_count(box); ++index) {
    const Point at = box.corner() + point_of(box, index);
    const Cell before = canvas[at];
    canvas[at] = {before.glyph, before.ascii, theme::faint, SPN_BLACK};
    if (!(before.flags & SPN_CELL_TINTED)) continue;
    const auto faded = [](Rgb colour) { return mixed(colour, standard_rgb(SPN_BLACK), 60); };
    Tint& tint = canvas.tint(at);
    set_tint(canvas[at], tint, faded(colour_of(before, tint)), faded(background_of(before, tint)));
  }
  canvas.set_moving(false);
}

inline void keep_to_ascii(Canvas& canvas) {
  canvas.each(canvas.area(), [](Cell& one) {
    if (one.glyph >= 0x80) one.glyph = one.ascii;
    one.flags &= static_cast<uint8_t>(~SPN_CELL_CONTINUES);
  });
}

}  // namespace spn::ui
