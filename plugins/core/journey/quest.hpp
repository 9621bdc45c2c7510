// The tracker's line for the run: what to do next, and where.
#pragma once

#include <spinneret/journey.hpp>

#include "prizes.hpp"
#include "stairs.hpp"

namespace spn::journey {

class Quest : public Rules {
 public:
  explicit Quest(const Context& context) : Rules(context) {
    on<&Quest::show>("show the quest");
    on<&Quest::announce_branches>("announce branches", SPN_PRIORITY_OBSERVE);
    on<&Quest::announce_prize>("hail the prize's bearer", SPN_PRIORITY_OBSERVE);
  }

 private:
  void announce_prize(const OnPickUp& pick_up) const {
    if (pick_up.item != run_route_.run().prize) return;
    views_.tell({.message = prize_taken_, .subject = pick_up.hero, .item = pick_up.item});
  }

  void announce_branches(const OnEntered& entered) const {
    for (const SideStair& stair : side_stairs_.on_map(entered.map)) {
      views_.reveal_tile(entered.hero, stair.at);
      if (!is_on_offer(stair)) continue;
      views_.tell(
          {.message = branch_here_, .subject = entered.hero, .means = guises_.look(stair.to)});
      if (const Row prize = prizes_.ahead_of(stair.to))
        views_.tell({.message = prize_there_, .subject = entered.hero, .means = prize});
    }
  }

  int32_t urgency_of_exit(Row stage) const { return stages_[stage].signposted ? 1 : 0; }

  bool is_on_offer(const SideStair& stair) const {
    return run_route_.has(stair.to) && !stage_maps_.is_visited(stair.to) && !journey_.bearer();
  }

  void show(const OnView& event) const {
    const Position* position = positions_.find(event.hero);
    if (!position) return;
    if (event.parts & SPN_VIEW_STATUS) show_next_step(event, position->map);
    show_branches(event, position->map);
  }

  void show_branches(const OnView& event, Entity map) const {
    for (const SideStair& stair : side_stairs_.on_map(map)) {
      if (event.parts & SPN_VIEW_LANDMARKS)
        views_.show_landmark({stair.at, guises_.look(stair.to)});
      if (!(event.parts & SPN_VIEW_STATUS) || !is_on_offer(stair)) continue;
      views_.show_goal({phrase(turn_aside_, guises_.look(stair.to)), stair.at, descend_,
                        urgency_of_exit(places_[map].stage)});
    }
  }

  void show_next_step(const OnView& event, Entity map) const {
    const Place* place = places_.find(map);
    if (!place) return;
    local_rules_.show_badge(place->stage);

    const Entity prize = run_route_.run().prize;
    const Position* lying = positions_.find(prize);
    if (journey_.bearer()) {
      show_stairs(event, map, false, 1);
    } else if (lying && lying->map == map) {
      views_.show_goal({.phrase = phrase(take_, kind_of(prize)),
                        .at = if_known(*event.view, lying->at),
                        .action = pick_up_,
                        .urgency = 1});
    } else if (lying) {
      const Place* there = places_.find(lying->map);
      show_way_to(there ? there->stage : run_route_.last_stage(), event, map);
    } else if (const Position* guardian = positions_.find(place->guardian)) {
      // Once its lair has been seen it can be felt wherever it goes, so it is never lost.
      const bool felt = if_known(*event.view, place->exit) != nowhere;
      views_.show_goal({.phrase = phrase(slay_, kind_of(place->guardian)),
                        .at = felt ? if_known(*event.view, guardian->at) : nowhere});
    } else if (run_route_.beside(place->stage, true)) {
      show_stairs(event, map, true, urgency_of_exit(place->stage));
    }
  }

  void show_way_to(Row lost_in, const OnView& event, Entity map) const {
    const Row here = places_[map].stage;
    const auto way = run_route_.graph().find(lost_in).way;
    for (const SideStair& stair : side_stairs_.on_map(map)) {
      if (holds(way, stair.to))
        return views_.show_goal({phrase(go_down_, guises_.look(stair.to)), stair.at, descend_, 1});
    }
    const bool astray = run_route_.host_of(here) && !holds(way, here);
    show_stairs(event, map, !astray && run_route_.precedes(here, lost_in), 1);
  }

  Row way_on_from(Row stage, Row next) const {
    if (!run_route_.fork_after(stage).empty()) return choose_;
    return next == run_route_.host_of(stage) ? go_back_ : go_down_;
  }

  // Whoever shuts the way shows a goal of their own.
  void show_stairs(const OnView& event, Entity map, bool onward, int32_t urgency) const {
    if (stairs_.obstacle(event.hero, map, onward)) return;
    const Place& place = places_[map];
    const Row next = run_route_.beside(place.stage, onward);
    const Point stairs = onward ? place.exit : place.entrance;
    const Point at = stages_[place.stage].signposted ? stairs : if_known(*event.view, stairs);
    const Row way_on = at == nowhere || !onward ? seek_ : way_on_from(place.stage, next);
    const Row way_back = next ? go_up_ : go_out_;
    views_.show_goal({.phrase = phrase(onward ? way_on : way_back, guises_.look(next)),
                      .at = at,
                      .action = onward ? descend_ : ascend_,
                      .urgency = urgency});
  }

  static Point if_known(const View& view, Point at) {
    return contains(view, at) && view.terrain[index_of(view, at)] ? at : nowhere;
  }

  static Phrase phrase(Row message, Row means) {
    return {.message = message, .means = {.look = means, .count = 1}};
  }

  RunRoute& run_route_ = part<RunRoute>();
  Guises& guises_ = part<Guises>();
  LocalRules& local_rules_ = part<LocalRules>();
  Prizes& prizes_ = part<Prizes>();
  SideStairs& side_stairs_ = part<SideStairs>();
  StageMaps& stage_maps_ = part<StageMaps>();
  Stairs& stairs_ = part<Stairs>();
  Views views_{*this};
  Facet<Stage> stages_{*this};
  Components<Place> places_{*this};
  Components<Position> positions_{*this};
  Journey journey_{*this};
  Row descend_ = row("actions", "descend");
  Row ascend_ = row("actions", "ascend");
  Row pick_up_ = row("actions", "pick_up");
  Row prize_taken_ = message("prize_taken");
  Row branch_here_ = message("branch_here");
  Row prize_there_ = message("prize_there");
  Row turn_aside_ = message("goal_branch");
  Row choose_ = message("goal_fork");
  Row go_back_ = message("goal_back");
  Row seek_ = message("goal_seek");
  Row go_down_ = message("goal_down");
  Row go_up_ = message("goal_up");
  Row go_out_ = message("goal_out");
  Row slay_ = message("goal_slay");
  Row take_ = message("goal_take");
};

}  // namespace spn::journey
