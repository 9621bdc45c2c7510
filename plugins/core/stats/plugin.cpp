#include <spinneret/grid.hpp>
#include <spinneret/views.hpp>

#include "ledger.hpp"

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

class Portrait : public Rules {
 public:
  explicit Portrait(const Context& context) : Rules(context) {
    on<&Portrait::list_qualities>("list stats and traits", SPN_PRIORITY_REACT);
  }

 private:
  void list_qualities(const OnDescribe& about) {
    if (!creatures_.has(about.subject)) return;
    for (const Row stat : rows("stats")) {
      const int32_t value = ledger_.value(about.subject, stat);
      if (stats_[stat].line && value != stats_[stat].base) {
        views_.show_line({.message = stats_[stat].line, .subject = {stat, 1}, .amount = value});
      }
    }
    for (const Row trait : ledger_.traits(about.subject)) {
      if (looks_.find(trait) != nullptr)
        views_.show_line({.message = trait_line_, .subject = {trait, 1}});
    }
  }

  Ledger& ledger_ = part<Ledger>();
  Components<Creature> creatures_{*this};
  Facet<Stat> stats_{*this};
  Facet<Look> looks_{*this};
  Views views_{*this};
  Row trait_line_ = message("trait_line");
};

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

SPN_EXPORT = plugin<Ledger, Portrait, Contract>(
    {.id = "stats", .version = "1.0.0", .summary = "Stats, traits and what modifies them"});

}  // namespace spn::stats
