// Terrain and objects that change by themselves some time after they were made, as ice thaws.
#pragma once

#include <optional>
#include <spinneret/audit.hpp>
#include <spinneret/geometry.hpp>
#include <spinneret/ground.hpp>
#include <spinneret/items.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/stats.hpp>
#include <spinneret/turns.hpp>
#include <spinneret/views.hpp>
#include <utility>

namespace spn::reactions {

struct After {
  Roll turns{};
  Row becomes = no_row;
  bool reverts = false;
  Row cue = no_row;
  EffectList then{};

  static void describe(Fields<After>& field) {
    field(&After::turns, "turns", "The wait");
    field(&After::becomes, "becomes", "What terrain then turns into").of("terrain");
    field(&After::reverts, "reverts", "Terrain turns back into what it was before any of this");
    field(&After::cue, "cue", "Told once for all the tiles that change in a turn").of("messages");
    field(&After::then, "then", "On its tile; an object is the bearer").of(SPN_VERBS);
  }
};

// A facet of terrain and objects.
struct Passing {
  After after;

  static constexpr auto type_name = "passing";
  static void describe(Fields<Passing>& field) {
    field(&Passing::after, "after",
          "What happens some turns after it is made. Terrain that a map begins with has no timer");
  }
};

struct Timer {
  Point at{};
  Row kind = no_row;
  Entity object = nobody;  // Nobody for terrain.
  Row original = no_row;
  int32_t due = 0;

  static void describe(Fields<Timer>& field) {
    field(&Timer::at, "at");
    field(&Timer::kind, "kind").of("terrain,objects").required();
    field(&Timer::object, "object");
    field(&Timer::original, "original").of("terrain");
    field(&Timer::due, "due");
  }
};

// A component of maps that have any.
struct Timed {
  List<Timer> timers;

