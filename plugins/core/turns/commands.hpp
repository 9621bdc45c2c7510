#pragma once

#include <spinneret/turns.hpp>

#include "schedule.hpp"

namespace spn::turns {

struct ActionRules {
  Variant perform{};
  bool before_joining = false;
  bool while_choosing = false;

  static constexpr auto type_name = "deed";
  static void describe(Fields<ActionRules>& field) {
    field(&ActionRules::perform, "perform", "What it does").of(SPN_ACTIONS).required();
    field(&ActionRules::before_joining, "before_joining", "It is for a seat that has no hero yet");
    field(&ActionRules::while_choosing, "while_choosing",
          "It is accepted even while a choice is pending");
  }
};

// Checks each command, and hands it to its action.
class CommandRunner : public Rules {
 public:
  explicit CommandRunner(const Context& context) : Rules(context) {
    on<&CommandRunner::run_command>("obey");
  }

  Row refusal(int32_t seat, const Command& command) {
    const ActionRules* rules = action_rules_.find(command.action);
    if (rules == nullptr || rules->perform.parameters == nullptr) return no_such_action_;
    const Order order = order_of(seat, command);
    if (rules->before_joining) {
      if (order.hero) return already_joined_;
    } else if (const Row refused = refusal_for_hero(order)) {
      return refused;
    }
    const auto action = actions_[rules->perform];
    return action.has<&spn_action::refuse>() ? action.call<&spn_action::refuse>(&order) : no_row;
  }

  void preview(int32_t seat, const Command& command) {
    const Order order = order_of(seat, command);
    const auto action = actions_[action_rules_[command.action].perform];
    if (action.has<&spn_action::preview>()) action.call<&spn_action::preview>(&order);
  }

 private:
  Order order_of(int32_t seat, const Command& command) {
    return {seat, turns_.hero_at_seat(seat), command};
  }

  Row refusal_for_hero(const Order& order) const {
    if (!order.hero) return no_hero_;
    const Entity map = hero_roster_.map_of(order.hero);
    if (!map) return run_over_;
    const Command& command = order.command;
    const Row pending = heroes_[order.hero].pending;
    if (pending && pending != command.action && !action_rules_[command.action].while_choosing)
      return choice_pending_;
    if (!contains(maps_[map], command.target)) return off_the_map_;
    const bool adjacent = distance(positions_[order.hero].at, command.target) <= 1;
    return controls_[command.action].aim == SPN_AIM_NEIGHBOUR && !adjacent ? not_adjacent_ : no_row;
  }

  void run_command(OnCommand& given) {
    given.refusal = turns_.refusal(given.seat, given.command);
    const Order order = order_of(given.seat, given.command);
    if (!given.refusal && order.hero && order.hero != turns_.due()) given.refusal = not_your_turn_;
    if (given.refusal) return;
    given.accepted = true;
    schedule_.count_command();
    const auto action = actions_[action_rules_[given.command.action].perform];
    const bool helpless = order.hero && schedule_.is_helpless(order.hero);
    schedule_.spend(order.hero,
                    helpless ? SPN_ONE_TURN : action.call<&spn_action::perform>(&order));
    turns_.settle();
  }

  HeroRoster& hero_roster_ = part<HeroRoster>();
  Schedule& schedule_ = part<Schedule>();
  Components<Hero> heroes_{*this};
  Components<Position> positions_{*this};
  Components<Map> maps_{*this};
  Facet<ActionRules> action_rules_{*this};
  Facet<Control> controls_{*this};
  Family<spn_action> actions_{*this};
  Turns turns_{*this};
  Row no_such_action_ = message("no_such_action");
  Row already_joined_ = message("already_joined");
  Row no_hero_ = message("no_hero");
  Row run_over_ = message("run_over");
  Row choice_pending_ = message("choice_pending");
  Row off_the_map_ = message("off_the_map");
  Row not_adjacent_ = message("not_adjacent");
  Row not_your_turn_ = message("not_your_turn");
};

}  // namespace spn::turns
