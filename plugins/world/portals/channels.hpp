// Standing in a portal to close it. One command begins a channel, and it lasts until its hero is
// hurt, is moved, or does anything but wait.
#pragma once

#include <spinneret/combat.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/turns.hpp>

#include "content.hpp"

namespace spn::portals {

// A facet of actions.
struct Stillness {
  bool keeps_channel = false;

  static constexpr auto type_name = "stillness";
  static void describe(Fields<Stillness>& field) {
    field(&Stillness::keeps_channel, "keeps_channel", "It does not stop the closing of a portal");
  }
};

class Channels : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.facet<Stillness>("actions");
    declare.component<Portal>();
    declare.component<Channel>();
    declare_action<&Channels::begin, &Channels::refuse>(declare, "channel",
                                                        "Begins or goes on closing a portal");
  }

  explicit Channels(const Context& context) : Rules(context) {
    on<&Channels::flinch>("break a channel with a wound");
    on<&Channels::fall>("break the channel of the dead");
    on<&Channels::be_moved>("break a channel with a shove");
    on_while<&Channels::turn_aside>(channels_, "break a channel with another act",
                                    SPN_PRIORITY_PREPARE);
  }

  // A turn's work; true if it is the last. One who idles cannot be hurt, and so gets no further.
  bool advance(const PortalRules& rules, Entity hero) {
    if (heroes_[hero].idle) return false;
    Channel& channel = channels_[hero];
    const Site& site = sites_[channel.portal];
    if (!channel.ring)
      channel.ring = mechanics_.warn({rules.channel_ring, site.map, site.at, site.at});
    const int32_t needed = mechanics_.turns(rules.channel_seconds * 1000);
    ++channel.turns;
    views_.tell({.message = pulse_, .subject = hero, .amount = channel.turns, .total = needed});
    return channel.turns >= needed;
  }

  void stop(Entity hero, Row why = no_row) const {
    const Channel* channel = channels_.find(hero);
    if (channel == nullptr) return;
    if (channel->ring) destroy(channel->ring);
    channels_.remove(hero);
    views_.tell({.message = why, .subject = hero});
  }

 private:
  Entity portal_under(Entity hero) const {
    const Position here = positions_[hero];
    for (const Entity portal : portals_) {
      if (sites_[portal].map == here.map && sites_[portal].at == here.at) return portal;
    }
    return nobody;
  }

  Row refuse(const Plain& /*none*/, const Order& order) const {
    return portal_under(order.hero) ? no_row : no_portal_;
  }

  Ticks begin(const Plain& /*none*/, const Order& order) {
    if (!channels_.has(order.hero)) {
      channels_.add(order.hero).portal = portal_under(order.hero);
      views_.tell({.message = begins_, .subject = order.hero});
    }
    return SPN_ONE_TURN;
  }

  void flinch(const OnWounded& wounded) const { stop(wounded.harm.victim, broken_); }
  void fall(const OnDeath& death) const { stop(death.harm.victim); }
  void be_moved(const OnDisplaced& moved) const { stop(moved.entity, broken_); }

  // It has to come before the command is obeyed, and a command that will be refused changes
  // nothing.
  void turn_aside(const OnCommand& given) const {
    const Entity hero = turns_.hero_at_seat(given.seat);
    const Stillness* stillness = stillness_.find(given.command.action);
    if ((stillness != nullptr && stillness->keeps_channel) || hero != turns_.due()) return;
    if (!turns_.refusal(given.seat, given.command)) stop(hero);
  }

  Components<Channel> channels_{*this};
  Components<Hero> heroes_{*this};
  Components<Portal> portals_{*this};
  Components<Position> positions_{*this};
  Components<Site> sites_{*this};
  Facet<Stillness> stillness_{*this};
  Mechanics mechanics_{*this};
  Turns turns_{*this};
  Views views_{*this};
  Row no_portal_ = message("no_portal");
  Row begins_ = message("channel_begins");
  Row pulse_ = message("channel_pulse");
  Row broken_ = message("channel_broken");
};

}  // namespace spn::portals
