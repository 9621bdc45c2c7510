// Coloured light and shadow on whatever is in sight. In sixteen colours it does nothing.
#include <spinneret/brightness.hpp>

#include "light_map.hpp"

namespace spn::light {

class Lighting : public Context {
 public:
  explicit Lighting(const Context& context) : Context(context) {}

  static void declare(Declarations& declare) {
    declare_overlay(declare, {.id = "light",
                              .title = "Light and shadow",
                              .order = 35,
                              .paint_air = slot<&Lighting::paint>,
                              .begin_frame = slot<&Lighting::begin_frame>,
                              .is_moving = slot<&Lighting::is_moving>});
  }

 private:
  static constexpr int32_t flicker_time = 125;  // Milliseconds.
  static constexpr int32_t wave_time = 250;
  // Of luminance. Any brighter, and a wall beside a fire would look like lava.
  static constexpr int32_t most_lit = brightness::danger_tile.least - 100;

  void begin_frame(const Tinting& tinting) { tinting_ = tinting; }
  bool is_moving() const { return is_moving_; }

  void paint(const Easel& easel) {
    is_moving_ = false;
    if (tinting_.tints == nullptr) return;
    const View& view = *easel.view;
    ambient_ = &sources_.ambient(view);
    is_calm_ = easel.calm;
    time_ = is_calm_ ? 0 : tinting_.motion + easel.now;
    map_.darken(easel);
    add_figures(view);
    add_terrain(view);
    if (!is_calm_) add_sparks(easel);
    const Rgb sky = parse_rgb(text(ambient_->tint)).value_or(standard_rgb(SPN_WHITE));
    map_.box().each([&](Point tile) {
      if (Cell* cell = seen_cell_at(easel, tile))
        light_up(view, tile, sky, *cell, *tint_beside(*cell, easel, tinting_));
    });
  }

  void add(const Lamp& lamp, Point at) {
    if (lamp.light == nullptr || lamp.light->radius == 0) return;
    const int32_t flicker = is_calm_ ? 0 : lamp.light->flicker;
    const auto dip = static_cast<int32_t>(hash_of(at + Point{time_ / flicker_time, 0}) % 4);
    const int32_t strength = lamp.light->strength * ambient_->lights / 100;
    const int32_t now = strength - strength * flicker * dip / 300;
    if (map_.add(at, lamp.colour, lamp.light->radius, now) && flicker > 0) is_moving_ = true;
  }

  void add_figures(const View& view) {
    add(sources_.of_a_hero(), view.at);
    for (const Sighting& sighting : view.sightings) {
      if (sighting.flags & SPN_SIGHTING_REMEMBERED) continue;
      add(sources_.of(sighting.noun.look), sighting.at);
      add(sources_.of(sighting.status), sighting.at);
    }
    for (const Mark& mark : view.marks) add(sources_.of(mark.look), mark.at);
  }

  // As it is remembered, so that a brazier's light does not go out when a pillar hides it.
  void add_terrain(const View& view) {
    const Box inland = whole(view).grown(-1);
    map_.box().grown(Light::farthest).within(inland).each([&](Point tile) {
      const Row* terrain = view.terrain + index_of(view, tile);
      if (*terrain == no_row) return;
      // The shore of a lake of lava gives all the light that the lake would.
      const bool is_offshore = terrain[-1] == *terrain && terrain[1] == *terrain &&
                               terrain[-view.width] == *terrain && terrain[view.width] == *terrain;
      if (!is_offshore) add(sources_.of(*terrain), tile);
    });
  }

  void add_sparks(const Easel& easel) {
    map_.box().each([&](Point tile) {
      const Cell* cell = seen_cell_at(easel, tile);
      if (cell == nullptr || !(cell->flags & SPN_CELL_SHINES)) return;
      const Tint& tint = *tint_beside(*cell, easel, tinting_);
      const bool is_washed = cell->background != SPN_BLACK;
      add(sources_.of_a_spark(is_washed ? background_of(*cell, tint) : colour_of(*cell, tint)),
          tile);
    });
  }

  // In percent: crests that roll across the map, each tile a little out of step with the next.
  int32_t wave_at(const View& view, Point tile) {
    const Light* light = sources_.of(view.terrain[index_of(view, tile)]).light;
    if (light == nullptr || light->ripple == 0) return 0;
    is_moving_ |= !is_calm_;
    constexpr std::array swell{0, 0, 0, 0, 1, 2, 2, 1};
    const auto phase = static_cast<uint32_t>(time_ / wave_time + tile.x / 2 + 3 * tile.y);
    return light->ripple * swell[(phase + hash_of(tile) % 3) % swell.size()] / 2;
  }

  // Dangers, creatures and stairs are never dimmed or coloured.
  void light_up(const View& view, Point tile, Rgb sky, Cell& cell, Tint& tint) {
    const bool is_ablaze = (cell.flags & SPN_CELL_SHINES) && cell.background != SPN_BLACK;
    if (is_ablaze || (cell.flags & SPN_CELL_BOLD)) return;
    const int32_t wave = wave_at(view, tile);
    const Rgb glyph = colour_of(cell, tint);
    const Rgb ground = background_of(cell, tint);
    if (cell.flags & SPN_CELL_STANDS_OUT)
      return set_tint(cell, tint, glyph, mixed(ground, glyph, wave));
    const int32_t level = ambient_->level + wave;
    const LightMap::Amount light = map_.at(tile);
    // Some of the light is added outright, or a red one would not show on green.
    const auto lit = [&](Rgb own) {
      const auto channel = [&](int32_t base, int32_t ambient, int32_t more) {
        return base * (level * ambient / 255 + more) / 100 + more * 2 / 5;
      };
      return no_brighter_than(
          std::max(luminance(own), most_lit),
          rgb(channel(own.red, sky.red, light[0]), channel(own.green, sky.green, light[1]),
              channel(own.blue, sky.blue, light[2])));
    };
    // Only the tile is lit. A glyph reads as well in its own colour, which need not be sent again.
    set_tint(cell, tint, is_shade(cell.glyph) ? lit(glyph) : glyph,
             brightness::tile.fit(lit(ground)));
  }

  Sources& sources_ = part<Sources>();
  LightMap map_;
  Tinting tinting_{};
  const Ambient* ambient_ = nullptr;
  int32_t time_ = 0;
  bool is_calm_ = false, is_moving_ = false;
};

SPN_EXPORT =
    plugin<Sources, Lighting>({.id = "light",
                               .version = "1.0.0",
                               .summary = "Coloured light and shadow; flames and water move",
                               .role = SPN_ROLE_COSMETIC,
                               .needs = "ui"});

}  // namespace spn::light
