// The Shade itself is a meter, and needs only data. This is the working "stones": things that stand
// at its sites to be broken, and that the tracker points out once a meter is high.
#include <spinneret/grid.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/mechanics.hpp>
#include <spinneret/population.hpp>
#include <spinneret/sight.hpp>

namespace spn::shade {

struct StoneRules {
  Row stone = no_row;
  Row meter = no_row;
  int32_t advise_from = 50;

  static void describe(Fields<StoneRules>& field) {
    field(&StoneRules::stone, "stone", "One stands at each site").of("monsters").required();
    field(&StoneRules::meter, "meter", "What breaking one relieves").of("mechanics").required();
    field(&StoneRules::advise_from, "advise_from", "From this level, one in sight is a goal")
        .range(0, 100);
  }
};

// A component of the mechanism. Some may have been broken this turn.
struct Standing {
  List<Entity> stones;

  static constexpr auto type_name = "standing";
  static void describe(Fields<Standing>& field) { field(&Standing::stones, "stones"); }
};

class Stones : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.component<Standing>();
    declare.add_case<StoneRules>("stones",
                                 Working{.begin = slot<&Stones::set_up>,
                                         .tick = slot<&Stones::count>,
                                         .show = slot<&Stones::show>},
                                 "Things to break, set up on its sites");
  }

  explicit Stones(const Context& context) : Rules(context) {}

 private:
  // Ahead of the walk to a shard, which is far longer.
  static constexpr int32_t urgency = 4;

  void set_up(const StoneRules& rules, const Beat& beat) {
    Standing& standing = standing_.add(beat.mechanism);
    for (const Entity site : mechanisms_[beat.mechanism].sites) {
      for (const Entity stone : population_.deliver({rules.stone, beat.map, sites_[site].at}))
        push(standing.stones, stone);
    }
  }

  void count(const StoneRules& /*rules*/, const Beat& beat) {
    erase_if(standing_[beat.mechanism].stones, [&](Entity stone) {
      if (exists(stone)) return false;
      for (const Entity hero : beat.heroes) mechanics_.meet(beat.mechanism, hero);
      return true;
    });
  }

  void show(const StoneRules& rules, Entity mechanism, const OnView& looking) const {
    if (!(looking.parts & SPN_VIEW_STATUS)) return;
    if (mechanics_.meter(looking.hero, rules.meter) < SPN_FULL_METER / 100 * rules.advise_from)
      return;
    for (const Entity stone : standing_[mechanism].stones) {
      if (!sight_.perceives(looking.hero, stone)) continue;
      views_.show_goal({.phrase = {.message = goal_, .means = {rules.stone, 1}},
                        .at = positions_[stone].at,
                        .urgency = urgency});
    }
  }

  Components<Mechanism> mechanisms_{*this};
  Components<Position> positions_{*this};
  Components<Site> sites_{*this};
  Components<Standing> standing_{*this};
  Mechanics mechanics_{*this};
  Population population_{*this};
  Sight sight_{*this};
  Views views_{*this};
  Row goal_ = message("goal_stone");
};

SPN_EXPORT = plugin<Stones>(
    {.id = "shade",
     .version = "1.0.0",
     .summary = "The Shade of the Shadowlands, Shadow stones and Fullmoon weapons: find the shards",
     .needs = "mechanics, ai"});

}  // namespace spn::shade
