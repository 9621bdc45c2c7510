// The commands that begin a run: choosing a route, choosing to practise, and joining.
#pragma once

#include <spinneret/journey.hpp>
#include <spinneret/look.hpp>

#include "levels.hpp"
#include "party.hpp"

namespace spn::journey {

struct VeteranItem {
  Row item = no_row;
  int32_t from = 2;
  int32_t to = 100;
  int32_t count = 1;
  int32_t plus = 0;

  static void describe(Fields<VeteranItem>& field) {
    field(&VeteranItem::item, "item", "What is given").of("items").required();
    field(&VeteranItem::from, "from", "The least depth at which it is").range(1, 100);
    field(&VeteranItem::to, "to", "The greatest").range(1, 100);
    field(&VeteranItem::count, "count", "How many").range(1, 999);
    field(&VeteranItem::plus, "plus", "Its enchantment").range(-9, 9);
  }
};

struct Veteran {
  List<VeteranItem> kit;

  static constexpr auto type_name = "veteran";
  static void describe(Fields<Veteran>& field) {
    field(&Veteran::kit, "veteran_kit", "Added to the kit of a hero that starts deep in the route");
  }
};

class Joining : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.facet<Veteran>("classes");
    declare_action<&Joining::choose_route, &Joining::refuse_route>(
        declare, "choose_route", "Chooses the route, before anybody joins");
    declare_action<&Joining::practise, &Joining::refuse_practice>(
        declare, "practise", "Chooses a stage to start at, before anybody joins");
    declare_action<&Joining::join, &Joining::refuse_join>(
        declare, "join", "Makes a hero of the chosen class at the seat");
  }

  explicit Joining(const Context& context) : Rules(context) {}

 private:
  Row refuse_route(const Plain& /*none*/, const Order& order) const {
    const Run run = run_route_.run();
    if (run.map || run.start) return under_way_;
    return table_of(order.command.choice) == "routes" ? no_row : no_such_route_;
  }

  Ticks choose_route(const Plain& /*none*/, const Order& order) {
    run_route_.amend_run().route = order.command.choice;
    return SPN_FREE;
  }

  Row refuse_practice(const Plain& /*none*/, const Order& order) const {
    if (run_route_.run().map) return under_way_;
    const Row stage = order.command.choice;
    return stage && run_route_.preferred_route(stage) ? no_row : no_such_stage_;
  }

  Ticks practise(const Plain& /*none*/, const Order& order) {
    const Row stage = order.command.choice;
    Run& run = run_route_.amend_run();
    if (!run_route_.has(stage)) run.route = run_route_.preferred_route(stage);
    run.start = stage;
    return SPN_FREE;
  }

  Row refuse_join(const Plain& /*none*/, const Order& order) const {
    if (turns_.heroes().size() >= SPN_MOST_HEROES) return party_full_;
    if (!run_route_.route()) return no_routes_;
    if (table_of(class_of(order)) != "classes") return no_such_class_;
    return run_route_.run().map && party_.members().empty() ? run_over_ : no_row;
  }

  Ticks join(const Plain& /*none*/, const Order& order) {
    if (!run_route_.run().map) set_out();
    const Entity map = run_route_.run().map;
    const Place& place = places_[map];
    const std::vector<Entity> others = party_.members();
    const bool veteran = run_route_.run().start || place.stage != run_route_.first_stage();

    const Row kind = class_of(order);
    const Entity hero = spawn(kind);
    const Look* look = looks_.find(kind);
    const bool named = *order.command.text != '\0' || !look;
    turns_.seat_hero(hero, order.seat, named ? order.command.text : text(look->name).data());
    heroes_[hero].scored = !veteran;
    items_.outfit(hero);
    if (veteran) make_veteran(hero, place.depth);
    party_.bring(hero, {map, others.empty() ? place.entrance : positions_[others.front()].at});
    views_.tell({.message = charge_, .subject = hero, .means = run_route_.prize_kind()});
    return SPN_FREE;
  }

  void set_out() {
    run_route_.set_out();
    const Row start = run_route_.run().start;
    journey_.travel(start ? start : run_route_.first_stage());
  }

  void make_veteran(Entity hero, int32_t depth) {
    levels_.raise_to(hero, depth);
    const Veteran* veteran = veterans_.find(kind_of(hero));
    if (!veteran) return;
    for (const VeteranItem& issue : veteran->kit) {
      if (issue.from <= depth && depth <= issue.to) {
        items_.issue(hero, issue.item, issue.count, issue.plus);
      }
    }
  }

  Row class_of(const Order& order) const {
    const auto classes = rows("classes");
    return order.command.choice || classes.empty() ? order.command.choice : classes.front();
  }

  RunRoute& run_route_ = part<RunRoute>();
  Party& party_ = part<Party>();
  Levels& levels_ = part<Levels>();
  Items items_{*this};
  Turns turns_{*this};
  Views views_{*this};
  Facet<Look> looks_{*this};
  Facet<Veteran> veterans_{*this};
  Components<Hero> heroes_{*this};
  Components<Place> places_{*this};
  Components<Position> positions_{*this};
  Journey journey_{*this};
  Row charge_ = message("charge");
  Row under_way_ = message("under_way");
  Row run_over_ = message("party_gone");
  Row party_full_ = message("party_full");
  Row no_routes_ = message("no_routes");
  Row no_such_route_ = message("no_such_route");
  Row no_such_stage_ = message("no_such_stage");
  Row no_such_class_ = message("no_such_class");
};

}  // namespace spn::journey
