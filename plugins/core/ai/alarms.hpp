#pragma once

#include <spinneret/ai.hpp>
#include <spinneret/effects.hpp>
#include <spinneret/turns.hpp>

#include "behaviour.hpp"

namespace spn::ai {

struct Betray {
  int32_t radius = 0;
  int32_t patience = 50;

  static void describe(Fields<Betray>& field) {
    field(&Betray::radius, "radius", "How far it carries, walls or no walls; 0 for the whole map")
        .range(0, 1000);
    field(&Betray::patience, "patience",
          "Acts for which the enemies of the target, or with none of the actor, make for the tile")
        .range(1, 10'000);
  }
};

// Lets other rules, and content, tell a monster where to look or to look no more.
class Alarms : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare_verb<&Alarms::betray>(declare, "betray", "Sets monsters hunting toward the tile");
  }

  explicit Alarms(const Context& context) : Rules(context) {}

  void incite(const Incitement& order) const {
    Intent* intent = intents_.find(order.monster);
    if (intent == nullptr) return;
    intent->mood = SPN_HUNTING;
    intent->quarry = order.quarry;
    intent->last_seen = order.at;
    intent->patience = order.patience;
    resize(intent->path, 0);
    turns_.rouse(order.monster);
  }

  void calm(Entity monster) const {
    Intent* intent = intents_.find(monster);
    if (intent == nullptr) return;
    intent->mood = SPN_WANDERING;
    intent->quarry = nobody;
    resize(intent->path, 0);
  }

 private:
  void betray(const Betray& order, const Cast& cast) const {
    const Creature* betrayed = creatures_.find(cast.target ? cast.target : cast.source.actor);
    for (const Entity creature : maps_[cast.map].creatures) {
      if (!are_enemies(creatures_.find(creature), betrayed)) continue;
      if (order.radius > 0 && !within(cast.at, positions_[creature].at, order.radius)) continue;
      mind_.incite({creature, cast.target, cast.at, order.patience});
    }
  }

  Components<Creature> creatures_{*this};
  Components<Intent> intents_{*this};
  Components<Map> maps_{*this};
  Components<Position> positions_{*this};
  Turns turns_{*this};
  Mind mind_{*this};
};

}  // namespace spn::ai
