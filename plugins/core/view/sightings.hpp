#pragma once

#include <algorithm>
#include <spinneret/ai.hpp>
#include <spinneret/combat.hpp>
#include <spinneret/statuses.hpp>

#include "memories.hpp"
#include "threats.hpp"
#include "unseen_attackers.hpp"

namespace spn::view {

// What a hero knows to be on its map: the things it remembers and the creatures it perceives.
class Sightings : public Rules {
 public:
  explicit Sightings(const Context& context) : Rules(context) {}

  void gather(Entity hero, std::vector<Sighting>& sightings) {
    sightings.clear();
    const FieldOfView& field = sight_.field(hero);
    const std::span<const RememberedThing> things = things_known(hero, field.map);
    unseen_attackers_.each(hero, field, [&](const UnseenAttack& attack) {
      sightings.push_back(unseen_attackers_.sighting_of(attack));
    });
    for (const spn_layer layer : {SPN_LAYER_OBJECT, SPN_LAYER_ITEM}) {
      for (const RememberedThing& thing : things) {
        if (thing.layer != layer) continue;
        Sighting made{thing.at, with_affix(thing.noun, thing.affix), layer, flags_of(hero, thing)};
        if (layer == SPN_LAYER_ITEM) made.noun = nouns_.disguised(hero, made.noun);
        if (!sees(field, thing.at)) made.flags |= SPN_SIGHTING_REMEMBERED;
        sightings.push_back(made);
      }
    }
    each_perceived(hero, field, [&](Entity creature, Point at) {
      sightings.push_back(sighting_of(hero, creature, at));
    });
  }

  const Plan& known_plan(Entity hero) {
    const std::pair basis(hero, stats_.revision());
    if (answering_ && basis == plan_basis_ && known_map_->notes_stand) return plan_;
    const FieldOfView& field = sight_.field(hero);
    KnownMap* const known_map = known_maps_.find_known_map(hero, field.map);
    if (known_map == nullptr) throw Failure("a hero has not yet seen its map");
    known_map_ = known_map;
    plan_basis_ = basis;
    known_map_->erase_notes();
    plan_ = {known_map_->plan.width, known_map_->plan.height, known_map_->annotated.data()};
    const std::span<const RememberedThing> things = things_known(hero, field.map);
    for (const RememberedThing& thing : things)
      flag(thing.at, is_hazard(hero, thing) ? SPN_TILE_THINGS | SPN_TILE_HAZARD : +SPN_TILE_THINGS);
    each_perceived(hero, field,
                   [&](Entity /*creature*/, Point at) { flag(at, SPN_TILE_OCCUPIED); });
    for (const RememberedThing& thing : things) {
      if ((thing.flags & SPN_SIGHTING_WANTED) &&
          !tile_is(plan_, thing.at, SPN_TILE_HAZARD | SPN_TILE_SOLID)) {
        flag(thing.at, SPN_TILE_WANTED);
      }
    }
    known_map_->notes_stand = answering_;
    return plan_;
  }

  // Seats ask only between commands, when nothing moves. So one plan serves for all their previews.
  void set_answering(bool answering) { answering_ = answering; }

  // Adds to the plan that was last returned.
  void flag(Point at, uint32_t flags) {
    known_map_->notes_stand = false;
    if (contains(plan_, at)) known_map_->annotate(index_of(plan_, at), flags);
  }

  // Takes the hero's creatures off the plan that was last returned, since it walks through them.
  void overlook_friends(Entity hero) {
    known_map_->notes_stand = false;
    for (const Entity creature : maps_[known_map_->map].creatures) {
      if (!heroes_.has(creature) && creatures_[creature].side == creatures_[hero].side)
        known_map_->annotated[index_of(plan_, positions_[creature].at)] &=
            static_cast<uint16_t>(~SPN_TILE_OCCUPIED);
    }
  }

 private:
  std::span<const RememberedThing> things_known(Entity hero, Entity map) {
    const KnownMap* known_map = known_maps_.find_known_map(hero, map);
    if (known_map == nullptr) return {};
    return span(memories_[known_map->memory].things);
  }

