// The whole route as the party knows it, for whoever asks about a route.
#pragma once

#include <array>
#include <utility>

#include "stage_maps.hpp"

namespace spn::journey {

class RouteChart : public Rules {
 public:
  explicit RouteChart(const Context& context) : Rules(context) {
    on<&RouteChart::describe>("chart the route");
  }

 private:
  void describe(const OnDescribe& about) const {
    const Place* here = places_.find(run_route_.run().map);
    if (!here || table_of(about.row) != "routes") return;
    int32_t number = 0;
    for (const RouteGraph::Leg& leg : run_route_.graph().legs()) {
      const RouteGraph::Way* taken = run_route_.way_across(leg);
      for (const RouteGraph::Way& way : leg)
        show_way(way, number, taken != nullptr && taken != &way, here->stage);
      ++number;
    }
  }

  void show_way(std::span<const Row> way, int32_t leg, bool closed, Row here) const {
    Row before = no_row;
    for (const Row stage : way) {
      show({stage, std::exchange(before, stage), leg}, closed ? SPN_CLOSED : standing(stage, here));
      for (const Opening& opening : run_route_.openings()) {
        if (opening.from != stage) continue;
        Row previous = stage;
        for (const Row side : run_route_.graph().find(opening.stage).way) {
          show({side, std::exchange(previous, side), SPN_ON_A_BRANCH},
               closed ? SPN_CLOSED : standing(side, here));
        }
      }
    }
  }

  struct Link {
    Row stage;
    Row from;
    int32_t leg;
  };

  void show(const Link& link, spn_standing standing) const {
    views_.show_line({.message = words_.at(standing),
                      .subject = {.look = guises_.look(link.stage), .count = 1},
                      .object = {.look = guises_.look(link.from), .count = 1},
                      .amount = link.leg,
                      .total = standing});
  }

  spn_standing standing(Row stage, Row here) const {
    if (stage == here) return SPN_HERE;
    return stage_maps_.is_visited(stage) ? SPN_VISITED : SPN_UNVISITED;
  }

  RunRoute& run_route_ = part<RunRoute>();
  Guises& guises_ = part<Guises>();
  StageMaps& stage_maps_ = part<StageMaps>();
  Views views_{*this};
  Components<Place> places_{*this};
  std::array<Row, 4> words_{message("stage_unvisited"), message("stage_here"),
                            message("stage_visited"), message("stage_closed")};
};

}  // namespace spn::journey
