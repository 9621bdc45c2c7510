// A hero who is attacked by something unseen can tell where from, and remembers it for a while.
#pragma once

#include <algorithm>
#include <spinneret/turns.hpp>

#include "nouns.hpp"

namespace spn::view {

struct UnseenAttack {
  Entity attacker = nobody;
  Entity map = nobody;
  Point from{};
  int32_t turn = 0;
  int32_t hardest = 0;  // Of its hits so far.

  static void describe(Fields<UnseenAttack>& field) {
    field(&UnseenAttack::attacker, "attacker");
    field(&UnseenAttack::map, "map");
    field(&UnseenAttack::from, "from");
    field(&UnseenAttack::turn, "turn").range(0, INT32_MAX);
    field(&UnseenAttack::hardest, "hardest").range(0, SPN_MOST_STAT);
  }
};

// A component of heroes: the latest attack of each.
struct UnseenAttacks {
  List<UnseenAttack> latest;

  static constexpr auto type_name = "unseen_attacks";
  static void describe(Fields<UnseenAttacks>& field) { field(&UnseenAttacks::latest, "latest"); }
};

class UnseenAttackers : public Rules {
 public:
  static void declare(Declarations& declare) { declare.component<UnseenAttacks>(); }

  explicit UnseenAttackers(const Context& context) : Rules(context) {
    on_while<&UnseenAttackers::forget>(attacks_, "forget unseen attackers", SPN_PRIORITY_OBSERVE);
    on_while<&UnseenAttackers::show>(attacks_, "show where unseen attacks come from",
                                     SPN_PRIORITY_PREPARE);
  }

  // Of news whose object is a hero.
  void note(const News& news) {
    if (!is_unseen_attack(news)) return;
    const Position place = positions_[news.subject];
    UnseenAttack attack{news.subject, place.map, place.at, turn(),
                        std::clamp(news.amount, 0, SPN_MOST_STAT)};
    List<UnseenAttack>& latest = attacks_.add(news.object).latest;
    for (const UnseenAttack& old : latest) {
      if (old.attacker == attack.attacker) attack.hardest = std::max(attack.hardest, old.hardest);
    }
    erase_if(latest, [&](const UnseenAttack& old) { return old.attacker == attack.attacker; });
    push(latest, attack);
  }

  template <class Visit>
  void each(Entity hero, const FieldOfView& field, Visit visit) const {
    const UnseenAttacks* attacks = attacks_.find(hero);
    if (attacks == nullptr) return;
    for (const UnseenAttack& attack : attacks->latest) {
      if (attack.map == field.map && contains(field, attack.from)) visit(attack);
    }
  }

  Sighting sighting_of(const UnseenAttack& attack) const {
    return {attack.from, {sign_, 1}, SPN_LAYER_OBJECT, SPN_SIGHTING_UNSEEN_ATTACKER};
  }

 private:
  static constexpr int32_t turns_remembered = 6;

  // A poison or a trap works on its maker's account, but tells nothing of where the maker is.
  bool is_unseen_attack(const News& news) const {
    if (!are_enemies(creatures_.find(news.subject), creatures_.find(news.object))) return false;
    if (!positions_.has(news.subject) || !positions_.has(news.object)) return false;
    if (sight_.perceives(news.object, news.subject)) return false;
    const bool direct =
        !news.means || table_of(news.means) == "abilities" || table_of(news.means) == "items";
    return direct && sight_.perceives(news.subject, news.object);
  }

  void show(const OnView& looking) const {
    if (!(looking.parts & SPN_VIEW_STATUS) || !attacks_.has(looking.hero)) return;
    each(looking.hero, sight_.field(looking.hero), [&](const UnseenAttack& attack) {
      views_.show_goal({.phrase = {.message = tracker_}, .at = attack.from, .urgency = -1});
    });
  }

  void forget(const OnSettled& settled) {
    for (const Entity hero : settled.heroes) {
      UnseenAttacks* attacks = attacks_.find(hero);
      if (attacks == nullptr) continue;
      erase_if(attacks->latest, [&](const UnseenAttack& attack) {
        return turn() - attack.turn > turns_remembered || attack.from == heroes_[hero].last_at ||
               !positions_.has(attack.attacker) || sight_.perceives(hero, attack.attacker);
      });
      if (attacks->latest.size == 0) attacks_.remove(hero);
    }
  }

  Components<Creature> creatures_{*this};
  Components<Hero> heroes_{*this};
  Components<Position> positions_{*this};
  Components<UnseenAttacks> attacks_{*this};
  Sight sight_{*this};
  Views views_{*this};
  Row tracker_ = message("attacked_from");
  Row sign_ = row("signs", "unseen_attacker");
};

}  // namespace spn::view
