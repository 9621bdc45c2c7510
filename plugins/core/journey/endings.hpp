// Death, victory, and doing it with style.
#pragma once

#include <spinneret/rewards.hpp>

#include "levels.hpp"
#include "party.hpp"

namespace spn::journey {

class Endings : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare_verb<&Endings::style_verb>(declare, "do_it_with_style",
                                       "Doubles a hero's score, with a fanfare");
  }

  explicit Endings(const Context& context) : Rules(context) {
    on<&Endings::record_death>("record a hero's or a guardian's end", SPN_PRIORITY_PREPARE);
  }

  void win() {
    for (const Entity entity : party_.members()) {
      views_.tell({.message = escaped_, .subject = entity, .means = run_route_.prize_kind()});
      rewards_.award(entity, {.score = tuning_.victory_score});
      do_it_with_style(entity);
      Hero& hero = heroes_[entity];
      hero.outcome = SPN_WON;
      hero.ending = won_;
      hero.cause = {.means = run_route_.prize_kind()};
    }
  }

  // The rest of the party may still carry it out.
  void leave_the_prize(Entity hero, Position place) {
    const Entity prize = run_route_.run().prize;
    if (item_states_.has(prize) && item_states_[prize].holder == hero && place.map)
      items_.drop(prize, place.map, place.at);
  }

 private:
  void style_verb(const Plain& /*none*/, const Cast& cast) { do_it_with_style(cast.target); }

  void do_it_with_style(Entity entity) {
    const Hero* hero = heroes_.find(entity);
    if (!hero) return;
    rewards_.award(entity, {.score = hero->score});
    views_.tell({.message = style_, .subject = entity});
    for (const Row line : tuning_.fanfare) views_.tell({.message = line, .subject = entity});
  }

  void record_death(const OnDeath& death) {
    const Entity victim = death.harm.victim;
    Place* place = places_.find(death.place.map);
    if (place && place->guardian == victim) {
      place->guardian = nobody;
      views_.tell({.message = guardian_fallen_,
                   .means = kind_of(victim),
                   .map = death.place.map,
                   .at = death.place.at,
                   .from = nowhere,
                   .heard = true});
    }
    Hero* hero = heroes_.find(victim);
    if (!hero) return;
    leave_the_prize(victim, death.place);
    hero->outcome = SPN_DIED;
    hero->cause = death.harm.source;
    hero->ending = epitaph(victim, death.harm.source);
  }

  Row epitaph(Entity hero, Source cause) const {
    if (cause.actor == hero) return cause.means ? killed_by_own_ : died_;
    // Poison and fire outlast whoever began them.
    if (cause.actor && (exists(cause.actor) || !cause.means)) return killed_by_;
    return cause.means ? died_of_ : died_;
  }

  const Tuning& tuning_ = tuning<Tuning>(*this, "journey");
  RunRoute& run_route_ = part<RunRoute>();
  Party& party_ = part<Party>();
  Items items_{*this};
  Views views_{*this};
  Components<Hero> heroes_{*this};
  Components<Item> item_states_{*this};
  Components<Place> places_{*this};
  Rewards rewards_{*this};
  Row style_ = message("style");
  Row escaped_ = message("escaped");
  Row guardian_fallen_ = message("guardian_fallen");
  Row won_ = message("won");
  Row died_ = message("died");
  Row died_of_ = message("died_of");
  Row killed_by_ = message("killed_by");
  Row killed_by_own_ = message("killed_by_own");
};

}  // namespace spn::journey
