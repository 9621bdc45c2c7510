// One circle: lighting it, raising its Shadow and putting it out.
#pragma once

#include <algorithm>
#include <spinneret/grid.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/population.hpp>
#include <spinneret/stats.hpp>

#include "content.hpp"

namespace spn::rite {

class Circles : public Rules {
 public:
  static void declare(Declarations& declare) { declare.component<Circle>(); }

  explicit Circles(const Context& context) : Rules(context) {}

  void light(const Rite& rite, Entity entity) {
    const Site& site = sites_[entity];
    Circle& circle = circles_.add(entity);
    for (const Entity priest : post(rite.priests, site, site.radius / 3))
      push(circle.keepers, priest);
    post(rite.guards, site, site.radius * 2 / 3);
    circle.ring = mechanics_.warn({rite.ring, site.map, site.at, site.at});
    announce(lights_, entity);
  }

  // A priest who has been changed, won over or driven out of the circle chants no longer.
  void take_roll(const Rite& rite, Entity entity) const {
    const Site& site = sites_[entity];
    Circle& circle = circles_[entity];
    erase_if(circle.keepers, [&](Entity keeper) {
      const Position* position = positions_.find(keeper);
      if (position == nullptr || !is_hostile(keeper)) return true;
      return !circle.risen && (kind_of(keeper) != rite.priests.kind ||
                               !within(site.at, position->at, site.radius + 1));
    });
  }

  void raise(const Rising& rising, Entity entity) {
    const Site& site = sites_[entity];
    Circle& circle = circles_[entity];
    for (const Entity priest : circle.keepers) destroy(priest);
    resize(circle.keepers, 0);
    announce(rises_, entity);
    empower(rising, site, circle);
    for (const Entity risen : population_.deliver({rising.kind, site.map, site.at}))
      push(circle.keepers, risen);
    circle.risen = true;
    destroy(circle.ring);
    circle.ring = mechanics_.warn({rising.ring, site.map, site.at, site.at});
  }

  void put_out(const Rite& rite, Entity entity) {
    const Site& site = sites_[entity];
    const Circle& circle = circles_[entity];
    announce(circle.risen ? banished_ : broken_, entity);
    if (!circle.risen) {
      mechanics_.reward(rite.reward, site.map, site.at);
      effects_.run(rite.on_broken, {.map = site.map, .from = site.at, .at = site.at});
    }
    for (const Entity elite : circle.elites) population_.set_elite(elite, false);
    destroy(circle.ring);
    circles_.remove(entity);
  }

 private:
  // Evenly round the middle. Each distance starts from a direction of its own.
  std::vector<Entity> post(const Squad& squad, const Site& site, int32_t out) const {
    std::vector<Entity> posted;
    for (int32_t number = 0; number < squad.count; ++number) {
      const int32_t eighth = (out + number * 8 / squad.count) % 8;
      const Point at = site.at + directions[static_cast<size_t>(eighth)] * out;
      const bool open = !tile_is(grid_.plan(site.map), at, SPN_TILE_SOLID | SPN_TILE_EDGE);
      for (const Entity made : population_.deliver({squad.kind, site.map, open ? at : site.at}))
        posted.push_back(made);
    }
    return posted;
  }

  // The nearest first. Those that were Elites already are left alone, and so stay Elites.
  void empower(const Rising& rising, const Site& site, Circle& circle) const {
    const int32_t reach = mechanics_.tiles(rising.metres);
    std::vector<std::pair<int32_t, Entity>> near;
    for (const Entity creature : maps_[site.map].creatures) {
      const Point at = positions_[creature].at;
      if (within(site.at, at, reach) && is_hostile(creature) && !stats_.has(creature, elite_))
        near.emplace_back(distance_squared(site.at, at), creature);
    }
    std::sort(near.begin(), near.end());
    for (const auto& [apart, monster] : near) {
      if (std::ssize(span(circle.elites)) >= rising.elites) return;
      population_.set_elite(monster, true);
      if (!stats_.has(monster, elite_)) continue;
      push(circle.elites, monster);
      views_.tell({.message = swells_, .subject = monster});
    }
  }

  bool is_hostile(Entity creature) const { return creatures_[creature].side == SPN_SIDE_MONSTERS; }

  void announce(Row what, Entity entity) const {
    const Site& site = sites_[entity];
    views_.tell({.message = what,
                 .means = kind_of(entity),
                 .map = site.map,
                 .at = site.at,
                 .from = site.at,
                 .heard = true});
  }

  Components<Circle> circles_{*this};
  Components<Creature> creatures_{*this};
  Components<Map> maps_{*this};
  Components<Position> positions_{*this};
  Components<Site> sites_{*this};
  Grid grid_{*this};
  Effects effects_{*this};
  Mechanics mechanics_{*this};
  Population population_{*this};
  Stats stats_{*this};
  Views views_{*this};
  Row elite_ = row("traits", "elite");
  Row lights_ = message("circle_lights");
  Row broken_ = message("circle_broken");
  Row rises_ = message("shadow_rises");
  Row swells_ = message("swells");
  Row banished_ = message("shadow_broken");
};

}  // namespace spn::rite
