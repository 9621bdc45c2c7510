// What height and the sky do to the look of the ground. The light is from the north-west.
#pragma once

#include "words/lexicon.hpp"

namespace spn::ui {

class Relief {
 public:
  Relief(const View& view, const Lexicon& lexicon)
      : view_(view),
        sky_(view.sky ? darker(lexicon.look(view.sky).colour) : theme::faint),
        weather_(lexicon.look(view.sky).background) {}

  // Of a known tile, whose terrain looks like `ground`.
  Cell shade(Cell ground, size_t tile) const {
    const uint32_t flags = view_.tiles[tile];
    const bool bare = !(flags & features) && ground.background == SPN_BLACK;
    const int32_t light = bare ? light_on(tile) : 0;
    if (bare && ground.glyph == U'·' && is_ledge(tile)) ground.glyph = '_';
    if (view_.seen[tile] == 0) return remembered(ground, flags, light);
    if (bare && weather_ != SPN_BLACK) ground = coloured(ground, weather_);
    if (light > 0) return coloured(ground, brighter(ground.colour));
    return light < 0 && ground.colour > SPN_DARK_GREY ? coloured(ground, darker(ground.colour))
                                                      : ground;
  }

 private:
  static constexpr uint32_t landmarks = SPN_TILE_FIXTURE | SPN_TILE_HAZARD;
  static constexpr uint32_t features = landmarks | SPN_TILE_SOLID | SPN_TILE_OPAQUE | SPN_TILE_EDGE;
  static constexpr int32_t levels_to_a_ledge = 4;

  static constexpr Colour brighter(int colour) {
    return colour == SPN_DARK_GREY ? SPN_GREY : static_cast<Colour>(colour % 8 + 8);
  }

  // Above zero on a slope that faces the light, and below on one that faces away.
  int32_t light_on(size_t tile) const {
    if (view_.heights == nullptr) return 0;
    const auto slant = static_cast<size_t>(view_.width) + 1;
    return view_.heights[tile + slant] - view_.heights[tile - slant];
  }

  bool is_ledge(size_t tile) const {
    return view_.heights != nullptr &&
           view_.heights[tile] / levels_to_a_ledge !=
               view_.heights[tile + static_cast<size_t>(view_.width)] / levels_to_a_ledge;
  }

  // Stairs and dangers keep some of their colour, to be found again. What stands up catches the
  // colour of the sky, and in foul weather so does all the rest.
  Cell remembered(Cell ground, uint32_t flags, int32_t light) const {
    const int own = ground.colour == SPN_BLACK ? ground.background : ground.colour;
    ground.background = SPN_BLACK;
    if (flags & landmarks) return coloured(ground, darker(own));
    const bool tinted = weather_ != SPN_BLACK || light > 0 || (flags & SPN_TILE_SOLID);
    return coloured(ground, tinted ? sky_ : theme::faint);
  }

  const View& view_;
  Colour sky_;
  Colour weather_;
};

}  // namespace spn::ui
