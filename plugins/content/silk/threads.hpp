// The two things that a thread of silk can do: lie as a line, and reel something in.
#pragma once

#include <spinneret/geometry.hpp>
#include <spinneret/ground.hpp>
#include <spinneret/items.hpp>
#include <spinneret/sight.hpp>
#include <spinneret/stats.hpp>
#include <spinneret/views.hpp>

namespace spn::silk {

// A facet of terrain.
struct Wetting {
  bool wets_silk = false;

  static constexpr auto type_name = "wetting";
  static void describe(Fields<Wetting>& field) {
    field(&Wetting::wets_silk, "wets_silk", "A line that touches it is wet from end to end");
  }
};

struct StringLine {
  int32_t range = 7;
  EffectList dry{};
  EffectList wet{};
  int32_t worth = 0;
  List<Row> harmless_to;
  Row cue = no_row;

  static void describe(Fields<StringLine>& field) {
    field(&StringLine::range, "range",
          "In tiles. It ends where it is aimed, or at what is in the way")
        .range(1, 30);
    field(&StringLine::dry, "then", "On each of its tiles").of(SPN_VERBS).required();
    field(&StringLine::wet, "wet", "In place of `then`, if it touches terrain that `wets_silk`")
        .of(SPN_VERBS);
    field(&StringLine::worth, "worth", "About what percent of its health it costs a monster")
        .range(0, 100);
    field(&StringLine::harmless_to, "harmless_to",
          "Aiming at a creature with one of these warns of it")
        .of("traits");
    field(&StringLine::cue, "cue", "Told with its path").of("messages");
  }
};

struct Reel {
  int32_t range = 7;
  EffectList creature{};
  EffectList anchor{};
  Row cue = no_row;

