// Replaces the combat service: a blow heals its victim, and no other harm is worse than 1.
#include <spinneret/combat.hpp>

namespace spn::pacifist {

class Truce : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.service(spn_combat{.strike = slot<&Truce::strike>,
                               .odds = slot<&Truce::odds>,
                               .harm = slot<&Truce::harm>,
                               .heal = slot<&Truce::heal>,
                               .kill = slot<&Truce::kill>},
                    SPN_REPLACES);
  }

  explicit Truce(const Context& context) : Rules(context) {}

 private:
  bool strike(const Strike& blow) const { return replaced_.heal(blow.victim, 2) > 0; }
  Odds odds(const Strike& /*blow*/) const { return {}; }
  int32_t heal(Entity entity, int32_t amount) const { return replaced_.heal(entity, amount); }
  void kill(const Harm& wound) const { replaced_.kill(wound); }

  int32_t harm(const Harm& wound) const {
    Harm scratch = wound;
    scratch.amount = 1;
    return replaced_.harm(scratch);
  }

  Combat replaced_{*this};
};

SPN_EXPORT = plugin<Truce>({.id = "pacifist", .version = "1.0.0", .needs = "combat"});

}  // namespace spn::pacifist
