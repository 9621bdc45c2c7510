// Leaving a map by its stairs, and choosing the way where they fork.
#pragma once

#include <spinneret/journey.hpp>

#include "endings.hpp"

namespace spn::journey {

class Stairs : public Rules {
 public:
  struct Way {
    bool onward = false;

    static void describe(Fields<Way>& field) {
      field(&Way::onward, "onward", "By the exit or into a branch, not by the entrance");
    }
  };

  static void declare(Declarations& declare) {
    declare.vetoable_event<OnLeaving>("May the party take these stairs?");
    declare_action<&Stairs::take, &Stairs::refuse>(declare, "take_stairs",
                                                   "Leaves the map by its stairs");
    declare_action<&Stairs::choose, &Stairs::refuse_choice>(
        declare, "choose_way",
        "Says where stairs that have asked are to lead; or with none, stays");
  }

  explicit Stairs(const Context& context) : Rules(context) {
    on<&Stairs::offer>("offer the ways on");
    on<&Stairs::drop_question>("drop the question of the way");
  }

  // Why the hero could not leave that way even if it stood there, or no_row.
  Row obstacle(Entity hero, Entity map, bool onward) const {
    const Place& place = places_[map];
    if (onward && exists(place.guardian)) return guarded_;
    if (!onward && !run_route_.beside(place.stage, false) && !journey_.bearer())
      return empty_handed_;
    OnLeaving leaving{hero, map, place.stage, onward, shut_};
    return leaving_.propose(leaving) ? no_row : leaving.refusal;
  }

 private:
  Row refuse(const Way& way, const Order& order) const {
    const Position& position = positions_[order.hero];
    const Place* place = places_.find(position.map);
    if (way.onward && side_stairs_.branch_at(position)) return no_row;
    if (!place || position.at != (way.onward ? place->exit : place->entrance) ||
        (way.onward && !run_route_.beside(place->stage, true))) {
      return way.onward ? no_way_down_ : no_way_up_;
    }
    return obstacle(order.hero, position.map, way.onward);
  }

  Ticks take(const Way& way, const Order& order) {
    if (way.onward && !choices(order.hero).empty()) {
      heroes_[order.hero].pending = choose_way_;
      return SPN_FREE;
    }
    const Position position = positions_[order.hero];
    const Row stage = places_[position.map].stage;
    const Row branch = way.onward ? side_stairs_.branch_at(position) : no_row;
    const Row next = branch ? branch : run_route_.beside(stage, way.onward);
    const Row back = way.onward ? cut_back_ : ascended_;
    if (next) return go(next, run_route_.precedes(next, stage) ? back : descended_);
    endings_.win();
    return SPN_FREE;
  }

  // The stairs under the hero ask at a fork, and before a branch is first entered.
  std::vector<Row> choices(Entity hero) const {
    const Position* position = positions_.find(hero);
    const Place* place = position ? places_.find(position->map) : nullptr;
    std::vector<Row> stages;
    if (!place) return stages;
    if (const Row branch = side_stairs_.branch_at(*position)) {
      if (!stage_maps_.is_visited(branch)) stages.push_back(branch);
    } else if (position->at == place->exit) {
      for (const auto& way : run_route_.fork_after(place->stage)) stages.push_back(way.front());
    }
    return stages;
  }

  void offer(const OnView& looking) const {
    if (!(looking.parts & SPN_VIEW_PACK) || heroes_[looking.hero].pending != choose_way_) return;
    for (const Row stage : choices(looking.hero))
      views_.show_offer({.action = choose_way_, .choice = guises_.look(stage), .worth = 1});
    views_.show_offer({.action = choose_way_});
  }

  Row refuse_choice(const Plain& /*none*/, const Order& order) const {
    if (heroes_[order.hero].pending != choose_way_) return no_way_down_;
    const Row choice = order.command.choice;
    return !choice || holds(choices(order.hero), guises_.stage_of(choice)) ? no_row : no_such_way_;
  }

  Ticks choose(const Plain& /*none*/, const Order& order) {
    heroes_[order.hero].pending = no_row;
    return order.command.choice ? go(guises_.stage_of(order.command.choice), descended_) : SPN_FREE;
  }

  // Another hero has led the party on.
  void drop_question(const OnEntered& entered) {
    Row& pending = heroes_[entered.hero].pending;
    if (pending == choose_way_) pending = no_row;
  }

  Ticks go(Row stage, Row message) const {
    for (const Entity hero : party_.members())
      views_.tell({.message = message, .subject = hero, .means = guises_.look(stage)});
    journey_.travel(stage);
    return SPN_ONE_TURN;
  }

  Guises& guises_ = part<Guises>();
  RunRoute& run_route_ = part<RunRoute>();
  SideStairs& side_stairs_ = part<SideStairs>();
  StageMaps& stage_maps_ = part<StageMaps>();
  Party& party_ = part<Party>();
  Endings& endings_ = part<Endings>();
  Views views_{*this};
  Components<Hero> heroes_{*this};
  Components<Place> places_{*this};
  Components<Position> positions_{*this};
  Event<OnLeaving> leaving_{*this};
  Journey journey_{*this};
  Row choose_way_ = row("actions", "choose_way");
  Row descended_ = message("descended");
  Row cut_back_ = message("cut_back");
  Row ascended_ = message("ascended");
  Row no_way_down_ = message("no_way_down");
  Row no_way_up_ = message("no_way_up");
  Row no_such_way_ = message("no_such_way");
  Row guarded_ = message("way_guarded");
  Row shut_ = message("way_shut");
  Row empty_handed_ = message("empty_handed");
};

}  // namespace spn::journey
