// The verbs that lay and clear fields, and what elements do to a field that is there.
#pragma once

#include "forecasts.hpp"

namespace spn::fields {

struct LayField {
  Row field = no_row;
  Roll strength{};
  int32_t per_charge = 0;

  static void describe(Fields<LayField>& field) {
    field(&LayField::field, "field", "What fills the tile, if it is stronger than what is there")
        .of("fields")
        .required();
    field(&LayField::strength, "strength", "In place of the field's own");
    field(&LayField::per_charge, "per_charge", "Strength added for each charge spent")
        .range(0, 100);
  }
};

struct SeekFuel {
  Row element = no_row;
  Row message = no_row;

  static void describe(Fields<SeekFuel>& field) {
    field(&SeekFuel::element, "element", "What is to touch the tile").of("elements").required();
    field(&SeekFuel::message, "message", "The warning").of("messages").required();
  }
};

class Verbs : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare_verb<&Verbs::lay, &Verbs::preview>(declare, "field", "Fills the tile with fire or gas");
    declare_verb<&Verbs::clear>(declare, "clear_field", "Ends the fire or gas on the tile");
    declare_verb<&Verbs::seek_fuel, &Verbs::preview_fuel>(
        declare, "seek_fuel", "Warns, in aiming too, if nothing on the tile would catch or react");
  }

  explicit Verbs(const Context& context) : Rules(context) {
    on<&Verbs::react>("let a field react to an element");
  }

 private:
  Roll strength_of(const LayField& order) const {
    return highest(order.strength) > 0 ? order.strength : rules_[order.field].strength;
  }

  void lay(const LayField& order, const Cast& cast) {
    if (tile_is(grid_.plan(cast.map), cast.at, SPN_TILE_EDGE)) return;
    const FieldRules& rules = rules_[order.field];
    if (rules.element) touching_.emit({cast, rules.element});
    const int32_t strength = dice_.roll(strength_of(order)) + order.per_charge * cast.charges;
    spreading_.lay(cast.map, {cast.at, order.field, strength, rules.reach, cast.source.actor});
  }

  void preview(const LayField& order, const Forecast& forecast) {
    forecasts_.show_cloud(order.field, highest(strength_of(order)), forecast);
    if (const Row element = rules_[order.field].element) forecasts_.note_aim({forecast, element});
  }

  void clear(const Plain& /*order*/, const Cast& cast) {
    if (contains(grid_.plan(cast.map), cast.at)) tiles_.clear(cast.map, cast.at);
  }

  void seek_fuel(const SeekFuel& order, const Cast& cast) {
    if (!may_react({cast.map, cast.at}, order.element))
      views_.tell({.message = order.message, .subject = cast.source.actor});
  }

  void preview_fuel(const SeekFuel& order, const Forecast& forecast) {
    if (!may_react({positions_[forecast.hero].map, forecast.at}, order.element))
      views_.warn(order.message);
  }

  // As far as can be seen.
  bool may_react(Position place, Row element) {
    const Plan& plan = grid_.plan(place.map);
    if (tile_is(plan, place.at, SPN_TILE_EDGE)) return false;
    const auto reacts = [&](Entity thing) {
      return !hidden_.has(thing) && reactions_.has(kind_of(thing));
    };
    return burning_.kindling_at(plan, place.map, place.at, element, Burning::unhidden).burns ||
           reactions_.has(terrain_at(maps_[place.map], place.at)) ||
           reactions_.has(tiles_.field_at(place.map, place.at)) ||
           std::ranges::any_of(grid_.things_at(place.map, place.at), reacts);
  }

  void react(const OnElement& touched) {
    reactions_.run(tiles_.field_at(touched.cast.map, touched.cast.at), nobody, touched);
  }

  LiveTiles& tiles_ = part<LiveTiles>();
  Spreading& spreading_ = part<Spreading>();
  Forecasts& forecasts_ = part<Forecasts>();
  Burning& burning_ = part<Burning>();
  Components<Hidden> hidden_{*this};
  Components<Map> maps_{*this};
  Components<Position> positions_{*this};
  ElementReactions reactions_{*this};
  Facet<FieldRules> rules_{*this};
  Event<OnElement> touching_{*this};
  Grid grid_{*this};
  Views views_{*this};
  Dice dice_{*this, "strength"};
};

}  // namespace spn::fields
