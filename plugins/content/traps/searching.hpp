#pragma once

#include <algorithm>
#include <spinneret/effects.hpp>
#include <spinneret/grid.hpp>
#include <spinneret/sight.hpp>
#include <spinneret/stats.hpp>
#include <spinneret/turns.hpp>
#include <spinneret/views.hpp>

namespace spn::traps {

struct SearchOptions {
  int32_t radius = 1;
  int32_t keenness = 0;

  static void describe(Fields<SearchOptions>& field) {
    field(&SearchOptions::radius, "radius", "In tiles, of those that the hero sees").range(1, 30);
    field(&SearchOptions::keenness, "keenness", "Added to the hero's vigilance").range(0, 10'000);
  }
};

// How heroes come to notice what is hidden: in passing, or by looking for it.
class Searching : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare_action<&Searching::search>(declare, "search", "Looks for hidden things");
    declare_verb<&Searching::uncover>(declare, "uncover", "Has a hero search for hidden things");
  }

  explicit Searching(const Context& context) : Rules(context) {
    on<&Searching::notice_in_passing>("notice what is hidden");
  }

 private:
  void notice_in_passing(const OnTurn& now) {
    for (const Entity hero : now.heroes) search_around(hero, {stats_.value(hero, watchfulness_)});
  }

  Ticks search(const SearchOptions& options, const Order& order) {
    if (!search_around(order.hero, options))
      views_.tell({.message = finds_nothing_, .subject = order.hero});
    return SPN_ONE_TURN;
  }

  void uncover(const SearchOptions& options, const Cast& cast) {
    if (heroes_.has(cast.target)) search_around(cast.target, options);
  }

  // False if it found nothing.
  bool search_around(Entity hero, const SearchOptions& options) {
    const Position* here = positions_.find(hero);
    if (here == nullptr) return false;
    const Plan& plan = grid_.plan(here->map);
    const int32_t radius = options.radius;
    const Point first{std::max(here->at.x - radius, 0), std::max(here->at.y - radius, 0)};
    const Point last{std::min(here->at.x + radius, plan.width - 1),
                     std::min(here->at.y + radius, plan.height - 1)};
    bool found = false;
    for (int32_t y = first.y; y <= last.y; ++y) {
      const uint16_t* line = plan.tiles + index_of(plan, {0, y});
      for (int32_t x = first.x; x <= last.x; ++x) {
        if ((line[x] & SPN_TILE_THINGS) && hides_something({here->map, {x, y}}))
          found = examine(hero, {here->map, {x, y}}, options.keenness) || found;
      }
    }
    return found;
  }

  bool hides_something(Position place) const {
    for (const Entity thing : grid_.things_at(place.map, place.at)) {  // NOLINT(*-anyofallof)
      if (hidden_.has(thing)) return true;
    }
    return false;
  }

  [[gnu::noinline]] bool examine(Entity hero, Position place, int32_t keenness) {
    if (stats_.has(hero, helpless_) || !sees(sight_.field(hero), place.at)) return false;
    bool found = false;
    for (const Entity thing : copy_of(grid_.things_at(place.map, place.at))) {
      const Hidden* hidden = hidden_.find(thing);
      if (hidden == nullptr) continue;
      const int32_t alertness = stats_.value(hero, vigilance_) + keenness;
      if (!dice_.chance(percent_of(100 - hidden->difficulty, alertness))) continue;
      hidden_.remove(thing);
      const Triggers* triggers = triggers_.find(kind_of(thing));
      const bool harmless = triggers != nullptr && stats_.has(hero, triggers->harmless_to);
      views_.tell(
          {.message = harmless ? notices_harmless_ : notices_, .subject = hero, .object = thing});
      found = true;
    }
    return found;
  }

  Components<Hero> heroes_{*this};
  Components<Hidden> hidden_{*this};
  Components<Position> positions_{*this};
  Facet<Triggers> triggers_{*this};
  Grid grid_{*this};
  Sight sight_{*this};
  Stats stats_{*this};
  Views views_{*this};
  Dice dice_{*this, "searching"};
  Row vigilance_ = row("stats", "vigilance");
  Row watchfulness_ = row("stats", "watchfulness");
  Row helpless_ = row("traits", "helpless");
  Row notices_ = message("trap_noticed");
  Row notices_harmless_ = message("harmless_trap_noticed");
  Row finds_nothing_ = message("finds_nothing");
};

}  // namespace spn::traps
