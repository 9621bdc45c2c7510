#pragma once

#include <spinneret/effects.hpp>
#include <spinneret/rewards.hpp>

namespace spn::journey {

struct Teach {
  int32_t percent = 100;

  static void describe(Fields<Teach>& field) {
    field.was("potions:teach");
    field(&Teach::percent, "percent", "Of a hero's level bar, as experience").range(1, 1000);
  }
};

class TeachVerb : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare_verb<&TeachVerb::teach>(declare, "teach", "Gives a hero experience");
  }

  explicit TeachVerb(const Context& context) : Rules(context) {}

 private:
  void teach(const Teach& order, const Cast& cast) {
    rewards_.award(cast.target, {.level_share = order.percent});
  }

  Rewards rewards_{*this};
};

}  // namespace spn::journey
