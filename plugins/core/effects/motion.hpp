#pragma once

#include <algorithm>
#include <spinneret/geometry.hpp>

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

class Motions : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare_verb<&Motions::move>(declare, "move", "Moves the target");
  }

  explicit Motions(const Context& context) : Rules(context) {}

 private:
  using How = Motion::How;
  static constexpr uint32_t unsafe = SPN_TILE_SOLID | SPN_TILE_OCCUPIED | SPN_TILE_HAZARD;

  void move(const Motion& motion, const Cast& cast) {
    const Entity mover = motion.how == How::leap ? cast.source.actor : cast.target;
    const Position* position = positions_.find(mover);
    if (position == nullptr || position->map != cast.map) return;
    const Point from = position->at;
    const Point to = destination(motion, cast, mover, from);
    if (to == nowhere || to == from) {
      runner_.run(motion.otherwise, cast);
      return;
    }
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

  Point destination(const Motion& motion, const Cast& cast, Entity mover, Point start) {
    const Plan& plan = grid_.plan(cast.map);
    const Position* actor = positions_.find(cast.source.actor);
    const Point anchor = actor != nullptr && actor->map == cast.map ? actor->at : start;
    const uint32_t haven = haven_from(mover, plan, start);
    const uint32_t barred =
        haven | (motion.short_of_hazards ? unsafe : unsafe & ~uint32_t{SPN_TILE_HAZARD});
    switch (motion.how) {
      case How::pull:
        return skid(plan, start, heading(start, cast.from), motion.distance, barred);
      case How::teleport:
        return motion.distance == 0 ? grid_.random_room(cast.map, unsafe | haven)
                                    : blink(plan, start, motion.distance, unsafe | haven);
      case How::fetch:
        return anchor == start ? nowhere : beside(plan, anchor, start, unsafe | haven);
      case How::swap:
        return tile_is(plan, anchor, haven) ||
                       tile_is(plan, start, haven_from(cast.source.actor, plan, anchor))
                   ? nowhere
                   : anchor;
      case How::leap:
        return tile_is(plan, cast.at, unsafe | haven) ? beside(plan, cast.at, start, unsafe | haven)
                                                      : cast.at;
      default:
        return skid(plan, start,
                    start == cast.from ? dice_.pick(directions) : heading(cast.from, start),
                    motion.distance, barred);
    }
  }

  // A monster that was put in a safe zone could not be hurt there.
  uint32_t haven_from(Entity mover, const Plan& plan, Point start) const {
    const Creature* creature = creatures_.find(mover);
    const bool outlaw = creature != nullptr && creature->side != SPN_SIDE_HEROES &&
                        !tile_is(plan, start, SPN_TILE_SAFE);
    return outlaw ? uint32_t{SPN_TILE_SAFE} : 0;
  }

  static Point skid(const Plan& plan, Point at, Point step, int32_t tiles, uint32_t barred) {
    for (int32_t left = std::max(1, tiles); left > 0 && !tile_is(plan, at + step, barred); --left) {
      at = at + step;
    }
    return at;
  }

  // Somewhere in the further half of its range, if there is room there.
  Point blink(const Plan& plan, Point start, int32_t range, uint32_t barred) {
    std::vector<Point> free =
        copy_of(geometry_.cover(plan, {start, std::min(range, 20), SPN_DISC}));
    std::erase_if(free, [&](Point tile) { return tile_is(plan, tile, barred); });
    return free.empty() ? nowhere : dice_.pick(std::span(free).subspan(free.size() / 2));
  }

  // The neighbour of `centre` that is nearest to a mover at `start`.
  static Point beside(const Plan& plan, Point centre, Point start, uint32_t barred) {
    Point best = nowhere;
    for (const Point step : directions) {
      const Point tile = centre + step;
      if (tile_is(plan, tile, barred)) continue;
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

  Runner& runner_ = part<Runner>();
  Components<Creature> creatures_{*this};
  Components<Position> positions_{*this};
  Geometry geometry_{*this};
  Grid grid_{*this};
  Views views_{*this};
  Dice dice_{*this, "motion"};
  Row shoved_ = message("shoved");
  Row swaps_ = message("swaps");
  Row vanishes_ = message("vanishes");
  Row appears_ = message("appears");
};

}  // namespace spn::effects
