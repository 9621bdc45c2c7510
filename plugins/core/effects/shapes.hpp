#pragma once

#include <algorithm>
#include <spinneret/effects.hpp>
#include <spinneret/geometry.hpp>
#include <spinneret/ground.hpp>
#include <spinneret/sight.hpp>

#include "conditions.hpp"

namespace spn::effects {

struct Self {
  EffectList then{};

  static void describe(Fields<Self>& field) {
    field(&Self::then, "then", "On the actor, or with none on the bearer").of(SPN_VERBS).required();
  }
};

struct Bolt {
  int32_t range = 6;
  bool pierces = false;
  bool stops_at_target = false;
  Whom on = Whom::anything;
  Row cue = no_row;
  EffectList then{};
  EffectList at_end{};

  static void describe(Fields<Bolt>& field) {
    field(&Bolt::range, "range", "In tiles").range(1, 30);
    field(&Bolt::pierces, "pierces", "It passes through creatures");
    field(&Bolt::stops_at_target, "stops_at_target", "It goes no further than it is aimed");
    describe_whom(field);
    field(&Bolt::cue, "cue", "Told with its path, in place of effects:bolt").of("messages");
    field(&Bolt::then, "then", "On each tile of its path").of(SPN_VERBS);
    field(&Bolt::at_end, "at_end", "On its last tile").of(SPN_VERBS);
  }
};

struct Blast {
  int32_t radius = 1;
  Whom on = Whom::anything;
  Row cue = no_row;
  EffectList then{};
  EffectList otherwise{};

  static void describe(Fields<Blast>& field) {
    field(&Blast::radius, "radius", "In tiles; walls shelter what is behind them").range(0, 20);
    describe_whom(field);
    field(&Blast::cue, "cue", "Told with its area, in place of effects:blast").of("messages");
    field(&Blast::then, "then", "On each tile, from the centre outward").of(SPN_VERBS);
    field(&Blast::otherwise, "else", "On its centre, if it catches nobody").of(SPN_VERBS);
  }
};

struct InView {
  Whom on = Whom::enemies;
  Row cue = no_row;
  EffectList then{};

