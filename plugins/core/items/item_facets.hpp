// What content says about items.
#pragma once

#include <algorithm>
#include <spinneret/effects.hpp>
#include <spinneret/items.hpp>
#include <spinneret/stats.hpp>
#include <spinneret/view.hpp>

#include "rarity.hpp"

namespace spn::items {

inline constexpr int32_t most_plus = 999;
inline constexpr int32_t most_charges = 999;

enum class Bursts : int32_t { never, on_impact, always };

struct Category {
  Row action = no_row;
  Row use_message = no_row;
  int32_t range = 0;
  bool stacks = false;
  bool charged = false;
  bool missile = false;
  bool always_wanted = false;
  List<Row> worn_on;
  Bursts bursts = Bursts::never;
  Row flight = no_row;
  int32_t power_per_level = 0;
  int32_t power_per_plus = 0;
  bool loses_plus = false;
  Row spoils_to = no_row;
  int32_t value = 10;

  static constexpr auto type_name = "category";
  static void describe(Fields<Category>& field) {
    field(&Category::action, "action", "The action that uses them").of("actions");
    field(&Category::use_message, "use_message", "Told as one is used").of("messages");
    field(&Category::range, "range", "How far off a use is aimed; 0 if it is not").range(0, 40);
    field(&Category::stacks, "stacks", "Those of a kind share a slot, and have no plus or curse");
    field(&Category::charged, "charged", "A use spends a charge, not the item");
    field(&Category::missile, "missile", "They are made for throwing");
    field(&Category::always_wanted, "always_wanted",
          "Heroes go for them even with a full inventory");
    field(&Category::worn_on, "worn_on", "Where they can be equipped").of("places");
    field(&Category::bursts, "bursts", "When a thrown one bursts; an impact is any but a soft lob")
        .of("never,on_impact,always");
    field(&Category::flight, "flight", "The cue of one in flight, if not the usual").of("messages");
    field(&Category::power_per_level, "power_per_level", "Percent added for each level gained")
        .range(0, 100);
    field(&Category::power_per_plus, "power_per_plus", "Percent added for each plus").range(0, 100);
    field(&Category::loses_plus, "loses_plus", "Cancellation takes their plus away");
    field(&Category::spoils_to, "spoils_to", "What cancellation turns them into").of("items");
    field(&Category::value, "value", "How much a useful one would be missed").range(0, 10'000);
  }
};

struct ItemType {
  Row category = no_row;
  Roll stack{0, 0, 1};
  Roll charges{};
  EffectList effects{};
  int32_t range = 0;
  Row asks = no_row;
  uint32_t purposes = 0;
  int32_t worth = 0;
  EffectList on_burst{};
  uint32_t burst_purposes = 0;
  int32_t burst_worth = 0;
  EffectList on_equip{};
  List<Row> shoots;
  int32_t breaks = 0;
  bool heavy = false;
  bool undisguised = false;
  bool keepsake = false;

  static constexpr auto type_name = "ware";
  static void describe(Fields<ItemType>& field) {
    field(&ItemType::category, "category", "What sort of thing it is").of("categories").required();
    field(&ItemType::stack, "stack", "How many are found together");
    field(&ItemType::charges, "charges", "How many charges it is found with");
    field(&ItemType::effects, "effects", "What using it does").of(SPN_VERBS);
    field(&ItemType::range, "range", "How far they reach, if not as far as its category's")
        .range(0, 40);
    field(&ItemType::asks, "asks", "The choice of a belonging that follows its use").of("actions");
    field(&ItemType::purposes, "purposes", "What using it is good for").bits(SPN_PURPOSE_NAMES);
    field(&ItemType::worth, "worth",
          "Hit points dealt or healed; for gear, merit beyond its numbers")
        .range(-10'000, 10'000);
    field(&ItemType::on_burst, "on_burst", "What happens where it bursts").of(SPN_VERBS);
    field(&ItemType::burst_purposes, "burst_purposes", "What bursting it is good for")
        .bits(SPN_PURPOSE_NAMES);
    field(&ItemType::burst_worth, "burst_worth", "Hit points that a burst deals, for each charge")
        .range(0, 10'000);
    field(&ItemType::on_equip, "on_equip", "Effects on whoever puts it on").of(SPN_VERBS);
    field(&ItemType::shoots, "shoots", "Its ammunition, if it is a launcher").of("items");
    field(&ItemType::breaks, "breaks", "Percent of hits that break it, as a missile").range(0, 100);
    field(&ItemType::heavy, "heavy", "It cannot be thrown far");
    field(&ItemType::undisguised, "undisguised", "Everybody knows it on sight");
    field(&ItemType::keepsake, "keepsake",
          "It is never thrown, and makes room for itself in an inventory");
  }
};

// An item that gives any of these keys takes none of them from its category.
struct Enchantment {
  int32_t enchanted = 0;
  int32_t cursed = 0;
  spn_stat_list per_plus{};

