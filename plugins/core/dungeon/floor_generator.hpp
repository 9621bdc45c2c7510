// The generator "floor": digs, furnishes, finds the stairs their places and marks the sites.
#pragma once

#include <spinneret/geometry.hpp>
#include <spinneret/grid.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/population.hpp>
#include <spinneret/prefabs.hpp>

#include "feature_placer.hpp"
#include "prefab_reader.hpp"
#include "room_digger.hpp"

namespace spn::dungeon {

class FloorGenerator : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.table("rooms", "The kinds of room that floors are made of");
    declare.facet<Room>("rooms", SPN_ALWAYS);
    declare.facet<Finish>("rooms,prefabs", SPN_ALWAYS);
    declare_generator<&FloorGenerator::generate>(declare, "floor",
                                                 "Rooms and corridors, grown one by one");
  }

  explicit FloorGenerator(const Context& context) : Rules(context) {}

 private:
  static constexpr int32_t rooms_to_a_dead_end = 4;
  static constexpr int32_t most_drafts = 9;
  static constexpr int32_t most_rooms = RoomDigger::most_chambers;

  struct Piece {
    Shape shape;
    const Finish* finish;
  };

  Ground generate(const Floor& floor, Row stage) {
    const int32_t rooms = std::clamp(dice_.roll(floor.rooms), 1, most_rooms);
    for (int32_t drafts = 1;; ++drafts) {
      FloorDraft draft = dig(floor, stage, rooms);
      furnish(draft, floor);
      const size_t open = draft.walkable.count();
      if (open < 2) reject(stage, "has no room with a floor to walk on");

      const Point exit = draft.exit != nowhere ? draft.exit : choose_exit(draft);
      const Flood flood = flood_from(draft, exit);
      // A first room in a corner can leave the others no way to grow.
      const auto least = percent_of(floor.width * floor.height, floor.least_open);
      if (drafts < most_drafts && flood.reached.size < static_cast<uint32_t>(least)) continue;
      if (flood.reached.size != open) fill_pockets(draft, flood, floor.rock);
      const Point entrance = choose_entrance(draft, flood, floor.stairs_apart);
      const Entity map = grid_.create_map(
          {stage, draft.width, draft.height, draft.terrain.data(), draft.light.data()});
      mark_sites(draft, map);
      return {map, entrance, exit};
    }
  }

  FloorDraft dig(const Floor& floor, Row stage, int32_t rooms) {
    FloorDraft draft(floor, terrain_);
    RoomDigger digger(draft, floor, dice_);
    for (const Row landmark : floor.landmarks) {
      const Piece piece = prefab_piece(landmark, floor);
      if (!digger.add(piece.shape, *piece.finish) && draft.chambers.empty()) {
        reject(stage, "is smaller than its first landmark");
      }
    }
    // Vaults and the larger rooms go in while there is still space for them.
    std::vector<Piece> pieces;
    for (int32_t left = (rooms + 1) / 2; left > 0; --left)
      pieces.push_back(room_piece(floor, stage));
    std::stable_sort(pieces.begin(), pieces.end(), [](const Piece& a, const Piece& b) {
      return tile_count(a.shape) > tile_count(b.shape);
    });
    keep_dead_ends(pieces, std::min(dice_.roll(floor.dead_ends), rooms / rooms_to_a_dead_end));
    for (const Row vault : draw_vaults(floor, stage)) {
      pieces.insert(pieces.begin() + 1, prefab_piece(vault, floor));
    }
    for (const Piece& piece : pieces) digger.add(piece.shape, *piece.finish);
    for (int32_t tries = rooms + 4; tries > 0; --tries) {
      if (draft.chambers.size() >= static_cast<size_t>(rooms)) break;
      const Piece piece = room_piece(floor, stage);
      digger.add(piece.shape, *piece.finish);
    }
    digger.add_loops(dice_.roll(floor.loops));
    return draft;
  }

  // Never the two largest, which the rest grow from.
  static void keep_dead_ends(std::vector<Piece>& pieces, int32_t wanted) {
    for (size_t number = 2; number < pieces.size() && wanted > 0; ++number) {
      if (pieces[number].finish->site) continue;
      pieces[number].shape.dead_end = true;
      --wanted;
    }
  }

  Piece room_piece(const Floor& floor, Row stage) const {
    const Row room = population_.draw({"rooms", stage});
    if (!room) reject(stage, "has no row of table \"rooms\" found at its depth and habitats");
    return {RoomShaper(dice_).shape(rooms_[room], floor), &finishes_[room]};
  }

  Piece prefab_piece(Row prefab, const Floor& floor) {
    const Stencil stencil = service_.stencil(prefab);
    const bool fits = stencil.width <= floor.width && stencil.height <= floor.height;
    return {fits ? RoomShaper::shape(stencil) : Shape{stencil.width, stencil.height},
            &finishes_[prefab]};
  }

  // No two alike.
  std::vector<Row> draw_vaults(const Floor& floor, Row stage) const {
    std::vector<Row> vaults;
    for (int32_t left = std::min(dice_.roll(floor.vaults), most_rooms); left > 0; --left) {
      const Row vault = population_.draw({"prefabs", stage});
      if (vault && !holds(vaults, vault)) vaults.push_back(vault);
    }
    return vaults;
  }

  void furnish(FloorDraft& draft, const Floor& floor) const {
    FeaturePlacer furnisher(draft, dice_);
    for (const PlacedRoom& chamber : draft.chambers) {
      for (const Feature& feature : chamber.finish->features) furnisher.furnish(chamber, feature);
    }
    for (const Feature& feature : floor.features) {
      const PlacedRoom& chamber = any_chamber(draft);
      if (!chamber.drawn) furnisher.furnish(chamber, feature);
    }
  }

  const PlacedRoom& any_chamber(const FloorDraft& draft) const {
    return draft
        .chambers[static_cast<size_t>(dice_.below(static_cast<int32_t>(draft.chambers.size())))];
  }

  // In the open, and in no vault, nest or dead end.
  static bool suits_stairs(const FloorDraft& draft, Point at) {
    const PlacedRoom& chamber = draft.chambers[draft.owner[index_of(draft, at)]];
    return !chamber.drawn && !chamber.dead_end && !chamber.finish->site && draft.walkable.has(at) &&
           std::all_of(directions.begin(), directions.end(),
                       [&](Point step) { return draft.walkable.has(at + step); });
  }

  // Toward one end of the floor, so that the entrance can be far from it.
  Point choose_exit(const FloorDraft& draft) const {
    const auto remoteness = [&](Point at) { return std::abs(2 * at.x - draft.width); };
    Point best = nowhere;
    for (int32_t tries = 0, found = 0; tries < 60 && found < 3; ++tries) {
      const PlacedRoom& chamber = any_chamber(draft);
      if (chamber.tiles.empty()) continue;
      const Point at = dice_.pick(chamber.tiles);
      if (!suits_stairs(draft, at)) continue;
      if (found++ == 0 || remoteness(at) > remoteness(best)) best = at;
    }
    if (best == nowhere) draft.walkable.for_each([&](Point at) { best = at; });
    return best;
  }

  static Point choose_entrance(const FloorDraft& draft, const Flood& flood, int32_t most_steps) {
    Point fallback = nowhere;
    for (uint32_t index = flood.reached.size; index-- > 1;) {
      const Point at = flood.reached.data[index];
      if (flood.steps[index_of(draft, at)] > most_steps) continue;
      if (suits_stairs(draft, at)) return at;
      if (fallback == nowhere) fallback = at;
    }
    return fallback;
  }

  Flood flood_from(const FloorDraft& draft, Point from) const {
    std::vector<uint16_t> tiles(tile_count(draft), SPN_TILE_SOLID | SPN_TILE_EDGE);
    draft.walkable.for_each([&](Point at) { tiles[index_of(draft, at)] = 0; });
    return geometry_.flood({draft.width, draft.height, tiles.data()},
                           {.from = from, .blocked = SPN_TILE_SOLID});
  }

  // Only a prefab can cause them, with floor drawn that has no way to it.
  static void fill_pockets(FloorDraft& draft, const Flood& flood, Row rock) {
    TileMask(draft.walkable).for_each([&](Point at) {
      if (flood.steps[index_of(draft, at)] == SPN_UNREACHED) draft.lay(at, rock);
    });
  }

  void mark_sites(const FloorDraft& draft, Entity map) const {
    for (const auto& [site, at] : draft.spots) {
      if (draft.walkable.has(at)) journey_.mark_site({.tag = site, .map = map, .at = at});
    }
    for (const PlacedRoom& chamber : draft.chambers) {
      if (!chamber.drawn && !chamber.finish->site) mark_dead_end(draft, chamber, map);
      if (!chamber.finish->site) continue;
      std::vector<Point> tiles = chamber.tiles;
      std::erase_if(tiles, [&](Point at) { return !draft.walkable.has(at); });
      if (tiles.empty()) continue;
      const Point middle{(chamber.first.x + chamber.last.x) / 2,
                         (chamber.first.y + chamber.last.y) / 2};
      const Point at = *std::min_element(tiles.begin(), tiles.end(), [&](Point a, Point b) {
        return distance_squared(a, middle) < distance_squared(b, middle);
      });
      journey_.mark_site(
          {chamber.finish->site, map, at, distance(middle, chamber.last), lend(tiles)});
    }
  }

  // At its doorway, if it has only the one.
  void mark_dead_end(const FloorDraft& draft, const PlacedRoom& chamber, Entity map) const {
    if (chamber.neighbours.size() != 1) return;
    TileMask inside(draft.width);
    for (const Point at : chamber.tiles) inside.add(at);
    std::vector<Point> ways;
    inside.border().for_each([&](Point at) {
      if (draft.dug.has(at)) ways.push_back(at);
    });
    if (ways.size() == 1)
      journey_.mark_site({dead_end_, map, ways.front(), 0, lend(chamber.tiles)});
  }

  [[noreturn]] void reject(Row stage, const char* fault) const {
    throw Failure("stage " + std::string(id_of(stage)) + " " + fault);
  }

  Geometry geometry_{*this};
  Grid grid_{*this};
  Journey journey_{*this};
  Population population_{*this};
  Facet<Finish> finishes_{*this};
  Facet<Room> rooms_{*this};
  Facet<Terrain> terrain_{*this};
  Prefabs service_{*this};
  Dice dice_{*this, "floors"};
  Row dead_end_ = row("sites", "dead_end");
};

}  // namespace spn::dungeon