  static void describe(Fields<InView>& field) {
    describe_whom(field);
    field(&InView::cue, "cue", "Told once, with the tiles of those it catches").of("messages");
    field(&InView::then, "then", "On each creature that the target perceives, nearest first")
        .of(SPN_VERBS)
        .required();
  }
};

// The verbs that spread effects over tiles. Each settles who is caught before anything happens to
// them, so nobody is caught twice for being moved.
class Shapes : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare_verb<&Shapes::self, &Shapes::preview_self>(declare, "self", "Turns to the actor");
    declare_verb<&Shapes::bolt, &Shapes::preview_bolt>(declare, "bolt",
                                                       "Runs effects along a line");
    declare_verb<&Shapes::blast<SPN_DISC>, &Shapes::preview_blast<SPN_DISC>>(
        declare, "disc", "Runs effects over a disc");
    declare_verb<&Shapes::blast<SPN_SQUARE>, &Shapes::preview_blast<SPN_SQUARE>>(
        declare, "square", "Runs effects over a square");
    declare_verb<&Shapes::in_view, &Shapes::preview_in_view>(
        declare, "in_view", "Runs effects on those whom the target perceives");
  }

  explicit Shapes(const Context& context) : Rules(context) {
    part<Runner>().keep_unannounced<&Shapes::self>();
    part<Runner>().keep_unannounced<&Shapes::in_view>();
  }

 private:
  void self(const Self& shape, const Cast& cast) {
    const Entity centre = cast.source.actor ? cast.source.actor : cast.bearer;
    const Position* position = positions_.find(centre);
    if (position == nullptr) return;
    Cast turned = cast;
    turned.map = position->map;
    turned.at = position->at;
    turned.target = grid_.creature_at(position->map, position->at);
    effects_.run(shape.then, turned);
  }

  void preview_self(const Self& shape, const Forecast& forecast) const {
    Forecast turned = forecast;
    turned.at = positions_[forecast.hero].at;
    effects_.preview(shape.then, turned);
  }

  // A bolt aimed at its own start strikes there.
  std::vector<Point> path_of(const Bolt& shape, const Plan& plan, Point from, Point at) const {
    if (from == at) return {at};
    return copy_of(
        geometry_.fly(plan, {from, at, shape.range, shape.pierces, !shape.stops_at_target}).path);
  }

  void bolt(const Bolt& shape, const Cast& cast) {
    const std::vector<Point> path = path_of(shape, grid_.plan(cast.map), cast.from, cast.at);
    Cast ended = cast;
    ended.at = path.empty() ? cast.from : path.back();
    ended.target = nobody;
    runner_.tell(shape.cue ? shape.cue : bolt_, ended, lend(path));
    spread(shape.then, shape.on, cast, path);
    ended.target = grid_.creature_at(cast.map, ended.at);
    effects_.run(shape.at_end, ended);
  }

  void preview_bolt(const Bolt& shape, const Forecast& forecast) const {
    const std::vector<Point> path = path_of(shape, *forecast.plan, forecast.from, forecast.at);
    views_.show_path(lend(path));
    warn_if_caught(shape.on, forecast, path);
    preview_spread(shape.then, shape.on, forecast, path);
    Forecast ended = forecast;
    ended.at = path.empty() ? forecast.from : path.back();
    effects_.preview(shape.at_end, ended);
  }

  template <spn_figure Outline>
  void blast(const Blast& shape, const Cast& cast) {
    const auto area =
        copy_of(geometry_.cover(grid_.plan(cast.map), {cast.at, shape.radius, Outline}));
    Cast burst = cast;
    burst.from = cast.at;
    burst.target = nobody;
    burst.blast = true;
    runner_.tell(shape.cue ? shape.cue : blast_, burst, lend(area));
    if (!spread(shape.then, shape.on, burst, area)) effects_.run(shape.otherwise, cast);
    blasted_.emit({burst, shape.radius});
  }

  template <spn_figure Outline>
  void preview_blast(const Blast& shape, const Forecast& forecast) const {
    const auto area =
        copy_of(geometry_.cover(*forecast.plan, {forecast.at, shape.radius, Outline}));
    views_.show_area(lend(area));
    warn_if_caught(shape.on, forecast, area);
    Forecast burst = forecast;
    burst.from = forecast.at;
    if (!preview_spread(shape.then, shape.on, burst, area))
      effects_.preview(shape.otherwise, forecast);
  }

  // False if it is for nothing there that the hero knows of.
  bool preview_spread(const EffectList& effects, Whom whom, Forecast forecast,
                      std::span<const Point> tiles) const {
    bool caught = false;
    for (const Point tile : tiles) {
      forecast.at = tile;
      if (!tests_.is_for(whom, forecast.hero, conditions_.known_target(forecast))) continue;
      caught = true;
      effects_.preview(effects, forecast);
    }
    return caught;
  }

  void warn_if_caught(Whom whom, const Forecast& forecast, std::span<const Point> tiles) const {
    if (whom != Whom::allies && tests_.is_for(whom, forecast.hero, forecast.hero) &&
        holds(tiles, positions_[forecast.hero].at)) {
      views_.warn(would_be_caught_);
    }
  }

  void in_view(const InView& shape, const Cast& cast) {
    const Entity viewer = cast.target ? cast.target : cast.source.actor;
    const Position* eye = positions_.find(viewer);
    if (eye == nullptr) return;
    Cast gazing = cast;
    gazing.map = eye->map;
    gazing.from = gazing.at = eye->at;
    const std::vector<Point> tiles = tiles_in_view(shape, cast.source.actor, viewer);
    runner_.tell(shape.cue, gazing, lend(tiles));
    spread(shape.then, shape.on, gazing, tiles);
  }

  // What somebody else perceives is not the hero's to know.
  void preview_in_view(const InView& shape, const Forecast& forecast) const {
    if (forecast.at != positions_[forecast.hero].at) return;
    const std::vector<Point> tiles = tiles_in_view(shape, forecast.hero, forecast.hero);
    views_.show_area(lend(tiles));
    preview_spread(shape.then, shape.on, forecast, tiles);
  }

  // The tiles of those that it catches, nearest first.
  std::vector<Point> tiles_in_view(const InView& shape, Entity actor, Entity viewer) const {
    const Position eye = positions_[viewer];
    std::vector<Point> tiles = copy_of(sight_.field(viewer).tiles);
    std::erase_if(tiles, [&](Point tile) {
      const Entity creature = grid_.creature_at(eye.map, tile);
      return !creature || !tests_.is_for(shape.on, actor, creature) ||
             !sight_.perceives(viewer, creature);
    });
    std::stable_sort(tiles.begin(), tiles.end(), [&](Point a, Point b) {
      return distance_squared(a, eye.at) < distance_squared(b, eye.at);
    });
    return tiles;
  }

  // False if it was for nothing there.
  bool spread(const EffectList& effects, Whom whom, Cast cast, std::span<const Point> tiles) {
    std::vector<std::pair<Point, Entity>> caught;
    for (const Point tile : tiles) {
      const Entity creature = grid_.creature_at(cast.map, tile);
      if (tests_.is_for(whom, cast.source.actor, creature)) caught.emplace_back(tile, creature);
    }
    for (const auto& [tile, creature] : caught) {
      cast.at = tile;
      cast.target = positions_.has(creature) ? creature : nobody;
      if (cast.target || whom == Whom::anything) effects_.run(effects, cast);
    }
    return !caught.empty();
  }

  Runner& runner_ = part<Runner>();
  const Tests& tests_ = part<Tests>();
  Conditions& conditions_ = part<Conditions>();
  Components<Position> positions_{*this};
  Event<OnBlast> blasted_{*this};
  Geometry geometry_{*this};
  Grid grid_{*this};
  Sight sight_{*this};
  Views views_{*this};
  Effects effects_{*this};
  Row bolt_ = message("bolt");
  Row blast_ = message("blast");
  Row would_be_caught_ = message("would_be_caught");
};

}  // namespace spn::effects