  static constexpr auto type_name = "enchantment";
  static void describe(Fields<Enchantment>& field) {
    field(&Enchantment::enchanted, "enchanted", "Percent found with a plus, before depth adds more")
        .range(0, 100);
    field(&Enchantment::cursed, "cursed", "Percent found cursed").range(0, 100);
    field(&Enchantment::per_plus, "per_plus", "What each plus adds to its wearer").keyed();
  }
};

struct BodyPlace {
  Row put_on = no_row;
  Row take_off = no_row;
  int32_t delay = 100;
  bool wields = false;

  static constexpr auto type_name = "place";
  static void describe(Fields<BodyPlace>& field) {
    field(&BodyPlace::put_on, "put_on", "Told as something is equipped here").of("messages");
    field(&BodyPlace::take_off, "take_off", "Told as it is removed").of("messages");
    field(&BodyPlace::delay, "delay", "The time either takes, in percent of a turn").range(1, 1000);
    field(&BodyPlace::wields, "wields", "What is equipped here strikes in melee");
  }
};

struct ItemRules {
  int32_t heavy_reach = 4;
  int32_t light_reach = 6;
  int32_t launcher_reach = 8;
  int32_t enchanted_per_level = 0;
  int32_t levels_per_plus = 4;
  int32_t worst_curse = 2;

  static constexpr auto type_name = "item_rules";
  static void describe(Fields<ItemRules>& field) {
    field(&ItemRules::heavy_reach, "heavy_reach", "Tiles a heavy thing is thrown").range(1, 40);
    field(&ItemRules::light_reach, "light_reach", "Tiles anything else is thrown").range(1, 40);
    field(&ItemRules::launcher_reach, "launcher_reach", "Tiles a launcher shoots").range(1, 40);
    field(&ItemRules::enchanted_per_level, "enchanted_per_level",
          "Percent more found with a plus at each depth")
        .range(0, 100);
    field(&ItemRules::levels_per_plus, "levels_per_plus", "Depths for the best plus to grow by 1")
        .range(1, 100);
    field(&ItemRules::worst_curse, "worst_curse", "The most that a curse takes off").range(1, 100);
  }
};

// The facets of items, by kind or by entity.
class ItemFacets : public Rules {
 public:
  explicit ItemFacets(const Context& context) : Rules(context) {}

  static void declare(Declarations& declare) {
    declare.table("items", "Things that can be carried");
    declare.table("categories",
                  "Sorts of item: their heading in the inventory, and how they are used");
    declare.table("places", "Where equipment is worn");
    declare.table("item_rules", "The numbers that all items share, in the row \"rules\"");
    declare.facet<ItemType>("items", SPN_ALWAYS);
    declare.facet<Category>("categories", SPN_ALWAYS);
    declare.facet<Enchantment>("items,categories");
    declare.facet<BodyPlace>("places", SPN_ALWAYS);
    declare.facet<ItemRules>("item_rules", SPN_ALWAYS);
  }

  const ItemType* find(Row kind) const { return item_types_.find(kind); }
  const ItemType& item_type(Row kind) const { return item_types_[kind]; }
  const ItemType& item_type(Entity item) const { return item_types_[kind_of(item)]; }
  template <class KindOrItem>
  const Category& category(KindOrItem which) const {
    return categories_[item_type(which).category];
  }
  Row category_of(Row kind) const {
    return find(kind) != nullptr ? item_type(kind).category : no_row;
  }
  bool is_artefact(Row kind) const { return uniques_.include(kind); }
  const BodyPlace& place(Row where) const { return places_[where]; }
  const ItemRules& rules() const { return rules_; }

  // Null for a kind that is always plain.
  const Enchantment* enchantment(Row kind) const {
    const Enchantment* own = enchantments_.find(kind);
    return own != nullptr ? own : enchantments_.find(item_type(kind).category);
  }

  bool shoots(Row launcher, Row ammunition) const {
    return holds(item_type(launcher).shoots, ammunition);
  }

 private:
  Facet<ItemType> item_types_{*this};
  Facet<Category> categories_{*this};
  Facet<Enchantment> enchantments_{*this};
  Uniques uniques_{*this};
  Facet<BodyPlace> places_{*this};
  const ItemRules& rules_ = tuning<ItemRules>(*this, "item_rules");
};

}  // namespace spn::items
