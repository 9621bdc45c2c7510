#pragma once

#include <spinneret/combat.hpp>
#include <spinneret/effects.hpp>
#include <spinneret/stats.hpp>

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

  explicit Fangs(const Context& context) : Rules(context) {
    on<&Fangs::inject>("inject venom");
    std::erase_if(venomous_, [&](Row trait) { return venoms_.find(trait) == nullptr; });
  }

 private:
  void inject(const OnHit& hit) const {
    if (!hit.natural) return;
    for (const Row trait : venomous_) {
      if (stats_.has(hit.attacker, trait))
        effects_.run_on(venoms_[trait].on_natural_hit, hit.victim, {hit.attacker, trait});
    }
  }

  Facet<Venom> venoms_{*this};
  Effects effects_{*this};
  Stats stats_{*this};
  std::vector<Row> venomous_ = copy_of(rows("traits"));
};

}  // namespace spn::spiders
