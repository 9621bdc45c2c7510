// Keeps each mechanism's account with the heroes.
#pragma once

#include <spinneret/accounts.hpp>

#include "map_queries.hpp"

namespace spn {

inline void describe(Fields<Account>& field) {
  constexpr int64_t most_in_account = INT64_MAX / 2;
  field(&Account::wear, "wear").range(-most_in_account, most_in_account);
  field(&Account::gold, "gold").range(-most_in_account, most_in_account);
  field(&Account::level_percent, "level_percent").range(-most_in_account, most_in_account);
  field(&Account::loot, "loot").range(-most_in_account, most_in_account);
}

}  // namespace spn

namespace spn::mechanics {

// A component of mechanisms: the means of the telegraphs that they have raised.
struct Signs {
  List<Row> means;

  static constexpr auto type_name = "signs";
  static void describe(Fields<Signs>& field) { field(&Signs::means, "means"); }
};

class Accounting : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.component<Account>();
    declare.component<Signs>();
  }

  explicit Accounting(const Context& context) : Rules(context) {}

  void sign(Entity mechanism, Row means) {
    List<Row>& known = signs_.add(mechanism).means;
    if (!holds(known, means)) push(known, means);
  }

  void charge(const Wear& toll, int64_t thousandths) {
    const Position* position = positions_.find(toll.victim);
    if (thousandths == 0 || position == nullptr || !heroes_.has(toll.victim)) return;
    const Entity mechanism = first_on(position->map, [&](Entity entity) {
      const Signs* signs = signs_.find(entity);
      return kind_of(entity) == toll.source.means ||
             (signs != nullptr && holds(signs->means, toll.source.means));
    });
    if (mechanism) accounts_.add(mechanism).wear += thousandths;
  }

  void credit(const Bounty& bounty, Entity map, Point at) {
    const Entity mechanism = first_on(map, [&](Entity entity) {
      return map_queries_.nearest_site(mechanisms_[entity], at).distance_squared == 0;
    });
    if (!mechanism) return;
    Account& account = accounts_.add(mechanism);
    account.gold += bounty.gold;
    account.level_percent += bounty.level_percent;
    account.loot += bounty.loot ? 1 : 0;
  }

 private:
  template <class Suits>
  Entity first_on(Entity map, Suits suits) const {
    const MapMechanics* on_map = map_mechanics_.find(map);
    if (on_map == nullptr) return nobody;
    for (const Entity entity : on_map->mechanisms) {
      if (suits(entity)) return entity;
    }
    return nobody;
  }

  MapQueries& map_queries_ = part<MapQueries>();
  Components<Account> accounts_{*this};
  Components<MapMechanics> map_mechanics_{*this};
  Components<Hero> heroes_{*this};
  Components<Mechanism> mechanisms_{*this};
  Components<Position> positions_{*this};
  Components<Signs> signs_{*this};
};

}  // namespace spn::mechanics
