#pragma once

#include "dodging.hpp"
#include "exploring.hpp"
#include "fighting.hpp"
#include "groping.hpp"
#include "hunting.hpp"
#include "resting.hpp"
#include "retreating.hpp"
#include "shopping.hpp"
#include "surviving.hpp"
#include "tending.hpp"
#include "unsticking.hpp"

namespace spn::bot {

// Plays to win: takes stock, and gives the move to the first behaviour that wants it.
class Explorer : public Behaviour {
 public:
  explicit Explorer(const Context& context) : Behaviour(context) {}

  bool act(const View& now, spn_bot_style style) {
    senses_.adopt(style);
    senses_.look(now);
    kit_.notice();
    threats_.notice();
    lessons_.notice();
    chart_.notice();
    progress_.notice();
    const bool acted = stay_alive() || get_on();
    senses_.look_away();
    return acted;
  }

 private:
  bool stay_alive() {
    return dodging_.act() || surviving_.act() || unsticking_.act() || retreating_.act() ||
           fighting_.act() || groping_.act();
  }

  bool get_on() {
    return tending_.act() || shopping_.act() || questing_.act(Questing::at_once) ||
           hunting_.act() || resting_.act() || hunting_.follow() || exploring_.glean() ||
           questing_.act(Questing::when_rested) || exploring_.survey() ||
           questing_.act(Questing::when_explored) || exploring_.brave() || unsticking_.blunder();
  }

  Lessons& lessons_ = part<Lessons>();
  Questing& questing_ = part<Questing>();
  Dodging dodging_{*this};
  Surviving surviving_{*this};
  Unsticking unsticking_{*this};
  Retreating retreating_{*this};
  Fighting fighting_{*this};
  Groping groping_{*this};
  Tending tending_{*this};
  Shopping shopping_{*this};
  Resting resting_{*this};
  Hunting hunting_{*this};
  Exploring exploring_{*this};
};

}  // namespace spn::bot
