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

class Verbs : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare_verb<&Verbs::lay, &Verbs::preview>(declare, "field", "Fills the tile with fire or gas");
    declare_verb<&Verbs::clear>(declare, "clear_field", "Ends the fire or gas on the tile");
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

  void react(const OnElement& touched) {
    reactions_.run(tiles_.field_at(touched.cast.map, touched.cast.at), nobody, touched);
  }

  LiveTiles& tiles_ = part<LiveTiles>();
  Spreading& spreading_ = part<Spreading>();
  Forecasts& forecasts_ = part<Forecasts>();
  ElementReactions reactions_{*this};
  Facet<FieldRules> rules_{*this};
  Event<OnElement> touching_{*this};
  Grid grid_{*this};
  Dice dice_{*this, "strength"};
};

}  // namespace spn::fields
