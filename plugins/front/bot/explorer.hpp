#pragma once

#include "dodging.hpp"
#include "exploiting.hpp"
#include "exploring.hpp"
#include "fighting.hpp"
#include "fighting_unseen.hpp"
#include "getting_unstuck.hpp"
#include "hunting.hpp"
#include "managing_inventory.hpp"
#include "resting.hpp"
#include "retreating.hpp"
#include "shopping.hpp"
#include "surviving.hpp"

namespace spn::bot {

// Plays to win: takes stock, and gives the move to the first behaviour that wants it.
class Explorer : public Behaviour {
 public:
  explicit Explorer(const Context& context) : Behaviour(context) {}

  bool act(const View& now, spn_bot_style style) {
    perception_.adopt(style);
    perception_.look(now);
    offers_.update();
    threats_.update();
    immunities_.update();
    map_.update();
    progress_.update();
    const bool acted = stay_alive() || make_progress();
    perception_.look_away();
    return acted;
  }

 private:
  bool stay_alive() {
    return dodging_.act() || surviving_.act() || getting_unstuck_.act() || retreating_.act() ||
           exploiting_.act() || fighting_.act() || fighting_unseen_.act();
  }

  bool make_progress() {
    return managing_inventory_.act() || shopping_.act() ||
           following_goals_.act(FollowingGoals::at_once) || hunting_.act() || resting_.act() ||
           hunting_.follow() || exploring_.collect_nearby_items() ||
           following_goals_.act(FollowingGoals::when_rested) || exploring_.explore_safely() ||
           following_goals_.act(FollowingGoals::when_explored) ||
           exploring_.explore_through_hazards() || getting_unstuck_.step_at_random();
  }

  KnownImmunities& immunities_ = part<KnownImmunities>();
  FollowingGoals& following_goals_ = part<FollowingGoals>();
  Dodging dodging_{*this};
  Surviving surviving_{*this};
  GettingUnstuck getting_unstuck_{*this};
  Retreating retreating_{*this};
  Exploiting exploiting_{*this};
  Fighting fighting_{*this};
  FightingUnseen fighting_unseen_{*this};
  ManagingInventory managing_inventory_{*this};
  Shopping shopping_{*this};
  Resting resting_{*this};
  Hunting hunting_{*this};
  Exploring exploring_{*this};
};

}  // namespace spn::bot
