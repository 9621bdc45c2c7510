#pragma once

#include <spinneret/effects.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/sight.hpp>
#include <spinneret/views.hpp>

#include "behaviour.hpp"

namespace spn {

inline void describe(Fields<Follower>& field) {
  field(&Follower::follower, "follower",
        "On the heroes' side, it keeps near them, takes orders, and takes the stairs");
}

}  // namespace spn

namespace spn::ai {

// A component of a follower that has been told to go for an enemy, or to keep a post.
struct Orders {
  Entity quarry = nobody;
  Point post = nowhere;

  static constexpr auto type_name = "orders";
  static void describe(Fields<Orders>& field) {
    field(&Orders::quarry, "quarry");
    field(&Orders::post, "post");
  }
};

struct EachFollower {
  EffectList then{};

  static void describe(Fields<EachFollower>& field) {
    field(&EachFollower::then, "then", "On each of them").of(SPN_VERBS).required();
  }
};

// Who follows the heroes: taking them along, and telling them what to do.
class Followers : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.facet<Follower>("monsters");
    declare.component<Orders>();
    declare_verb<&Followers::each>(declare, "followers", "Turns to each follower on the map");
    declare_verb<&Followers::order, &Followers::preview_order>(
        declare, "order",
        "Sends the followers at an enemy, or to keep a tile; aimed at a friend, calls them back");
  }

  explicit Followers(const Context& context) : Rules(context) {
    on<&Followers::bring_along>("bring followers along");
  }

  bool follows(Entity creature) const {
    return is_following(kinds_.find(kind_of(creature)), creatures_.find(creature));
  }

 private:
  static constexpr uint32_t unfit = SPN_TILE_OCCUPIED | SPN_TILE_HAZARD | SPN_TILE_FIXTURE;

  std::vector<Entity> all_on(Entity map) const {
    std::vector<Entity> found = copy_of(maps_[map].creatures);
    std::erase_if(found, [&](Entity creature) { return !follows(creature); });
    return found;
  }

  void each(const EachFollower& shape, const Cast& cast) const {
    for (const Entity follower : all_on(cast.map)) {
      const Position* place = positions_.find(follower);
      if (place == nullptr) continue;
      Cast on_it = cast;
      on_it.at = place->at;
      on_it.target = follower;
      effects_.run(shape.then, on_it);
    }
  }

  // What the actor cannot perceive is no target, so an order finds nothing out.
  void order(const Plain& /*keys*/, const Cast& cast) const {
    const Entity actor = cast.source.actor;
    const Entity target =
        cast.target && sight_.perceives(actor, cast.target) ? cast.target : nobody;
    const bool attack = are_enemies(creatures_.find(actor), creatures_.find(target));
    for (const Entity follower : all_on(cast.map)) {
      orders_.remove(follower);
      if (attack) orders_.add(follower).quarry = target;
      if (!target) orders_.add(follower).post = cast.at;
      const Row obeys = target ? comes_ : keeps_post_;
      views_.tell({.message = attack ? goes_for_ : obeys,
                   .subject = follower,
                   .object = attack ? target : nobody});
    }
  }

  void preview_order(const Plain& /*keys*/, const Forecast& forecast) const {
    views_.show_area({&forecast.at, 1});
  }

  void bring_along(const OnEntered& entered) const {
    if (!entered.from || entered.from == entered.map) return;
    for (const Entity follower : all_on(entered.from)) {
      const Position* leader = positions_.find(entered.hero);
      const Point room =
          leader != nullptr ? grid_.nearest_room(leader->map, leader->at, unfit) : nowhere;
      if (room == nowhere || !positions_.has(follower)) continue;
      orders_.remove(follower);
      grid_.move({.entity = follower, .map = leader->map, .to = room});
    }
  }

  Components<Creature> creatures_{*this};
  Components<Map> maps_{*this};
  Components<Orders> orders_{*this};
  Components<Position> positions_{*this};
  Facet<Follower> kinds_{*this};
  Effects effects_{*this};
  Grid grid_{*this};
  Sight sight_{*this};
  Views views_{*this};
  Row comes_ = message("comes_to_heel");
  Row goes_for_ = message("goes_for");
  Row keeps_post_ = message("keeps_post");
};

}  // namespace spn::ai
