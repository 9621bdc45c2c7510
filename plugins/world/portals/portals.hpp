// The working "portals": they open at its sites, and stay until they are closed or collapse.
#pragma once

#include "channels.hpp"
#include "waves.hpp"

namespace spn::portals {

class Portals : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.component<Sealed>();
    declare.add_case<PortalRules>("portals",
                                  Working{.tick = slot<&Portals::tick>,
                                          .fire = slot<&Portals::open>,
                                          .show = slot<&Portals::show>},
                                  "Portals that open, send waves and can be closed");
  }

  explicit Portals(const Context& context) : Rules(context) {}

 private:
  bool open(const PortalRules& rules, const Beat& beat) {
    std::vector<Entity> spots = copy_of(mechanics_.nearest_sites(beat.mechanism));
    const size_t open = std::erase_if(spots, [&](Entity spot) { return portals_.has(spot); });
    std::erase_if(spots, [&](Entity spot) { return sealed_.has(spot); });
    // Its turn is missed. If it waited, it would open the moment that another was closed.
    if (spots.empty() || open >= static_cast<size_t>(rules.most_open)) return !beat.forced;
    spots.resize(std::min(spots.size(), static_cast<size_t>(rules.among_nearest)));
    const Entity spot = beat.forced ? spots.front() : dice_.pick(spots);
    const Site& site = sites_[spot];
    portals_.add(spot) = {.remaining = mechanics_.turns(rules.open_seconds * 1000),
                          .ring = mechanics_.warn({rules.ring, site.map, site.at, site.at})};
    announce(opens_, site);
    return true;
  }

  void tick(const PortalRules& rules, const Beat& beat) {
    for (const Entity spot : mechanisms_[beat.mechanism].sites) {
      Portal* portal = portals_.find(spot);
      if (portal == nullptr) continue;
      const Site& site = sites_[spot];
      const Entity closer = closer_of(spot, beat);
      if (closer && channelling_.advance(rules, closer)) {
        shut(spot, closer, closed_);
        sealed_.add(spot);
        mechanics_.reward(rules.reward, site.map, site.at);
        effects_.run(rules.on_closed, {.map = site.map, .from = site.at, .at = site.at});
      } else if (--portal->remaining == 0) {
        shut(spot, closer, collapses_);
      } else {
        waves_.advance(rules, spot, *portal);
      }
    }
  }

  Entity closer_of(Entity spot, const Beat& beat) const {
    for (const Entity hero : beat.heroes) {
      const Channel* channel = channels_.find(hero);
      if (channel != nullptr && channel->portal == spot) return hero;
    }
    return nobody;
  }

  void shut(Entity spot, Entity closer, Row how) {
    channelling_.stop(closer);
    destroy(portals_[spot].ring);
    portals_.remove(spot);
    announce(how, sites_[spot]);
  }

  void announce(Row what, const Site& site) const {
    views_.tell({.message = what, .map = site.map, .at = site.at, .from = site.at, .heard = true});
  }

  void show(const PortalRules& rules, Entity mechanism, const OnView& looking) const {
    for (const Entity spot : mechanisms_[mechanism].sites) {
      const Portal* portal = portals_.find(spot);
      if (portal == nullptr) continue;
      const Point at = sites_[spot].at;
      views_.show_mark({.at = at, .look = look_});
      views_.show_landmark({at, look_});
      if (!(looking.parts & SPN_VIEW_STATUS)) continue;
      views_.show_goal(goal(rules, *portal, at, looking.view->at));
      const Channel* channel = channels_.find(looking.hero);
      if (channel != nullptr && channel->portal == spot)
        views_.show_gauge({gauge_, channel->turns, mechanics_.turns(rules.channel_seconds * 1000)});
    }
  }

  // Within reach of its waves there is no resting, and what matters is the gap before the next.
  Goal goal(const PortalRules& rules, const Portal& portal, Point at, Point hero) const {
    Goal goal{.phrase = {.message = goal_, .amount = portal.remaining},
              .at = at,
              .action = channel_,
              .urgency = 1};
    if (within(at, hero, mechanics_.tiles(rules.wave_metres))) {
      goal.phrase = {.message = goal_in_reach_, .amount = std::max(portal.next_wave, 1)};
      goal.urgency = 2;
    }
    if (journey_.bearer()) goal.urgency = SPN_NOTICE;
    return goal;
  }

  Channels& channelling_ = part<Channels>();
  Waves& waves_ = part<Waves>();
  Components<Channel> channels_{*this};
  Components<Mechanism> mechanisms_{*this};
  Components<Portal> portals_{*this};
  Components<Sealed> sealed_{*this};
  Components<Site> sites_{*this};
  Journey journey_{*this};
  Effects effects_{*this};
  Mechanics mechanics_{*this};
  Views views_{*this};
  Dice dice_{*this, "spots"};
  Row channel_ = row("actions", "channel");
  Row gauge_ = row("gauges", "closing");
  Row look_ = row("sites", "portal");
  Row goal_ = message("goal_portal");
  Row goal_in_reach_ = message("goal_in_reach");
  Row opens_ = message("portal_opens");
  Row closed_ = message("portal_closed");
  Row collapses_ = message("portal_collapses");
};

}  // namespace spn::portals
