// Waystones light as heroes pass, and carry the prize's bearer back to the one by the entrance.
#pragma once

#include <algorithm>
#include <spinneret/grid.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/turns.hpp>
#include <spinneret/views.hpp>

namespace spn::errands {

struct Beacon {
  Row lit = no_row;

  static constexpr auto type_name = "beacon";
  static void describe(Fields<Beacon>& field) {
    field(&Beacon::lit, "lit",
          "Makes it a waystone: its terrain once a hero has come within its radius")
        .of("terrain");
  }
};

struct Stone {
  Point at{};
  int32_t radius = 0;
  Row lit = no_row;

  static void describe(Fields<Stone>& field) {
    field(&Stone::at, "at");
    field(&Stone::radius, "radius").range(0, 10'000);
    field(&Stone::lit, "lit").of("terrain");
  }
};

// A component of maps.
struct Stones {
  Point home{};  // The one nearest the entrance, which is in neither list.
  List<Stone> dark;
  List<Point> lit;

  static constexpr auto type_name = "stones";
  static void describe(Fields<Stones>& field) {
    field(&Stones::home, "home");
    field(&Stones::dark, "dark");
    field(&Stones::lit, "lit");
  }
};

class Waystones : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.facet<Beacon>("sites");
    declare.component<Stones>();
    declare_action<&Waystones::ride, &Waystones::refuse>(declare, "ride_waystone",
                                                         "Rides from a lit waystone to the town");
  }

  explicit Waystones(const Context& context) : Rules(context) {
    on<&Waystones::claim>("claim waystones", SPN_PRIORITY_AMEND);
    on_while<&Waystones::light>(stones_, "light waystones", SPN_PRIORITY_AMEND);
    on_while<&Waystones::show>(stones_, "show the bearer a waystone", SPN_PRIORITY_AMEND);
  }

 private:
  void claim(const OnMapMade& made) {
    const Place& place = places_[made.map];
    std::vector<Stone> found;
    for (const Entity site : place.sites) {
      if (const Beacon* beacon = beacons_.find(kind_of(site))) {
        found.push_back({sites_[site].at, sites_[site].radius, beacon->lit});
      }
    }
    if (found.empty()) return;
    Stones& stones = stones_.add(made.map);
    stones.home = std::min_element(found.begin(), found.end(), [&](const Stone& a, const Stone& b) {
                    return distance(a.at, place.entrance) < distance(b.at, place.entrance);
                  })->at;
    for (const Stone& stone : found) {
      if (stone.at != stones.home) push(stones.dark, stone);
    }
  }

  void light(const OnTurn& turn) {
    Stones* stones = stones_.find(turn.map);
    if (!stones) return;
    for (const Entity hero : turn.heroes) {
      const Position* position = positions_.find(hero);
      if (!position) continue;
      erase_if(stones->dark, [&](const Stone& stone) {
        if (!within(stone.at, position->at, stone.radius)) return false;
        push(stones->lit, stone.at);
        grid_.set_terrain(turn.map, stone.at, stone.lit);
        views_.tell({.message = lights_, .map = turn.map, .at = stone.at, .from = nowhere});
        return true;
      });
    }
  }

  static Point nearest_lit(const Stones& stones, Point to) {
    const Point* nearest =
        std::min_element(begin(stones.lit), end(stones.lit),
                         [to](Point a, Point b) { return distance(a, to) < distance(b, to); });
    return nearest == end(stones.lit) ? nowhere : *nearest;
  }

  void show(const OnView& looking) const {
    if (!(looking.parts & SPN_VIEW_STATUS)) return;
    const Position* position = positions_.find(looking.hero);
    const Stones* stones = position ? stones_.find(position->map) : nullptr;
    if (!stones || journey_.bearer() != looking.hero) return;
    const Point stone = nearest_lit(*stones, position->at);
    if (stone == nowhere || distance(stone, position->at) >= distance(stones->home, position->at))
      return;
    views_.show_goal({.phrase = {.message = goal_}, .at = stone, .action = ride_, .urgency = 1});
  }

  Row refuse(const Plain& /*none*/, const Order& order) const {
    const Position& position = positions_[order.hero];
    const Stones* stones = stones_.find(position.map);
    const Point stone = stones ? nearest_lit(*stones, position.at) : nowhere;
    if (stone == nowhere || distance(stone, position.at) > 1) return no_waystone_;
    return journey_.bearer() == order.hero ? no_row : not_bearer_;
  }

  // The party travels together.
  Ticks ride(const Plain& /*none*/, const Order& order) {
    const Entity map = positions_[order.hero].map;
    for (const Entity hero : copy_of(turns_.heroes())) {
      const Position* position = positions_.find(hero);
      const Point to =
          grid_.nearest_room(map, stones_[map].home, SPN_TILE_OCCUPIED | SPN_TILE_HAZARD);
      if (!position || position->map != map || to == nowhere) continue;
      grid_.move({.entity = hero, .to = to, .cause = SPN_MOVE_TELEPORT, .source = {order.hero}});
      views_.tell({.message = carried_, .subject = hero});
    }
    return SPN_ONE_TURN;
  }

  Grid grid_{*this};
  Journey journey_{*this};
  Turns turns_{*this};
  Views views_{*this};
  Facet<Beacon> beacons_{*this};
  Components<Place> places_{*this};
  Components<Position> positions_{*this};
  Components<Site> sites_{*this};
  Components<Stones> stones_{*this};
  Row ride_ = row("actions", "ride_waystone");
  Row lights_ = message("waystone_lights");
  Row goal_ = message("goal_waystone");
  Row carried_ = message("waystone_carries");
  Row no_waystone_ = message("no_waystone");
  Row not_bearer_ = message("not_bearer");
};

}  // namespace spn::errands
