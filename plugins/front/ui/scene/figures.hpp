// Creatures, things and marks, each drawn so that it can be read on whatever is under it.
#pragma once

#include <spinneret/brightness.hpp>

#include "scene/paints.hpp"
#include "terrain_kind.hpp"

namespace spn::ui {

class Figures : public Context {
 public:
  explicit Figures(const Context& context) : Context(context) {}

  // As it looks wherever it is shown, on the colour of its status.
  Cell figure(const Sighting& sighting) {
    Cell made = lexicon_.glyph(sighting.noun.look);
    if (made.glyph == ' ') made = cell('?', '?', theme::strong);
    if (!is_in_sight(sighting)) return coloured(made, darker(made.colour));
    if (sighting.flags & SPN_SIGHTING_HAZARD) made.flags |= SPN_CELL_STANDS_OUT;
    if (made.background == SPN_BLACK)
      made = coloured(made, painting::figure_colour(static_cast<Colour>(made.colour)));
    if (sighting.layer == SPN_LAYER_CREATURE) made.flags |= SPN_CELL_BOLD;
    if (sighting.status) return backed(made, darker(lexicon_.look(sighting.status).colour));
    if (sighting.noun.flags & SPN_NOUN_ELITE) return backed(made, SPN_MAGENTA);
    const bool fellow =
        made.glyph == '@' && !is_hero(sighting) && table_of(sighting.noun.look) == "classes";
    return fellow ? backed(made, SPN_GREEN) : made;
  }

  void draw_sighting(const Sighting& sighting, Cell& cell, Tint& tint) {
    const Cell under = cell;
    const Rgb ground = background_of(under, tint);
    cell = figure(sighting);
    const bool clashes = under.background >= SPN_GREY || cell.colour % 8 == under.background;
    if (cell.background == SPN_BLACK && !clashes) cell.background = under.background;
    if (under.flags & SPN_CELL_TINTED) tint_on(ground, sighting, cell, tint);
  }

  // After the overlays: light may have fallen on its tile, but the figure is as legible as ever.
  void restore(const Sighting& sighting, Cell& cell, Tint& tint) {
    const Cell own = figure(sighting);
    const bool is_covered = cell.glyph != own.glyph || cell.colour != own.colour ||
                            (cell.flags & SPN_CELL_SHINES) ||
                            tint.for_background != cell.background;
    if (!is_covered) tint_on(background_of(cell, tint), sighting, cell, tint);
  }

  // A creature shows through, so that the player can tell who is standing in it.
  void draw_mark(const Mark& mark, bool is_occupied, Cell& cell, Tint& tint) {
    const Look& look = lexicon_.look(mark.look);
    const Cell under = cell;
    const Colour wash = look.background != SPN_BLACK ? look.background : darker(look.colour);
    const bool only_washes = look.glyph.size == 0 || is_occupied;
    if (only_washes) {
      cell = backed(under, wash);
    } else {
      cell = mark.dangerous ? backed(lexicon_.glyph(mark.look), wash) : lexicon_.glyph(mark.look);
    }
    if (!(under.flags & SPN_CELL_TINTED)) return;
    const Rgb colour = paints_.colour(mark.look);
    const Rgb tile = paints_.tile(mark.look).value_or(standard_rgb(wash));
    if (mark.dangerous) {
      const Rgb glyph = only_washes ? standard_rgb(SPN_WHITE) : no_darker_than(8000, colour);
      return set_tint(cell, tint, glyph, brightness::danger_tile.fit(tile));
    }
    const Rgb washed = mixed(background_of(under, tint), tile, 80);
    set_tint(cell, tint, only_washes ? colour_of(under, tint) : brightness::creature.fit(colour),
             (is_occupied ? brightness::tile_under_figure : marked_tile).fit(washed));
  }

  // Of its glyph, wherever it is shown.
  Rgb colour(const Sighting& sighting) const {
    const Rgb own = paints_.colour(sighting.noun.look);
    if (is_hero(sighting)) return standard_rgb(SPN_WHITE);
    if (!is_in_sight(sighting)) return brightness::remembered_landmark.fit(own);
    const bool is_threat =
        sighting.layer == SPN_LAYER_CREATURE || (sighting.flags & SPN_SIGHTING_HAZARD);
    return (is_threat ? brightness::creature : brightness::thing).fit(own);
  }

  void tint_on(Rgb ground, const Sighting& sighting, Cell& cell, Tint& tint) {
    Rgb tile = paints_.tile(sighting.noun.look).value_or(ground);
    const Cell own = figure(sighting);
    if (!is_in_sight(sighting)) {
      tile = ground;
    } else if (sighting.status) {
      tile = paints_.colour(sighting.status);
    } else if (own.background != lexicon_.look(sighting.noun.look).background) {
      tile = standard_rgb(own.background);
    } else if (sighting.flags & SPN_SIGHTING_HAZARD) {
      tile = paints_.tile(sighting.noun.look).value_or(standard_rgb(SPN_RED));
    }
    set_tint(cell, tint, colour(sighting), brightness::tile_under_figure.fit(tile));
  }

 private:
  static constexpr brightness::Band marked_tile{0, 900};

  Lexicon& lexicon_ = part<Lexicon>();
  const Paints& paints_ = part<Paints>();
};

}  // namespace spn::ui
