// Which stages the run goes through, and how far it has got.
#pragma once

#include <algorithm>
#include <spinneret/journey.hpp>

namespace spn {

inline void describe(Fields<RouteRank>& field) {
  field(&RouteRank::preference, "preference", "The route with the highest is the default")
      .range(-1000, 1000);
}

}  // namespace spn

namespace spn::journey {

struct Insertion {
  Row stage;
  Row after;

  static void describe(Fields<Insertion>& field) {
    field(&Insertion::stage, "stage", "The stage to add").of("stages").required();
    field(&Insertion::after, "after", "The stage it follows; with none, it comes first")
        .of("stages");
  }
};

struct Route {
  List<Row> stages;
  List<Insertion> insert;
  Row prize = no_row;
  int32_t level_cost = 100;

  static constexpr auto type_name = "route";
  static void describe(Fields<Route>& field) {
    field(&Route::stages, "stages", "From the way in to the prize").of("stages").required();
    field(&Route::insert, "insert", "Stages that packs add in the middle, through \"insert+\"");
    field(&Route::prize, "prize", "What lies at the end, and wins when carried out")
        .of("items")
        .required();
    field(&Route::level_cost, "level_cost", "Percent of the usual experience that a level takes")
        .range(1, 10'000);
  }
};

// A component of the world.
struct Run {
  Row route;   // None for the default.
  Row start;   // The stage of a practice run.
  Entity map;  // Where the party is: nobody until a hero has joined.
  Entity prize;

  static constexpr auto type_name = "run";
  static void describe(Fields<Run>& field) {
    field(&Run::route, "route").of("routes");
    field(&Run::start, "start").of("stages");
    field(&Run::map, "map").of("place");
    field(&Run::prize, "prize").of("items:item");
  }
};

class RunRoute : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.table("routes", "The orders in which a run may go through the stages");
    declare.facet<Route>("routes", SPN_ALWAYS);
    declare.facet<RouteRank>("routes", SPN_ALWAYS);
    declare.component<Run>();
  }

  explicit RunRoute(const Context& context) : Rules(context) {
    for (const Row route : rows("routes")) ways_.push_back({route, lay_out(route)});
  }

  // Reading it must not add it: a refused command changes nothing.
  Run run() const {
    const Run* run = runs_.find(the_world);
    return run ? *run : Run{};
  }
  Run& amend_run() { return runs_.add(the_world); }

  Row route() const {
    const Row chosen = run().route;
    return chosen ? chosen : preferred_route(no_row);
  }
  Row prize_kind() const { return routes_[route()].prize; }
  int32_t level_cost() const {
    const Route* chosen = routes_.find(run().route);
    return chosen ? chosen->level_cost : 100;
  }
  std::span<const Row> stages() const { return stages_of(route()); }

  // Counted from 0, or -1 if it is not on the route.
  int32_t number_of(Row stage) const {
    const auto all = stages();
    const auto found = std::find(all.begin(), all.end(), stage);
    return found == all.end() ? -1 : static_cast<int32_t>(found - all.begin());
  }

  // None beyond either end.
  Row beside(Row stage, bool onward) const {
    const auto all = stages();
    const auto found = std::find(all.begin(), all.end(), stage);
    if (found == all.end()) return no_row;
    if (onward) return found + 1 == all.end() ? no_row : found[1];
    return found == all.begin() ? no_row : found[-1];
  }

  // Of those that go through a stage, or of all.
  Row preferred_route(Row through) const {
    std::vector<Row> routes;
    for (const auto& [route, stages] : ways_) {
      if (!through || holds(stages, through)) routes.push_back(route);
    }
    return preferred(routes, ranks_);
  }

 private:
  struct Way {
    Row route;
    std::vector<Row> stages;
  };

  std::span<const Row> stages_of(Row route) const {
    for (const Way& way : ways_) {
      if (way.route == route) return way.stages;
    }
    return {};
  }

  std::vector<Row> lay_out(Row route) const {
    std::vector<Row> stages = copy_of(routes_[route].stages);
    for (const auto& [stage, after] : routes_[route].insert) {
      const auto before = std::find(stages.begin(), stages.end(), after);
      if (after && before == stages.end()) reject(route, "inserts after a stage it lacks", after);
      stages.insert(after ? before + 1 : stages.begin(), stage);
    }
    if (stages.empty()) throw Failure("route " + std::string(id_of(route)) + " has no stages");
    for (const Row stage : stages) {
      if (std::count(stages.begin(), stages.end(), stage) > 1) reject(route, "repeats", stage);
    }
    return stages;
  }

  [[noreturn]] void reject(Row route, const char* fault, Row stage) const {
    throw Failure("route " + std::string(id_of(route)) + " " + fault + ": " +
                  std::string(id_of(stage)));
  }

  Facet<Route> routes_{*this};
  Facet<RouteRank> ranks_{*this};
  Components<Run> runs_{*this};
  std::vector<Way> ways_;
};

}  // namespace spn::journey
