// Each creature's field of view (FOV): the tiles that it sees.
#pragma once

#include <algorithm>
#include <map>
#include <spinneret/geometry.hpp>
#include <spinneret/grid.hpp>
#include <spinneret/sight.hpp>
#include <spinneret/stats.hpp>
#include <spinneret/turns.hpp>

#include "shadowcast.hpp"

namespace spn::sight {

class FieldsOfView : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.service(spn_sight{.field = slot<&FieldsOfView::field>,
                              .perceives = slot<&FieldsOfView::perceives>});
  }

  explicit FieldsOfView(const Context& context) : Rules(context) {}

  const FieldOfView& field(Entity viewer) {
    // A hero's field is asked for many times a turn, and changes at most once or twice.
    const Position* place = positions_.find(viewer);
    if (viewer != latest_hero_ || place == nullptr || latest_->basis != basis_of(viewer))
      return look(viewer);
    const Glimpse& last = *latest_->glimpse;
    const uint32_t revision = grid_.revision(place->map);
    if (place->map == last.stance.map && place->at == last.stance.eye.at &&
        revision == last.stance.revision)
      return last.field;
    return turn_to(
        *latest_, {place->map, revision, {place->at, last.stance.eye.range, last.stance.eye.glow}});
  }

  bool perceives(Entity viewer, Entity target) {
    if (viewer == target) return true;
    const Position here = viewpoint(viewer);
    const Position* there = positions_.find(target);
    if (there == nullptr || there->map != here.map || hidden_.has(target)) return false;
    if (!heroes_.has(viewer)) {
      return within(here.at, there->at, stats_.value(viewer, sight_)) &&
             geometry_.clear(grid_.plan(here.map), here.at, there->at, SPN_TILE_OPAQUE) &&
             // A monster can tell what is right beside it, or it would never fight back.
             (distance(here.at, there->at) <= 1 || visible_to(viewer, target));
    }
    if (heroes_.has(target)) return true;
    if (sees(service_.field(viewer), there->at) && visible_to(viewer, target)) return true;
    return creatures_.has(target) && within(here.at, there->at, stats_.value(viewer, telepathy_));
  }

 private:
  using Basis = std::pair<uint64_t, Row>;  // What an eye's stats are read from.

  // All that a field of view depends on.
  struct Stance {
    Entity map = nobody;
    uint32_t revision = 0;
    Eye eye;

    bool operator==(const Stance&) const = default;
  };

  struct Glimpse {
    Stance stance;
    Seen seen;
    FieldOfView field{};
  };

  // Whoever fights, paces or turns back soon looks again from a tile that it has just left. So a
  // glimpse is kept for each tile of a square that repeats across the map.
  struct Outlook {
    Basis basis{UINT64_MAX, no_row};
    const Glimpse* glimpse = nullptr;  // The latest.
    std::vector<Glimpse> glimpses;
  };

  // A glimpse has a byte for each tile, so the square is smaller on a large map.
  static constexpr size_t large_map = 4096;
  static constexpr uint32_t longest_side = 8;  // Both are powers of two.
  static constexpr uint32_t shortest_side = 2;

  Basis basis_of(Entity viewer) const { return {stats_.revision(), kind_of(viewer)}; }

  [[gnu::noinline]] const FieldOfView& look(Entity viewer) {
    const Position place = viewpoint(viewer);
    if (place.map == nobody) throw Failure("a viewer is on no map");
    const bool is_hero = heroes_.has(viewer);
    Outlook& outlook = outlooks_[is_hero ? viewer : nobody];
    Eye eye{place.at, stats_.value(viewer, sight_)};
    eye.glow = std::min(eye.range, stats_.value(viewer, glow_));
    outlook.basis = basis_of(viewer);
    const FieldOfView& seen = turn_to(outlook, {place.map, grid_.revision(place.map), eye});
    if (is_hero) {
      latest_hero_ = viewer;
      latest_ = &outlook;
    }
    return seen;
  }

  [[gnu::noinline]] const FieldOfView& turn_to(Outlook& outlook, const Stance& stance) {
    const Plan& plan = grid_.plan(stance.map);
    const Point at = stance.eye.at;
    const uint32_t side = tile_count(plan) > large_map ? shortest_side : longest_side;
    if (outlook.glimpses.size() != size_t{side} * side)
      outlook.glimpses = std::vector<Glimpse>(size_t{side} * side);
    const auto wrapped = [side](int32_t along) {
      return static_cast<uint32_t>(along) & (side - 1);
    };
    Glimpse& glimpse = outlook.glimpses[wrapped(at.y) * side + wrapped(at.x)];
    outlook.glimpse = &glimpse;
    if (glimpse.stance == stance) return glimpse.field;
    Seen& seen = glimpse.seen;
    shadows_.cast(plan, stance.eye, seen);
    glimpse.stance = stance;
    glimpse.field = {stance.map, plan.width, plan.height, at, seen.marks.data(), lend(seen.tiles)};
    return glimpse.field;
  }

  // A fallen hero watches on from where it fell.
  Position viewpoint(Entity viewer) const {
    if (const Position* position = positions_.find(viewer)) return *position;
    const Hero* hero = heroes_.find(viewer);
    return hero != nullptr ? Position{hero->last_map, hero->last_at} : Position{};
  }

  bool visible_to(Entity viewer, Entity target) const {
    return !stats_.has(target, invisible_) || stats_.has(viewer, sees_invisible_);
  }

  Components<Position> positions_{*this};
  Components<Creature> creatures_{*this};
  Components<Hidden> hidden_{*this};
  Components<Hero> heroes_{*this};
  Geometry geometry_{*this};
  Grid grid_{*this};
  Stats stats_{*this};
  Sight service_{*this};
  Row sight_ = row("stats", "sight");
  Row glow_ = row("stats", "glow");
  Row telepathy_ = row("stats", "telepathy");
  Row invisible_ = row("traits", "invisible");
  Row sees_invisible_ = row("traits", "sees_invisible");
  // One for each hero, and under `nobody` one that everyone else shares.
  std::map<Entity, Outlook> outlooks_;
  Shadowcast shadows_;
  Entity latest_hero_ = nobody;
  Outlook* latest_ = nullptr;  // That hero's.
};

}  // namespace spn::sight
