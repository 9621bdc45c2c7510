#pragma once

#include <spinneret/effects.hpp>
#include <spinneret/grid.hpp>
#include <spinneret/landing.hpp>

namespace spn::walking {

struct Manners {
  bool neutral = false;
  EffectList on_talk{};

  static constexpr auto type_name = "manners";
  static void describe(Fields<Manners>& field) {
    field(&Manners::neutral, "neutral", "It is nobody's enemy, and stays where it is");
    field(&Manners::on_talk, "on_talk", "On a hero who walks into it, unless it is an enemy")
        .of(SPN_VERBS);
  }
};

// Creatures that take no side, and those that a hero talks to by walking into them.
class Talking : public Rules {
 public:
  static void declare(Declarations& declare) { declare.facet<Manners>("monsters"); }

  explicit Talking(const Context& context) : Rules(context) {
    on<&Talking::stay_out_of_it>("make a creature neutral", SPN_PRIORITY_AMEND);
    on<&Talking::change_sides>("follow a change of kind");
  }

  // Talks with whoever is there. True if that is all the step comes to: one who stands in a narrow
  // way lets the hero by as well.
  bool holds_up(Entity hero, Point to) const {
    const auto [map, from] = positions_[hero];
    const Entity other = grid_.creature_at(map, to);
    const Manners* manners = manners_.find(kind_of(other));
    if (manners == nullptr || manners->on_talk.size == 0 ||
        are_enemies(creatures_.find(hero), creatures_.find(other))) {
      return false;
    }
    effects_.run(manners->on_talk, {{hero, kind_of(other)}, other, map, from, from, hero});
    const Position* now = positions_.find(hero);
    const bool unchanged = now != nullptr && now->map == map && now->at == from &&
                           grid_.creature_at(map, to) == other &&
                           !are_enemies(creatures_.find(hero), creatures_.find(other));
    return !unchanged || !is_narrow({map, to});
  }

 private:
  bool is_narrow(Position place) const {
    const auto is_wall = [&](Point step) {
      return tile_is(grid_.plan(place.map), place.at + step, SPN_TILE_SOLID);
    };
    return (is_wall({1, 0}) && is_wall({-1, 0})) || (is_wall({0, 1}) && is_wall({0, -1})) ||
           landing_.is_only_way(place);
  }

  bool is_neutral(Row kind) const {
    const Manners* manners = manners_.find(kind);
    return manners != nullptr && manners->neutral;
  }

  void stay_out_of_it(const OnEntityCreated& created) const {
    if (is_neutral(created.kind)) creatures_.add(created.entity).side = SPN_SIDE_NEUTRAL;
  }

  void change_sides(const OnPolymorphed& event) const {
    Creature* creature = creatures_.find(event.target);
    if (creature == nullptr || creature->side == SPN_SIDE_HEROES) return;
    creature->side = is_neutral(kind_of(event.target)) ? SPN_SIDE_NEUTRAL : SPN_SIDE_MONSTERS;
  }

  Components<Creature> creatures_{*this};
  Components<Position> positions_{*this};
  Facet<Manners> manners_{*this};
  Effects effects_{*this};
  Grid grid_{*this};
  Landing landing_{*this};
};

}  // namespace spn::walking
