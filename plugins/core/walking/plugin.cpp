#include <spinneret/combat.hpp>
#include <spinneret/hooks.hpp>
#include <spinneret/landing.hpp>
#include <spinneret/sight.hpp>
#include <spinneret/stats.hpp>
#include <spinneret/statuses.hpp>
#include <spinneret/views.hpp>
#include <spinneret/walking.hpp>

#include "talking.hpp"

namespace spn::walking {

struct Wait {
  bool idle = false;

  static void describe(Fields<Wait>& field) {
    field(&Wait::idle, "idle",
          "It costs no food and no health, so the action should be `reserved`");
  }
};

class Steps : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.service(spn_walking{.step = slot<&Steps::step>});
    declare_action<&Steps::walk, &Steps::refuse_walk, &Steps::preview_walk>(
        declare, "walk", "Steps to a neighbouring tile, or strikes an enemy there");
    declare_action<&Steps::wait>(declare, "wait", "Lets a turn pass");
  }

  explicit Steps(const Context& context) : Rules(context) {}

  Ticks step(Entity creature, Point to) {
    const Position here = positions_[creature];
    const bool stumbles = dice_.chance(stats_.value(creature, stumbling_));
    if (stumbles) to = here.at + dice_.pick(directions);
    const Attack& attack = attack_of(creature);
    if (gather_victims(creature, here, to, attack)) {
      for (const Entity victim : copy_of(victims_)) {
        if (positions_.has(creature) && positions_.has(victim)) combat_.strike({creature, victim});
      }
      return percent_of_a_turn(attack.delay);
    }
    if (stats_.has(creature, rooted_)) {
      statuses_.struggle(creature);
      return SPN_ONE_TURN;
    }
    const bool swaps = makes_way(grid_.creature_at(here.map, to), creature, here);
    if ((stumbles && !landing_.allows(creature, to)) ||
        !grid_.move(
            {.entity = creature, .to = to, .cause = swaps ? SPN_MOVE_SWAP : SPN_MOVE_WALK})) {
      views_.tell({.message = blunders_, .subject = creature});
    }
    return SPN_ONE_TURN;
  }

 private:
  static constexpr Attack bare_hands{.delay = 100, .reach = 1};

  const Attack& attack_of(Entity creature) const {
    const Wielding* wielding = wielding_.find(creature);
    const Attack* attack = attacks_.find(
        kind_of(wielding != nullptr && wielding->weapon ? wielding->weapon : creature));
    return attack != nullptr ? *attack : bare_hands;
  }

  bool makes_way(Entity other, Entity walker, Position from) const {
    if (!other) return false;
    if (is_idle(heroes_.find(other)))
      return !tile_is(grid_.plan(from.map), from.at, SPN_TILE_HAZARD);
    // A hero squeezes past even a rooted friend, who could otherwise block a corridor for good.
    return heroes_.has(walker);
  }

  Entity enemy_at(Entity creature, Entity map, Point at) const {
    const Entity other = grid_.creature_at(map, at);
    if (!other || is_idle(heroes_.find(other))) return nobody;
    return are_enemies(creatures_.find(creature), creatures_.find(other)) ? other : nobody;
  }

  // Whoever a blow toward that tile would strike. False if it is no blow but a step.
  bool gather_victims(Entity creature, Position here, Point toward, const Attack& attack) {
    victims_.clear();
    const Point step = toward - here.at;
    Point tile = toward;
    for (int32_t length = 1; length <= attack.reach; ++length, tile = tile + step) {
      const Entity enemy = enemy_at(creature, here.map, tile);
      // Nobody lunges at what they do not know is there.
      if (enemy && (length == 1 || !victims_.empty() || sight_.perceives(creature, enemy)))
        victims_.push_back(enemy);
      if (length == attack.reach || tile_is(grid_.plan(here.map), tile, SPN_TILE_BARRIER)) break;
    }
    if (victims_.empty() || !attack.sweeps) return !victims_.empty();
    for (const Point side : directions) {
      const Entity enemy = enemy_at(creature, here.map, here.at + side);
      if (enemy && side != step) victims_.push_back(enemy);
    }
    return true;
  }

  Row refuse_walk(const Plain& /*action*/, const Order& order) const {
    const Position here = positions_[order.hero];
    const Point to = order.command.target;
    // The neighbouring tiles are always seen, so the real map gives nothing away.
    return to == here.at || tile_is(grid_.plan(here.map), to, SPN_TILE_SOLID) ? blocked_ : no_row;
  }

  // A blow shows whom it would strike.
  void preview_walk(const Plain& /*action*/, const Order& order) {
    const Point to = order.command.target;
    gather_victims(order.hero, positions_[order.hero], to, attack_of(order.hero));
    std::erase_if(victims_, [&](Entity victim) { return !sight_.perceives(order.hero, victim); });
    for (const Entity victim : victims_) views_.show_area({&positions_[victim].at, 1});
    if (!victims_.empty()) return;
    const Plan& known = views_.known_plan(order.hero);
    const bool wading = tile_is(known, positions_[order.hero].at, SPN_TILE_HAZARD) &&
                        !tile_is(known, to, SPN_TILE_THINGS);
    if (tile_is(known, to, SPN_TILE_HAZARD) && !tile_is(known, to, SPN_TILE_OCCUPIED) && !wading)
      views_.warn(hazard_ahead_);
    // The neighbouring tiles are always seen, so the real map gives nothing away.
    const Plan& real = grid_.plan(positions_[order.hero].map);
    if (tile_is(real, to, SPN_TILE_NOXIOUS) && !tile_is(known, to, SPN_TILE_OCCUPIED) &&
        !tile_is(real, positions_[order.hero].at, SPN_TILE_NOXIOUS))
      views_.warn(hazard_ahead_);
  }

  Ticks walk(const Plain& /*action*/, const Order& order) {
    const Entity hero = order.hero;
    if (talking_.holds_up(hero, order.command.target)) return SPN_ONE_TURN;
    const Point from = positions_[hero].at;
    const Ticks time = walking_.step(hero, order.command.target);
    const Position* now = positions_.find(hero);
    if (now != nullptr && now->at != from) moments_.announce({step_, hero, hero});
    return time;
  }

  Ticks wait(const Wait& action, const Order& order) const {
    heroes_[order.hero].idle = action.idle;
    return SPN_ONE_TURN;
  }

  Talking& talking_ = part<Talking>();
  Components<Creature> creatures_{*this};
  Components<Hero> heroes_{*this};
  Components<Position> positions_{*this};
  Components<Wielding> wielding_{*this};
  Facet<Attack> attacks_{*this};
  Combat combat_{*this};
  Grid grid_{*this};
  Landing landing_{*this};
  Moments moments_{*this};
  Sight sight_{*this};
  Stats stats_{*this};
  Statuses statuses_{*this};
  Views views_{*this};
  Walking walking_{*this};
  Dice dice_{*this, "stumbles"};
  Row step_ = row("moments", "step");
  Row stumbling_ = row("stats", "stumbling");
  Row rooted_ = row("traits", "rooted");
  Row blocked_ = message("blocked");
  Row blunders_ = message("blunders");
  Row hazard_ahead_ = message("hazard_ahead");
  std::vector<Entity> victims_;
};

SPN_EXPORT = plugin<Talking, Steps>({.id = "walking",
                                     .version = "1.0.0",
                                     .summary = "Steps and melee",
                                     .needs = "combat, statuses"});

}  // namespace spn::walking
