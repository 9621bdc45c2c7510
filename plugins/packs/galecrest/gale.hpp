// The working "gale": after a warning, a gust catches every creature with nothing upwind of it.
#pragma once

#include <spinneret/audit.hpp>
#include <spinneret/mechanics.hpp>

#include "verbs.hpp"

namespace spn::galecrest {

constexpr int32_t dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }

struct Wind {
  Point toward{};
  Row tracker = no_row;

  static void describe(Fields<Wind>& field) {
    field(&Wind::toward, "toward", "The way it blows, as one step").required();
    field(&Wind::tracker, "tracker", "Shown with the turns left").of("messages").required();
  }
};

struct Gale {
  List<Wind> winds;
  int32_t warning_ms = 5000;
  int32_t lee_metres = 10;
  int32_t reach_metres = 60;
  Row lee = no_row;
  Row warns = no_row;
  Row blows = no_row;
  EffectList then{};

  static void describe(Fields<Gale>& field) {
    field(&Gale::winds, "winds", "Each gust is one of these").required();
    field(&Gale::warning_ms, "warning_ms", "How long it is heard coming").range(1, 60'000);
    field(&Gale::lee_metres, "lee_metres", "How far a barrier shelters").range(1, 50);
    field(&Gale::reach_metres, "reach_metres", "It catches creatures this near a hero")
        .range(1, 200);
    field(&Gale::lee, "lee", "The look of sheltered ground").of("telegraphs").required();
    field(&Gale::warns, "warns", "Told to each hero outside a town").of("messages");
    field(&Gale::blows, "blows", "Likewise, with the open ground upwind").of("messages");
    field(&Gale::then, "then", "On each creature caught, coming from upwind").of(SPN_VERBS);
  }
};

// A component of the mechanism, while a gust is on its way.
struct Gust {
  Point toward{};
  Row tracker = no_row;
  int32_t turns = 0;

