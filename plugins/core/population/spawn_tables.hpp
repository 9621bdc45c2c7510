// Weighted draws among the rows that are found at a stage.
#pragma once

#include <algorithm>
#include <spinneret/journey.hpp>
#include <spinneret/population.hpp>
#include <spinneret/stats.hpp>

#include "rarity.hpp"

namespace spn::population {

struct Range {
  int32_t from = 1;
  int32_t to = 100;
  int32_t weight = 10;
  Roll group{.bonus = 1};
  List<Row> habitats;

  static void describe(Fields<Range>& field) {
    field(&Range::from, "from", "The least depth at which it is drawn").range(1, 100);
    field(&Range::to, "to", "The greatest; below `from`, it is drawn at none").range(1, 100);
    field(&Range::weight, "weight", "How often, against the others").range(0, 10'000);
    field(&Range::group, "group", "How many are found together");
    field(&Range::habitats, "habitats", "Only on stages with one of these; with none, on any")
        .of("habitats");
  }
};

struct Found {
  Range range;

  static constexpr auto type_name = "found";
  static void describe(Fields<Found>& field) {
    field(&Found::range, "found", "Where it is drawn at random; without this, nowhere");
  }
};

struct Habitats {
  List<Row> habitats;

  static constexpr auto type_name = "habitats";
  static void describe(Fields<Habitats>& field) {
    field(&Habitats::habitats, "habitats", "What sort of place it is, for whatever is drawn there")
        .of("habitats");
  }
};

// A component of the world: the unique rows that have been drawn or made.
struct UniquesMet {
  List<Row> rows;

  static constexpr auto type_name = "uniques_met";
  static void describe(Fields<UniquesMet>& field) { field(&UniquesMet::rows, "rows").required(); }
};

class SpawnTables : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.table("habitats", "Sorts of place, which stages are and rows are found in");
    declare.facet<Found>("*");
    declare.facet<Rarity>("*");
    declare.component<UniquesMet>();
    declare.facet<Habitats>("stages", SPN_ALWAYS);
  }

  explicit SpawnTables(const Context& context) : Rules(context) {
    on<&SpawnTables::note_made>("note a unique", SPN_PRIORITY_OBSERVE);
  }

  Row draw(const Lottery& lottery) {
    const std::vector<Ticket>& tickets = drum_for(lottery).tickets;
    Row drawn = draw_from(tickets);
    if (is_met(drawn)) drawn = draw_from(without_the_met(tickets));
    note(drawn);
    return drawn;
  }

  int32_t roll_group(Row kind) const { return dice_.roll(found_[kind].range.group); }

  bool is_boss(Row kind) const {
    const Qualities* qualities = qualities_.find(kind);
    return qualities && holds(qualities->traits, boss_);
  }

 private:
  struct Ticket {
    Row row;
    int32_t below;  // It wins every number below this that an earlier one does not.
  };

  // A cache: it follows from the content alone.
  struct Drum {
    std::string table;
    Row stage;
    int32_t deeper;
    Row habitat;
    std::vector<Ticket> tickets;
  };

  Row draw_from(const std::vector<Ticket>& tickets) const {
    if (tickets.empty()) return no_row;
    const int32_t drawn = dice_.below(tickets.back().below);
    return std::partition_point(tickets.begin(), tickets.end(),
                                [&](const Ticket& ticket) { return ticket.below <= drawn; })
        ->row;
  }

  std::vector<Ticket> without_the_met(const std::vector<Ticket>& tickets) const {
    std::vector<Ticket> left;
    int32_t total = 0;
    for (const Ticket& ticket : tickets) {
      if (is_met(ticket.row)) continue;
      total += found_[ticket.row].range.weight;
      left.push_back({ticket.row, total});
    }
    return left;
  }

  bool is_unique(Row row) const { return uniques_.include(row); }
  bool is_met(Row row) const { return met_.has(the_world) && holds(met_[the_world].rows, row); }
  void note_made(const OnEntityCreated& created) { note(created.kind); }
  void note(Row row) {
    if (is_unique(row) && !is_met(row)) push(met_.add(the_world).rows, row);
  }

  const Drum& drum_for(const Lottery& lottery) {
    for (const Drum& drum : drums_) {
      if (drum.stage == lottery.stage && drum.deeper == lottery.deeper &&
          drum.habitat == lottery.habitat && drum.table == lottery.table) {
        return drum;
      }
    }
    Drum drum{lottery.table, lottery.stage, lottery.deeper, lottery.habitat};
    int32_t total = 0;
    for (const Row row : rows(lottery.table)) {
      const Found* found = found_.find(row);
      if (!found || !takes_part(found->range, lottery) || is_boss(row)) continue;
      if (!lottery.stage && is_unique(row)) continue;  // Nothing is polymorphed into one.
      if (total > INT32_MAX - found->range.weight) {
        throw Failure("the weights in table " + drum.table + " add up to more than 2,147,483,647");
      }
      total += found->range.weight;
      drum.tickets.push_back({row, total});
    }
    return drums_.emplace_back(std::move(drum));
  }

  bool takes_part(const Range& range, const Lottery& lottery) const {
    if (range.weight == 0) return false;
    if (lottery.habitat && !holds(range.habitats, lottery.habitat)) return false;
    if (!lottery.stage) return true;
    const int64_t depth =
        std::clamp<int64_t>(int64_t{stages_[lottery.stage].depth} + lottery.deeper, 1, 100);
    if (depth < range.from || depth > range.to) return false;
    if (lottery.habitat || range.habitats.size == 0) return true;
    const List<Row>& here = habitats_[lottery.stage].habitats;
    return std::any_of(begin(here), end(here), [&](Row one) { return holds(range.habitats, one); });
  }

  Components<UniquesMet> met_{*this};
  Uniques uniques_{*this};
  Facet<Found> found_{*this};
  Facet<Habitats> habitats_{*this};
  Facet<Qualities> qualities_{*this};
  Facet<Stage> stages_{*this};
  Dice dice_{*this, "lottery"};
  Row boss_ = row("traits", "boss");
  std::vector<Drum> drums_;
};

}  // namespace spn::population
