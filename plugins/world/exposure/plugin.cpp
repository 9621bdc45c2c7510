// Heat and cold are two rows of data/mechanics.json. This gives a cold floor its braziers.
#include <spinneret/geometry.hpp>
#include <spinneret/grid.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/mechanics.hpp>
#include <spinneret/population.hpp>

namespace spn::exposure {

struct Hearths {
  Row terrain = no_row;
  int32_t apart_metres = 50;
  int32_t light_metres = 0;

  static void describe(Fields<Hearths>& field) {
    field(&Hearths::terrain, "terrain", "Put only where there is open ground all round")
        .of("terrain")
        .required();
    field(&Hearths::apart_metres, "apart_metres", "The least distance between two").range(15, 1000);
    field(&Hearths::light_metres, "light_metres", "How far each lights the ground").range(0, 50);
  }
};

struct Warmed {
  Hearths hearths;

  static constexpr auto type_name = "warmed";
  static void describe(Fields<Warmed>& field) {
    field(&Warmed::hearths, "hearths", "Shelter to spread over the whole of its map");
  }
};

class BrazierPlacer : public Rules {
 public:
  static void declare(Declarations& declare) { declare.facet<Warmed>("stages,guises"); }

  explicit BrazierPlacer(const Context& context) : Rules(context) {
    // After the map's mechanics have taken the room that they need.
    on<&BrazierPlacer::furnish>("light the hearths", SPN_PRIORITY_AMEND + 1);
  }

 private:
  void furnish(const OnMapMade& made) {
    if (const Warmed* warmed = warmed_.find(maps_[made.map].stage))
      spread(warmed->hearths, made.map);
  }

  void spread(const Hearths& hearths, Entity map) {
    const Plan& plan = grid_.plan(map);
    std::vector<Point> spots;
    for (size_t index = 0; index < tile_count(plan); ++index) {
      if (is_clearing(plan, point_of(plan, index))) spots.push_back(point_of(plan, index));
    }
    dice_.shuffle(spots);
    const int32_t apart = mechanics_.tiles(hearths.apart_metres);
    while (!spots.empty()) {
      const Point at = spots.back();
      kindle(hearths, map, at);
      std::erase_if(spots, [&](Point other) { return distance(at, other) < apart; });
    }
  }

  void kindle(const Hearths& hearths, Entity map, Point at) {
    grid_.set_terrain(map, at, hearths.terrain);
    const Area lit{at, mechanics_.tiles(hearths.light_metres), SPN_DISC};
    for (const Point tile : geometry_.cover(grid_.plan(map), lit)) grid_.set_light(map, tile, true);
  }

  Components<Map> maps_{*this};
  Facet<Warmed> warmed_{*this};
  Geometry geometry_{*this};
  Grid grid_{*this};
  Mechanics mechanics_{*this};
  Dice dice_{*this, "hearths"};
};

SPN_EXPORT =
    plugin<BrazierPlacer>({.id = "exposure",
                           .version = "1.0.0",
                           .summary = "Heat in the desert, and cold on and under the mountain",
                           .needs = "mechanics"});

}  // namespace spn::exposure
