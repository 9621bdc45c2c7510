// Every way in which a terrain can look under the present sky, worked out when it is first drawn.
#pragma once

#include <memory>
#include <spinneret/brightness.hpp>

#include "scene/paints.hpp"
#include "terrain_kind.hpp"

namespace spn::ui {

// How squarely a tile faces the light, which is from the north-west: from 0 to `slopes - 1`.
inline constexpr size_t slopes = 7;
inline constexpr size_t level_slope = slopes / 2;
// Tiles of one terrain come in this many shades. Few, since each costs bytes whenever it is sent.
inline constexpr size_t grains = 3;

struct TerrainStyle {
  Cell seen, remembered;
  bool is_plain = false, is_wall = false;
  bool is_way = false;  // Stairs and the like: somewhere to go, on a background of its own.
  int32_t speckle = 100;
  std::array<std::array<Tint, grains>, slopes> seen_tints{};
  std::array<Tint, slopes> remembered_tints{};
};

class TerrainStyles : public Context {
 public:
  explicit TerrainStyles(const Context& context) : Context(context) {}

  // Before each frame.
  void look_at(const View& view, ColourMode mode) {
    const Setting setting{view.stage, view.sky, mode};
    if (std::exchange(setting_, setting) == setting) return;
    styles_.clear();
    cast_ = filtered(cast_of(view.stage), cast_of(view.sky));
    const Row source = view.sky ? view.sky : view.stage;
    haze_ = paints_.tile(source).value_or(mixed(rgb(0x101014), paints_.colour(source), 4));
    for (size_t shade = 0; shade < unknown_.size(); ++shade) {
      const Rgb tile = scaled(haze_, 52 + 16 * static_cast<int32_t>(shade));
      unknown_[shade] = {{}, brightness::unknown_tile.fit(tile), theme::body, SPN_BLACK};
    }
  }

  // `flags` are those of any tile that has it.
  const TerrainStyle& of(Row terrain, uint32_t flags) {
    if (terrain >= styles_.size()) styles_.resize(size_t{terrain} + 1);
    if (!styles_[terrain]) styles_[terrain] = std::make_unique<TerrainStyle>(make(terrain, flags));
    return *styles_[terrain];
  }

  const Tint& unknown(size_t slope) const { return unknown_[slope]; }

 private:
  struct Setting {
    Row stage = no_row, sky = no_row;
    ColourMode mode = SPN_COLOURS_AUTO;

    bool operator==(const Setting&) const = default;
  };

  // The colour of the light on a stage, or under a sky.
  Rgb cast_of(Row row) const {
    const Rgb white = standard_rgb(SPN_WHITE);
    if (paints_.find(row) != nullptr) return paints_.colour(row);
    return lexicon_.look(row).colour == SPN_GREY ? white : mixed(white, paints_.colour(row), 20);
  }

  TerrainStyle make(Row terrain, uint32_t flags) {
    if (const Terrain* own = terrains_.find(terrain)) flags = own->flags;
    const Look& look = lexicon_.look(terrain);
    TerrainStyle style{.seen = lexicon_.glyph(terrain),
                       .is_plain = painting::is_plain_ground(look, flags),
                       .is_wall = (flags & SPN_TILE_SOLID) && (flags & SPN_TILE_OPAQUE),
                       .is_way = (flags & SPN_TILE_FIXTURE) && !(flags & SPN_TILE_SOLID) &&
                                 look.background != SPN_BLACK && look.background != SPN_GREY};
    if (painting::is_danger(look, flags)) style.seen.flags |= SPN_CELL_STANDS_OUT;
    const Colour weather = lexicon_.look(setting_.sky).background;
    if (style.is_plain && !(flags & SPN_TILE_GLOWS)) {
      style.seen = coloured(style.seen,
                            painting::ground_colour(weather != SPN_BLACK ? weather : look.colour));
    } else if (look.colour == SPN_DARK_GREY && look.background == SPN_BLACK) {
      style.seen = coloured(style.seen, SPN_GREY);
    }
    // Stairs and dangers keep some of their colour, to be found again.
    const bool is_landmark =
        (style.seen.flags & SPN_CELL_STANDS_OUT) || ((flags & SPN_TILE_FIXTURE) && !style.is_plain);
    const Colour own = look.colour == SPN_BLACK ? look.background : look.colour;
    style.remembered = cell(style.seen.glyph, static_cast<char>(style.seen.ascii),
                            is_landmark ? darker(own) : theme::faint);
    if (style.is_way) {
      style.remembered = coloured(style.remembered, static_cast<Colour>(look.background | 8));
      style.remembered.flags |= SPN_CELL_BOLD;
      style.seen.flags |= SPN_CELL_BOLD;
    }
    if (shows_tints(setting_.mode)) add_tints(style, terrain, is_landmark);
    return style;
  }

