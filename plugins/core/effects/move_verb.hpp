#pragma once

#include <algorithm>
#include <spinneret/effects.hpp>
#include <spinneret/geometry.hpp>
#include <spinneret/ground.hpp>
#include <spinneret/landing.hpp>

#include "runner.hpp"

namespace spn::effects {

struct Motion {
  enum class How : int32_t { push, pull, slide, teleport, fetch, swap, leap };

  How how = How::push;
  int32_t distance = 0;
  bool short_of_hazards = false;
  Row cue = no_row;
  EffectList otherwise{};

  static void describe(Fields<Motion>& field) {
    field(&Motion::how, "how",
          "push, pull, slide: away from or toward where it comes from. teleport: at random. fetch: "
          "beside the actor. swap: with the actor. leap: the actor, to the tile or beside it")
        .of("push,pull,slide,teleport,fetch,swap,leap")
        .required();
    field(&Motion::distance, "distance",
          "The most tiles; 0 is one for a push, and the whole map for a teleport")
        .range(0, 100);
    field(&Motion::short_of_hazards, "short_of_hazards",
          "A push, pull or slide stops before hazardous terrain");
    field(&Motion::cue, "cue",
          "Told with where it left and where it came; the mover is its subject")
        .of("messages");
    field(&Motion::otherwise, "else", "If there is nowhere to go").of(SPN_VERBS);
  }
};

class MoveVerb : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare_verb<&MoveVerb::move, &MoveVerb::preview>(declare, "move", "Moves the target");
  }

  explicit MoveVerb(const Context& context) : Rules(context) {}

 private:
  using How = Motion::How;
  static constexpr uint32_t unsafe = SPN_TILE_SOLID | SPN_TILE_OCCUPIED | SPN_TILE_HAZARD;

  // The tiles that one move may end on.
  struct Room {
    Entity mover;
    const Plan& plan;
    uint32_t barred;
  };

  // Where a push, a pull or a slide ends; and what it hits there, if it is cut short.
  struct Skid {
    Point end;
    Point hit = nowhere;
  };

  void move(const Motion& motion, const Cast& cast) {
    const Entity mover = motion.how == How::leap ? cast.source.actor : cast.target;
    const Position* position = positions_.find(mover);
    if (position == nullptr || position->map != cast.map) return;
    const Point from = position->at;
    const Skid way = skids(motion) ? last_free_tile(motion, cast, mover, from)
                                   : Skid{destination(motion, cast, mover, from)};
    if (way.end == nowhere || way.end == from) {
      effects_.run(motion.otherwise, cast);
    } else {
      carry(motion, cast, mover, way.end);
    }
    const Position* landed = way.hit != nowhere ? positions_.find(mover) : nullptr;
    if (landed == nullptr || landed->at != way.end) return;
    impact_.emit({{.source = cast.source,
                   .map = cast.map,
                   .from = way.end,
                   .at = way.hit,
                   .target = mover}});
  }

  void carry(const Motion& motion, const Cast& cast, Entity mover, Point to) {
    const Point from = positions_[mover].at;
    // Told first, while the mover can still be named and before it sets anything off.
    views_.tell({.message = motion.cue ? motion.cue : usual_cue(motion.how),
                 .subject = mover,
                 .object = motion.how == How::swap ? cast.source.actor : nobody,
                 .means = cast.source.means,
                 .map = cast.map,
                 .at = from,
                 .from = to});
    grid_.move({.entity = mover, .to = to, .cause = cause_of(motion.how), .source = cast.source});
    if (cause_of(motion.how) == SPN_MOVE_TELEPORT && positions_.has(mover)) {
      views_.tell({.message = appears_, .subject = mover, .means = cast.source.means});
    }
  }

  void preview(const Motion& motion, const Forecast& forecast) const {
    effects_.preview(motion.otherwise, forecast);
    const Plan& plan = *forecast.plan;
    if (!skids(motion) || forecast.at == forecast.from ||
        !tile_is(plan, forecast.at, SPN_TILE_OCCUPIED))
      return;
    const Skid way = trace(
        motion, forecast.from, forecast.at, {},
        [&](Point tile) { return !tile_is(plan, tile, barred_to(motion)); },
        [&](Point tile) { return tile_is(plan, tile, SPN_TILE_HAZARD); });
    if (way.hit != nowhere) impact_aimed_.emit({{&plan, forecast.hero, forecast.at, way.hit}});
  }

  Point destination(const Motion& motion, const Cast& cast, Entity mover, Point start) {
    const Plan& plan = grid_.plan(cast.map);
    const Position* actor = positions_.find(cast.source.actor);
    const Point anchor = actor != nullptr && actor->map == cast.map ? actor->at : start;
    const Room room{mover, plan, unsafe};
    switch (motion.how) {
      case How::teleport:
        return motion.distance == 0 ? anywhere(room, cast.map)
                                    : blink(room, start, motion.distance);
      case How::fetch:
        return anchor == start ? nowhere : beside(room, anchor, start);
      case How::swap:
        return landing_.allows(mover, anchor) && landing_.allows(cast.source.actor, start)
                   ? anchor
                   : nowhere;
      default:
        return has(room, cast.at) ? cast.at : beside(room, cast.at, start);
    }
  }

  bool has(const Room& room, Point tile) const {
    return !tile_is(room.plan, tile, room.barred) && landing_.allows(room.mover, tile);
  }

  static bool skids(const Motion& motion) { return motion.how <= How::slide; }

  static uint32_t barred_to(const Motion& motion) {
    return motion.short_of_hazards ? unsafe : unsafe & ~uint32_t{SPN_TILE_HAZARD};
  }

  Skid last_free_tile(const Motion& motion, const Cast& cast, Entity mover, Point start) {
    const Room track{mover, grid_.plan(cast.map), barred_to(motion)};
    const bool aimless = start == cast.from && motion.how != How::pull;
    const auto catches = [&](Point tile) {
      const auto things = grid_.things_at(cast.map, tile);
      return tile_is(track.plan, tile, SPN_TILE_HAZARD) ||
             std::any_of(things.begin(), things.end(), [&](Entity thing) {
               const Triggers* triggers = triggers_.find(kind_of(thing));
               return triggers != nullptr && triggers->on_enter.size > 0;
             });
    };
    return trace(
        motion, cast.from, start, aimless ? dice_.pick(directions) : Point{},
        [&](Point tile) { return has(track, tile); }, catches);
  }

  // A pull homes on its origin, and does not hit whoever is there. A slide hits nothing.
  template <class IsOpen, class Catches>
  static Skid trace(const Motion& motion, Point origin, Point at, Point step, IsOpen is_open,
                    Catches catches) {
    const bool is_forced = motion.how != How::slide;
    if (step == Point{}) step = heading(origin, at);
    for (int32_t left = std::max(1, motion.distance); left > 0; --left) {
      if (motion.how == How::pull) step = heading(at, origin);
      const Point next = at + step;
      if (!is_open(next))
        return {at, is_forced && next != origin && !motion.short_of_hazards ? next : nowhere};
      at = next;
      if (is_forced && catches(at)) return {at, at};
    }
    return {at};
  }

  Point anywhere(const Room& room, Entity map) {
    const Point drawn = grid_.random_room(map, room.barred);
    if (drawn == nowhere || has(room, drawn)) return drawn;
    std::vector<Point> free;
    for (size_t index = 0; index < tile_count(room.plan); ++index) {
      if (const Point tile = point_of(room.plan, index); has(room, tile)) free.push_back(tile);
    }
    return free.empty() ? nowhere : dice_.pick(free);
  }

  // Somewhere in the further half of its range, if there is room there.
  Point blink(const Room& room, Point start, int32_t range) {
    std::vector<Point> free =
        copy_of(geometry_.cover(room.plan, {start, std::min(range, 20), SPN_DISC}));
    std::erase_if(free, [&](Point tile) { return !has(room, tile); });
    return free.empty() ? nowhere : dice_.pick(std::span(free).subspan(free.size() / 2));
  }

  // The neighbour of `centre` that is nearest to a mover at `start`.
  Point beside(const Room& room, Point centre, Point start) const {
    Point best = nowhere;
    for (const Point step : directions) {
      const Point tile = centre + step;
      if (!has(room, tile)) continue;
      if (best == nowhere || distance_squared(tile, start) < distance_squared(best, start))
        best = tile;
    }
    return best;
  }

  static spn_move_cause cause_of(How how) {
    if (how == How::teleport || how == How::fetch) return SPN_MOVE_TELEPORT;
    if (how == How::swap) return SPN_MOVE_SWAP;
    return how == How::slide ? SPN_MOVE_SLIDE : SPN_MOVE_PUSH;
  }

  Row usual_cue(How how) const {
    if (cause_of(how) == SPN_MOVE_TELEPORT) return vanishes_;
    return how == How::swap ? swaps_ : shoved_;
  }

  Components<Position> positions_{*this};
  Geometry geometry_{*this};
  Grid grid_{*this};
  Event<OnImpact> impact_{*this};
  Event<OnImpactAimed> impact_aimed_{*this};
  Facet<Triggers> triggers_{*this};
  Landing landing_{*this};
  Views views_{*this};
  Effects effects_{*this};
  Dice dice_{*this, "motion"};
  Row shoved_ = message("shoved");
  Row swaps_ = message("swaps");
  Row vanishes_ = message("vanishes");
  Row appears_ = message("appears");
};

}  // namespace spn::effects
