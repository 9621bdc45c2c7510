#pragma once

#include <spinneret/affixes.hpp>
#include <spinneret/views.hpp>

#include "item_facets.hpp"

namespace spn::items {

struct Disguise {
  Row category = no_row;

  static constexpr auto type_name = "disguise";
  static void describe(Fields<Disguise>& field) {
    field(&Disguise::category, "category", "Whose kinds it is dealt to")
        .of("categories")
        .required();
  }
};

struct DealtDisguise {
  Row kind = no_row;
  Row disguise = no_row;

  static void describe(Fields<DealtDisguise>& field) {
    field(&DealtDisguise::kind, "kind").of("items").required();
    field(&DealtDisguise::disguise, "disguise").required();
  }
};

// A component of the world.
struct DealtDisguises {
  List<DealtDisguise> dealt;

  static constexpr auto type_name = "masquerade";
  static void describe(Fields<DealtDisguises>& field) { field(&DealtDisguises::dealt, "dealt"); }
};

// A component of heroes.
struct Discoveries {
  List<Row> kinds;

  static constexpr auto type_name = "discoveries";
  static void describe(Fields<Discoveries>& field) {
    field(&Discoveries::kinds, "kinds").required();
  }
};

// How each kind looks in this run, and which of them each hero has seen through.
class Identification : public Rules {
 public:
  explicit Identification(const Context& context) : Rules(context) {
    on<&Identification::deal_if_needed>("deal disguises", SPN_PRIORITY_PREPARE);
    on<&Identification::list_discoveries>("list discoveries");
    for (const Row disguise : rows("disguises")) {
      const Row category = disguises_[disguise].category;
      if (!holds(disguised_, category)) disguised_.push_back(category);
    }
  }

  static void declare(Declarations& declare) {
    declare.table("disguises", "How items look until they are identified");
    declare.facet<Disguise>("disguises", SPN_ALWAYS);
    declare.component<DealtDisguises>();
    declare.component<Discoveries>();
  }

  bool knows(Entity hero, Row kind) const {
    if (!is_disguised(kind)) return true;
    const Discoveries* known = discoveries_.find(hero);
    return known != nullptr && holds(known->kinds, kind);
  }

  Row appearance(Entity hero, Row kind) const {
    if (knows(hero, kind)) return kind;
    const Row disguise = disguise_of(kind);
    return disguise ? disguise : kind;
  }

  size_t kinds_known(Entity hero) const {
    const Discoveries* known = discoveries_.find(hero);
    return known != nullptr ? known->kinds.size : 0;
  }

  // False if it was known.
  bool learn(Entity hero, Row kind) {
    if (knows(hero, kind) || !exists(hero)) return false;
    push(discoveries_.add(hero).kinds, kind);
    return true;
  }

  void learn_by_use(Entity hero, Row kind) {
    if (learn(hero, kind)) views_.tell({.message = proves_to_be_, .subject = hero, .means = kind});
  }

  // Its plus, charges, curse and affix, as using it shows them.
  void appraise_by_use(Entity hero, Entity item) {
    if (affixes_.is_hidden(item))
      views_.tell({.message = affix_learnt_, .subject = hero, .means = affixes_.of(item)});
    items_[item].appraised = true;
  }

  void identify(Entity hero, Entity item) {
    const bool is_news = !items_[item].appraised || !knows(hero, kind_of(item));
    items_[item].appraised = true;
    learn(hero, kind_of(item));
    if (is_news) views_.tell({.message = identified_, .subject = hero, .item = item});
  }

 private:
  bool is_disguised(Row kind) const {
    const ItemType* item_type = item_facets_.find(kind);
    return item_type != nullptr && !item_type->undisguised &&
           holds(disguised_, item_type->category);
  }

  // Every disguised kind, and the disguise of each that the hero has seen through.
  void list_discoveries(const OnDescribe& about) const {
    if (about.row != discoveries_page_) return;
    for (const Row category : disguised_) {
      for (const bool known : {true, false}) {
        for (const Row kind : rows("items")) {
          if (!is_disguised(kind) || item_facets_.item_type(kind).category != category) continue;
          if (knows(about.hero, kind) != known) continue;
          views_.show_line({.message = known ? discovered_ : undiscovered_,
                            .subject = {category, 1},
                            .object = {known ? disguise_of(kind) : no_row, 1},
                            .means = {kind, 1}});
        }
      }
    }
  }

  Row disguise_of(Row kind) const {
    if (const DealtDisguises* dealt_disguises = dealt_disguises_.find(the_world)) {
      for (const DealtDisguise& pair : dealt_disguises->dealt) {
        if (pair.kind == kind) return pair.disguise;
      }
    }
    return no_row;
  }

  // The first spawn of a run deals them all. A save that is older than a kind deals that one late.
  void deal_if_needed(const OnEntityCreated& created) {
    if (dealt_disguises_.has(the_world) &&
        (!is_disguised(created.kind) || disguise_of(created.kind)))
      return;
    List<DealtDisguise>& dealt = dealt_disguises_.add(the_world).dealt;
    std::vector<Row> kinds = copy_of(rows("items"));
    std::erase_if(kinds, [&](Row kind) { return !is_disguised(kind) || disguise_of(kind); });
    for (const Row category : disguised_) deal(category, kinds, dealt);
  }

  void deal(Row category, std::span<const Row> kinds, List<DealtDisguise>& dealt) {
    std::vector<Row> deck;
    for (const Row kind : kinds) {
      if (item_facets_.item_type(kind).category != category) continue;
      if (deck.empty()) deck = shuffled_deck(category, dealt);
      push(dealt, {kind, deck.back()});
      deck.pop_back();
    }
  }

  // With more kinds than disguises, some have to share one.
  std::vector<Row> shuffled_deck(Row category, const List<DealtDisguise>& dealt) {
    std::vector<Row> all = copy_of(rows("disguises"));
    std::erase_if(all, [&](Row disguise) { return disguises_[disguise].category != category; });
    std::vector<Row> deck = all;
    for (const DealtDisguise& pair : dealt) std::erase(deck, pair.disguise);
    if (deck.empty()) deck = all;
    dice_.shuffle(deck);
    return deck;
  }

  ItemFacets& item_facets_ = part<ItemFacets>();
  Components<DealtDisguises> dealt_disguises_{*this};
  Components<Discoveries> discoveries_{*this};
  Components<Item> items_{*this};
  Facet<Disguise> disguises_{*this};
  std::vector<Row> disguised_;  // Categories.
  BorneAffixes affixes_{*this};
  Views views_{*this};
  Dice dice_{*this, "disguises"};
  Row proves_to_be_ = message("proves_to_be");
  Row affix_learnt_ = message("affix_learnt");
  Row identified_ = message("identified");
  Row discoveries_page_ = row("ledgers", "discoveries");
  Row discovered_ = message("discovered");
  Row undiscovered_ = message("undiscovered");
};

}  // namespace spn::items
