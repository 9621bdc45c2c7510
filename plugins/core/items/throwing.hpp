#pragma once

#include <spinneret/geometry.hpp>

#include "bursting.hpp"
#include "pick_up_and_drop.hpp"

namespace spn::items {

struct Launch {
  bool from_launcher = false;

  static void describe(Fields<Launch>& field) {
    field(&Launch::from_launcher, "from_launcher", "It is shot from a launcher, not thrown");
  }
};

// Throwing and shooting.
class Throwing : public ItemAction {
 public:
  explicit Throwing(const Context& context) : ItemAction(context) {}

  static void declare(Declarations& declare) {
    declare.event<OnMissileLanded>("A missile has flown, and is coming down");
    declare.event<OnMissileAimed>("A throw or a shot is being previewed");
    declare_action<&Throwing::launch, &Throwing::refuse, &Throwing::preview>(
        declare, "launch", "Throws or shoots a belonging");
  }

  void offer(Entity hero, Entity item, int32_t number, Offers& offers) const {
    const ItemType& item_type = item_facets_.item_type(item);
    if (item_type.keepsake) return;
    Offer toss{.action = throw_,
               .slot = number,
               .aim = SPN_AIM_TILE,
               .range = reach(item, nobody),
               .refusal = refusal_to_part_with(item)};
    if (bursting_.known_to_burst(hero, item, SPN_ENDS_ON_CREATURE)) {
      toss.purposes = item_type.burst_purposes;
      toss.worth = bursting_.expected_worth(item);
    } else if (item_facets_.category(item).missile) {
      toss.purposes = SPN_HARMS;
      toss.worth = item_values_.mean_damage(item) / 10;
    }
    offers.push_back(toss);
  }

  void offer_shots(Entity hero, Entity launcher, Offers& offers) const {
    int32_t number = 0;
    for (const Entity item : inventories_.slots(hero)) {
      ++number;
      if (!item || !item_facets_.shoots(kind_of(launcher), kind_of(item))) continue;
      offers.push_back(
          {.action = fire_,
           .slot = number,
           .aim = SPN_AIM_TILE,
           .range = reach(item, launcher),
           .purposes = SPN_HARMS,
           .worth = (item_values_.mean_damage(item) + item_values_.mean_damage(launcher)) / 10});
    }
  }

  int32_t reach(Entity item, Entity launcher) const {
    const ItemRules& rules = item_facets_.rules();
    if (launcher) return rules.launcher_reach;
    return item_facets_.item_type(item).heavy ? rules.heavy_reach : rules.light_reach;
  }

 private:
  Entity launcher_of(const Launch& how, const Order& order) const {
    return how.from_launcher
               ? item_values_.launcher_for(order.hero, kind_of(inventories_.chosen(order)))
               : nobody;
  }

  Flight flight_over(const Plan& plan, const Launch& how, const Order& order) const {
    return geometry_.fly(plan,
                         {.from = positions_[order.hero].at,
                          .toward = order.command.target,
                          .reach = reach(inventories_.chosen(order), launcher_of(how, order))});
  }

  Row refuse(const Launch& how, const Order& order) const {
    const Entity item = inventories_.chosen(order);
    if (const Row refusal = refusal_to_part_with(item)) return refusal;
    if (item_facets_.item_type(item).keepsake) return too_precious_;
    if (how.from_launcher && !launcher_of(how, order)) return no_launcher_;
    return order.command.target == positions_[order.hero].at ? aim_elsewhere_ : no_row;
  }

  void preview(const Launch& how, const Order& order) const {
    const Entity hero = order.hero;
    const Entity item = inventories_.chosen(order);
    const Plan& plan = views_.known_plan(hero);
    const Flight flight = flight_over(plan, how, order);
    views_.show_path(flight.path);
    if (how.from_launcher && flight.how == SPN_ENDS_ON_CREATURE && flight.path.size == 1)
      views_.show_line({.message = point_blank_});
    if (bursting_.known_to_burst(hero, item, flight.how)) {
      for (const ItemType* type : fusing_.types_of(item))
        effects_.preview(type->on_burst, {&plan, hero, flight.end, flight.end});
      clear_warning_if_helpful(item_facets_.item_type(item),
                               item_facets_.item_type(item).burst_purposes);
    }
    const Position end{positions_[hero].map, flight.end};
    if (hides_nothing(hero, item)) {
      const ItemInUse in_use(moments_, hero, item, launcher_of(how, order));
      const bool bursts = bursting_.bursts(item, flight.how);
      moments_.preview(moment_at(let_fly_, hero, item, end, 0), plan);
      if (bursts) moments_.preview_empowered(bursting_.moment_of_burst(item, end, hero), plan);
      moments_.preview(moment_at(land_, hero, item, end, bursts ? 1 : 0), plan);
    }
    aimed_.emit({hero, end, flight.how});
    hostility_.preview_use(hero, order.command.target, purposes_of_throw(hero, item));
  }

