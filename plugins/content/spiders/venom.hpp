#pragma once

#include <spinneret/combat.hpp>

#include "hooks.hpp"

namespace spn::spiders {

struct Venom {
  EffectList on_natural_hit{};

  static constexpr auto type_name = "venom";
  static void describe(Fields<Venom>& field) {
    field(&Venom::on_natural_hit, "on_natural_hit", "On whoever its owner hits without a weapon")
        .of(SPN_VERBS);
  }
};

// Traits that add something to a bite, and nothing to a blade.
class Fangs : public Rules {
 public:
  static void declare(Declarations& declare) { declare.facet<Venom>("traits"); }

  explicit Fangs(const Context& context) : Rules(context) { on<&Fangs::inject>("inject venom"); }

 private:
  void inject(const OnHit& hit) const {
    if (hit.natural) venoms_.run(hit.attacker, hit.victim);
  }

  Hooks venoms_{*this, "traits", &Venom::on_natural_hit};
};

}  // namespace spn::spiders
