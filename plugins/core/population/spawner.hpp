// Makes one monster, item or object: with its drops, its enchantment, or as an Elite.
#pragma once

#include <spinneret/combat.hpp>
#include <spinneret/items.hpp>

#include "affixes.hpp"
#include "lots.hpp"
#include "tuning.hpp"

namespace spn::population {

struct Drops {
  List<Portion> drops;

  static constexpr auto type_name = "drops";
  static void describe(Fields<Drops>& field) {
    field(&Drops::drops, "drops",
          "Items that it is given as it is placed, and leaves when it dies");
  }
};

// A monster that has been given an Elite's loot, which happens once.
struct Enriched {
  static constexpr auto type_name = "enriched";
};

// A monster that has been given its drops, which also happens once.
struct Supplied {
  static constexpr auto type_name = "supplied";
};

class Spawner : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.table("population", "The numbers of stocking, in the row \"rules\"");
    declare.facet<Tuning>("population", SPN_ALWAYS);
    declare.facet<Drops>("monsters");
    declare.component<Enriched>();
    declare.component<Supplied>();
  }

  explicit Spawner(const Context& context) : Rules(context) {
    on<&Spawner::equip>("give a new monster its drops", SPN_PRIORITY_PREPARE);
  }

  Entity make(const Batch& batch, Row stage) {
    const int32_t depth = std::max((stage ? stages_[stage].depth : 1) + batch.deeper, 1);
    const Entity made = spawn(batch.kind, depth);
    // What is appraised from the start has no plus to hide.
    if (Item* item = wares_.find(made); item && !item->appraised && batch.plus > 0) {
      item->plus = std::max(item->plus, batch.plus);
      item->cursed = false;
    }
    if (batch.affix) affixes_.set(made, batch.affix);
    if (batch.affixed) affixing_.draw_for(made, depth);
    return made;
  }

  // Now, not at its death, so that what it leaves owes nothing to the order of the killing.
  void give_drops(Entity monster, std::span<const Portion> drops, Row stage) {
    for (const Batch& batch : lots_.expand(drops, stage)) {
      if (batch.sort != Sort::items) continue;
      for (int32_t left = batch.count; left > 0; --left) {
        const Entity item = make(batch, stage);
        if (!items_.give(monster, item)) destroy(item);
      }
    }
  }

  void set_elite(Entity monster, bool elite) {
    const Row kind = kind_of(monster);
    if (!exists(monster) || table_of(kind) != "monsters" || spawn_tables_.is_boss(kind)) return;
    if (stats_.has(monster, elite_) == elite) return;
    const int32_t was = std::max(1, stats_.value(monster, max_health_));
    if (elite) {
      ennoble(monster);
    } else {
      stats_.revoke(monster, {elite_});
      affixes_.set(monster, no_row);
    }
    if (Health* health = health_.find(monster)) {
      const int64_t points = int64_t{health->points} * stats_.value(monster, max_health_) / was;
      health->points = std::max(static_cast<int32_t>(points), 1);
    }
  }

 private:
  // When it is first put on a map, whoever made it.
  void equip(const OnDisplaced& moved) {
    const Drops* drops = moved.from.map ? nullptr : drops_.find(kind_of(moved.entity));
    if (drops == nullptr || supplied_.has(moved.entity)) return;
    supplied_.add(moved.entity);
    const Place* place = places_.find(moved.to.map);
    give_drops(moved.entity, span(drops->drops), place ? place->stage : no_row);
  }

  void ennoble(Entity monster) {
    for (const auto& [stat, percent] : tuning_.elite_percent) {
      stats_.modify(monster, {stat, percent_of(stats_.value(monster, stat), percent), {elite_}});
    }
    stats_.grant(monster, {elite_});
    stats_.modify(monster, {elite_, 1, {elite_}});
    const Position* position = positions_.find(monster);
    const Place* place = position ? places_.find(position->map) : nullptr;
    affixing_.draw_for(monster, place ? place->depth : 1);
    if (enriched_.has(monster)) return;
    enriched_.add(monster);
    const Portion loot{.kind = elite_loot_};
    give_drops(monster, {&loot, 1}, place ? place->stage : no_row);
  }

  const Tuning& tuning_ = tuning<Tuning>(*this, "population");
  SpawnTables& spawn_tables_ = part<SpawnTables>();
  Lots& lots_ = part<Lots>();
  const Affixing& affixing_ = part<Affixing>();
  Affixes affixes_{*this};
  Items items_{*this};
  Stats stats_{*this};
  Facet<Drops> drops_{*this};
  Facet<Stage> stages_{*this};
  Components<Enriched> enriched_{*this};
  Components<Supplied> supplied_{*this};
  Components<Health> health_{*this};
  Components<Item> wares_{*this};
  Components<Place> places_{*this};
  Components<Position> positions_{*this};
  Row elite_ = row("traits", "elite");
  Row elite_loot_ = row("lots", "elite_loot");
  Row max_health_ = row("stats", "max_health");
};

}  // namespace spn::population
