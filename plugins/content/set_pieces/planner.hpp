// Gives a new map its set pieces: surveys it, draws them, and builds those that can be proved.
#pragma once

#include "builder.hpp"

namespace spn::set_pieces {

class Planner : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.table("set_pieces", "Rooms with a rule and a prize, fitted to a map's dead ends");
    declare.facet<SetPiece>("set_pieces", SPN_ALWAYS);
    declare.facet<Quota>("stages", SPN_ALWAYS);
  }

  explicit Planner(const Context& context) : Rules(context) {
    for (const Row piece : rows("set_pieces")) check(piece);
    // Last, so that nothing is put in a room or laid over it afterwards.
    on<&Planner::furnish>("fit set pieces", SPN_PRIORITY_REACT + 30);
  }

 private:
  static constexpr int32_t most_pieces = 20;
  static constexpr int32_t spare_draws = 3;
  static constexpr int32_t draws_for_a_host = 8;

  void furnish(const OnMapMade& made) const {
    const Quota& quota = quotas_[made.stage];
    int32_t wanted = std::min(dice_.roll(quota.drawn), most_pieces);
    if (wanted <= 0 && quota.certain.size == 0) return;
    const Survey survey = survey_of(made);
    if (survey.dead_ends.empty()) return;
    Draft draft(grid_.plan(made.map));
    for (const Row piece : quota.certain) fitter_.add(draft, piece, survey);
    for (int32_t draws = wanted + spare_draws; wanted > 0 && draws > 0; --draws) {
      const Row piece = population_.draw({"set_pieces", made.stage});
      if (piece && fitter_.add(draft, piece, survey)) --wanted;
    }
    builder_.build(draft, survey, made.map);
  }

  Survey survey_of(const OnMapMade& made) const {
    const Place& place = places_[made.map];
    const Plan& plan = grid_.plan(made.map);
    Survey survey{place.entrance};
    for (const Entity site : place.sites) {
      if (kind_of(site) != dead_end_) continue;
      DeadEnd room{site, sites_[site].at, copy_of(sites_[site].tiles)};
      const auto is_needed = [&](Point at) {
        return at == place.exit || tile_is(plan, at, SPN_TILE_FIXTURE | SPN_TILE_SAFE);
      };
      if (std::ranges::none_of(room.tiles, is_needed) && !is_needed(room.door) &&
          !tile_is(plan, room.door, SPN_TILE_OCCUPIED | SPN_TILE_THINGS))
        survey.dead_ends.push_back(std::move(room));
    }
    if (survey.dead_ends.empty()) return survey;
    dice_.shuffle(survey.dead_ends);

    Draft shut(plan);
    for (const DeadEnd& room : survey.dead_ends) shut.flags[index_of(plan, room.door)] |= obstacles;
    survey.commons = copy_of(
        geometry_.flood(shut.plan(), {.from = place.entrance, .blocked = obstacles}).reached);
    for (int32_t left = draws_for_a_host; left > 0; --left) {
      const Row piece = population_.draw({"set_pieces", made.stage});
      if (piece && std::ranges::any_of(span(pieces_[piece].parts), &Part::hosts))
        survey.hosts.push_back(piece);
    }
    return survey;
  }

  void check(Row piece) const {
    const std::span<const Part> parts = span(pieces_[piece].parts);
    const auto insist = [&](bool holds, const char* fault, Row name = no_row) {
      if (holds) return;
      throw Failure("set piece " + std::string(id_of(piece)) + " " + fault +
                    (name ? std::string(id_of(name)) : ""));
    };
    const auto named = [](std::span<const Part> among, Row site) {
      return std::ranges::count(among, site, &Part::site);
    };
    insist(std::ranges::any_of(parts, &Part::goal), "needs a part that is a \"goal\"");
    for (size_t number = 0; number < parts.size(); ++number) {
      const Part& part = parts[number];
      insist(!part.site || named(parts, part.site) == 1, "has two parts called ", part.site);
      insist(!part.near || named(parts.first(number), part.near) > 0,
             "has a part near one that does not come before it: ", part.near);
      insist(!part.opened_by || named(parts, part.opened_by) > 0,
             "has a part opened by one that it lacks: ", part.opened_by);
      insist(!part.hosts || part.goal, R"(has a part that "hosts" and is no "goal")");
    }
  }

  const Fitter& fitter_ = part<Fitter>();
  const Builder& builder_ = part<Builder>();
  Components<Place> places_{*this};
  Components<Site> sites_{*this};
  Facet<Quota> quotas_{*this};
  Facet<SetPiece> pieces_{*this};
  Geometry geometry_{*this};
  Grid grid_{*this};
  Population population_{*this};
  Dice dice_{*this, "planning"};
  Row dead_end_ = row("sites", "dungeon:dead_end");
};

}  // namespace spn::set_pieces
