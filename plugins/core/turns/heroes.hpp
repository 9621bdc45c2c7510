#pragma once

#include <spinneret/audit.hpp>
#include <spinneret/combat.hpp>
#include <spinneret/turns.hpp>

#include "rim.hpp"

namespace spn::turns {

class HeroRoster : public Rules {
 public:
  explicit HeroRoster(const Context& context) : Rules(context) {
    // Never growing again, it can be lent out while somebody joins.
    members_.reserve(SPN_MOST_HEROES);
    on<&HeroRoster::note_death_place>("note where a hero fell", SPN_PRIORITY_PREPARE);
    on<&HeroRoster::audit>("check the heroes");
  }

  spn_entities heroes() {
    if (members_.empty()) call_the_roll();
    return lend(members_);
  }

  Entity hero_at_seat(int32_t seat) {
    for (const Entity hero : heroes()) {
      if (heroes_[hero].seat == seat) return hero;
    }
    return nobody;
  }

  void seat_hero(Entity entity, int32_t seat, const char* name) {
    if (hero_at_seat(seat) || members_.size() == SPN_MOST_HEROES) {
      throw Failure("a seat holds one hero, and a world 64");
    }
    if (!members_.empty() && entity < members_.back()) {
      throw Failure("heroes must be seated in the order they were made");
    }
    Hero& hero = heroes_.add(entity);
    hero.seat = seat;
    assign(hero.name, name != nullptr ? name : "");
    creatures_.add(entity).side = SPN_SIDE_HEROES;
    members_.push_back(entity);
  }

  // The map that a hero is playing on; nobody once its run is over.
  Entity map_of(Entity hero) const {
    const Position* position = positions_.find(hero);
    return position != nullptr && heroes_[hero].outcome == SPN_PLAYING ? position->map : nobody;
  }

  void note_places() {
    for (const Entity hero : heroes()) {
      if (const Position* position = positions_.find(hero)) note_place(heroes_[hero], *position);
    }
  }

 private:
  [[gnu::cold, gnu::noinline]] void call_the_roll() {
    for (const Entity hero : heroes_) members_.push_back(hero);
  }

  static void note_place(Hero& hero, Position place) {
    hero.last_map = place.map;
    hero.last_at = place.at;
  }

  void note_death_place(const OnDeath& death) {
    if (Hero* hero = heroes_.find(death.harm.victim)) note_place(*hero, death.place);
  }

  void audit(const OnAudit& /*occasion*/) {
    insist(heroes().size <= SPN_MOST_HEROES, "there are too many heroes");
    for (const Entity entity : heroes()) {
      const Hero& hero = heroes_[entity];
      insist(hero_at_seat(hero.seat) == entity, "two heroes share a seat");
      insist(creatures_.has(entity), "a hero is no creature");
      if (!hero.last_map) continue;
      const Position* position = positions_.find(entity);
      insist(is_inside_rim(maps_[hero.last_map], hero.last_at) &&
                 (position == nullptr || position->map == hero.last_map),
             "a hero was last seen off its map");
    }
  }

  Components<Map> maps_{*this};
  Components<Hero> heroes_{*this};
  Components<Creature> creatures_{*this};
  Components<Position> positions_{*this};
  std::vector<Entity> members_;
};

}  // namespace spn::turns
