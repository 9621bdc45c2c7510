#pragma once

#include <spinneret/counters.hpp>
#include <spinneret/sight.hpp>
#include <spinneret/turns.hpp>

#include "runner.hpp"

namespace spn::effects {

struct Routine {
  EffectList effects{};

  static constexpr auto type_name = "routine";
  static void describe(Fields<Routine>& field) {
    field(&Routine::effects, "effects", "What it does").of(SPN_VERBS);
  }
};

struct RunRoutine {
  Row routine = no_row;

  static void describe(Fields<RunRoutine>& field) {
    field(&RunRoutine::routine, "routine", "What is run").of("routines").required();
  }
};

struct Delay {
  Row routine = no_row;
  Amount turns = exactly(1);
  bool follows = false;

  static void describe(Fields<Delay>& field) {
    field(&Delay::routine, "routine", "What is run; with a glyph, it marks the tile meanwhile")
        .of("routines")
        .required();
    field(&Delay::turns, "turns", "How many must pass");
    field(&Delay::follows, "follows", "It runs wherever the target is by then, if that lives");
  }
};

struct Repeat {
  Amount times{};
  EffectList then{};

  static void describe(Fields<Repeat>& field) {
    field(&Repeat::times, "times", "How often, up to 1,000").required();
    field(&Repeat::then, "then", "What is repeated").of(SPN_VERBS);
  }
};

struct WaitingRoutine {
  Row routine = no_row;
  int32_t turns = 0;
  Entity actor = nobody;
  Row means = no_row;
  Entity bearer = nobody;
  Entity followed = nobody;
  Entity map = nobody;
  Point from{};
  Point at{};

  static void describe(Fields<WaitingRoutine>& field) {
    field(&WaitingRoutine::routine, "routine").of("routines").required();
    field(&WaitingRoutine::turns, "turns").range(0, greatest_amount);
    field(&WaitingRoutine::actor, "actor");
    field(&WaitingRoutine::means, "means");
    field(&WaitingRoutine::bearer, "bearer");
    field(&WaitingRoutine::followed, "followed");
    field(&WaitingRoutine::map, "map").of(SPN_MAP).required();
    field(&WaitingRoutine::from, "from");
    field(&WaitingRoutine::at, "at");
  }
};

// A component of the world, while any routine waits.
struct WaitingRoutines {
  List<WaitingRoutine> all;

  static constexpr auto type_name = "appointments";
  static void describe(Fields<WaitingRoutines>& field) { field(&WaitingRoutines::all, "all"); }
};

// Runs effects again, by name, or later. A save can name a row but not an effect, which is why only
// a routine can wait.
class Routines : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.table("routines", "Named lists of effects");
    declare.facet<Routine>("routines", SPN_ALWAYS);
    declare.component<WaitingRoutines>();
    declare_verb<&Routines::run, &Routines::preview_run>(declare, "run", "Runs a routine");
    declare_verb<&Routines::wait, &Routines::preview_wait>(declare, "wait",
                                                           "Runs a routine some turns from now");
    declare_verb<&Routines::repeat, &Routines::preview_repeat>(declare, "repeat",
                                                               "Runs effects several times");
  }

  explicit Routines(const Context& context) : Rules(context) {
    runner_.keep_unannounced<&Routines::run>();
    runner_.keep_unannounced<&Routines::repeat>();
    on_while<&Routines::run_those_due>(waiting_routines_, "run the routines that have waited");
    on_while<&Routines::show_marks>(waiting_routines_, "mark where routines wait");
  }

 private:
  static constexpr int32_t most_repeats = 1000;
  static constexpr uint32_t most_waiting = 1000;

  void run(const RunRoutine& order, const Cast& cast) const {
    effects_.run(routines_[order.routine].effects, cast);
  }

  void repeat(const Repeat& order, const Cast& cast) const {
    int32_t left = std::min(counters_.roll(order.times, cast, dice_), most_repeats);
    for (; left > 0 && !runner_.has_stopped(); --left) effects_.run(order.then, cast);
  }

  void wait(const Delay& order, const Cast& cast) {
    if (order.follows && !cast.target) return;
    List<WaitingRoutine>& all = waiting_routines_.add(the_world).all;
    if (all.size >= most_waiting) {
      runner_.stop(cast);
      return;
    }
    push(all, {.routine = order.routine,
               .turns = std::max(1, counters_.roll(order.turns, cast, dice_)),
               .actor = cast.source.actor,
               .means = cast.source.means,
               .bearer = cast.bearer,
               .followed = order.follows ? cast.target : nobody,
               .map = cast.map,
               .from = cast.from,
               .at = cast.at});
  }

  void preview_run(const RunRoutine& order, const Forecast& forecast) const {
    runner_.preview_row(order.routine, routines_[order.routine].effects, forecast);
  }
  void preview_wait(const Delay& order, const Forecast& forecast) const {
    preview_run({order.routine}, forecast);
  }
  void preview_repeat(const Repeat& order, const Forecast& forecast) const {
    effects_.preview(order.then, forecast);
  }

  // With no map once whoever it follows is gone.
  Position place_of(const WaitingRoutine& waiting) const {
    if (!waiting.followed) return {waiting.map, waiting.at};
    const Position* place = positions_.find(waiting.followed);
    return place != nullptr ? *place : Position{};
  }

  // Like all else, they stand still on a map that has no hero.
  void run_those_due(const OnTurn& now) {
    WaitingRoutines* routines = waiting_routines_.find(the_world);
    if (routines == nullptr) return;
    std::vector<WaitingRoutine> due;
    for (WaitingRoutine& waiting : routines->all) {
      if (place_of(waiting).map == now.map && --waiting.turns <= 0) due.push_back(waiting);
    }
    erase_if(routines->all, [&](const WaitingRoutine& waiting) {
      return waiting.turns <= 0 || !place_of(waiting).map;
    });
    if (routines->all.size == 0) waiting_routines_.remove(the_world);
    for (const WaitingRoutine& ready : due) run_due(ready);
  }

  void run_due(const WaitingRoutine& due) const {
    const auto [map, at] = place_of(due);
    if (!map || !contains(maps_[map], at)) return;
    effects_.run(routines_[due.routine].effects,
                 {.source = {due.actor, due.means},
                  .bearer = due.bearer,
                  .map = map,
                  .from = due.followed || !contains(maps_[map], due.from) ? at : due.from,
                  .at = at,
                  .target = grid_.creature_at(map, at)});
  }

  void show_marks(const OnView& viewing) const {
    const WaitingRoutines* routines = waiting_routines_.find(the_world);
    if (routines == nullptr || !(viewing.parts & SPN_VIEW_THINGS)) return;
    const FieldOfView& field = sight_.field(viewing.hero);
    for (const WaitingRoutine& waiting : routines->all) {
      const auto [map, at] = place_of(waiting);
      const Look* look = looks_.find(waiting.routine);
      if (look != nullptr && look->glyph.size > 0 && map == field.map && sees(field, at))
        views_.show_mark({at, waiting.routine, waiting.turns, !waiting.followed});
    }
  }

  Runner& runner_ = part<Runner>();
  Components<WaitingRoutines> waiting_routines_{*this};
  Components<Map> maps_{*this};
  Components<Position> positions_{*this};
  Facet<Look> looks_{*this};
  Facet<Routine> routines_{*this};
  Counters counters_{*this};
  Effects effects_{*this};
  Grid grid_{*this};
  Sight sight_{*this};
  Views views_{*this};
  Dice dice_{*this, "routines"};
};

}  // namespace spn::effects
