#pragma once

#include "aim.hpp"
#include "progress.hpp"
#include "trip.hpp"

namespace spn::bot {

// The base of each thing that the explorer may do with its move. Each has a `bool act()`, which
// returns false to leave the move to the next.
class Behaviour : public Seated {
 public:
  explicit Behaviour(const Context& context) : Seated(context) {}

 protected:
  const Condition& condition() const { return senses_.condition(); }
  Point here() const { return senses_.here(); }

  bool set_out(const Path& path) { return !path.empty() && hands_.step(path.back()); }

  Hands& hands_ = part<Hands>();
  Senses& senses_ = part<Senses>();
  Kit& kit_ = part<Kit>();
  Threats& threats_ = part<Threats>();
  Chart& chart_ = part<Chart>();
  Progress& progress_ = part<Progress>();
  Aim& aim_ = part<Aim>();
};

}  // namespace spn::bot
