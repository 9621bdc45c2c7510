// Gives items and monsters their affixes, and takes them away.
#pragma once

#include <spinneret/affixes.hpp>
#include <spinneret/effects.hpp>
#include <spinneret/hooks.hpp>
#include <spinneret/views.hpp>

#include "spawn_tables.hpp"

namespace spn {

inline void describe(Fields<Affixed>& field) {
  field(&Affixed::affix, "affix").of("affixes").required();
}

inline void describe(Fields<Affix>& field) {
  field(&Affix::before, "before", "Goes before its bearer's name, as in \"blazing rat\"");
  field(&Affix::after, "after", "Goes after it, as in \"spear of embers\"");
  field(&Affix::borne_by, "borne_by", "It is drawn for these items, and monsters with these traits")
      .of("categories,traits");
  field(&Affix::not_borne_by, "not_borne_by", "But never for these kinds, or with these traits")
      .of("items,monsters,traits");
  field(&Affix::worth, "worth", "Added to the merit of gear that bears it").range(-10'000, 10'000);
}

}  // namespace spn

namespace spn::population {

struct AffixOdds {
  int32_t percent = 0;

  static constexpr auto type_name = "affix_odds";
  static void describe(Fields<AffixOdds>& field) {
    field(&AffixOdds::percent, "affixed", "Percent found with an affix; a kind's own comes first")
        .range(0, 100);
  }
};

class Affixing : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.table("affixes",
                  "What an item or a monster may bear besides its kind: runes and marks");
    declare.facet<Affix>("affixes", SPN_ALWAYS);
    declare.facet<AffixOdds>("items,categories");
    declare.component<Affixed>();
    declare.service(spn_affixes{.set = slot<&Affixing::set>});
  }

  explicit Affixing(const Context& context) : Rules(context) {
    on<&Affixing::roll_for_item>("roll an item's affix", SPN_PRIORITY_PREPARE + 20);
    on<&Affixing::cancel>("cancel a monster's affix");
  }

  // One that suits it, if there is any at that depth. It keeps one that it has.
  void draw_for(Entity bearer, int32_t depth) const { draw_for(bearer, depth, dice_); }

 private:
  void set(Entity bearer, Row affix) {
    if (!exists(bearer)) return;
    if (const Row former = borne_.of(bearer)) {
      affixed_.remove(bearer);
      moments_.detach(bearer, former);
    }
    if (!affix) return;
    affixed_.add(bearer).affix = affix;
    moments_.attach(bearer, affix);
  }

  // What is made at no depth, such as a kit, is plain.
  void roll_for_item(const OnEntityCreated& created) const {
    if (created.level <= 0 || !items_.has(created.entity)) return;
    const AffixOdds* odds = odds_.find(created.kind);
    if (odds == nullptr) odds = odds_.find(item_service_.category(created.kind));
    const Dice dice(*this, created);
    if (odds != nullptr && dice.chance(odds->percent))
      draw_for(created.entity, created.level, dice);
  }

  void draw_for(Entity bearer, int32_t depth, const Dice& dice) const {
    if (affixed_.has(bearer) || uniques_.include(kind_of(bearer))) return;
    std::vector<Row> tickets;
    std::vector<int32_t> totals{0};
    for (const Row affix : rows("affixes")) {
      const Found* found = found_.find(affix);
      if (found == nullptr || depth < found->range.from || depth > found->range.to) continue;
      if (!suits(affixes_[affix], bearer)) continue;
      tickets.push_back(affix);
      totals.push_back(totals.back() + found->range.weight);
    }
    if (totals.back() == 0) return;
    const auto above = std::ranges::upper_bound(totals, dice.below(totals.back()));
    service_.set(bearer, tickets[static_cast<size_t>(above - totals.begin()) - 1]);
  }

  bool suits(const Affix& affix, Entity bearer) const {
    const Row kind = kind_of(bearer);
    const Item* item = items_.find(bearer);
    // A stack is appraised from the start, and has no room for differences between its members.
    if (item != nullptr && item->appraised) return false;
    const auto describes = [&](Row row) {
      if (row == kind) return true;
      if (item != nullptr) return row == item_service_.category(kind);
      return table_of(row) == "traits" && stats_.has(bearer, row);
    };
    return std::ranges::any_of(span(affix.borne_by), describes) &&
           std::ranges::none_of(span(affix.not_borne_by), describes);
  }

  void cancel(const OnCancelled& cancelled) const {
    const Row affix = borne_.of(cancelled.target);
    if (!affix) return;
    service_.set(cancelled.target, no_row);
    views_.tell({.message = stripped_, .subject = cancelled.target, .means = affix});
  }

  Facet<Affix> affixes_{*this};
  Facet<AffixOdds> odds_{*this};
  Facet<Found> found_{*this};
  Components<Affixed> affixed_{*this};
  Components<Item> items_{*this};
  BorneAffixes borne_{*this};
  Affixes service_{*this};
  Items item_service_{*this};
  Moments moments_{*this};
  Uniques uniques_{*this};
  Stats stats_{*this};
  Views views_{*this};
  Dice dice_{*this, "affixes"};
  Row stripped_ = message("affix_stripped");
};

}  // namespace spn::population
