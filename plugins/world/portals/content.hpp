// The rules of portals, and what is kept for each one that is open.
#pragma once

#include <spinneret/audit.hpp>
#include <spinneret/effects.hpp>
#include <spinneret/mechanics.hpp>

namespace spn::portals {

struct SiteWave {
  Row site = no_row;
  Row wave = no_row;

  static void describe(Fields<SiteWave>& field) {
    field(&SiteWave::site, "site").of("sites");
    field(&SiteWave::wave, "wave").of("lots,monsters");
  }
};

struct PortalRules {
  int32_t most_open = 1;
  int32_t among_nearest = 100;
  int32_t open_seconds = 600;
  List<SiteWave> waves;
  int32_t wave_metres = 0;
  int32_t wave_seconds = 30;
  int32_t most_alive = 8;
  int32_t channel_seconds = 5;
  Row ring = no_row;
  Row channel_ring = no_row;
  Bounty reward{};
  EffectList on_closed{};

  static void describe(Fields<PortalRules>& field) {
    field(&PortalRules::most_open, "most_open", "At one time").range(1, 100);
    field(&PortalRules::among_nearest, "among_nearest",
          "It opens at one of this many nearest to a hero")
        .range(1, 100);
    field(&PortalRules::open_seconds, "open_seconds", "Until it collapses by itself")
        .range(1, 86'400);
    field(&PortalRules::waves, "waves", "What comes through at sites of each tag").keyed();
    field(&PortalRules::wave_metres, "wave_metres", "Waves come only with a hero this near")
        .range(0, 10'000);
    field(&PortalRules::wave_seconds, "wave_seconds", "From one wave to the next").range(1, 86'400);
    field(&PortalRules::most_alive, "most_alive", "Of the monsters from one portal").range(0, 100);
    field(&PortalRules::channel_seconds, "channel_seconds", "That a hero must stand in it, unhurt")
        .range(1, 600);
    field(&PortalRules::ring, "ring", "Drawn round it").of("telegraphs").required();
    field(&PortalRules::channel_ring, "channel_ring", "Drawn while it is being closed")
        .of("telegraphs")
        .required();
    field(&PortalRules::on_closed, "on_closed", "On its site, after the reward").of(SPN_VERBS);
    field(&PortalRules::reward, "reward", "For closing one");
  }
};

// A component of a site, while its portal is open.
struct Portal {
  int32_t remaining = 0;
  int32_t next_wave = 0;
  List<Entity> brood;
  Entity ring = nobody;

  static constexpr auto type_name = "portal";
  static void describe(Fields<Portal>& field) {
    field(&Portal::remaining, "remaining").range(-plenty, plenty);
    field(&Portal::next_wave, "next_wave").range(-plenty, plenty);
    field(&Portal::brood, "brood");
    field(&Portal::ring, "ring").of("mechanics:telegraph");
  }
};

// A component of a site whose portal a hero has closed. None opens there again.
struct Sealed {
  static constexpr auto type_name = "sealed";
};

// A component of a hero who is closing a portal.
struct Channel {
  Entity portal = nobody;
  int32_t turns = 0;
  Entity ring = nobody;

  static constexpr auto type_name = "channel";
  static void describe(Fields<Channel>& field) {
    field(&Channel::portal, "portal");
    field(&Channel::turns, "turns").range(0, plenty);
    field(&Channel::ring, "ring").of("mechanics:telegraph");
  }
};

}  // namespace spn::portals
