#pragma once

#include <spinneret/affixes.hpp>
#include <spinneret/grid.hpp>
#include <spinneret/items.hpp>
#include <spinneret/sight.hpp>
#include <spinneret/stats.hpp>
#include <spinneret/turns.hpp>
#include <spinneret/views.hpp>

namespace spn::view {

// Names things as a hero knows them.
class Nouns : public Rules {
 public:
  explicit Nouns(const Context& context) : Rules(context) {}

  Noun noun(Entity hero, Entity thing) const {
    if (!thing) return {};
    if (!exists(thing) ||
        (creatures_.has(thing) && positions_.has(thing) && !sight_.perceives(hero, thing))) {
      return {.count = 1, .flags = SPN_NOUN_UNSEEN};
    }
    return perceived(hero, thing);
  }

  Noun perceived(Entity hero, Entity thing) const {
    Noun plain = undisguised(thing);
    if (thing == hero) plain.flags |= SPN_NOUN_YOU;
    if (const Item* item = items_.find(thing); item && item->holder == hero && has_ended(hero)) {
      appraise(plain, *item);  // At the end of a run, a hero learns what they carried.
      return with_affix(plain, affixes_.of(thing));
    }
    return creatures_.has(thing) ? plain : disguised(hero, plain);
  }

  Noun undisguised(Entity thing) const {
    Noun plain{.look = kind_of(thing), .count = 1};
    if (const Item* item = items_.find(thing)) {
      plain.count = item->count;
      if (item->appraised) appraise(plain, *item);
    } else if (stats_.has(thing, elite_)) {
      plain.flags |= SPN_NOUN_ELITE;
    }
    return with_affix(plain, affixes_.as_known(thing));
  }

  Noun disguised(Entity hero, Noun plain) const {
    const Row look =
        plain.look && item_service_ ? item_service_.appearance(hero, plain.look) : plain.look;
    if (look != plain.look) plain.flags |= SPN_NOUN_UNIDENTIFIED;
    plain.look = look;
    return plain;
  }

 private:
  bool has_ended(Entity hero) const {
    const Hero* state = heroes_.find(hero);
    return state != nullptr && state->outcome != SPN_PLAYING;
  }

  static void appraise(Noun& plain, const Item& item) {
    plain.plus = item.plus;
    plain.charges = item.charges;
    if (item.plus != 0) plain.flags |= SPN_NOUN_PLUS_KNOWN;
    if (item.charges != 0) plain.flags |= SPN_NOUN_CHARGES_KNOWN;
    if (item.cursed) plain.flags |= SPN_NOUN_CURSED;
  }

  Components<Creature> creatures_{*this};
  Components<Hero> heroes_{*this};
  Components<Position> positions_{*this};
  Components<Item> items_{*this, optional};
  BorneAffixes affixes_{*this};
  Items item_service_{*this, optional};
  Sight sight_{*this};
  Stats stats_{*this};
  Row elite_ = row("traits", "elite");
};

}  // namespace spn::view
