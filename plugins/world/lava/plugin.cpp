// Pools that move from one of their shapes to the next, after a warning.
#include <algorithm>
#include <spinneret/audit.hpp>
#include <spinneret/geometry.hpp>
#include <spinneret/grid.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/mechanics.hpp>

namespace spn::lava {

struct Flow {
  Row shapes = no_row;
  Row molten = no_row;
  Row bed = no_row;
  Row telegraph = no_row;
  Row evicts = no_row;

  static void describe(Fields<Flow>& field) {
    field(&Flow::shapes, "shapes", "The tag of a pool's shapes: sites with the same centre as it")
        .of("sites")
        .required();
    field(&Flow::molten, "molten", "What fills the present shape").of("terrain").required();
    field(&Flow::bed, "bed", "What it leaves behind").of("terrain").required();
    field(&Flow::telegraph, "telegraph", "Lies where it will run, until it does")
        .of("telegraphs")
        .required();
    field(&Flow::evicts, "evicts", "Told of each creature that it drives out").of("messages");
  }
};

// A component of the mechanism.
struct Pool {
  List<Entity> shapes;
  int32_t shape = 0;
  Entity cracks = nobody;  // The telegraph, from when it appears until the shift.

  static constexpr auto type_name = "pool";
  static void describe(Fields<Pool>& field) {
    field(&Pool::shapes, "shapes").of("journey:site").required();
    field(&Pool::shape, "shape");
    field(&Pool::cracks, "cracks").of("mechanics:telegraph");
  }

  int32_t next() const { return (shape + 1) % static_cast<int32_t>(shapes.size); }
};

class Pools : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.component<Pool>();
    declare.add_case<Flow>(
        "pool",
        Working{
            .begin = slot<&Pools::claim>, .tick = slot<&Pools::tick>, .fire = slot<&Pools::crack>},
        "A pool that moves from shape to shape");
  }

  explicit Pools(const Context& context) : Rules(context) { on<&Pools::audit>("check the pools"); }

 private:
  void claim(const Flow& flow, const Beat& beat) {
    Pool& pool = pools_.add(beat.mechanism);
    const spn_entity_list& claimed = mechanisms_[beat.mechanism].sites;
    if (claimed.size == 0) return;
    const Point centre = sites_[claimed.data[0]].at;
    for (const Entity site : places_[beat.map].sites) {
      if (kind_of(site) == flow.shapes && sites_[site].at == centre) push(pool.shapes, site);
    }
  }

  bool crack(const Flow& flow, const Beat& beat) {
    Pool& pool = pools_[beat.mechanism];
    if (pool.cracks || pool.shapes.size < 2) return false;
    const Site& present = sites_[pool.shapes.data[pool.shape]];
    std::vector<Point> fresh = copy_of(sites_[pool.shapes.data[pool.next()]].tiles);
    std::erase_if(fresh, [&](Point at) { return holds(present.tiles, at); });
    if (fresh.empty()) {
      shift(flow, pool, beat.map);
    } else {
      pool.cracks =
          mechanics_.warn({flow.telegraph, beat.map, present.at, present.at, lend(fresh)});
    }
    return true;
  }

  void tick(const Flow& flow, const Beat& beat) {
    Pool& pool = pools_[beat.mechanism];
    if (pool.cracks && !exists(pool.cracks)) shift(flow, pool, beat.map);
  }

  void shift(const Flow& flow, Pool& pool, Entity map) {
    const Site& before = sites_[pool.shapes.data[pool.shape]];
    pool.shape = pool.next();
    pool.cracks = nobody;
    const Site& after = sites_[pool.shapes.data[pool.shape]];
    for (const Point at : before.tiles) {
      if (!holds(after.tiles, at)) grid_.set_terrain(map, at, flow.bed);
    }
    for (const Point at : after.tiles) clear(flow, after, at);
    for (const Point at : after.tiles) grid_.set_terrain(map, at, flow.molten);
  }

  // Nothing is buried: creatures and things alike are carried to the shore.
  void clear(const Flow& flow, const Site& shape, Point at) {
    for (const Entity thing : copy_of(grid_.things_at(shape.map, at)))
      grid_.move({.entity = thing, .to = shore(shape, at, 0), .cause = SPN_MOVE_PUSH});
    const Entity creature = grid_.creature_at(shape.map, at);
    if (!creature) return;
    const Point to = shore(shape, at, SPN_TILE_OCCUPIED);
    views_.tell(
        {.message = flow.evicts, .subject = creature, .map = shape.map, .at = at, .from = to});
    grid_.move(
        {.entity = creature, .to = to, .cause = SPN_MOVE_PUSH, .source = {nobody, flow.molten}});
  }

  Point shore(const Site& shape, Point from, uint32_t avoided) const {
    const Plan& plan = grid_.plan(shape.map);
    // The second search covers the whole map, and is for a shore with no room left on it.
    for (const int32_t limit : {2 * shape.radius + 2, 0}) {
      const Search search{.from = from, .blocked = SPN_TILE_SOLID, .limit = limit};
      for (const Point at : geometry_.flood(plan, search).reached) {
        if (!tile_is(plan, at, avoided | SPN_TILE_HAZARD) && !holds(shape.tiles, at)) return at;
      }
    }
    return from;
  }

  void audit(const OnAudit& /*occasion*/) const {
    for (const Entity mechanism : pools_) {
      const Pool& pool = pools_[mechanism];
      const bool still = pool.shapes.size == 0 && !pool.cracks;
      insist(still || static_cast<uint32_t>(pool.shape) < pool.shapes.size, "a pool has no shape");
    }
  }

  Components<Mechanism> mechanisms_{*this};
  Components<Place> places_{*this};
  Components<Pool> pools_{*this};
  Components<Site> sites_{*this};
  Geometry geometry_{*this};
  Grid grid_{*this};
  Mechanics mechanics_{*this};
  Views views_{*this};
};

SPN_EXPORT = plugin<Pools>({.id = "lava",
                            .version = "1.0.0",
                            .summary = "Pools of lava that change their shape",
                            .needs = "mechanics"});

}  // namespace spn::lava
