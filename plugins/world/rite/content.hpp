// The rules of a rite, and what is kept for each circle that it lights.
#pragma once

#include <spinneret/effects.hpp>
#include <spinneret/mechanics.hpp>

namespace spn::rite {

struct Squad {
  Row kind = no_row;
  int32_t count = 0;

  static void describe(Fields<Squad>& field) {
    field(&Squad::kind, "kind", "What they are").of("monsters").required();
    field(&Squad::count, "count", "At each circle").range(1, 8).required();
  }
};

struct Rising {
  Row kind = no_row;
  int32_t elites = 0;
  int32_t metres = 0;
  Row ring = no_row;

  static void describe(Fields<Rising>& field) {
    field(&Rising::kind, "kind", "It takes the priests' place").of("monsters").required();
    field(&Rising::elites, "elites", "The most monsters that are Elites while it stands")
        .range(0, 100);
    field(&Rising::metres, "metres", "How near they are when it rises").range(0, 1000);
    field(&Rising::ring, "ring", "Drawn round it").of("telegraphs").required();
  }
};

struct Rite {
  int32_t fewest_circles = 1;
  int32_t most_circles = 1;
  int32_t clear_metres = 0;
  Squad priests;
  Squad guards;
  Row ring = no_row;
  Bounty reward{};
  EffectList on_broken{};
  Rising rising;

  static void describe(Fields<Rite>& field) {
    field(&Rite::fewest_circles, "fewest_circles", "That one rite lights").range(1, 100);
    field(&Rite::most_circles, "most_circles", "Likewise").range(1, 100);
    field(&Rite::clear_metres, "clear_metres", "A circle with a hero this near is lit last")
        .range(0, 1000);
    field(&Rite::priests, "priests", "A circle burns while any is in it").required();
    field(&Rite::guards, "guards", "They stand outside the priests");
    field(&Rite::ring, "ring", "Drawn round a burning circle").of("telegraphs").required();
    field(&Rite::on_broken, "on_broken", "On its site, after the reward").of(SPN_VERBS);
    field(&Rite::reward, "reward", "For breaking one in time");
    field(&Rite::rising, "rising", "What comes of one that still burns at the end").required();
  }
};

// A component of a site, from its lighting until it is broken.
struct Circle {
  List<Entity> keepers;  // Its priests, or what has risen in their place.
  List<Entity> elites;
  Entity ring = nobody;
  bool risen = false;

  static constexpr auto type_name = "circle";
  static void describe(Fields<Circle>& field) {
    field(&Circle::keepers, "keepers");
    field(&Circle::elites, "elites");
    field(&Circle::ring, "ring").of("mechanics:telegraph");
    field(&Circle::risen, "risen");
  }
};

}  // namespace spn::rite
