#pragma once

#include <spinneret/effects.hpp>
#include <spinneret/turns.hpp>

#include "temper.hpp"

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

// The verb that tells monsters where to look.
class Alarms : public Rules {
 public:
  static void declare(Declarations& declare) { declare_verb<&Alarms::betray>(declare, "betray"); }

  explicit Alarms(const Context& context) : Rules(context) {}

 private:
  void betray(const Betray& order, const Cast& cast) {
    const Creature* betrayed = creatures_.find(cast.target ? cast.target : cast.source.actor);
    for (const Entity creature : maps_[cast.map].creatures) {
      Intent* intent = intents_.find(creature);
      if (intent == nullptr || !are_enemies(creatures_.find(creature), betrayed)) continue;
      if (order.radius > 0 && !within(cast.at, positions_[creature].at, order.radius)) continue;
      intent->mood = SPN_HUNTING;
      intent->quarry = cast.target;
      intent->last_seen = cast.at;
      intent->patience = order.patience;
      resize(intent->path, 0);
      turns_.rouse(creature);
    }
  }

  Components<Creature> creatures_{*this};
  Components<Intent> intents_{*this};
  Components<Map> maps_{*this};
  Components<Position> positions_{*this};
  Turns turns_{*this};
};

}  // namespace spn::ai
