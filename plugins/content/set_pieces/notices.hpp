// Tells heroes the rule of a set piece, and shows them its room, before they can be hurt by it.
#pragma once

#include <spinneret/audit.hpp>
#include <spinneret/grid.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/sight.hpp>
#include <spinneret/turns.hpp>
#include <spinneret/views.hpp>

#include "content.hpp"

namespace spn::set_pieces {

struct BuiltPiece {
  Row piece = no_row;
  Entity room = nobody;

  static void describe(Fields<BuiltPiece>& field) {
    field(&BuiltPiece::piece, "piece").of("set_pieces").required();
    field(&BuiltPiece::room, "room").of("journey:site").required();
  }
};

struct Noticed {
  Entity hero = nobody;
  Entity room = nobody;

  bool operator==(const Noticed&) const = default;
  static void describe(Fields<Noticed>& field) {
    field(&Noticed::hero, "hero");
    field(&Noticed::room, "room");
  }
};

// A signposted tile.
struct Prize {
  Entity room = nobody;
  Point at{};

  static void describe(Fields<Prize>& field) {
    field(&Prize::room, "room");
    field(&Prize::at, "at");
  }
};

// A component of maps that have any.
struct Built {
  List<BuiltPiece> pieces;
  List<Noticed> noticed;
  List<Prize> prizes;  // Of each room, its door first and then the nearest to that.

  static constexpr auto type_name = "built";
  static void describe(Fields<Built>& field) {
    field(&Built::pieces, "pieces");
    field(&Built::noticed, "noticed");
    field(&Built::prizes, "prizes");
  }
};

class Notices : public Rules {
 public:
  static void declare(Declarations& declare) { declare.component<Built>(); }

  explicit Notices(const Context& context) : Rules(context) {
    on_while<&Notices::watch>(built_, "give notice of set pieces");
  }

 private:
  static constexpr int32_t furthest = 9;
  static constexpr int32_t at_the_door = 2;

  void watch(const OnTurn& turn) const {
    Built* built = built_.find(turn.map);
    if (built == nullptr) return;
    for (const BuiltPiece& piece : built->pieces) {
      const Site& room = sites_[piece.room];
      for (const Entity hero : turn.heroes) {
        if (holds(built->noticed, Noticed{hero, piece.room}) || !has_found(hero, room)) continue;
        push(built->noticed, {hero, piece.room});
        show(hero, room);
        if (const Row notice = pieces_[piece.piece].notice)
          views_.tell({.message = notice, .subject = hero});
      }
    }
  }

  bool has_found(Entity hero, const Site& room) const {
    const Position* position = positions_.find(hero);
    if (position == nullptr || position->map != room.map) return false;
    const int32_t steps = distance(position->at, room.at);
    if (steps > furthest) return false;
    const FieldOfView field = sight_.field(hero);
    return (steps <= at_the_door && sees(field, room.at)) ||
           std::ranges::any_of(span(room.tiles), [&](Point at) { return sees(field, at); });
  }

  // With all of it known, exploring has no reason to go in.
  void show(Entity hero, const Site& room) const {
    for (const Point at : room.tiles) {
      views_.reveal_tile(hero, at);
      for (const Point step : directions) {
        if (contains(maps_[room.map], at + step)) views_.reveal_tile(hero, at + step);
      }
      for (const Entity thing : copy_of(grid_.things_at(room.map, at))) {
        if (!hidden_.has(thing)) views_.reveal_thing(hero, thing);
      }
    }
  }

  Components<Built> built_{*this};
  Components<Hidden> hidden_{*this};
  Components<Map> maps_{*this};
  Components<Position> positions_{*this};
  Components<Site> sites_{*this};
  Facet<SetPiece> pieces_{*this};
  Grid grid_{*this};
  Sight sight_{*this};
  Views views_{*this};
};

}  // namespace spn::set_pieces
