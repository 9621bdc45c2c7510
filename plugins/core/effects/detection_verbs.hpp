#pragma once

#include <algorithm>
#include <spinneret/effects.hpp>
#include <spinneret/grid.hpp>
#include <spinneret/items.hpp>
#include <spinneret/turns.hpp>
#include <spinneret/views.hpp>

namespace spn::effects {

struct Chart {
  static void describe(Fields<Chart>& field) { field.was("scrolls:chart"); }
};

struct Detect {
  List<Row> categories;
  Row found = no_row;
  Row none = no_row;

  static void describe(Fields<Detect>& field) {
    field.was("scrolls:detect");
    field(&Detect::categories, "categories", "Of the items that a hero learns of, all over its map")
        .of("categories")
        .required();
    field(&Detect::found, "found", "Told if there are any, with their number").of("messages");
    field(&Detect::none, "none", "Told if there are none").of("messages");
  }
};

// The verbs that tell a hero about a whole map.
class DetectionVerbs : public Rules {
 public:
  explicit DetectionVerbs(const Context& context) : Rules(context) {}

  static void declare(Declarations& declare) {
    declare_verb<&DetectionVerbs::chart>(declare, "chart", "Shows a hero the whole map");
    declare_verb<&DetectionVerbs::detect>(declare, "detect", "Shows a hero where items lie");
  }

 private:
  // Every tile that is open, or beside one that is. The rock behind the walls stays blank.
  void chart(const Chart& /*unused*/, const Cast& cast) {
    if (!heroes_.has(cast.target)) return;
    const Plan& plan = grid_.plan(cast.map);
    for (size_t index = 0; index < tile_count(plan); ++index) {
      const Point tile = point_of(plan, index);
      const auto open = [&](Point step) { return !tile_is(plan, tile + step, SPN_TILE_SOLID); };
      if (open({0, 0}) || std::any_of(directions.begin(), directions.end(), open)) {
        views_.reveal_tile(cast.target, tile);
      }
    }
    views_.tell({.message = charted_, .subject = cast.target, .means = cast.source.means});
  }

  void detect(const Detect& order, const Cast& cast) {
    if (!heroes_.has(cast.target)) return;
    int32_t found = 0;
    for (const Entity thing : maps_[cast.map].things) {
      if (!holds(order.categories, items_.category(kind_of(thing)))) continue;
      views_.reveal_thing(cast.target, thing);
      ++found;
    }
    views_.tell({.message = found > 0 ? order.found : order.none,
                 .subject = cast.target,
                 .means = cast.source.means,
                 .amount = found});
  }

  Components<Hero> heroes_{*this};
  Components<Map> maps_{*this};
  Grid grid_{*this};
  Items items_{*this};
  Views views_{*this};
  Row charted_ = message("charted");
};

}  // namespace spn::effects
