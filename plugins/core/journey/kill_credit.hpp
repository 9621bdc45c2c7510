// Which hero a kill is credited to, however long the chain that led to it.
#pragma once

#include <spinneret/combat.hpp>
#include <spinneret/effects.hpp>
#include <spinneret/turns.hpp>

namespace spn::journey {

struct Kill {
  Entity victim = nobody;
  Entity hero = nobody;

  static void describe(Fields<Kill>& field) {
    field(&Kill::victim, "victim");
    field(&Kill::hero, "hero").of("turns:hero").required();
  }
};

// A component of the world. What the dead leave behind, such as poison, can still kill.
struct RecentKills {
  List<Kill> kills;  // Oldest first.

  static constexpr auto type_name = "recent_kills";
  static void describe(Fields<RecentKills>& field) { field(&RecentKills::kills, "kills"); }
};

// A component of a monster that a hero has moved by force.
struct Shoved {
  Entity hero = nobody;
  int32_t turn = 0;

  static constexpr auto type_name = "shoved";
  static void describe(Fields<Shoved>& field) {
    field(&Shoved::hero, "hero").of("turns:hero").required();
    field(&Shoved::turn, "turn");
  }
};

// A hero answers for itself, for what it has summoned or charmed, and for what it has killed. A
// death that no hero answers for goes to one who has just moved the victim.
class KillCredit : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.component<RecentKills>();
    declare.component<Shoved>();
  }

  explicit KillCredit(const Context& context) : Rules(context) {
    on<&KillCredit::note_shove>("note who moved a monster", SPN_PRIORITY_PREPARE);
    on<&KillCredit::note_death>("note who answers for the dead", SPN_PRIORITY_PREPARE);
  }

  // Nobody, if no hero had a hand in it.
  Entity hero_for(const Harm& harm) const {
    if (const Entity hero = hero_behind(harm.source.actor)) return hero;
    const Shoved* shoved = shoved_.find(harm.victim);
    return shoved != nullptr && shoved->turn >= turn() - turns_a_shove_counts ? shoved->hero
                                                                              : nobody;
  }

 private:
  static constexpr int32_t turns_a_shove_counts = 10;
  static constexpr uint32_t kills_remembered = 32;
  static constexpr int32_t longest_chain = 16;

  Entity hero_behind(Entity actor) const {
    bool allied = false;
    for (int32_t links = 0; actor && links < longest_chain; ++links) {
      if (heroes_.has(actor)) return actor;
      if (const Entity hero = hero_behind_dead(actor)) return hero;
      const Creature* creature = creatures_.find(actor);
      if (creature == nullptr || creature->side != SPN_SIDE_HEROES) break;
      allied = true;
      const Maker* maker = makers_.find(actor);
      actor = maker != nullptr ? maker->actor : nobody;
    }
    return allied ? first_hero_playing() : nobody;
  }

  Entity hero_behind_dead(Entity actor) const {
    const RecentKills* recent = recent_.find(the_world);
    if (recent == nullptr) return nobody;
    for (const Kill& kill : recent->kills) {
      if (kill.victim == actor) return kill.hero;
    }
    return nobody;
  }

  Entity first_hero_playing() const {
    for (const Entity hero : turns_.heroes()) {
      if (heroes_[hero].outcome == SPN_PLAYING) return hero;
    }
    return nobody;
  }

  void note_shove(const OnDisplaced& moved) {
    if (moved.cause == SPN_MOVE_PLACE || !creatures_.has(moved.entity)) return;
    if (heroes_.has(moved.entity)) return;
    if (const Entity hero = hero_behind(moved.source.actor))
      shoved_.add(moved.entity) = {hero, turn()};
  }

  void note_death(const OnDeath& death) {
    const Entity victim = death.harm.victim;
    if (heroes_.has(victim)) return;
    const Entity master = hero_behind(victim);
    const Entity hero = master ? master : hero_for(death.harm);
    if (!hero) return;
    List<Kill>& kills = recent_.add(the_world).kills;
    if (kills.size >= kills_remembered) {
      const Entity oldest = kills.data[0].victim;
      erase_if(kills, [&](const Kill& kill) { return kill.victim == oldest; });
    }
    push(kills, {victim, hero});
  }

  Components<Creature> creatures_{*this};
  Components<Hero> heroes_{*this};
  Components<Maker> makers_{*this};
  Components<RecentKills> recent_{*this};
  Components<Shoved> shoved_{*this};
  Turns turns_{*this};
};

}  // namespace spn::journey
