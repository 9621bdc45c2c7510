#include "auditor.hpp"
#include "landing.hpp"
#include "maps.hpp"
#include "moves.hpp"

namespace spn {

void describe(Fields<Terrain>& field) {
  field(&Terrain::flags, "flags", "What it stops, and how it is treated")
      .bits("solid,opaque,barrier,hazard,fixture,glows,safe");
}

void describe(Fields<Map>& field) {
  field(&Map::stage, "stage");
  field(&Map::width, "width").range(grid::shortest_side, grid::longest_side);
  field(&Map::height, "height").range(grid::shortest_side, grid::longest_side);
  field(&Map::terrain, "terrain").of("terrain").required();
  field(&Map::light, "light");
  field(&Map::creatures, "creatures").of("creature").required();
  field(&Map::things, "things").required();
  field(&Map::heights, "heights");
}

void describe(Fields<Air>& field) {
  field(&Air::flags, "flags");
  field(&Air::tiles, "tiles").range(1, int64_t{grid::longest_side} * grid::longest_side);
}

void describe(Fields<Position>& field) {
  field(&Position::map, "map").of("map").required();
  field(&Position::at, "at");
}

void describe(Fields<Creature>& field) {
  field(&Creature::side, "side", "Whose side it starts on").of("monsters,heroes,neutral");
}

void describe(Fields<Hidden>& field) {
  field(&Hidden::difficulty, "difficulty", "Of noticing it, in percent").range(0, 100).open();
}

}  // namespace spn

namespace spn::grid {

struct Contract {
  static void declare(Declarations& declare) {
    declare.table("terrain", "What a tile is made of");
    declare.facet<Terrain>("terrain", SPN_ALWAYS);
    declare.component<Map>();
    declare.component<Air>();
    declare.component<Position>();
    declare.component<Creature>("monsters");
    declare.component<Hidden>("objects");
    declare.event<OnDisplaced>("Something has moved, by any cause but walking");
    declare.event<OnMoved>("Something has moved");
    declare.event<OnArrived>("A creature has come to things, or to terrain with triggers");
    declare.event<OnTerrainChanged>("A tile's terrain has changed");
    declare.service(spn_air_flags{.set = slot<&Maps::set_air>});
    declare.service(spn_grid{.create_map = slot<&Maps::create_map>,
                             .plan = slot<&Maps::plan>,
                             .set_terrain = slot<&Maps::set_terrain>,
                             .set_light = slot<&Maps::set_light>,
                             .revision = slot<&Maps::revision>,
                             .creature_at = slot<&Maps::creature_at>,
                             .things_at = slot<&Maps::things_at>,
                             .move = slot<&Moves::move>,
                             .lift = slot<&Moves::lift>,
                             .nearest_room = slot<&Maps::nearest_room>,
                             .random_room = slot<&Maps::random_room>});
  }
};

SPN_EXPORT = plugin<Maps, LandingRule, Moves, Auditor, Contract>(
    {.id = "grid",
     .version = "1.0.0",
     .summary = "Maps, and where things are on them",
     .needs = "geometry"});

}  // namespace spn::grid
