// The data of hooks: what a row says, and what an entity keeps.
#pragma once

#include <spinneret/effects.hpp>

namespace spn::effects {

struct Hook {
  Row moment = no_row;
  EffectList then{};

  static void describe(Fields<Hook>& field) {
    field(&Hook::moment, "moment").of("moments");
    field(&Hook::then, "then").of(SPN_VERBS);
  }
};

// A facet of any row.
struct Hooked {
  List<Hook> hooks;
  Row fired = no_row;
  bool quiet = false;
  bool works_carried = false;
  bool for_every_hero = false;

  // Null if it has none.
  const EffectList* at(Row moment) const {
    for (const Hook& hook : hooks) {
      if (hook.moment == moment) return &hook.then;
    }
    return nullptr;
  }

  static constexpr auto type_name = "hooked";
  static void describe(Fields<Hooked>& field) {
    field(&Hooked::hooks, "hooks", "What it does at each moment of whoever bears it").keyed();
    field(&Hooked::fired, "fired", "Told as a hook takes effect, with the owner as its subject")
        .of("messages");
    field(&Hooked::quiet, "quiet", "Its hooks take effect without a word");
    field(&Hooked::works_carried, "works_carried", "An item's hooks run though it is not worn");
    field(&Hooked::for_every_hero, "for_every_hero", "A trait's hooks run for heroes who lack it");
  }
};

// A component of a creature or an item.
struct Attached {
  List<Row> rows;  // Oldest first; never empty.

  static constexpr auto type_name = "attached";
  static void describe(Fields<Attached>& field) { field(&Attached::rows, "rows").required(); }
};

}  // namespace spn::effects
