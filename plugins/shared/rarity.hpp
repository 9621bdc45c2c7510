// Rows of which a run has only one: artefacts and named monsters.
#pragma once

#include <spinneret/context.hpp>

namespace spn {

struct Rarity {
  bool unique = false;

  static constexpr auto type_name = "population:rarity";
  static void describe(Fields<Rarity>& field) {
    field(&Rarity::unique, "unique",
          "It is drawn at most once in a run, and never once it is made. It is given no affix");
  }
};

class Uniques {
 public:
  explicit Uniques(const Context& context) : rarities_(context) {}

  bool include(Row row) const {
    const Rarity* rarity = rarities_.find(row);
    return rarity != nullptr && rarity->unique;
  }

 private:
  Facet<Rarity> rarities_;
};

}  // namespace spn