  // To the hero as it is now, which may be floating or may have come down.
  bool is_hazard(Entity hero, const RememberedThing& thing) const {
    if (thing.layer != SPN_LAYER_OBJECT) return false;
    const Triggers* triggers = triggers_.find(thing.noun.look);
    return triggers != nullptr && triggers->hazard &&
           !(triggers->harmless_to && stats_.has(hero, triggers->harmless_to));
  }

  uint32_t flags_of(Entity hero, const RememberedThing& thing) const {
    const uint32_t others = thing.flags & ~uint32_t{SPN_SIGHTING_HAZARD};
    return is_hazard(hero, thing) ? others | SPN_SIGHTING_HAZARD : others;
  }

  template <class Visit>
  void each_perceived(Entity hero, const FieldOfView& field, Visit visit) {
    const int32_t telepathy = stats_.value(hero, telepathy_);
    const FieldOfView eye = field;  // A copy, which stays in registers.
    found_.clear();
    for (const Entity creature : maps_[eye.map].creatures) {
      const Point at = positions_[creature].at;
      const size_t index = index_of(eye, at);
      if (eye.seen[index] != 0 || heroes_.has(creature) ||
          (telepathy > 0 && distance(at, eye.from) <= telepathy))
        found_.emplace_back(index, creature);
    }
    // By tile and not by arrival, an order which would tell of things that the hero never saw.
    std::sort(found_.begin(), found_.end());
    for (const auto& [index, creature] : found_) {
      if (sight_.perceives(hero, creature)) visit(creature, point_of(eye, index));
    }
  }

  Sighting sighting_of(Entity hero, Entity creature, Point at) const {
    Sighting made{at, nouns_.perceived(hero, creature), SPN_LAYER_CREATURE};
    if (are_enemies(creatures_.find(hero), creatures_.find(creature)))
      made.flags |= SPN_SIGHTING_HOSTILE;
    if (stats_.has(creature, rooted_)) made.flags |= SPN_SIGHTING_ROOTED;
    if (const Intent* intent = intents_.find(creature)) {
      made.flags |= flags_of(intent->mood);
      if ((made.flags & SPN_SIGHTING_HOSTILE) && intent->mood == SPN_HUNTING &&
          threats_.could_strike(creature, {hero, heroes_[hero].last_at}))
        made.flags |= SPN_SIGHTING_ABOUT_TO_STRIKE;
    }
    if (const Health* health = health_.find(creature)) {
      const int64_t most = std::max(1, stats_.value(creature, max_health_));
      made.health = static_cast<int32_t>(
          std::min<int64_t>(100, (int64_t{health->points} * 100 + most - 1) / most));
    }
    made.status = statuses_.newest(creature);
    return made;
  }

  static uint32_t flags_of(spn_mood mood) {
    switch (mood) {
      case SPN_ASLEEP:
        return SPN_SIGHTING_ASLEEP | SPN_SIGHTING_UNAWARE;
      case SPN_WANDERING:
        return SPN_SIGHTING_UNAWARE;
      case SPN_FLEEING:
        return SPN_SIGHTING_FLEEING;
      default:
        return 0;
    }
  }

  Nouns& nouns_ = part<Nouns>();
  Memories& known_maps_ = part<Memories>();
  Threats& threats_ = part<Threats>();
  UnseenAttackers& unseen_attackers_ = part<UnseenAttackers>();
  Components<Memory> memories_{*this};
  Components<Map> maps_{*this};
  Components<Position> positions_{*this};
  Components<Creature> creatures_{*this};
  Components<Hero> heroes_{*this};
  Components<Health> health_{*this};
  Components<Intent> intents_{*this, optional};
  Facet<Triggers> triggers_{*this, optional};
  Sight sight_{*this};
  Stats stats_{*this};
  Statuses statuses_{*this};
  Row telepathy_ = row("stats", "telepathy");
  Row max_health_ = row("stats", "max_health");
  Row rooted_ = row("traits", "rooted");
  Plan plan_{};
  KnownMap* known_map_ = nullptr;  // That plan_ is of.
  std::pair<Entity, uint64_t> plan_basis_{nobody, UINT64_MAX};
  bool answering_ = false;
  std::vector<std::pair<size_t, Entity>> found_;
};

}  // namespace spn::view
