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

inline void recolour(Canvas& canvas, const Palette& palette) {
  if (palette.shows.size == 0 && !palette.monochrome) return;
  std::array<uint8_t, SPN_WHITE + 1> shown{};
  for (size_t colour = 0; colour < shown.size(); ++colour) {
    const bool greyed = palette.monochrome && colour != SPN_DARK_GREY;
    const Colour grey = colour > SPN_DARK_GREY ? SPN_WHITE : SPN_GREY;
    shown[colour] = static_cast<uint8_t>(greyed ? grey : static_cast<Colour>(colour));
  }
  for (const Palette::Swap& swap : palette.shows) shown[swap.from] = static_cast<uint8_t>(swap.to);
  canvas.each(canvas.area(), [&](Cell& one) {
    const bool reversed = palette.monochrome && (one.flags & SPN_CELL_STANDS_OUT);
    one.colour = reversed ? uint8_t{SPN_BLACK} : shown[one.colour % shown.size()];
    one.background = shown[one.background % shown.size()];
    if (palette.monochrome) one.background = reversed ? SPN_GREY : SPN_BLACK;
  });
}

inline void keep_to_ascii(Canvas& canvas) {
  canvas.each(canvas.area(), [](Cell& one) {
    if (one.glyph >= 0x80) one.glyph = one.ascii;
    one.flags &= SPN_CELL_STANDS_OUT;
  });
}

}  // namespace spn::ui
