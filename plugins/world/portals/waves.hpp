// What comes out of an open portal.
#pragma once

#include <spinneret/ai.hpp>
#include <spinneret/grid.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/population.hpp>

#include "content.hpp"

namespace spn::portals {

class Waves : public Rules {
 public:
  explicit Waves(const Context& context) : Rules(context) {}

  // A wave that is due waits for a hero to come near.
  void advance(const PortalRules& rules, Entity entity, Portal& portal) {
    if (portal.next_wave > 0 && --portal.next_wave > 0) return;
    const Site& site = sites_[entity];
    const Entity hero = mechanics_.nearest_hero(site.map, site.at, rules.wave_metres);
    if (!hero) return;
    portal.next_wave = mechanics_.turns(rules.wave_seconds * 1000);
    erase_if(portal.brood, [&](Entity monster) { return !exists(monster); });
    const uint32_t before = portal.brood.size;
    for (const SiteWave& entry : rules.waves) {
      if (entry.site == kind_of(entity)) send(rules, {entry.wave, site.map, site.at}, portal, hero);
    }
    if (portal.brood.size == before) return;
    views_.tell({.message = wave_,
                 .amount = static_cast<int32_t>(portal.brood.size - before),
                 .map = site.map,
                 .at = site.at,
                 .from = site.at});
  }

 private:
  void send(const PortalRules& rules, const Delivery& wave, Portal& portal, Entity hero) const {
    for (const Entity made : copy_of(population_.deliver(wave))) {
      if (!creatures_.has(made)) continue;
      // A group's size is known only once it is made.
      if (std::ssize(span(portal.brood)) >= rules.most_alive) {
        destroy(made);
        continue;
      }
      push(portal.brood, made);
      mind_.incite({made, hero, positions_[hero].at, portal.next_wave});
    }
  }

  Components<Creature> creatures_{*this};
  Components<Position> positions_{*this};
  Components<Site> sites_{*this};
  Mechanics mechanics_{*this};
  Mind mind_{*this};
  Population population_{*this};
  Views views_{*this};
  Row wave_ = message("wave");
};

}  // namespace spn::portals
