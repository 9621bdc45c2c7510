#include "ledger.hpp"
#include "portrait.hpp"
#include "raise_verb.hpp"
#include "trait_hooks.hpp"

namespace spn {

void describe(Fields<Qualities>& field) {
  field(&Qualities::stats, "stats", "A creature's own values; elsewhere, what it adds to them")
      .keyed();
  field(&Qualities::traits, "traits", "The traits it has, or grants").of("traits");
}

void describe(Fields<Grantor>& field) {
  field(&Grantor::row, "row");
  field(&Grantor::entity, "entity");
}

void describe(Fields<Modifier>& field) {
  field(&Modifier::quality, "quality").required();
  field(&Modifier::amount, "amount");
  field(&Modifier::grantor, "grantor");
}

}  // namespace spn

namespace spn::stats {

struct Contract {
  static void declare(Declarations& declare) {
    declare.table("stats", "Numbers that every creature has");
    declare.table("traits", "What a creature is or is not");
    declare.facet<Stat>("stats", SPN_ALWAYS);
    declare.facet<Qualities>("*");
    declare.component<Modifiers>();
    declare.service(spn_stats{.value = slot<&Ledger::value>,
                              .value_as = slot<&Ledger::value_as>,
                              .has = slot<&Ledger::has>,
                              .traits = slot<&Ledger::traits>,
                              .modify = slot<&Ledger::modify>,
                              .grant = slot<&Ledger::grant>,
                              .revoke = slot<&Ledger::revoke>,
                              .revision = slot<&Ledger::revision>});
  }
};

SPN_EXPORT = plugin<Ledger, Portrait, TraitHooks, RaiseVerb, Contract>(
    {.id = "stats", .version = "1.0.0", .summary = "Stats, traits and what modifies them"});

}  // namespace spn::stats
