// What a hero is shown of fields: those in sight, and where a command would send them.
#pragma once

#include <spinneret/sight.hpp>

#include "spreading.hpp"
#include "tile_chain.hpp"

namespace spn::fields {

class Forecasts : public Rules {
 public:
  explicit Forecasts(const Context& context) : Rules(context) {
    // Early, so that a telegraph is drawn over them.
    on_while<&Forecasts::show>(live_, "show fields", SPN_PRIORITY_PREPARE);
    on<&Forecasts::note_aim>("note where an element is aimed");
    on<&Forecasts::show_what_catches>("show what would catch");
  }

  void note_aim(const OnElementAimed& aimed) {
    if (element_ && element_ != aimed.element) return;
    const Forecast& forecast = aimed.forecast;
    const FieldOfView& sight = sight_.field(forecast.hero);
    if (kindling_seen(sight, forecast.at, aimed.element).burns == nullptr) return;
    element_ = aimed.element;
    starts_.push_back(forecast.at);
  }

  // As wide as it would grow in still air.
  void show_cloud(Row field, int32_t strength, const Forecast& forecast) {
    const FieldRules& rules = rules_[field];
    const int32_t radius = rules.thinning > 0 ? (strength - 1) / (rules.thinning + 1) : 0;
    const std::vector<Point> tiles =
        chain_.tiles_joined_to(*forecast.plan, forecast.at, radius, [&](Point tile) {
          return !tile_is(*forecast.plan, tile, SPN_TILE_BARRIER | SPN_TILE_SAFE) &&
                 within(tile, forecast.at, radius);
        });
    chains_.show({lend(tiles), rules.forecast, field, rules.worth});
  }

 private:
  // Further on, a fire takes long enough to be walked away from.
  static constexpr int32_t steps_that_are_sudden = 1;

  void show(const OnView& viewing) const {
    if (!(viewing.parts & SPN_VIEW_THINGS)) return;
    const Live* live = live_.find(heroes_[viewing.hero].last_map);
    if (live == nullptr) return;
    Mark mark{};
    for (const LiveTile& tile : live->tiles) {
      if (tile.strength == 0 || !sees(*viewing.view, tile.at)) continue;
      const bool is_as_the_last = mark.look == tile.field;
      mark = {tile.at, tile.field, 0,
              is_as_the_last ? mark.dangerous : tiles_.harms(tile.field, viewing.hero)};
      views_.show_mark(mark);
    }
  }

  Burning::Kindling kindling_seen(const FieldOfView& sight, Point at, Row element) {
    if (!sees(sight, at)) return {};
    return burning_.kindling_at(grid_.plan(sight.map), sight.map, at, element, Burning::unhidden);
  }

  void show_what_catches(const OnPreviewed& previewed) {
    if (starts_.empty()) return;
    const FieldOfView& sight = sight_.field(previewed.hero);
    const Plan plan = grid_.plan(sight.map);
    const auto first = kindling_seen(sight, starts_.front(), element_);
    std::vector<Point> later;
    for (const Link& link :
         chain_.from(plan, starts_, rules_[first.burns->as].reach, [&](Point tile) {
           const Burns* burns = kindling_seen(sight, tile, element_).burns;
           if (burns == nullptr) return -1;
           return burns->at_once ? 0 : 1;
         })) {
      if (link.steps > steps_that_are_sudden) {
        later.push_back(link.at);
        continue;
      }
      const auto [burns, kind] = kindling_seen(sight, link.at, element_);
      const FieldRules& rules = rules_[burns->as];
      chains_.show({{&link.at, 1}, rules.forecast, kind, rules.worth});
      if (burns->then.size > 0)
        effects_.preview(burns->then,
                         {&views_.known_plan(previewed.hero), previewed.hero, link.at, link.at});
    }
    chains_.show({.tiles = lend(later)});
    starts_.clear();
    element_ = no_row;
  }

  LiveTiles& tiles_ = part<LiveTiles>();
  Burning& burning_ = part<Burning>();
  Components<Hero> heroes_{*this};
  Components<Live> live_{*this};
  Facet<FieldRules> rules_{*this};
  Chains chains_{*this};
  Effects effects_{*this};
  Grid grid_{*this};
  Sight sight_{*this};
  Views views_{*this};
  TileChain chain_;
  // For the length of one preview.
  std::vector<Point> starts_;
  Row element_ = no_row;
};

}  // namespace spn::fields
