// What the JSON says of perks, and what a hero has been offered.
#pragma once

#include <spinneret/rules.hpp>

namespace spn::perks {

// The facet of table "perks". What a perk does is in its stats, traits, abilities and hooks.
struct Perk {
  List<Row> themes;
  List<Row> classes;
  List<Row> after;
  int32_t from_level = 1;

  static constexpr auto type_name = "perk";
  static void describe(Fields<Perk>& field) {
    field(&Perk::themes, "themes",
          "It feeds on others of these, and is offered more to their owner")
        .of("perk_themes");
    field(&Perk::classes, "for_classes", "Only these are offered it; with none, all are")
        .of("classes");
    field(&Perk::after, "after_perks", "It is offered only to a hero who has one of these")
        .of("perks");
    field(&Perk::from_level, "from_level", "It is not offered sooner").range(1, 1000);
  }
};

// The one row of table "perk_rules".
struct Tuning {
  int32_t every = 2;

  static constexpr auto type_name = "tuning";
  static void describe(Fields<Tuning>& field) {
    field(&Tuning::every, "every", "A perk comes with each level that this divides").range(1, 1000);
  }
};

// A component of heroes. The perks that one has taken are rows attached to it.
struct Choices {
  int32_t dealt = 0;  // How many offers it has had.
  List<Row> offer;    // The one that is open.

  static constexpr auto type_name = "choices";
  static void describe(Fields<Choices>& field) {
    field(&Choices::dealt, "dealt").range(0, 1'000'000);
    field(&Choices::offer, "offer").of("perks").required();
  }
};

inline bool share_a_theme(const Perk& one, const Perk& other) {
  return std::any_of(begin(one.themes), end(one.themes),
                     [&](Row theme) { return holds(other.themes, theme); });
}

}  // namespace spn::perks