  static void describe(Fields<Reel>& field) {
    field(&Reel::range, "range", "In tiles").range(1, 30);
    field(&Reel::creature, "creature", "On a creature that it catches").of(SPN_VERBS);
    field(&Reel::anchor, "anchor", "On the last tile before a wall or a tree that it catches")
        .of(SPN_VERBS);
    field(&Reel::cue, "cue", "Told with its path").of("messages");
  }
};

class Threads : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.facet<Wetting>("terrain");
    declare_verb<&Threads::string_line, &Threads::preview_line>(
        declare, "string_line", "Runs effects along a thread from the actor to an anchor");
    declare_verb<&Threads::reel, &Threads::preview_reel>(
        declare, "reel", "Catches a creature or a wall, or fetches what lies where it is aimed");
  }

  explicit Threads(const Context& context) : Rules(context) {}

 private:
  Flight fly(const Plan& plan, Point from, Point toward, int32_t range) const {
    return from == toward ? Flight{.end = from} : geometry_.fly(plan, {from, toward, range});
  }

  void tell(Row cue, const Cast& cast, const std::vector<Point>& path) const {
    views_.tell({.message = cue,
                 .subject = cast.source.actor,
                 .means = cast.source.means,
                 .map = cast.map,
                 .at = path.empty() ? cast.from : path.back(),
                 .from = cast.from,
                 .tiles = lend(path)});
  }

  Cast moved_to(Point at, Cast cast) const {
    cast.at = at;
    cast.target = grid_.creature_at(cast.map, at);
    return cast;
  }

  bool is_wet(const StringLine& line, Position from, std::span<const Point> path) const {
    const Map& map = maps_[from.map];
    const auto is_water = [&](Point tile) {
      const Wetting* ground = wetting_.find(terrain_at(map, tile));
      return ground != nullptr && ground->wets_silk;
    };
    return line.wet.size > 0 && (is_water(from.at) || std::ranges::any_of(path, is_water));
  }

  void string_line(const StringLine& line, const Cast& cast) {
    const auto path = copy_of(fly(grid_.plan(cast.map), cast.from, cast.at, line.range).path);
    const bool wet = is_wet(line, {cast.map, cast.from}, path);
    tell(line.cue, cast, path);
    if (wet) views_.tell({.message = comes_out_wet_, .subject = cast.source.actor});
    for (const Point tile : path) effects_.run(wet ? line.wet : line.dry, moved_to(tile, cast));
  }

  void preview_line(const StringLine& line, const Forecast& forecast) const {
    const auto path = fly(*forecast.plan, forecast.from, forecast.at, line.range).path;
    views_.show_path(path);
    const Entity map = positions_[forecast.hero].map;
    const Entity target =
        path.size == 0 ? nobody : grid_.creature_at(map, path.data[path.size - 1]);
    const bool is_wasted = target && sight_.perceives(forecast.hero, target) &&
                           std::any_of(begin(line.harmless_to), end(line.harmless_to),
                                       [&](Row trait) { return stats_.has(target, trait); });
    if (is_wasted) views_.warn(would_not_trip_);
    if (path.size == 0) views_.warn(no_room_for_line_);
    const FieldOfView& sight = sight_.field(forecast.hero);
    const Point* const unseen =
        std::find_if_not(begin(path), end(path), [&](Point at) { return sees(sight, at); });
    const bool wet = is_wet(line, {map, forecast.from}, {begin(path), unseen});
    chains_.show({.tiles = path,
                  .message = wet ? would_be_wet_ : no_row,
                  .percent = is_wasted ? 0 : line.worth});
  }

  void reel(const Reel& thread, const Cast& cast) {
    const Flight flight = fly(grid_.plan(cast.map), cast.from, cast.at, thread.range);
    const Cast end = moved_to(flight.end, cast);
    tell(thread.cue, cast, copy_of(flight.path));
    if (flight.how == SPN_ENDS_ON_CREATURE) {
      effects_.run(thread.creature, end);
    } else if (flight.how == SPN_ENDS_AT_WALL) {
      effects_.run(thread.anchor, end);
    } else if (!fetch(end)) {
      views_.tell({.message = catches_nothing_, .subject = cast.source.actor});
    }
  }

  bool fetch(const Cast& cast) const {
    bool fetched = false;
    for (const Entity thing : copy_of(grid_.things_at(cast.map, cast.at))) {
      if (!item_states_.has(thing)) continue;
      views_.tell({.message = fetches_, .subject = cast.source.actor, .item = thing});
      items_.drop(thing, cast.map, cast.from);
      fetched = true;
    }
    // As if they had stepped there, so that they pick it up.
    const Position here{cast.map, cast.from};
    if (fetched && grid_.creature_at(here.map, here.at) == cast.source.actor && cast.source.actor)
      arriving_.emit({{cast.source.actor, here, here, SPN_MOVE_WALK}});
    return fetched;
  }

  void preview_reel(const Reel& thread, const Forecast& forecast) const {
    const Flight flight = fly(*forecast.plan, forecast.from, forecast.at, thread.range);
    Forecast end = forecast;
    end.at = flight.end;
    views_.show_path(flight.path);
    if (flight.how == SPN_ENDS_ON_CREATURE) {
      effects_.preview(thread.creature, end);
      if (flight.path.size == 1) views_.warn(is_beside_you_);
    } else if (flight.how != SPN_ENDS_AT_WALL) {
      if (!tile_is(*forecast.plan, end.at, SPN_TILE_THINGS))
        return views_.warn(would_catch_nothing_);
      chains_.show({.tiles = {&end.at, 1}});
    }
  }

  Components<Item> item_states_{*this};
  Components<Map> maps_{*this};
  Facet<Wetting> wetting_{*this};
  Components<Position> positions_{*this};
  Event<OnArrived> arriving_{*this};
  Chains chains_{*this};
  Effects effects_{*this};
  Geometry geometry_{*this};
  Grid grid_{*this};
  Items items_{*this};
  Sight sight_{*this};
  Stats stats_{*this};
  Views views_{*this};
  Row catches_nothing_ = message("catches_nothing");
  Row would_catch_nothing_ = message("would_catch_nothing");
  Row would_not_trip_ = message("would_not_trip");
  Row no_room_for_line_ = message("no_room_for_line");
  Row would_be_wet_ = message("would_be_wet");
  Row comes_out_wet_ = message("comes_out_wet");
  Row is_beside_you_ = message("is_beside_you");
  Row fetches_ = message("reels_item");
};

}  // namespace spn::silk
