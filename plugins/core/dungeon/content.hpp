// What content says about floors and their rooms.
#pragma once

#include <spinneret/context.hpp>

namespace spn::dungeon {

enum class Pattern : int32_t { scatter, patch, pillars, corners, centre, rim };

struct Feature {
  Row terrain = no_row;
  Row fringe = no_row;
  Pattern pattern = Pattern::scatter;
  Roll amount{.bonus = 1};
  int32_t chance = 100;
  int32_t light = 0;

  static void describe(Fields<Feature>& field) {
    field(&Feature::terrain, "terrain", "Left out wherever it would block a way")
        .of("terrain")
        .required();
    field(&Feature::fringe, "fringe", "Laid round it").of("terrain");
    field(&Feature::pattern, "pattern", "How it lies")
        .of("scatter,patch,pillars,corners,centre,rim");
    field(&Feature::amount, "amount", "How many tiles, for a scatter, a patch or a rim");
    field(&Feature::chance, "chance", "Percent that there is any").range(0, 100);
    field(&Feature::light, "light", "How far it lights a dark room").range(0, 9);
  }
};

// A facet of rooms and prefabs alike.
struct Finish {
  Row wall = no_row;
  Row floor = no_row;
  Row site = no_row;
  int32_t doors = 70;
  int32_t dark = 0;
  List<Feature> features;

  static constexpr auto type_name = "finish";
  static void describe(Fields<Finish>& field) {
    field(&Finish::wall, "wall", "In place of the floor's own").of("terrain");
    field(&Finish::floor, "floor", "Likewise").of("terrain");
    field(&Finish::site, "site", "Marked over the whole of it").of("sites");
    field(&Finish::doors, "doors", "Percent of its ways in that have a door").range(0, 100);
    field(&Finish::dark, "dark", "Percent that it is unlit, added to the floor's").range(-100, 100);
    field(&Finish::features, "features", "Terrain laid in it, in order");
  }
};

enum class Outline : int32_t { box, round, cross, cave };

struct Room {
  Outline outline = Outline::box;
  Roll width{1, 7, 4};
  Roll height{1, 3, 2};

  static constexpr auto type_name = "room";
  static void describe(Fields<Room>& field) {
    field(&Room::outline, "shape", "Its outline").of("box,round,cross,cave");
    field(&Room::width, "width", "Inside its walls, at least 3");
    field(&Room::height, "height", "Likewise");
  }
};

// The parameters of the generator "floor".
struct Floor {
  int32_t width = 80;
  int32_t height = 19;
  Row rock = no_row;
  Row wall = no_row;
  Row floor = no_row;
  Row passage = no_row;
  Row door = no_row;
  Roll rooms{.bonus = 14};
  Roll vaults{};
  Roll dead_ends{.bonus = 2};
  Roll loops{.bonus = 4};
  Roll hall_length{1, 6, 1};
  List<Row> landmarks;
  int32_t halls = 60;
  int32_t dark = 0;
  int32_t least_open = 22;
  int32_t stairs_apart = 52;  // Pits and pools that are laid later may add a step or two.
  List<Feature> features;

  static void describe(Fields<Floor>& field) {
    field(&Floor::width, "width", "In tiles").range(12, 256);
    field(&Floor::height, "height", "Likewise").range(8, 62);
    field(&Floor::rock, "rock", "What it is dug out of").of("terrain").required();
    field(&Floor::wall, "wall", "Round its rooms").of("terrain").required();
    field(&Floor::floor, "floor", "In its rooms").of("terrain").required();
    field(&Floor::passage, "passage", "Between them").of("terrain").required();
    field(&Floor::door, "door", "With none, it has only gaps").of("terrain");
    field(&Floor::rooms, "rooms", "How many in all, from table \"rooms\", if they fit; up to 200");
    field(&Floor::vaults, "vaults", "How many are drawn from table \"prefabs\", if they fit");
    field(&Floor::dead_ends, "dead_ends",
          "How many of its larger rooms are kept to one way in; at most one in four");
    field(&Floor::loops, "loops", "The most short cuts between rooms that are far apart");
    field(&Floor::hall_length, "hall_length", "Of each stretch of passage");
    field(&Floor::landmarks, "landmarks", "Prefabs laid before all else; the first is certain")
        .of("prefabs");
    field(&Floor::halls, "halls",
          "Percent of rooms reached by a passage, not straight from another")
        .range(0, 100);
    field(&Floor::dark, "dark", "Percent of rooms that are unlit").range(0, 100);
    field(&Floor::least_open, "least_open",
          "With a lower percent walkable it is dug again, up to 8 times")
        .range(0, 100);
    field(&Floor::stairs_apart, "stairs_apart", "The most steps from the entrance to the exit")
        .range(1, 10'000);
    field(&Floor::features, "features", "Terrain laid in one room each, taken at random");
  }
};

}  // namespace spn::dungeon
