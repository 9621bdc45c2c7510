// Which route the run is on, which ways it has chosen, and so where each stage leads.
#pragma once

#include <array>

#include "route_graph.hpp"

namespace spn {

inline void describe(Fields<RouteRank>& field) {
  field(&RouteRank::preference, "preference", "The route with the highest is the default")
      .range(-1000, 1000);
}

}  // namespace spn

namespace spn::journey {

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

// A branch that the run offers.
struct Opening {
  Row stage;  // Its first.
  Row from;

  static void describe(Fields<Opening>& field) {
    field(&Opening::stage, "stage").of("stages").required();
    field(&Opening::from, "from").of("stages").required();
  }
};

// A component of the world, from when the party sets out.
struct RouteChoices {
  List<Row> chosen;  // The first stage of the way taken at each fork so far.
  List<Opening> openings;

  static constexpr auto type_name = "itinerary";
  static void describe(Fields<RouteChoices>& field) {
    field(&RouteChoices::chosen, "chosen").of("stages");
    field(&RouteChoices::openings, "openings");
  }
};

class RunRoute : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.table("routes", "The ways in which a run may go through the stages");
    declare.facet<Route>("routes", SPN_ALWAYS);
    declare.facet<RouteRank>("routes", SPN_ALWAYS);
    declare.component<Run>();
    declare.component<RouteChoices>();
  }

  explicit RunRoute(const Context& context) : Rules(context) {
    for (const Row route : rows("routes")) graphs_.emplace_back(*this, routes_, route);
  }

  // Reading it must not add it: a refused command changes nothing.
  Run run() const {
    const Run* run = runs_.find(the_world);
    return run ? *run : Run{};
  }
  Run& amend_run() { return runs_.add(the_world); }

  Row route() const {
    const Run now = run();
    if (!now.route) return preferred_route(no_row);
    if (!now.map || route_choices_.has(the_world) || !graph_of(now.route).forks()) return now.route;
    // It was saved before its route forked.
    for (const RouteGraph& graph : graphs_) {
      if (routes_[graph.route()].continues == now.route) return graph.route();
    }
    return now.route;
  }
  // Whether what is said of that route applies to this run.
  bool follows(Row other) const { return other == route() || other == routes_[route()].continues; }
  const RouteGraph& graph() const { return graph_of(route()); }
  Row prize_kind() const { return routes_[route()].prize; }
  int32_t level_cost() const { return run().route ? routes_[route()].level_cost : 100; }
  Row first_stage() const { return graph().legs().front().front().front(); }
  Row last_stage() const { return graph().legs().back().front().back(); }
  bool has(Row stage) const { return !graphs_.empty() && graph().has(stage); }

  // Of those that go through a stage, or of all.
  Row preferred_route(Row through) const {
    std::vector<Row> routes;
    for (const RouteGraph& graph : graphs_) {
      if (!through || graph.has(through)) routes.push_back(graph.route());
    }
    return preferred(routes, ranks_);
  }

  // The route and its branches are written down, so that a pack added later cannot change them.
  void set_out() {
    amend_run().route = route();
    route_choices_.add(the_world);
    std::vector<std::string_view> drawn;
    for (const Branch* branch : graph().branches()) {
      const std::string_view pool = text(branch->pool);
      if (branch->from.size == 0 || holds(drawn, pool)) continue;
      if (!pool.empty()) drawn.push_back(pool);
      open(pool.empty() ? *branch : draw_from(pool), no_row);
    }
  }

  // The party is going there from `left`, by whatever means: its way is the chosen one, or its
  // branch is open.
  void commit_to(Row stage, Row left) {
    const RouteGraph::Spot spot = graph().find(stage);
    if (spot.branch != nullptr) {
      if (!host_of(stage)) open(*spot.branch, left ? host_or_self(left) : first_stage());
      return commit_to(host_of(stage), left);
    }
    if (graph().legs()[spot.leg].size() == 1) return;
    List<Row>& chosen = route_choices_.add(the_world).chosen;
    erase_if(chosen, [&](Row old) { return graph().find(old).leg == spot.leg; });
    push(chosen, spot.way.front());
  }

  std::span<const Opening> openings() const {
    const RouteChoices* choices = route_choices_.find(the_world);
    return choices ? span(choices->openings) : std::span<const Opening>{};
  }

  // The stage that has the stairs to its branch; none if it is on no branch that is offered.
  Row host_of(Row stage) const {
    const RouteGraph::Spot spot = graph().find(stage);
    for (const Opening& opening : openings()) {
      if (spot.branch != nullptr && opening.stage == spot.way.front()) return opening.from;
    }
    return no_row;
  }
  Row host_or_self(Row stage) const {
    const Row host = host_of(stage);
    return host ? host : stage;
  }

  // Null at a fork where nothing has been chosen yet.
  const RouteGraph::Way* way_across(const RouteGraph::Leg& leg) const {
    if (leg.size() == 1) return leg.data();
    const RouteChoices* choices = route_choices_.find(the_world);
    for (const RouteGraph::Way& way : leg) {
      if (choices && holds(choices->chosen, way.front())) return &way;
    }
    return nullptr;
  }

  // From end to end, by the first way wherever none has been chosen.
  std::vector<Row> line() const {
    std::vector<Row> stages;
    if (graphs_.empty()) return stages;
    for (const RouteGraph::Leg& leg : graph().legs()) {
      const RouteGraph::Way& way = likely_way(leg);
      stages.insert(stages.end(), way.begin(), way.end());
    }
    return stages;
  }

  // Where its exit or its entrance leads, along the line. None beyond either end of the route.
  Row beside(Row stage, bool onward) const {
    const RouteGraph::Spot spot = graph().find(stage);
    const auto legs = graph().legs();
    if (spot.way.empty()) return no_row;
    if (onward && !spot.is_last()) return spot.way[spot.index + 1];
    if (!onward && !spot.is_first()) return spot.way[spot.index - 1];
    if (spot.branch != nullptr) return host_of(stage);
    if (onward) return spot.leg + 1 < legs.size() ? likely_way(legs[spot.leg + 1]).front() : no_row;
    return spot.leg > 0 ? likely_way(legs[spot.leg - 1]).back() : no_row;
  }

  // The ways between which its exit still has to choose; none if there is nothing to choose.
  std::span<const RouteGraph::Way> fork_after(Row stage) const {
    const RouteGraph::Spot spot = graph().find(stage);
    const auto legs = graph().legs();
    if (!spot.is_last() || spot.branch != nullptr || spot.leg + 1 == legs.size()) return {};
    if (way_across(legs[spot.leg + 1]) != nullptr) return {};
    return legs[spot.leg + 1];
  }

  // Whether the first is nearer to the way in. A branch lies just beyond its host.
  bool precedes(Row a, Row b) const { return progress(a) < progress(b); }

 private:
  const RouteGraph& graph_of(Row route) const {
    const auto found = std::ranges::find(graphs_, route, &RouteGraph::route);
    if (found == graphs_.end()) throw Failure("no pack that is loaded has a route");
    return *found;
  }

  const RouteGraph::Way& likely_way(const RouteGraph::Leg& leg) const {
    const RouteGraph::Way* way = way_across(leg);
    return way != nullptr ? *way : leg.front();
  }

  std::array<size_t, 3> progress(Row stage) const {
    const RouteGraph::Spot main = graph().find(host_or_self(stage));
    return {main.leg, main.index, host_of(stage) ? graph().find(stage).index + 1 : 0};
  }

  const Branch& draw_from(std::string_view pool) const {
    std::vector<const Branch*> rivals = copy_of(graph().branches());
    std::erase_if(
        rivals, [&](const Branch* one) { return text(one->pool) != pool || one->from.size == 0; });
    const KeyedDice keyed(*this, "pool " + std::string(pool));
    return *dice_.pick(rivals);
  }

  void open(const Branch& branch, Row otherwise) {
    std::vector<Row> hosts = copy_of(branch.from);
    std::erase_if(hosts, [this](Row host) { return !graph().has_on_a_leg(host); });
    const Row stage = branch.stages.data[0];
    const KeyedDice keyed(*this, std::string(id_of(stage)) + " host");
    const Row host = hosts.empty() ? otherwise : dice_.pick(hosts);
    push(route_choices_.add(the_world).openings, {stage, host});
  }

  Facet<Route> routes_{*this};
  Facet<RouteRank> ranks_{*this};
  Components<Run> runs_{*this};
  Components<RouteChoices> route_choices_{*this};
  Dice dice_{*this, "branches"};
  std::vector<RouteGraph> graphs_;
};

}  // namespace spn::journey
