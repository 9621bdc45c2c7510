// Lists of things to make, and how one is boiled down to kinds.
#pragma once

#include <spinneret/items.hpp>
#include <spinneret/population.hpp>

#include "spawn_tables.hpp"

namespace spn::population {

enum class Sort : int32_t { none, monsters, items, objects };

struct Portion {
  Row kind = no_row;
  Sort any = Sort::none;
  Row habitat = no_row;
  Roll count{.bonus = 1};
  int32_t chance = 100;
  int32_t weight = 10;
  int32_t deeper = 0;
  int32_t plus = 0;
  bool elite = false;
  Row category = no_row;
  Row affix = no_row;
  bool affixed = false;

  static void describe(Fields<Portion>& field) {
    field(&Portion::kind, "kind", "A monster, item or object, or a lot")
        .of("monsters,items,objects,lots");
    field(&Portion::any, "any", "Otherwise, the table to draw from")
        .of("none,monsters,items,objects");
    field(&Portion::habitat, "habitat", "Draw only rows that name it").of("habitats");
    field(&Portion::count, "count", "How many times");
    field(&Portion::chance, "chance", "Percent that there is any").range(0, 100);
    field(&Portion::weight, "weight", "Under \"one_of\", how often it is the one").range(0, 10'000);
    field(&Portion::deeper, "deeper", "Added to the depth").range(-100, 100);
    field(&Portion::plus, "plus", "The least plus of items that have one; they are then not cursed")
        .range(0, 9);
    field(&Portion::elite, "elite", "The first monster of each group is an Elite");
    field(&Portion::category, "category", "Draw only items of it").of("categories");
    field(&Portion::affix, "affix", "Each bears this rune or mark").of("affixes");
    field(&Portion::affixed, "affixed", "Each item bears an affix, if any suits it");
  }
};

struct Lot {
  List<Portion> all;
  List<Portion> one_of;

  static constexpr auto type_name = "lot";
  static void describe(Fields<Lot>& field) {
    field(&Lot::all, "all", "Each of these");
    field(&Lot::one_of, "one_of", "And one of these, by weight");
  }
};

// Some of one kind, to be made in one place.
struct Batch {
  Row kind;
  Sort sort;
  int32_t count;
  int32_t deeper;
  int32_t plus;
  bool elite;
  Row affix;
  bool affixed;
};

class Lots : public Rules {
 public:
  static constexpr int32_t most_things = 2000;

  static void declare(Declarations& declare) {
    declare.table("lots", "Lists of monsters, items and objects, for maps, sites and drops");
    declare.facet<Lot>("lots", SPN_ALWAYS);
  }

  explicit Lots(const Context& context) : Rules(context) {}

  // With no stage, whatever is drawn may be of any depth.
  std::vector<Batch> expand(std::span<const Portion> portions, Row stage) {
    Expansion job{.stage = stage};
    for (const Portion& portion : portions) expand(portion, {}, job);
    return std::move(job.batches);
  }

 private:
  static constexpr int32_t most_nesting = 16;
  static constexpr int32_t most_draws = 500;
  static constexpr int32_t most_steps = 10 * most_things;

  struct Expansion {
    Row stage;
    int32_t things = 0;
    int32_t steps = 0;
    std::vector<Batch> batches;
  };

  // What a portion takes from the lots that it is in.
  struct Terms {
    int32_t nesting = 0;
    int32_t deeper = 0;
    int32_t plus = 0;
    bool elite = false;
    Row affix = no_row;
    bool affixed = false;
  };

  void expand(const Portion& portion, Terms terms, Expansion& job) {
    if (terms.nesting > most_nesting) {
      throw Failure("lots nest more than 16 deep at " + std::string(id_of(portion.kind)));
    }
    if (!dice_.chance(portion.chance)) return;
    terms = {terms.nesting + 1,
             terms.deeper + portion.deeper,
             std::max(terms.plus, portion.plus),
             terms.elite || portion.elite,
             portion.affix ? portion.affix : terms.affix,
             terms.affixed || portion.affixed};
    const Lot* lot = lots_.find(portion.kind);
    for (int32_t left = dice_.roll(portion.count); left > 0; --left) {
      if (job.things >= most_things || ++job.steps > most_steps) return;
      if (!lot) {
        add_batch(portion, terms, job);
        continue;
      }
      for (const Portion& each : lot->all) expand(each, terms, job);
      if (const Portion* one = pick(lot->one_of)) expand(*one, terms, job);
    }
  }

  void add_batch(const Portion& portion, Terms terms, Expansion& job) {
    Batch batch{portion.kind, portion.any, 1,           terms.deeper,
                terms.plus,   terms.elite, terms.affix, terms.affixed};
    if (batch.kind) {
      const auto* table = std::find(tables.begin(), tables.end(), table_of(batch.kind));
      if (table == tables.end()) {
        throw Failure(std::string(id_of(batch.kind)) + " is no monster, item, object or lot");
      }
      batch.sort = static_cast<Sort>(table - tables.begin());
    } else if (batch.sort != Sort::none) {
      const char* table = tables[static_cast<size_t>(batch.sort)].data();
      batch.kind = draw({table, job.stage, terms.deeper, portion.habitat}, portion.category);
      if (batch.kind) batch.count = spawn_tables_.roll_group(batch.kind);
    }
    batch.count = std::min(batch.count, most_things - job.things);
    if (!batch.kind || batch.count <= 0) return;
    job.things += batch.count;
    job.batches.push_back(batch);
  }

  Row draw(const Lottery& lottery, Row category) const {
    for (int32_t tries = 0; tries < most_draws; ++tries) {
      const Row kind = population_.draw(lottery);
      if (!kind || !category || items_.category(kind) == category) return kind;
    }
    return no_row;
  }

  const Portion* pick(const List<Portion>& portions) const {
    int32_t total = 0;
    for (const Portion& portion : portions) total += portion.weight;
    if (total == 0) return nullptr;
    int32_t drawn = dice_.below(total);
    return std::find_if(begin(portions), end(portions),
                        [&](const Portion& portion) { return (drawn -= portion.weight) < 0; });
  }

  static constexpr std::array<std::string_view, 4> tables{"", "monsters", "items", "objects"};

  SpawnTables& spawn_tables_ = part<SpawnTables>();
  Facet<Lot> lots_{*this};
  Items items_{*this};
  Population population_{*this};
  Dice dice_{*this, "lots"};
};

}  // namespace spn::population