  void add_tints(TerrainStyle& style, Row terrain, bool is_landmark) const {
    const Paint* paint = paints_.find(terrain);
    const bool is_block = is_shade(style.seen.glyph);
    const bool is_danger = style.seen.flags & SPN_CELL_STANDS_OUT;
    Rgb glyph = paints_.colour(terrain);
    Rgb tile = paints_.tile(terrain).value_or(mixed(rgb(0x18181c), glyph, is_block ? 35 : 16));
    if (paint == nullptr && (is_block || style.is_plain)) glyph = mixed(tile, glyph, 45);
    if (!is_danger && !style.is_way) {
      glyph = filtered(glyph, cast_);
      tile = filtered(tile, cast_);
    }
    // With 256 colours most tiles are grey, and only the glyphs can tell them apart. Grain
    // would come out as a chequer of unlike hues.
    if (paint != nullptr && setting_.mode == SPN_COLOURS_TRUE) style.speckle = paint->speckle;
    const int32_t own_grain = paint != nullptr ? paint->grain : usual_grain;
    const int32_t grain = setting_.mode == SPN_COLOURS_TRUE ? own_grain : 0;
    const bool is_free = is_danger || style.seen.background != SPN_BLACK;
    const brightness::Band bound =
        style.is_plain || is_block ? brightness::ground : brightness::feature;
    const brightness::Band glyphs = is_free ? brightness::Band{0, 8600} : bound;
    for (size_t slope = 0; slope < slopes; ++slope) {
      const int32_t light = is_danger ? 100 : 70 + 10 * static_cast<int32_t>(slope);
      for (size_t shade = 0; shade < grains; ++shade) {
        const Rgb varied = mixed(tile, glyph, grain * static_cast<int32_t>(shade) / 2);
        const Rgb under = scaled(varied, light);
        set_tint(style.seen, style.seen_tints[slope][shade],
                 glyphs.fit(is_block ? scaled(glyph, light) : glyph),
                 is_danger ? under : brightness::tile.fit(under));
      }
      remember(style, slope, {glyph, tile, is_block, is_landmark});
    }
  }

  struct Seen {
    Rgb glyph, tile;
    bool is_block, is_landmark;
  };

  // Grey, with only a trace of its own hue and the haze's. Slopes go in pairs, to save bytes.
  void remember(TerrainStyle& style, size_t slope, const Seen& seen) const {
    const auto faded = [this](Rgb colour) {
      if (setting_.mode != SPN_COLOURS_TRUE) return greyed(colour);
      return mixed(mixed(colour, greyed(colour), 62), scaled(haze_, 150), 20);
    };
    const int32_t light = slope > level_slope + 1 ? 100 : slope + 1 < level_slope ? 76 : 88;
    const brightness::Band tiles =
        seen.is_block ? brightness::remembered_wall : brightness::remembered_tile;
    Rgb tile = scaled(tiles.fit(scaled(faded(seen.tile), 72)), seen.is_block ? light + 12 : light);
    if (style.is_way) tile = brightness::remembered_wall.fit(seen.tile);
    Rgb glyph = brightness::remembered.fit(scaled(faded(seen.glyph), 62));
    if (seen.is_block) glyph = scaled(tile, 120);
    if (seen.is_landmark) {
      const bool is_dark = luminance(seen.glyph) < luminance(seen.tile);
      glyph = brightness::remembered_landmark.fit(
          is_dark ? seen.tile : mixed(seen.glyph, seen.tile, style.is_way ? 0 : 30));
    }
    if (style.is_way) glyph = no_darker_than(brightness::thing.most, glyph);
    set_tint(style.remembered, style.remembered_tints[slope], glyph, tile);
  }

  static constexpr int32_t usual_grain = 12;

  Lexicon& lexicon_ = part<Lexicon>();
  const Paints& paints_ = part<Paints>();
  Facet<Terrain> terrains_{*this};
  Setting setting_;
  Rgb cast_{}, haze_{};
  std::array<Tint, slopes> unknown_{};
  std::vector<std::unique_ptr<TerrainStyle>> styles_;  // By row.
};

}  // namespace spn::ui