  static constexpr auto type_name = "timed";
  static void describe(Fields<Timed>& field) { field(&Timed::timers, "timers"); }
};

class Timers : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.facet<Passing>("terrain,objects");
    declare.component<Timed>();
    declare_verb<&Timers::hurry>(declare, "hurry", "Runs out the timer of the tile's terrain now");
  }

  explicit Timers(const Context& context) : Rules(context) {
    on<&Timers::time_terrain>("start the timer of new terrain");
    on<&Timers::time_object>("start the timer of a new object");
    on_while<&Timers::pass_turn>(timed_, "run out timers");
    on<&Timers::audit>("check the timers");
  }

 private:
  static constexpr int32_t turns_of_reprieve = 10;

  void start(Entity map, Timer timer) {
    timer.due = turn() + dice_.roll(passing_[timer.kind].after.turns);
    push(timed_.add(map).timers, timer);
  }

  // Takes it off the list.
  std::optional<Timer> stop_terrain_timer(Entity map, Point at) const {
    std::optional<Timer> found;
    if (Timed* timed = timed_.find(map)) {
      erase_if(timed->timers, [&](const Timer& timer) {
        if (timer.at != at || timer.object) return false;
        found = timer;
        return true;
      });
    }
    return found;
  }

  void time_terrain(const OnTerrainChanged& changed) {
    const auto [map, at] = changed.place;
    const std::optional<Timer> earlier = stop_terrain_timer(map, at);
    const Row terrain = terrain_at(maps_[map], at);
    if (passing_.find(terrain) != nullptr)
      start(map, {at, terrain, nobody, earlier ? earlier->original : changed.was});
  }

  void time_object(const OnDisplaced& placed) {
    const Row kind = kind_of(placed.entity);
    if (!placed.from.map && passing_.find(kind) != nullptr)
      start(placed.to.map, {placed.to.at, kind, placed.entity});
  }

  void pass_turn(const OnTurn& now) {
    const Timed* timed = timed_.find(now.map);
    if (timed == nullptr) return;
    std::vector<Timer> due;
    for (const Timer& timer : timed->timers) {
      if (timer.due <= now.turn || (timer.object && !exists(timer.object))) due.push_back(timer);
    }
    Row told = no_row;
    for (const Timer& timer : due) run_out(now.map, timer, {}, told);
    if (timed_[now.map].timers.size == 0) timed_.remove(now.map);
  }

  void hurry(const Plain& /*order*/, const Cast& cast) {
    const Timed* timed = timed_.find(cast.map);
    if (timed == nullptr) return;
    Row told = no_row;
    for (const Timer& timer : copy_of(timed->timers)) {
      if (timer.at == cast.at && !timer.object) run_out(cast.map, timer, cast.source, told);
    }
  }

  void run_out(Entity map, const Timer& timer, Source source, Row& told) {
    const After& after = passing_[timer.kind].after;
    Point at = timer.at;
    if (timer.object) {
      erase_if(timed_[map].timers,
               [&](const Timer& other) { return other.object == timer.object; });
      const Position* position = positions_.find(timer.object);
      if (position == nullptr || position->map != map) return;
      at = position->at;
      if (const Maker* maker = makers_.find(timer.object)) source.actor = maker->actor;
    } else if (terrain_at(maps_[map], at) != timer.kind || !change(map, timer, after)) {
      return;
    }
    if (after.cue != std::exchange(told, after.cue))
      views_.tell(
          {.message = after.cue, .means = timer.kind, .map = map, .at = at, .from = nowhere});
    Cast cast{.source = {source.actor, timer.kind},
              .bearer = timer.object,
              .map = map,
              .from = at,
              .at = at,
              .target = grid_.creature_at(map, at)};
    if (tile_is(grid_.plan(map), at, SPN_TILE_SOLID)) put_ashore(cast);
    effects_.run(after.then, cast);
  }

  // False if it has to wait.
  bool change(Entity map, const Timer& timer, const After& after) {
    const Row next = after.reverts ? timer.original : after.becomes;
    if (!next) {
      stop_terrain_timer(map, timer.at);
    } else if ((terrain_[next].flags & SPN_TILE_SOLID) && would_strand(map, timer.at)) {
      for (Timer& waiting : timed_[map].timers) {
        if (waiting.at == timer.at && !waiting.object) waiting.due = turn() + turns_of_reprieve;
      }
      return false;
    } else {
      grid_.set_terrain(map, timer.at, next);
    }
    return true;
  }

  // A bridge holds for as long as a hero, or a boss that must be slain, has no other way back.
  bool would_strand(Entity map, Point at) const {
    const Place* place = places_.find(map);
    const Plan& plan = grid_.plan(map);
    if (place == nullptr || !may_part(plan, at)) return false;
    std::vector<uint16_t> tiles(plan.tiles, plan.tiles + tile_count(plan));
    tiles[index_of(plan, at)] |= SPN_TILE_SOLID;
    const Plan after{plan.width, plan.height, tiles.data()};
    const auto reaches_the_way = [&](const Plan& ground, Point from) {
      const Search search{.from = from, .blocked = SPN_TILE_SOLID, .to = place->entrance};
      return from == place->entrance || !geometry_.route(ground, search).empty();
    };
    return std::any_of(begin(maps_[map].creatures), end(maps_[map].creatures), [&](Entity one) {
      if (!heroes_.has(one) && !stats_.has(one, boss_)) return false;
      const Point from = positions_[one].at;
      // One who is on it must be put ashore on the right side, so it waits for them to step off.
      if (from == at) return reaches_the_way(plan, at);
      return !reaches_the_way(after, from) && reaches_the_way(plan, from);
    });
  }

  // Whether the open neighbours of a tile may depend on it to reach each other.
  static bool may_part(const Plan& plan, Point at) {
    int32_t stretches = 0;
    for (size_t side = 0; side < directions.size(); ++side) {
      const Point before = directions[(side + directions.size() - 1) % directions.size()];
      if (!tile_is(plan, at + directions[side], SPN_TILE_SOLID) &&
          tile_is(plan, at + before, SPN_TILE_SOLID))
        ++stretches;
    }
    return stretches > 1;
  }

  // The ground has gone from under whatever was there.
  void put_ashore(Cast& cast) {
    for (const Entity thing : copy_of(grid_.things_at(cast.map, cast.at))) {
      if (items_ && item_states_.has(thing)) {
        items_.drop(thing, cast.map, cast.at);
      } else {
        destroy(thing);
      }
    }
    const Entity creature = std::exchange(cast.target, nobody);
    if (!creature) return;
    Cast fall = cast;
    fall.target = creature;
    fall.from = grid_.nearest_room(cast.map, cast.at, SPN_TILE_OCCUPIED);
    if (!grid_.move({.entity = creature, .to = fall.from, .cause = SPN_MOVE_SLIDE}))
      grid_.set_terrain(cast.map, cast.at, cast.source.means);
    else if (positions_.has(creature))
      impact_.emit({fall});
  }

  void audit(const OnAudit& /*occasion*/) const {
    for (const Entity map : timed_) {
      for (const Timer& timer : timed_[map].timers)
        insist(contains(maps_[map], timer.at), "a timer is outside its map");
    }
  }

  Components<Hero> heroes_{*this};
  Components<Item> item_states_{*this, optional};
  Components<Maker> makers_{*this};
  Components<Map> maps_{*this};
  Components<Place> places_{*this, optional};
  Components<Position> positions_{*this};
  Components<Timed> timed_{*this};
  Facet<Passing> passing_{*this};
  Facet<Terrain> terrain_{*this};
  Event<OnImpact> impact_{*this};
  Effects effects_{*this};
  Geometry geometry_{*this};
  Grid grid_{*this};
  Items items_{*this, optional};
  Stats stats_{*this};
  Views views_{*this};
  Dice dice_{*this, "timers"};
  Row boss_ = row("traits", "boss");
};

}  // namespace spn::reactions
