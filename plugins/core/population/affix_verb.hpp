#pragma once

#include <spinneret/affixes.hpp>
#include <spinneret/effects.hpp>
#include <spinneret/items.hpp>

namespace spn::population {

struct SetAffix {
  Row affix = no_row;

  static void describe(Fields<SetAffix>& field) {
    field(&SetAffix::affix, "affix", "In place of any that it has; none takes that away")
        .of("affixes");
  }
};

class AffixVerb : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare_verb<&AffixVerb::set>(declare, "affix",
                                  "Gives an affix to the bearer if an item, or else to the target");
  }

  explicit AffixVerb(const Context& context) : Rules(context) {}

 private:
  void set(const SetAffix& order, const Cast& cast) const {
    affixes_.set(items_.has(cast.bearer) ? cast.bearer : cast.target, order.affix);
  }

  Components<Item> items_{*this};
  Affixes affixes_{*this};
};

}  // namespace spn::population
