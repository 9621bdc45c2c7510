#pragma once

#include <array>
#include <spinneret/abilities.hpp>
#include <spinneret/affixes.hpp>
#include <spinneret/ai.hpp>
#include <spinneret/rewards.hpp>

#include "counter_store.hpp"

namespace spn::effects {

// Reads the numbers that amounts and tests name.
class Readings : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.table("readings",
                  "Numbers that amounts and tests can read, besides counters and stats");
  }

  explicit Readings(const Context& context) : Rules(context) {
    for (size_t index = 0; index < readers.size(); ++index)
      rows_[index] = row("readings", readers[index].id);
  }

  int32_t read(Entity entity, Row what) const {
    if (counter_store_.rules_of(what) != nullptr) return counter_store_.value(entity, what);
    for (size_t index = 0; index < readers.size(); ++index) {
      if (rows_[index] == what) return (this->*readers[index].read)(entity);
    }
    const std::string_view table = table_of(what);
    if (table == "statuses") return statuses_.turns_left(entity, what);
    return table == "stats" && exists(entity) ? stats_.value(entity, what) : 0;
  }

  int32_t read_in(const Cast& cast, Row what, spn_whose of) const {
    if (what == distance_) return distance(cast.from, cast.at);
    if (what == amount_) return happenings_.scene() ? happenings_.scene()->moment.amount : 0;
    return service_.read(keeper(cast, what, of), what);
  }

  Entity keeper(const Cast& cast, Row what, spn_whose of) const {
    if (what == depth_) return cast.map;
    if (of != SPN_OF_USUAL) return happenings_.whose(of, cast);
    if (what == charges_ || what == plus_) return item_in(cast);
    const Counter* counter = counter_store_.rules_of(what);
    return happenings_.whose(counter != nullptr ? counter->kept_by : of, cast);
  }

  // The bearer if it is an item, or else the one in use.
  Entity item_in(const Cast& cast) const {
    return items_.has(cast.bearer) ? cast.bearer : happenings_.item_of(cast);
  }

  int32_t total(const Amount& amount, int32_t rolled, const Cast& cast) const {
    int64_t sum = rolled;
    if (amount.read)
      sum +=
          int64_t{read_in(cast, amount.read, amount.of)} * amount.times / std::max(amount.per, 1);
    return static_cast<int32_t>(
        std::max<int64_t>(amount.least, std::min<int64_t>(sum, amount.most)));
  }

 private:
  static constexpr int32_t near = 6;

  template <class Component>
  static int32_t field_of(const Component* component, int32_t Component::*field) {
    return component != nullptr ? component->*field : 0;
  }

  int32_t health(Entity one) const { return field_of(health_.find(one), &Health::points); }
  int32_t mana(Entity one) const { return field_of(mana_.find(one), &Mana::points); }
  int32_t level(Entity one) const { return field_of(heroes_.find(one), &Hero::level); }
  int32_t gold(Entity one) const { return field_of(progress_.find(one), &Progress::gold); }
  int32_t charges(Entity one) const { return field_of(items_.find(one), &Item::charges); }
  int32_t plus(Entity one) const { return field_of(items_.find(one), &Item::plus); }
  int32_t affixed(Entity one) const { return affixed_.has(one) ? 1 : 0; }
  int32_t turn_now(Entity /*one*/) const { return turn(); }

  int32_t depth(Entity one) const {
    const Position* position = positions_.find(one);
    return field_of(places_.find(position != nullptr ? position->map : one), &Place::depth);
  }

  int32_t health_lost(Entity one) const {
    return health_.has(one) ? std::max(0, stats_.value(one, max_health_) - health(one)) : 0;
  }

  int32_t health_percent(Entity one) const {
    return health(one) * 100 / std::max(1, health(one) + health_lost(one));
  }

  int32_t sleeping(Entity one) const {
    const Intent* intent = intents_.find(one);
    return intent != nullptr && intent->mood == SPN_ASLEEP ? 1 : 0;
  }

  int32_t unaware(Entity one) const {
    const Intent* intent = intents_.find(one);
    return intent != nullptr && intent->mood <= SPN_WANDERING ? 1 : 0;
  }

  int32_t enemies_beside(Entity one) const {
    const Position* here = positions_.find(one);
    if (here == nullptr) return 0;
    return static_cast<int32_t>(std::ranges::count_if(directions, [&](Point step) {
      const Entity other = grid_.creature_at(here->map, here->at + step);
      return are_enemies(creatures_.find(one), creatures_.find(other));
    }));
  }

  int32_t allies_near(Entity one) const {
    const Position* here = positions_.find(one);
    if (here == nullptr || !creatures_.has(one)) return 0;
    return static_cast<int32_t>(
        std::ranges::count_if(span(maps_[here->map].creatures), [&](Entity other) {
          return other != one && creatures_[other].side == creatures_[one].side &&
                 distance(positions_[other].at, here->at) <= near;
        }));
  }

  int32_t followers(Entity one) const {
    const Position* here = positions_.find(one);
    if (here == nullptr) return 0;
    return static_cast<int32_t>(
        std::ranges::count_if(span(maps_[here->map].creatures), [&](Entity other) {
          return is_following(followers_.find(kind_of(other)), creatures_.find(other));
        }));
  }

  struct Reader {
    const char* id;
    int32_t (Readings::*read)(Entity) const;
  };
  static constexpr std::array<Reader, 16> readers{{{"health", &Readings::health},
                                                   {"health_percent", &Readings::health_percent},
                                                   {"health_lost", &Readings::health_lost},
                                                   {"mana", &Readings::mana},
                                                   {"level", &Readings::level},
                                                   {"gold", &Readings::gold},
                                                   {"charges", &Readings::charges},
                                                   {"plus", &Readings::plus},
                                                   {"enemies_beside", &Readings::enemies_beside},
                                                   {"allies_near", &Readings::allies_near},
                                                   {"followers", &Readings::followers},
                                                   {"affixed", &Readings::affixed},
                                                   {"sleeping", &Readings::sleeping},
                                                   {"unaware", &Readings::unaware},
                                                   {"depth", &Readings::depth},
                                                   {"turn", &Readings::turn_now}}};

  const Happenings& happenings_ = part<Happenings>();
  const CounterStore& counter_store_ = part<CounterStore>();
  Components<Affixed> affixed_{*this};
  Components<Creature> creatures_{*this};
  Components<Health> health_{*this};
  Components<Hero> heroes_{*this};
  Components<Intent> intents_{*this};
  Components<Item> items_{*this};
  Components<Mana> mana_{*this};
  Components<Map> maps_{*this};
  Components<Place> places_{*this};
  Components<Position> positions_{*this};
  Components<Progress> progress_{*this};
  Facet<Follower> followers_{*this};
  Counters service_{*this};
  Grid grid_{*this};
  Stats stats_{*this};
  Statuses statuses_{*this};
  std::array<Row, readers.size()> rows_{};
  Row amount_ = row("readings", "amount");
  Row charges_ = row("readings", "charges");
  Row depth_ = row("readings", "depth");
  Row distance_ = row("readings", "distance");
  Row plus_ = row("readings", "plus");
  Row max_health_ = row("stats", "max_health");
};

}  // namespace spn::effects
