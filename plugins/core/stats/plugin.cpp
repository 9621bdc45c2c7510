#include "raise_verb.hpp"
#include "stat_lines.hpp"
#include "stat_values.hpp"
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
    declare.service(spn_stats{.value = slot<&StatValues::value>,
                              .value_as = slot<&StatValues::value_as>,
                              .has = slot<&StatValues::has>,
                              .traits = slot<&StatValues::traits>,
                              .modify = slot<&StatValues::modify>,
                              .grant = slot<&StatValues::grant>,
                              .revoke = slot<&StatValues::revoke>,
                              .revision = slot<&StatValues::revision>});
  }
};

SPN_EXPORT = plugin<StatValues, StatLines, TraitHooks, RaiseVerb, Contract>(
    {.id = "stats", .version = "1.0.0", .summary = "Stats, traits and what modifies them"});

}  // namespace spn::stats
