// Tables "lights" and "ambient_lights": what gives light, and how much there is without it.
#pragma once

#include <spinneret/overlay.hpp>
#include <vector>

namespace spn::light {

struct Light {
  spn_row_list from{};
  Text tint{};
  int32_t radius = 3;
  int32_t strength = 50;
  int32_t flicker = 0;
  int32_t ripple = 0;

  static constexpr auto type_name = "light";
  static void describe(Fields<Light>& field) {
    field(&Light::from, "from", "The terrain, creatures, things, statuses or marks that give it");
    field(&Light::tint, "tint", "As #rrggbb. Otherwise the colour of whatever gives it");
    field(&Light::radius, "radius", "In tiles. With 0 it lights nothing, and may only ripple")
        .range(0, farthest);
    field(&Light::strength, "strength", "In percent, at its source").range(0, 200);
    field(&Light::flicker, "flicker", "The percent of its strength that comes and goes")
        .range(0, 100);
    field(&Light::ripple, "ripple", "The percent by which waves brighten its own tile")
        .range(0, 100);
  }

  static constexpr int32_t farthest = 12;
};

struct Ambient {
  spn_row_list under{};
  Text tint{};
  int32_t level = 100;
  int32_t lights = 100;

  static constexpr auto type_name = "ambient_light";
  static void describe(Fields<Ambient>& field) {
    field(&Ambient::under, "under", "The skies or the stages that have it");
    field(&Ambient::tint, "tint", "As #rrggbb. Otherwise white");
    field(&Ambient::level, "level", "The percent of its own brightness that ground has")
        .range(0, 200);
    field(&Ambient::lights, "lights", "The percent of their strength that lights have in it")
        .range(0, 200);
  }
};

// A light, as one row gives it.
struct Lamp {
  const Light* light = nullptr;  // Null if the row gives none.
  Rgb colour{};
};

class Sources : public Context {
 public:
  explicit Sources(const Context& context) : Context(context) {
    // The last loaded wins, so that a pack's own row does.
    for (const Row row : rows("lights")) {
      insist_on_rgb(*this, row, "tint", lights_[row].tint);
      for (const Row source : lights_[row].from) entry(source) = {lamp_of(lights_[row], source)};
    }
    for (const Row row : ambient_rows_) insist_on_rgb(*this, row, "tint", ambients_[row].tint);
  }

  static void declare(Declarations& declare) {
    declare.table("lights", "What gives light, and what ripples");
    declare.facet<Light>("lights", SPN_ALWAYS);
    declare.table("ambient_lights", "How light it is under a sky, or on a stage");
    declare.facet<Ambient>("ambient_lights", SPN_ALWAYS);
  }

  // Terrain that glows and has no row of its own gives the row "glow".
  Lamp of(Row source) {
    std::optional<Lamp>& known = entry(source);
    if (!known) {
      const Terrain* terrain = terrains_.find(source);
      const bool glows = terrain != nullptr && (terrain->flags & SPN_TILE_GLOWS);
      known = glows ? lamp_of(glow_, source) : Lamp{};
    }
    return *known;
  }

  Lamp of_a_hero() const { return hero_; }
  Lamp of_a_spark(Rgb colour) const { return {&spark_, brightest(colour)}; }

  const Ambient& ambient(const View& view) const {
    for (const Row place : {view.sky, view.stage}) {
      const auto last = std::find_if(ambient_rows_.rbegin(), ambient_rows_.rend(),
                                     [&](Row row) { return holds(ambients_[row].under, place); });
      if (last != ambient_rows_.rend()) return ambients_[*last];
    }
    return view.heights != nullptr ? open_air_ : underground_;
  }

 private:
  static Rgb brightest(Rgb colour) {
    return scaled(colour, 25'500 / std::max<int32_t>({colour.red, colour.green, colour.blue, 1}));
  }

  std::optional<Lamp>& entry(Row source) {
    if (source >= lamps_.size()) lamps_.resize(size_t{source} + 1);
    return lamps_[source];
  }

  Lamp lamp_of(const Light& light, Row source) const {
    const Look* look = looks_.find(source);
    Colour own = look != nullptr ? look->colour : SPN_WHITE;
    if (look != nullptr && look->background != SPN_BLACK) own = look->background;
    const Rgb usual = exact_colour(paints_.find(source), own).value_or(standard_rgb(own));
    return {&light, parse_rgb(text(light.tint)).value_or(brightest(usual))};
  }

  Facet<Light> lights_{*this};
  Facet<Ambient> ambients_{*this};
  Facet<Look> looks_{*this};
  Facet<Paint> paints_{*this};
  Facet<Terrain> terrains_{*this};
  std::span<const Row> ambient_rows_ = rows("ambient_lights");
  const Light& glow_ = lights_[row("lights", "glow")];
  const Light& spark_ = lights_[row("lights", "spark")];
  Lamp hero_ = lamp_of(lights_[row("lights", "hero")], no_row);
  const Ambient& open_air_ = ambients_[row("ambient_lights", "open_air")];
  const Ambient& underground_ = ambients_[row("ambient_lights", "underground")];
  std::vector<std::optional<Lamp>> lamps_;  // By row.
};

}  // namespace spn::light
