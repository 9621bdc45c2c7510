// Finds tiles for the parts of a set piece, in one map's dead ends.
#pragma once

#include <spinneret/effects.hpp>
#include <spinneret/rules.hpp>

#include "proof.hpp"

namespace spn::set_pieces {

// Nothing is put outside a room, or moved out of one, nearer the entrance than this.
inline constexpr int32_t clearance = 8;

// What a map has to offer.
struct Survey {
  Point entrance;
  std::vector<DeadEnd> dead_ends;
  std::vector<Point> commons;  // All that can be walked to, but for the dead ends.
  std::vector<Row> hosts;      // The set pieces to try for what is lodged.
};

class Fitter : public Rules {
 public:
  explicit Fitter(const Context& context) : Rules(context) {}

  // False, with the draft as it was, if there is no place where it can be proved.
  bool add(Draft& draft, Row piece, const Survey& survey) const {
    for (int32_t tries = 0; tries < most_tries; ++tries) {
      const DeadEnd* room = room_for(draft, piece, survey, tries);
      if (room == nullptr) return false;
      Draft tried = draft;
      if (!fit(tried, {piece, room}, survey, true) ||
          !Proof(tried, geometry_).holds(survey.entrance, survey.commons))
        continue;
      draft = std::move(tried);
      return true;
    }
    return false;
  }

 private:
  static constexpr int32_t most_tries = 4;
  static constexpr uint32_t not_bare = obstacles | SPN_TILE_FIXTURE | SPN_TILE_REACTIVE |
                                       SPN_TILE_SAFE | SPN_TILE_OCCUPIED | SPN_TILE_THINGS;

  struct Spot {
    Point at;
    int32_t steps;  // From the door.
  };

  static bool is_within(int32_t value, Point range) { return range.x <= value && value <= range.y; }

  // The free rooms that are large enough take turns. Null if there is none.
  const DeadEnd* room_for(const Draft& draft, Row piece, const Survey& survey, int32_t turn) const {
    if (std::ranges::count(draft.pieces, piece, &FittedPiece::row) > 0) return nullptr;
    std::vector<const DeadEnd*> rooms;
    for (const DeadEnd& room : survey.dead_ends) {
      const auto is_deep = [&](Point at) {
        return distance(at, room.door) >= pieces_[piece].least_depth;
      };
      if (is_within(static_cast<int32_t>(room.tiles.size()), pieces_[piece].tiles) &&
          std::ranges::any_of(room.tiles, is_deep) &&
          std::ranges::count(draft.pieces, &room, &FittedPiece::room) == 0)
        rooms.push_back(&room);
    }
    return rooms.empty() ? nullptr : rooms[static_cast<size_t>(turn) % rooms.size()];
  }

  bool fit(Draft& draft, FittedPiece piece, const Survey& survey, bool may_lodge) const {
    const size_t number = draft.pieces.size();
    draft.pieces.push_back(piece);
    for (const Point at : piece.room->tiles) draft.flags[index_of(draft, at)] = 0;
    const std::vector<Spot> inside = spots(draft, piece.room->door, piece.room->tiles);
    const std::vector<Spot> door{{piece.room->door, 0}};
    std::vector<Spot> outside;
    for (const Part& part : pieces_[piece.row].parts) {
      if (part.lodges && may_lodge && lodge(draft, {&part, number}, survey)) continue;
      if (part.zone == Zone::outside && outside.empty()) {
        outside = spots(draft, piece.room->door, survey.commons);
        std::erase_if(outside, [&](Spot it) {
          return tile_is(draft.plan(), it.at, not_bare) ||
                 distance(it.at, survey.entrance) < clearance;
        });
      }
      const std::array<const std::vector<Spot>*, 3> zones{&inside, &door, &outside};
      FittedPart fitted{&part, number, {}, part.put};
      if (!choose_tiles(fitted, *zones.at(static_cast<size_t>(part.zone)), draft)) return false;
      claim(draft, std::move(fitted));
    }
    return true;
  }

