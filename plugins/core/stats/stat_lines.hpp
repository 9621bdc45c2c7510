#pragma once

#include <spinneret/grid.hpp>
#include <spinneret/stats.hpp>
#include <spinneret/views.hpp>

#include "stat_values.hpp"

namespace spn::stats {

// Describes a creature by its stats and traits.
class StatLines : public Rules {
 public:
  explicit StatLines(const Context& context) : Rules(context) {
    on<&StatLines::list_qualities>("list stats and traits", SPN_PRIORITY_REACT);
  }

 private:
  void list_qualities(const OnDescribe& about) {
    if (!creatures_.has(about.subject)) return;
    for (const Row stat : rows("stats")) {
      if (!stats_[stat].line) continue;
      const int32_t value = service_.value(about.subject, stat);
      if (value != stats_[stat].base) {
        views_.show_line({.message = stats_[stat].line, .subject = {stat, 1}, .amount = value});
      }
    }
    for (const Row trait : service_.traits(about.subject)) {
      if (looks_.find(trait) != nullptr)
        views_.show_line({.message = trait_line_, .subject = {trait, 1}});
    }
  }

  Components<Creature> creatures_{*this};
  Facet<Stat> stats_{*this};
  Facet<Look> looks_{*this};
  Views views_{*this};
  Stats service_{*this};
  Row trait_line_ = message("trait_line");
};

}  // namespace spn::stats
