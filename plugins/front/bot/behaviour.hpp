#pragma once

#include "planned_path.hpp"
#include "progress.hpp"
#include "targeting.hpp"

namespace spn::bot {

// The base of each thing that the explorer may do with its move. Each has a `bool act()`, which
// returns false to leave the move to the next.
class Behaviour : public Seated {
 public:
  explicit Behaviour(const Context& context) : Seated(context) {}

 protected:
  const Condition& condition() const { return perception_.condition(); }
  Point here() const { return perception_.here(); }

  bool step_along(const Path& path) { return !path.empty() && commands_.step(path.back()); }

  CommandSender& commands_ = part<CommandSender>();
  Perception& perception_ = part<Perception>();
  UsableOffers& offers_ = part<UsableOffers>();
  Threats& threats_ = part<Threats>();
  BotMap& map_ = part<BotMap>();
  Progress& progress_ = part<Progress>();
  Targeting& targeting_ = part<Targeting>();
};

}  // namespace spn::bot
