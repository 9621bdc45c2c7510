// Grows a floor room by room. Each is dug with its way in, so the whole is always connected.
#pragma once

#include "floor_draft.hpp"
#include "room_shapes.hpp"

namespace spn::dungeon {

class RoomDigger {
 public:
  // An owner is a byte.
  static constexpr size_t most_chambers = 200;

  RoomDigger(FloorDraft& draft, const Floor& floor, const Dice& dice)
      : floor_draft_(draft), floor_(floor), dice_(dice) {}

  // False if it fits nowhere.
  bool add(const Shape& shape, const Finish& finish) {
    if (shape.width > floor_draft_.width || shape.height > floor_draft_.height) return false;
    if (floor_draft_.chambers.size() >= most_chambers) return false;
    if (floor_draft_.chambers.empty()) {
      const int32_t x = dice_.below(floor_draft_.width - shape.width + 1);
      const int32_t y = dice_.below(floor_draft_.height - shape.height + 1);
      dig_chamber(shape, finish, {x, y});
      return true;
    }
    if (dice_.chance(floor_.halls)) {
      Hall hall{.straight = std::max(dice_.roll(floor_.hall_length), 2)};
      hall.turn = dice_.between(-1, 1);
      hall.turned = std::max(dice_.roll(floor_.hall_length) / 2, 2);
      if (attach(shape, finish, hall) || attach(shape, finish, {.straight = 3})) return true;
    }
    return attach(shape, finish, {});
  }

  void add_loops(int32_t wanted) {
    dice_.shuffle(portals_);
    for (const Doorway& portal : copy_of(portals_)) {
      if (wanted > 0 && tunnel_from(portal)) --wanted;
    }
  }

 private:
  // Steps out from a portal, and then to the left (-1) or the right (1).
  struct Hall {
    int32_t straight = 0;
    int32_t turn = 0;
    int32_t turned = 0;
  };

  static constexpr int32_t longest_tunnel = 16;

  static Point rightward(Point step) { return {-step.y, step.x}; }

  bool attach(const Shape& shape, const Finish& finish, const Hall& hall) {
    const auto start = static_cast<size_t>(dice_.below(static_cast<int32_t>(portals_.size())));
    for (size_t tried = 0; tried < portals_.size(); ++tried) {
      const Doorway from = portals_[(start + tried) % portals_.size()];
      const Point heading = hall.turn == 0 ? from.outward : rightward(from.outward) * hall.turn;
      const Point door =
          from.at + from.outward * hall.straight + heading * (hall.turn == 0 ? 0 : hall.turned);
      for (const Doorway& to : shape.portals) {
        const Point offset = door - to.at;
        if (to.outward != heading * -1 || !fits(shape, offset) || !trace(from, hall, heading))
          continue;
        if (way_crosses(shape, offset)) continue;
        dig_chamber(shape, finish, offset);
        dig_way(from, floor_draft_.chambers.size() - 1);
        return true;
      }
    }
    return false;
  }

  bool fits(const Shape& shape, Point offset) const {
    return offset.x >= 0 && offset.y >= 0 && offset.x + shape.width <= floor_draft_.width &&
           offset.y + shape.height <= floor_draft_.height &&
           !floor_draft_.claimed.meets(shape.inside, offset);
  }

  // Whether a tile is rock, with rock to both sides of one who walks through it.
  bool is_narrow(Point at, Point heading) const {
    return floor_draft_.is_interior(at) && !floor_draft_.dug.has(at) &&
           !floor_draft_.dug.has(at + rightward(heading)) &&
           !floor_draft_.dug.has(at - rightward(heading));
  }

  // Puts a hall's tiles in way_. False if it would touch anything.
  bool trace(const Doorway& from, const Hall& hall, Point heading) {
    if (!is_narrow(from.at, from.outward)) return false;
    way_.assign(1, from.at);
    const int32_t length = hall.straight + (hall.turn == 0 ? 0 : hall.turned);
    for (int32_t step = 0; step < length; ++step) {
      const Point at = way_.back() + (step < hall.straight ? from.outward : heading);
      if (!floor_draft_.is_interior(at) || floor_draft_.claimed.has(at)) return false;
      way_.push_back(at);
    }
    return true;
  }

  bool way_crosses(const Shape& shape, Point offset) const {
    return std::any_of(way_.begin(), way_.end(), [&](Point at) {
      return contains(shape, at - offset) && shape.inside.has(at - offset);
    });
  }

  bool tunnel_from(const Doorway& from) {
    way_.clear();
    Point at = from.at;
    for (; way_.size() < longest_tunnel && is_narrow(at, from.outward); at = at + from.outward) {
      way_.push_back(at);
    }
    if (way_.empty() || !floor_draft_.is_interior(at) || !floor_draft_.bare.has(at)) return false;
    const size_t to = floor_draft_.owner[index_of(floor_draft_, at)];
    const PlacedRoom& target = floor_draft_.chambers[to];
    if (target.drawn || target.dead_end || are_near(from.chamber, to)) return false;
    dig_way(from, to);
    return true;
  }