  static constexpr auto type_name = "gust";
  static void describe(Fields<Gust>& field) {
    field(&Gust::toward, "toward");
    field(&Gust::tracker, "tracker").of("messages");
    field(&Gust::turns, "turns").range(0, plenty);
  }
};

class Gales : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.component<Gust>();
    declare.add_case<Gale>(
        "gale",
        Working{
            .tick = slot<&Gales::tick>, .fire = slot<&Gales::gather>, .show = slot<&Gales::show>},
        "Gusts that throw whoever has no cover");
  }

  explicit Gales(const Context& context) : Rules(context) {}

 private:
  static constexpr int32_t shown_radius = 7;

  // On the real map or on a hero's view of it.
  template <class Tiles>
  bool is_sheltered(const Gale& gale, const Tiles& tiles, Point at, Point toward) const {
    for (int32_t back = mechanics_.tiles(gale.lee_metres); back > 0; --back) {
      if (tile_is(tiles, at - toward * back, SPN_TILE_BARRIER)) return true;
    }
    return tile_is(tiles, at, SPN_TILE_SAFE);
  }

  bool is_outdoors(Entity hero) const {
    const Position* place = positions_.find(hero);
    return place != nullptr && !tile_is(grid_.plan(place->map), place->at, SPN_TILE_SAFE);
  }

  bool gather(const Gale& gale, const Beat& beat) {
    const auto outdoors = [&](Entity hero) { return is_outdoors(hero); };
    if (gale.winds.size == 0 || gusts_.has(beat.mechanism) ||
        std::none_of(begin(beat.heroes), end(beat.heroes), outdoors))
      return false;
    const Wind wind = dice_.pick(span(gale.winds));
    gusts_.add(beat.mechanism) = {heading({}, wind.toward), wind.tracker,
                                  mechanics_.turns(gale.warning_ms)};
    for (const Entity hero : beat.heroes) {
      if (is_outdoors(hero)) views_.tell({.message = gale.warns, .subject = hero});
    }
    return true;
  }

  void tick(const Gale& gale, const Beat& beat) {
    Gust* gust = gusts_.find(beat.mechanism);
    if (gust == nullptr || --gust->turns > 0) return;
    const Point toward = gust->toward;
    gusts_.remove(beat.mechanism);
    for (const Entity hero : beat.heroes) {
      if (is_outdoors(hero)) announce(gale, hero, toward);
    }
    for (const Cast& cast : caught(gale, beat, toward)) effects_.run(gale.then, cast);
  }

  // The cue starts upwind, so that its flourish sweeps across the hero.
  void announce(const Gale& gale, Entity hero, Point toward) const {
    const auto [map, at] = positions_[hero];
    const Plan& plan = grid_.plan(map);
    std::vector<Point> open = copy_of(geometry_.cover(plan, {at, shown_radius, SPN_DISC}));
    std::erase_if(open, [&](Point tile) { return is_sheltered(gale, plan, tile, toward); });
    std::stable_sort(open.begin(), open.end(),
                     [&](Point a, Point b) { return dot(a, toward) < dot(b, toward); });
    const Point upwind = open.empty() ? at : open.front();
    views_.tell({.message = gale.blows,
                 .subject = hero,
                 .map = map,
                 .at = upwind,
                 .from = upwind,
                 .tiles = lend(open)});
  }

  // Downwind first, so that those in a row do not run into each other.
  std::vector<Cast> caught(const Gale& gale, const Beat& beat, Point toward) const {
    std::vector<Cast> casts;
    for (const Entity creature : maps_[beat.map].creatures) {
      const Point at = positions_[creature].at;
      if (!mechanics_.nearest_hero(beat.map, at, gale.reach_metres) ||
          is_sheltered(gale, grid_.plan(beat.map), at, toward))
        continue;
      casts.push_back({.source = {nobody, kind_of(beat.mechanism)},
                       .map = beat.map,
                       .from = at - toward,
                       .at = at,
                       .target = creature});
    }
    std::stable_sort(casts.begin(), casts.end(), [&](const Cast& a, const Cast& b) {
      return dot(a.at, toward) > dot(b.at, toward);
    });
    return casts;
  }

  void show(const Gale& gale, Entity mechanism, const OnView& looking) const {
    const Gust* gust = gusts_.find(mechanism);
    const View& view = *looking.view;
    if (gust == nullptr || tile_is(view, view.at, SPN_TILE_SAFE)) return;
    const std::vector<Point> lees = lees_in_sight(gale, view, gust->toward);
    if (looking.parts & SPN_VIEW_THINGS) {
      for (const Point at : lees) {
        if (!tile_is(view, at, SPN_TILE_OCCUPIED | SPN_TILE_THINGS) && at != view.at)
          views_.show_mark({.at = at, .look = gale.lee});
      }
    }
    if (!(looking.parts & SPN_VIEW_STATUS)) return;
    const bool in_time = !lees.empty() && distance(view.at, lees.front()) <= gust->turns;
    views_.show_goal({.phrase = {.message = gust->tracker, .amount = gust->turns},
                      .at = in_time ? lees.front() : nowhere,
                      .urgency = in_time ? 2 : SPN_NOTICE});
  }

  // Nearest to walk to first.
  std::vector<Point> lees_in_sight(const Gale& gale, const View& view, Point toward) const {
    const Search search{.from = view.at,
                        .blocked = SPN_TILE_SOLID | SPN_TILE_HAZARD | SPN_TILE_UNKNOWN,
                        .limit = shown_radius};
    std::vector<Point> lees =
        copy_of(geometry_.flood({view.width, view.height, view.tiles}, search).reached);
    std::erase_if(
        lees, [&](Point at) { return !sees(view, at) || !is_sheltered(gale, view, at, toward); });
    return lees;
  }

  Components<Gust> gusts_{*this};
  Components<Map> maps_{*this};
  Components<Position> positions_{*this};
  Effects effects_{*this};
  Geometry geometry_{*this};
  Grid grid_{*this};
  Mechanics mechanics_{*this};
  Views views_{*this};
  Dice dice_{*this, "winds"};
};

}  // namespace spn::galecrest
