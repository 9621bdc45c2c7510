// Whoever strikes a monster with "spines" in melee is pricked.
#include <spinneret/combat.hpp>

struct Spiny {
  spn::Roll spines{};

  static constexpr auto type_name = "spiny";
  static void describe(spn::Fields<Spiny>& field) {
    field(&Spiny::spines, "spines", "Damage to whoever strikes it in melee");
  }
};

// There is one for each world. It holds handles only: state belongs in components, where the host
// saves it.
class Spines : public spn::Rules {
 public:
  static void declare(spn::Declarations& declare) { declare.facet<Spiny>("monsters"); }

  explicit Spines(const spn::Context& context) : Rules(context) { on<&Spines::prick>("prick"); }

 private:
  void prick(const spn::OnHit& hit) {
    const Spiny* spiny = spiny_.find(kind_of(hit.victim));
    if (spiny == nullptr || !hit.melee) return;
    combat_.harm({.victim = hit.attacker,
                  .amount = dice_.roll(spiny->spines),
                  .source = {hit.victim},
                  .message = pricked_});
  }

  spn::Facet<Spiny> spiny_{*this};
  spn::Combat combat_{*this};
  spn::Dice dice_{*this, "spines"};
  spn::Row pricked_ = message("pricked");
};

SPN_EXPORT = spn::plugin<Spines>({.id = "@ID@", .version = "0.1.0", .needs = "combat>=1.0"});
