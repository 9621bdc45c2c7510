#pragma once

#include "attaching.hpp"

namespace spn::effects {

struct Counter {
  spn_whose kept_by = SPN_OF_ACTOR;
  int32_t start = 0;
  int32_t least = 0;
  int32_t most = 1'000'000;
  bool gauge = false;

  static constexpr auto type_name = "counter";
  static void describe(Fields<Counter>& field) {
    constexpr int32_t limit = 1'000'000;
    field(&Counter::kept_by, "kept_by", "Whose it is, unless an effect says").of(SPN_WHOSE_NAMES);
    field(&Counter::start, "start", "Until it is first counted").range(-limit, limit);
    field(&Counter::least, "least", "It never goes lower").range(-limit, limit);
    field(&Counter::most, "most", "It never goes higher").range(-limit, limit);
    field(&Counter::gauge, "gauge", "Once counted, it is on the status line or in a description");
  }
};

struct Count {
  Row counter = no_row;
  int32_t value = 0;

  static void describe(Fields<Count>& field) {
    field(&Count::counter, "counter").of("counters").required();
    field(&Count::value, "value").range(-1'000'000, 1'000'000);
  }
};

// A component of whatever has had anything counted.
struct Counts {
  List<Count> all;

  static constexpr auto type_name = "counts";
  static void describe(Fields<Counts>& field) { field(&Counts::all, "all"); }
};

// Keeps the values of counters, and shows them. One that is above zero is attached to its keeper.
class CounterStore : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.table("counters", "Numbers that a creature, an item or the run keeps");
    declare.facet<Counter>("counters", SPN_ALWAYS);
    declare.component<Counts>();
  }

  explicit CounterStore(const Context& context) : Rules(context) {
    on_while<&CounterStore::show_gauges>(counts_, "show counters");
    on<&CounterStore::list>("list counters");
  }

  // Null for any other row.
  const Counter* rules_of(Row row) const { return counters_.find(row); }

  int32_t value(Entity keeper, Row counter) const {
    const Count* count = find(keeper, counter);
    return count != nullptr ? count->value : counters_[counter].start;
  }

  void set(Entity keeper, Row counter, int32_t wanted) {
    if (!exists(keeper)) return;
    const Counter& rules = counters_[counter];
    const int32_t value = std::max(rules.least, std::min(wanted, rules.most));
    if (Count* count = find(keeper, counter)) {
      if (std::exchange(count->value, value) == value) return;
    } else {
      push(counts_.add(keeper).all, {counter, value});
    }
    if (keeper == the_world) return;
    if (value <= 0) {
      moments_.detach(keeper, counter);
    } else if (!moments_.attach(keeper, counter)) {
      attaching_.regrant(keeper, counter);
    }
  }

 private:
  std::span<Count> counts_of(Entity keeper) const {
    const Counts* counts = counts_.find(keeper);
    return counts != nullptr ? span(counts->all) : std::span<Count>{};
  }

  Count* find(Entity keeper, Row counter) const {
    for (Count& count : counts_of(keeper)) {
      if (count.counter == counter) return &count;
    }
    return nullptr;
  }

  void show_gauges(const OnView& viewing) const {
    if (!(viewing.parts & SPN_VIEW_STATUS)) return;
    for (const Entity keeper : {viewing.hero, the_world}) {
      for (const auto& [counter, value] : counts_of(keeper)) {
        const Counter& rules = counters_[counter];
        if (rules.gauge)
          views_.show_gauge({counter, value, rules.most < Counter{}.most ? rules.most : 0});
      }
    }
  }

  void list(const OnDescribe& about) const {
    for (const auto& [counter, value] : counts_of(about.subject)) {
      if (counters_[counter].gauge)
        views_.show_line({.message = counter_line_, .subject = {counter, 1}, .amount = value});
    }
  }

  Attaching& attaching_ = part<Attaching>();
  Components<Counts> counts_{*this};
  Facet<Counter> counters_{*this};
  Moments moments_{*this};
  Views views_{*this};
  Row counter_line_ = message("counter_line");
};

}  // namespace spn::effects
