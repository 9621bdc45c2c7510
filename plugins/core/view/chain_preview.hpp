// Gathers what a previewed command would set off in the ground, and weighs it.
#pragma once

#include <algorithm>
#include <map>
#include <spinneret/combat.hpp>
#include <spinneret/ground.hpp>
#include <spinneret/sight.hpp>
#include <spinneret/stats.hpp>
#include <spinneret/views.hpp>
#include <utility>

namespace spn::view {

class ChainPreview : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.event<OnPreviewed>("An action has been previewed: show what it would set off");
    declare.service(spn_chains{.show = slot<&ChainPreview::show>});
  }

  explicit ChainPreview(const Context& context) : Rules(context) {}

  void begin(Entity hero) {
    hero_ = hero;
    tiles_.clear();
    caught_.clear();
    said_.clear();
  }

  // Returns the hit points that enemies would lose.
  int32_t finish(std::vector<Point>& tiles) {
    if (positions_.has(hero_)) previewed_.emit({hero_});
    const Entity hero = std::exchange(hero_, nobody);
    tiles = tiles_;
    int64_t harm = 0;
    for (const auto& [creature, percent] : caught_) {
      if (creature == hero) views_.warn(would_reach_you_);
      const Health* health = health_.find(creature);
      if (health != nullptr && are_enemies(creatures_.find(hero), creatures_.find(creature)))
        harm +=
            std::min(health->points, 1 + percent_of(stats_.value(creature, max_health_), percent));
    }
    return static_cast<int32_t>(std::min<int64_t>(harm, SPN_MOST_STAT));
  }

 private:
  void show(const spn_chain& chain) {
    const Position* here = positions_.find(hero_);
    if (here == nullptr) return;
    if (chain.message && !holds(said_, chain.message)) {
      said_.push_back(chain.message);
      views_.show_line({.message = chain.message, .subject = {chain.cause, 1}});
    }
    for (const Point tile : chain.tiles) {
      if (!contains(grid_.plan(here->map), tile)) continue;
      if (!holds(tiles_, tile)) tiles_.push_back(tile);
      const Entity creature = chain.percent > 0 ? grid_.creature_at(here->map, tile) : nobody;
      if (creature && sight_.perceives(hero_, creature))
        caught_[creature] = std::max(caught_[creature], chain.percent);
    }
  }

  Components<Creature> creatures_{*this};
  Components<Health> health_{*this};
  Components<Position> positions_{*this};
  Event<OnPreviewed> previewed_{*this};
  Grid grid_{*this};
  Sight sight_{*this};
  Stats stats_{*this};
  Views views_{*this};
  Row max_health_ = row("stats", "max_health");
  Row would_reach_you_ = message("would_reach_you");
  // For the length of one preview.
  Entity hero_ = nobody;
  std::vector<Point> tiles_;
  std::map<Entity, int32_t> caught_;  // The worst that each would meet, in percent.
  std::vector<Row> said_;
};

}  // namespace spn::view
