// Describes an event and a service in C++. Its wrapper of combat/1 adds 3 to all harm.
#include <spinneret/combat.hpp>

namespace spn::bell_tower {

struct Peal {
  Row message;
  spn_points tiles;

  static void describe(Contract<Peal>& contract) {
    contract.name("peal");
    contract.field(&Peal::message, "message").of("messages");
    contract.field(&Peal::tiles, "tiles", "Where it is heard");
  }
};

struct OnToll {
  Source source;
  int32_t strokes;

  static constexpr auto type_name = "bell_OnToll";
  static void describe(Contract<OnToll>& contract) {
    contract.field(&OnToll::source, "source");
    contract.field(&OnToll::strokes, "strokes").amendable();
  }
};

struct Bells {
  const char* (*ring)(void* self, const Peal*, Row stage);

  static constexpr auto type_name = "bells/1";
  static void describe(Contract<Bells>& contract) {
    contract.slot(&Bells::ring, "ring", {{"peal"}, {"stage", "stages"}}, "Why not").nullable();
  }
};

class Tower : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.event<OnToll>("A bell tolls");
    declare.service(Bells{slot<&Tower::ring>});
    declare.service(spn_combat{slot<&Tower::strike>, slot<&Tower::odds>, slot<&Tower::harm>,
                               slot<&Tower::heal>, slot<&Tower::kill>},
                    SPN_REPLACES);
  }

  explicit Tower(const Context& context) : Rules(context) {}

 private:
  const char* ring(const Peal& peal, Row /*stage*/) const {
    return peal.tiles.size == 0 ? "nobody would hear" : nullptr;
  }

  bool strike(const Strike& blow) const { return replaced_.strike(blow); }
  Odds odds(const Strike& blow) const { return replaced_.odds(blow); }
  int32_t heal(Entity entity, int32_t amount) const { return replaced_.heal(entity, amount); }
  void kill(const Harm& wound) const { replaced_.kill(wound); }
  int32_t harm(const Harm& wound) const {
    Harm louder = wound;
    louder.amount += 3;
    return replaced_.harm(louder);
  }

  Combat replaced_{*this};
};

SPN_EXPORT = plugin<Tower>({.id = "bell_tower", .version = "1.0.0", .needs = "combat"});

}  // namespace spn::bell_tower