  // The same chamber, neighbours, or neighbours of one chamber.
  bool are_near(size_t one, size_t other) const {
    const auto adjoins = [&](size_t chamber) {
      return chamber == other || holds(floor_draft_.chambers[chamber].neighbours, other);
    };
    const std::vector<size_t>& next = floor_draft_.chambers[one].neighbours;
    return adjoins(one) || std::any_of(next.begin(), next.end(), adjoins);
  }

  void dig_chamber(const Shape& shape, const Finish& finish, Point offset) {
    const size_t number = floor_draft_.chambers.size();
    PlacedRoom& chamber = floor_draft_.chambers.emplace_back(
        PlacedRoom{&finish, offset + Point{1, 1}, offset + Point{shape.width - 2, shape.height - 2},
                   !shape.drawn.empty(), shape.dead_end && number > 0});
    const auto lit = static_cast<uint8_t>(!dice_.chance(floor_.dark + finish.dark));
    const Row wall = finish.wall ? finish.wall : floor_.wall;
    const Row floor = finish.floor ? finish.floor : floor_.floor;

    const TileMask walls = shape.inside.border();
    walls.for_each([&](Point local) {
      const size_t index = index_of(floor_draft_, local + offset);
      if (floor_draft_.terrain[index] == floor_.rock) floor_draft_.terrain[index] = wall;
      floor_draft_.light[index] |= lit;
    });
    chamber.tiles.reserve(tile_count(shape));
    shape.inside.for_each([&](Point local) {
      const size_t index = index_of(floor_draft_, chamber.tiles.emplace_back(local + offset));
      floor_draft_.terrain[index] = floor;
      floor_draft_.light[index] = lit;
      floor_draft_.owner[index] = static_cast<uint8_t>(number);
    });
    for (TileMask* mask : {&floor_draft_.dug, &floor_draft_.claimed, &floor_draft_.bare})
      mask->add(shape.inside, offset);
    if (!floor_draft_.blocks(floor)) floor_draft_.walkable.add(shape.inside, offset);
    floor_draft_.claimed.add(walls, offset);

    if (chamber.drawn) {
      for (const Point at : chamber.tiles)
        draw(at, shape.drawn[index_of(shape, at - offset)], wall);
    }
    if (chamber.dead_end) return;
    for (const Doorway& portal : shape.portals) {
      portals_.push_back({portal.at + offset, portal.outward, number});
    }
  }

  void draw(Point at, const StencilTile& tile, Row wall) {
    if (tile.stroke != SPN_STROKE_GROUND || tile.terrain || tile.site) floor_draft_.bare.remove(at);
    if (tile.terrain) floor_draft_.lay(at, tile.terrain);
    if (tile.site) floor_draft_.spots.push_back({tile.site, at});
    if (tile.stroke == SPN_STROKE_WALL) floor_draft_.lay(at, wall);
    if (tile.stroke == SPN_STROKE_DOOR) open_doorway(at, 100);
    if (tile.stroke == SPN_STROKE_EXIT) floor_draft_.exit = at;
  }

  // Digs way_, which runs from a portal to another chamber or its passage.
  void dig_way(const Doorway& from, size_t to) {
    for (const Point at : way_) {
      floor_draft_.lay(at, floor_.passage);
      floor_draft_.owner[index_of(floor_draft_, at)] = static_cast<uint8_t>(from.chamber);
      floor_draft_.dug.add(at);
      floor_draft_.bare.add(at);
      for (int32_t x = at.x - 1; x <= at.x + 1; ++x)
        floor_draft_.claimed.add_run(x, at.y - 1, at.y + 1);
    }
    PlacedRoom& origin = floor_draft_.chambers[from.chamber];
    PlacedRoom& target = floor_draft_.chambers[to];
    origin.neighbours.push_back(to);
    target.neighbours.push_back(from.chamber);

    const Point beyond =
        way_.back() + (way_.size() > 1 ? way_.back() - way_[way_.size() - 2] : from.outward);
    const bool into_room = holds(target.tiles, beyond);
    if (!from.of_passage) open_doorway(way_.front(), origin.finish->doors);
    if (into_room) open_doorway(way_.back(), way_.size() == 2 ? 0 : target.finish->doors);
    if (way_.size() < 5) return;
    const size_t middle = way_.size() / 2;
    const Point side = rightward(way_[middle + 1] - way_[middle]);
    for (const Point outward : {side, side * -1}) {
      portals_.push_back({way_[middle] + outward, outward, from.chamber, true});
    }
  }

  void open_doorway(Point at, int32_t door_chance) {
    if (floor_draft_.doorways.has(at)) return;
    floor_draft_.doorways.add(at);
    floor_draft_.bare.remove(at);
    if (floor_.door && dice_.chance(door_chance)) floor_draft_.lay(at, floor_.door);
  }

  FloorDraft& floor_draft_;
  const Floor& floor_;
  const Dice& dice_;
  std::vector<Doorway> portals_;
  std::vector<Point> way_;
};

}  // namespace spn::dungeon
