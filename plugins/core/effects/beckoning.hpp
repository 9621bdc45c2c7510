#pragma once

#include <spinneret/counters.hpp>
#include <spinneret/grid.hpp>
#include <spinneret/views.hpp>

namespace spn::effects {

struct Call {
  Row message = no_row;
  TestList needs{};

  static void describe(Fields<Call>& field) {
    field(&Call::message, "message", "The goal's words, with it as the subject")
        .of("messages")
        .required();
    field(&Call::needs, "needs",
          "Tests of the hero, with it as the bearer and its tile as the tile")
        .of(SPN_TESTS);
  }
};

struct Beckons {
  Call call;

  static constexpr auto type_name = "beckons";
  static void describe(Fields<Beckons>& field) {
    field(&Beckons::call, "beckons",
          "Makes it a goal once it is seen, which exploring and bots go to");
  }
};

// A component of a map that anything has beckoned on.
struct Beckoners {
  List<Entity> all;

  static constexpr auto type_name = "beacons";
  static void describe(Fields<Beckoners>& field) { field(&Beckoners::all, "all"); }
};

// Shows as goals the objects and creatures that are worth a visit.
class Beckoning : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.facet<Beckons>("objects,monsters");
    declare.component<Beckoners>();
  }

  explicit Beckoning(const Context& context) : Rules(context) {
    on<&Beckoning::note>("note what beckons");
    on_while<&Beckoning::show>(beckoners_, "show what beckons", SPN_PRIORITY_AMEND);
  }

 private:
  void note(const OnDisplaced& moved) {
    if (moved.from.map == moved.to.map || beckons_.find(kind_of(moved.entity)) == nullptr) return;
    List<Entity>& all = beckoners_.add(moved.to.map).all;
    erase_if(all, [&](Entity one) { return one == moved.entity || !exists(one); });
    push(all, moved.entity);
  }

  void show(const OnView& viewing) const {
    const Position* here = positions_.find(viewing.hero);
    const Beckoners* beckoners = here != nullptr ? beckoners_.find(here->map) : nullptr;
    if (beckoners == nullptr || !(viewing.parts & SPN_VIEW_STATUS)) return;
    for (const Entity beckoner : beckoners->all) {
      const Position* there = positions_.find(beckoner);
      const Beckons* beckons = beckons_.find(kind_of(beckoner));
      if (there != nullptr && there->map == here->map && beckons != nullptr)
        show_one(viewing, beckoner, beckons->call);
    }
  }

  void show_one(const OnView& viewing, Entity beckoner, const Call& call) const {
    const Entity hero = viewing.hero;
    const auto [map, from] = positions_[hero];
    const Point at = positions_[beckoner].at;
    const View& view = *viewing.view;
    if (hidden_.has(beckoner) || tile_is(view, at, SPN_TILE_UNKNOWN) ||
        !counters_.passes(call.needs, {{hero}, beckoner, map, from, at, hero})) {
      return;
    }
    views_.show_goal({.phrase = {.message = call.message, .subject = {kind_of(beckoner), 1}},
                      .at = at,
                      .action = creatures_.has(beckoner) ? no_row : use_,
                      .urgency = 1});
  }

  Components<Beckoners> beckoners_{*this};
  Components<Creature> creatures_{*this};
  Components<Hidden> hidden_{*this};
  Components<Position> positions_{*this};
  Facet<Beckons> beckons_{*this};
  Counters counters_{*this};
  Views views_{*this};
  Row use_ = row("actions", "use");
};

}  // namespace spn::effects