  Ticks launch(const Launch& how, const Order& order) {
    const Entity hero = order.hero;
    const Entity item = inventories_.chosen(order);
    if (!hostility_.allows_use(hero, order.command.target, purposes_of_throw(hero, item)))
      return SPN_FREE;
    const Ticks taking_off = time_to_take_off(item);
    const Entity launcher = launcher_of(how, order);
    const Position from = positions_[hero];
    const Flight flight = flight_over(grid_.plan(from.map), how, order);
    const std::vector<Point> path = copy_of(flight.path);
    const Position end{from.map, flight.end};
    const Entity missile = service_.take(item, 1);
    const Row kind = kind_of(missile);
    const bool bursts = bursting_.bursts(missile, flight.how);

    tell(launcher ? shot_ : thrown_, hero, missile);
    // Before the flight is told, so that it can be seen in the colour of what is coming.
    if (bursts) {
      identification_.learn_by_use(hero, kind);
      identification_.appraise_by_use(hero, missile);
    }
    const Row own_cue = item_facets_.category(kind).flight;
    views_.tell({.message = own_cue ? own_cue : hurl_,
                 .subject = hero,
                 .item = missile,
                 .map = end.map,
                 .at = end.at,
                 .from = from.at,
                 .tiles = lend(path)});

    const ItemInUse in_use(moments_, hero, missile, launcher);
    moments_.announce(moment_at(let_fly_, hero, missile, end, 0));
    if (!bursting_.is_loose(missile)) return SPN_ONE_TURN;
    const Entity victim =
        flight.how == SPN_ENDS_ON_CREATURE && !bursts ? grid_.creature_at(end.map, end.at) : nobody;
    const bool hit = victim && combat_.strike({hero, victim, missile, launcher});
    landed_.emit({hero, missile, end, flight.how});
    if (bursting_.is_loose(missile)) {
      if (bursts) {
        bursting_.burst_at(missile, end, hero);
      } else {
        come_down(hero, missile, end, hit);
      }
    }
    const Attack* attack = attacks_.find(launcher ? kind_of(launcher) : kind);
    return std::max<Ticks>(taking_off,
                           attack != nullptr ? percent_of_a_turn(attack->delay) : SPN_ONE_TURN);
  }

  void come_down(Entity hero, Entity missile, Position end, bool hit) {
    moments_.announce(moment_at(land_, hero, missile, end, 0));
    if (!bursting_.is_loose(missile)) return;
    if (hit && dice_.chance(item_facets_.item_type(missile).breaks)) {
      views_.tell(
          {.message = breaks_, .item = missile, .map = end.map, .at = end.at, .from = nowhere});
      destroy(missile);
    } else {
      pick_up_and_drop_.let_fall(missile, end);
    }
  }

  uint32_t purposes_of_throw(Entity hero, Entity item) const {
    const bool bursts = bursting_.known_to_burst(hero, item, SPN_ENDS_ON_CREATURE);
    return bursts ? item_facets_.item_type(item).burst_purposes : uint32_t{SPN_HARMS};
  }

  const Fusing& fusing_ = part<Fusing>();
  Bursting& bursting_ = part<Bursting>();
  PickUpAndDrop& pick_up_and_drop_ = part<PickUpAndDrop>();
  Facet<Attack> attacks_{*this};
  Combat combat_{*this};
  Geometry geometry_{*this};
  Event<OnMissileLanded> landed_{*this};
  Event<OnMissileAimed> aimed_{*this};
  Dice dice_{*this, "breakage"};
  Row throw_ = row("actions", "throw");
  Row fire_ = row("actions", "fire");
  Row let_fly_ = row("moments", "throw");
  Row land_ = row("moments", "land");
  Row thrown_ = message("thrown");
  Row shot_ = message("shot");
  Row breaks_ = message("missile_breaks");
  Row hurl_ = message("hurl");
  Row point_blank_ = message("point_blank");
  Row too_precious_ = message("too_precious");
  Row no_launcher_ = message("no_launcher");
  Row aim_elsewhere_ = message("aim_elsewhere");
};

}  // namespace spn::items