  // Makes what a part puts the prize of a second set piece.
  bool lodge(Draft& draft, FittedPart guest, const Survey& survey) const {
    for (const Row host : survey.hosts) {
      const DeadEnd* room = room_for(draft, host, survey, 0);
      if (room == nullptr) continue;
      Draft tried = draft;
      if (!fit(tried, {host, room}, survey, false)) continue;
      size_t prize = draft.parts.size();
      while (!tried.parts[prize].part->hosts) ++prize;
      tried.parts[prize].put = guest.part->put;
      guest.host = prize;
      tried.parts.push_back(std::move(guest));
      draft = std::move(tried);
      return true;
    }
    return false;
  }

  // Nearest the door first.
  std::vector<Spot> spots(const Draft& draft, Point door, std::span<const Point> tiles) const {
    std::vector<uint16_t> flags(draft.flags.size(), SPN_TILE_SOLID | SPN_TILE_EDGE);
    for (const Point at : tiles) flags[index_of(draft, at)] = 0;
    flags[index_of(draft, door)] = 0;
    const Flood flood = geometry_.flood({draft.width, draft.height, flags.data()},
                                        {.from = door, .blocked = SPN_TILE_SOLID});
    std::vector<Spot> found;
    for (const Point at : flood.reached) {
      if (at != door) found.push_back({at, flood.steps[index_of(draft, at)]});
    }
    return found;
  }

  std::vector<Point> candidates(const FittedPart& fitted, std::span<const Spot> zone,
                                const Draft& draft) const {
    const Part& part = *fitted.part;
    const FittedPart* anchor = part.near ? draft.find(fitted.piece, part.near) : nullptr;
    std::vector<Point> found;
    for (const Spot spot : zone) {
      const int32_t depth = 100 * (spot.steps - zone.front().steps) /
                            std::max(1, zone.back().steps - zone.front().steps);
      const auto is_near = [&](Point at) {
        return is_within(distance(at, spot.at), part.distance);
      };
      if (!draft.taken[index_of(draft, spot.at)] && is_within(depth, part.depth) &&
          is_within(spot.steps, part.steps) &&
          (anchor == nullptr || std::ranges::any_of(anchor->tiles, is_near)))
        found.push_back(spot.at);
    }
    return found;
  }

  bool choose_tiles(FittedPart& fitted, std::span<const Spot> zone, const Draft& draft) const {
    const Part& part = *fitted.part;
    std::vector<Point> pool = candidates(fitted, zone, draft);
    const int32_t wanted =
        part.share > 0 ? std::max(1, percent_of(static_cast<int32_t>(pool.size()), part.share))
                       : dice_.roll(part.count);
    for (int32_t left = wanted; left > 0; --left) {
      if (pool.empty()) return part.share > 0 && left < wanted;
      const Point chosen = fitted.tiles.emplace_back(dice_.pick(pool));
      std::erase_if(pool, [&](Point at) { return distance(at, chosen) < part.apart; });
    }
    return true;
  }

  void claim(Draft& draft, FittedPart fitted) const {
    const Triggers* object = triggers_.find(fitted.put);
    for (const Point at : fitted.tiles) {
      uint16_t& flags = draft.flags[index_of(draft, at)];
      if (fitted.part->terrain) flags = static_cast<uint16_t>(terrain_[fitted.part->terrain].flags);
      if (object != nullptr && object->hazard) flags |= SPN_TILE_HAZARD;
      draft.taken[index_of(draft, at)] = true;
    }
    draft.parts.push_back(std::move(fitted));
  }

  Facet<SetPiece> pieces_{*this};
  Facet<Terrain> terrain_{*this};
  Facet<Triggers> triggers_{*this};
  Geometry geometry_{*this};
  Dice dice_{*this, "fitting"};
};

}  // namespace spn::set_pieces
