#include <algorithm>
#include <spinneret/audit.hpp>
#include <spinneret/combat.hpp>
#include <spinneret/effects.hpp>
#include <spinneret/stats.hpp>
#include <spinneret/turns.hpp>
#include <spinneret/views.hpp>

namespace spn::hunger {

// A row of table "hungers". While it lasts, its stats and traits are granted to the hero.
struct HungerStage {
  int32_t food = 0;
  Row onset = no_row;
  int32_t harm = 0;
  int32_t every = 1;

  static constexpr auto type_name = "stage";
  static void describe(Fields<HungerStage>& field) {
    field(&HungerStage::food, "food", "It begins with this many turns of food left")
        .range(0, 100'000);
    field(&HungerStage::onset, "onset", "Told as it begins").of("messages");
    field(&HungerStage::harm, "harm", "Percent of a hero's greatest health that it takes")
        .range(0, 100);
    field(&HungerStage::every, "every", "Turns between one such loss and the next").range(1, 1000);
  }
};

// A component of heroes. Its limit is the stat "max_food".
struct FoodClock {
  int32_t emptiness = 0;  // In hundredths of a turn's food.
  Row stage = no_row;

  static constexpr auto type_name = "belly";
  static void describe(Fields<FoodClock>& field) {
    field(&FoodClock::emptiness, "emptiness").range(0, plenty);
    field(&FoodClock::stage, "stage").of("hungers");
  }
};

struct Nourish {
  int32_t turns = 0;

  static void describe(Fields<Nourish>& field) {
    field(&Nourish::turns, "turns", "Turns of food that a hero gains, or loses")
        .range(-100'000, 100'000)
        .required();
  }
};

class Hunger : public Rules {
 public:
  explicit Hunger(const Context& context) : Rules(context) {
    on<&Hunger::digest>("digest");
    on<&Hunger::show>("show hunger");
  }

  static void declare(Declarations& declare) {
    declare.table("hungers", "The stages of an emptying belly");
    declare.facet<HungerStage>("hungers", SPN_ALWAYS);
    declare.component<FoodClock>();
    declare_verb<&Hunger::nourish>(declare, "nourish", "Feeds a hero, or makes one hungry");
  }

 private:
  void digest(const OnTurn& now) {
    for (const Entity hero : now.heroes) {
      if (heroes_[hero].idle) continue;
      const Row stage = use_up_food(hero, stats_.value(hero, appetite_));
      if (!stage) continue;
      const HungerStage& hunger = stages_[stage];
      if (hunger.harm == 0 || now.turn % hunger.every != 0) continue;
      combat_.harm({.victim = hero,
                    .amount = std::max(1, percent_of(stats_.value(hero, max_health_), hunger.harm)),
                    .source = {nobody, starves_},
                    .piercing = 100,
                    .message = starves_});
    }
  }

  void nourish(const Nourish& meal, const Cast& cast) {
    if (heroes_.has(cast.target)) use_up_food(cast.target, -100 * meal.turns);
  }

  // Returns the stage that the hero has come to.
  Row use_up_food(Entity hero, int32_t hundredths) {
    FoodClock& clock = food_clocks_.add(hero);
    const int32_t limit = stats_.value(hero, max_food_);
    clock.emptiness = std::clamp(clock.emptiness + hundredths, 0, 100 * limit);
    const Row stage = stage_at(limit - clock.emptiness / 100);
    if (stage == clock.stage) return stage;
    if (clock.stage) stats_.revoke(hero, {clock.stage});
    if (stage) stats_.grant(hero, {stage});
    clock.stage = stage;
    views_.tell({.message = stage ? stages_[stage].onset : sated_, .subject = hero});
    return stage;
  }

  Row stage_at(int32_t food) const {
    Row worst = no_row;
    int32_t lowest_met = INT32_MAX;
    for (const Row stage : hungers_) {
      const int32_t begins = stages_[stage].food;
      if (food > begins || begins >= lowest_met) continue;
      worst = stage;
      lowest_met = begins;
    }
    return worst;
  }

  void show(const OnView& looking) const {
    if ((looking.parts & SPN_VIEW_STATUS) == 0) return;
    const FoodClock* found = food_clocks_.find(looking.hero);
    const FoodClock clock = found != nullptr ? *found : FoodClock{};
    const int32_t limit = stats_.value(looking.hero, max_food_);
    views_.show_gauge({gauge_, std::max(0, limit - clock.emptiness / 100), limit});
    if (clock.stage) views_.show_badge({.look = clock.stage, .remedy = SPN_FEEDS});
  }

  Components<FoodClock> food_clocks_{*this};
  Components<Hero> heroes_{*this};
  Facet<HungerStage> stages_{*this};
  Combat combat_{*this};
  Stats stats_{*this};
  Views views_{*this};
  std::span<const Row> hungers_ = rows("hungers");
  Row appetite_ = row("stats", "appetite");
  Row max_food_ = row("stats", "max_food");
  Row max_health_ = row("stats", "max_health");
  Row gauge_ = row("gauges", "food");
  Row sated_ = message("sated");
  Row starves_ = message("starves");
};

SPN_EXPORT = plugin<Hunger>({.id = "hunger",
                             .version = "1.0.0",
                             .summary = "The food clock",
                             .needs = "stats, turns, view, effects, combat, items"});

}  // namespace spn::hunger
