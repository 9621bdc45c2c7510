#pragma once

#include <spinneret/effects.hpp>
#include <spinneret/geometry.hpp>
#include <spinneret/grid.hpp>
#include <spinneret/items.hpp>
#include <spinneret/sight.hpp>
#include <spinneret/views.hpp>

namespace spn::traps {

struct Trap {
  enum class Burst : int32_t { none, on_each, once };

  Burst burst = Burst::none;

  static constexpr auto type_name = "trap";
  static void describe(Fields<Trap>& field) {
    field(&Trap::burst, "trick_shot",
          "A missile destroys it and runs its on_enter: on each creature in the 3x3 round it, or "
          "once on its own tile, for effects that spread by themselves")
        .of("none,on_each,once");
  }
};

// A missile that ends on a known trap, or on anything fragile, sets it off, and with it whatever
// of the sort lies in the burst.
class TrickShots : public Rules {
 public:
  static void declare(Declarations& declare) { declare.facet<Trap>("objects"); }

  explicit TrickShots(const Context& context) : Rules(context) {
    on<&TrickShots::set_off>("set off a trick shot");
    on<&TrickShots::preview>("preview a trick shot");
  }

 private:
  struct Chain {
    std::vector<Point> links;  // The tiles that burst, in order.
    std::vector<Point> area;
  };

  void set_off(const OnMissileLanded& landed) {
    const auto [map, at] = landed.place;
    // What its victim has just let fall is spared, since the shooter could not have known of it.
    const bool has_killed = landed.how == SPN_ENDS_ON_CREATURE && !grid_.creature_at(map, at);
    const auto charges_on = [&](Point tile) {
      std::vector<Entity> charges = charges_at({landed.place.map, tile});
      if (has_killed && tile == landed.place.at)
        std::erase_if(charges, [&](Entity thing) { return items_.is_fragile(kind_of(thing)); });
      return charges;
    };
    const Chain chain =
        trace(grid_.plan(map), at, [&](Point tile) { return !charges_on(tile).empty(); });
    if (chain.links.empty()) return;
    views_.tell({.message = chain.links.size() > 1 ? chain_reaction_ : trick_shot_,
                 .subject = landed.thrower,
                 .amount = static_cast<int32_t>(chain.links.size()),
                 .map = map,
                 .at = at,
                 .from = nowhere});
    for (const Point link : chain.links) {
      for (const Entity charge : charges_on(link)) detonate(charge, {map, link}, landed.thrower);
    }
  }

  // Only what is in sight takes part, and every charge looks alike, so nothing is given away.
  void preview(const OnMissileAimed& aimed) const {
    const FieldOfView& field = sight_.field(aimed.thrower);
    const auto is_charged = [&](Point tile) {
      return sees(field, tile) && !charges_at({field.map, tile}).empty();
    };
    if (!is_charged(aimed.place.at)) return;
    const Chain chain = trace(views_.known_plan(aimed.thrower), aimed.place.at, is_charged);
    views_.show_area(lend(chain.area));
    if (holds(chain.area, field.from)) views_.warn(would_be_caught_);
  }

  // Breadth first, so that no chain is too long for the stack, or for the limit on nested effects.
  template <class IsCharged>
  Chain trace(const Plan& plan, Point start, IsCharged is_charged) const {
    if (!is_charged(start)) return {};
    Chain chain{{start}, {start}};
    std::vector<bool> reached(tile_count(plan));
    reached[index_of(plan, start)] = true;
    for (size_t next = 0; next < chain.links.size(); ++next) {
      for (const Point tile : burst_round(plan, chain.links[next])) {
        if (reached[index_of(plan, tile)]) continue;
        reached[index_of(plan, tile)] = true;
        chain.area.push_back(tile);
        if (is_charged(tile)) chain.links.push_back(tile);
      }
    }
    return chain;
  }

  std::vector<Point> burst_round(const Plan& plan, Point centre) const {
    return copy_of(geometry_.cover(plan, {centre, 1, SPN_SQUARE}));
  }

  std::vector<Entity> charges_at(Position place) const {
    std::vector<Entity> charges = copy_of(grid_.things_at(place.map, place.at));
    std::erase_if(charges, [&](Entity thing) {
      const Row kind = kind_of(thing);
      return hidden_.has(thing) ||
             (burst_of(kind) == Trap::Burst::none && !items_.is_fragile(kind));
    });
    return charges;
  }

  Trap::Burst burst_of(Row kind) const {
    const Trap* trap = traps_.find(kind);
    return trap != nullptr && triggers_.find(kind) != nullptr ? trap->burst : Trap::Burst::none;
  }

  void detonate(Entity charge, Position place, Entity shooter) {
    if (!exists(charge)) return;
    const Row kind = kind_of(charge);
    if (items_.is_fragile(kind)) {
      items_.burst(charge, shooter);
      return;
    }
    destroy(charge);
    const std::vector<Point> area = burst_round(grid_.plan(place.map), place.at);
    views_.tell({.message = trap_bursts_,
                 .means = kind,
                 .map = place.map,
                 .at = place.at,
                 .from = nowhere,
                 .tiles = lend(area)});
    Cast cast{.source = {shooter, kind}, .map = place.map, .from = place.at, .blast = true};
    for (const Struck& struck : struck_by(kind, place, area)) {
      if (struck.creature && !positions_.has(struck.creature)) continue;
      cast.at = struck.tile;
      cast.target = struck.creature;
      effects_.run(triggers_[kind].on_enter, cast);
    }
  }

  struct Struck {
    Point tile;
    Entity creature;
  };

  // Settled before anything happens, so that nobody is caught twice for being moved.
  std::vector<Struck> struck_by(Row kind, Position place, std::span<const Point> area) const {
    if (burst_of(kind) == Trap::Burst::once)
      return {{place.at, grid_.creature_at(place.map, place.at)}};
    std::vector<Struck> all;
    for (const Point tile : area) {
      if (const Entity creature = grid_.creature_at(place.map, tile))
        all.push_back({tile, creature});
    }
    return all;
  }

  Components<Hidden> hidden_{*this};
  Components<Position> positions_{*this};
  Facet<Trap> traps_{*this};
  Facet<Triggers> triggers_{*this};
  Effects effects_{*this};
  Geometry geometry_{*this};
  Grid grid_{*this};
  Items items_{*this};
  Sight sight_{*this};
  Views views_{*this};
  Row trick_shot_ = message("trick_shot");
  Row chain_reaction_ = message("chain_reaction");
  Row trap_bursts_ = message("trap_bursts");
  Row would_be_caught_ = message("would_be_caught");
};

}  // namespace spn::traps
