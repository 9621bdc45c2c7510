// Keeps the map empty of monsters, and gives the player a key for each thing that a test needs to
// happen.
#include <spinneret/combat.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/statuses.hpp>
#include <spinneret/turns.hpp>

namespace spn::fate {

struct Deed {};

struct Affliction {
  Row status;

  static void describe(Fields<Affliction>& field) {
    field(&Affliction::status, "status").of("statuses");
  }
};

class Fate : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare_action<&Fate::ponder>(declare, "ponder");
    declare_action<&Fate::dawdle>(declare, "dawdle");
    declare_action<&Fate::suffer>(declare, "suffer");
    declare_action<&Fate::perish>(declare, "perish");
    declare_action<&Fate::shatter>(declare, "shatter");
  }

  explicit Fate(const Context& context) : Rules(context) {
    on<&Fate::clear<OnEntered>>("clear");
    on<&Fate::clear<OnTurn>>("keep_clear");
  }

 private:
  template <class Event>
  void clear(const Event& event) {
    for (const Entity creature : copy_of(maps_[event.map].creatures)) {
      if (!heroes_.has(creature)) destroy(creature);
    }
  }

  Ticks ponder(const Deed& /*deed*/, const Order& order) {
    ++heroes_[order.hero].score;
    return SPN_FREE;
  }
  Ticks dawdle(const Deed& /*deed*/, const Order& /*order*/) { return percent_of_a_turn(1000); }
  Ticks suffer(const Affliction& affliction, const Order& order) {
    statuses_.apply({order.hero, affliction.status, 50});
    return SPN_FREE;
  }
  Ticks perish(const Deed& /*deed*/, const Order& order) {
    combat_.kill({.victim = order.hero});
    return SPN_ONE_TURN;
  }
  Ticks shatter(const Deed& /*deed*/, const Order& /*order*/) { throw Failure("it shattered"); }

  Components<Hero> heroes_{*this};
  Components<Map> maps_{*this};
  Combat combat_{*this};
  Statuses statuses_{*this};
};

SPN_EXPORT = plugin<Fate>({.id = "fate", .version = "1.0.0", .needs = "combat, journey"});

}  // namespace spn::fate
