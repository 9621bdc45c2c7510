// Challenges: rules that a party takes on before it sets out. Each is a row that every hero bears.
#include <spinneret/assets.hpp>
#include <spinneret/hooks.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/turns.hpp>

namespace spn::challenges {

// A component of the world.
struct Accepted {
  List<Row> challenges;

  static constexpr auto type_name = "accepted";
  static void describe(Fields<Accepted>& field) {
    field(&Accepted::challenges, "challenges").of("challenges").required();
  }
};

class Challenges : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.table("challenges", "Harder rules that a run may be played under");
    declare.component<Accepted>();
    declare_action<&Challenges::accept, &Challenges::refuse>(
        declare, "accept_challenge", "Adds a challenge to the run, before anybody joins");
  }

  explicit Challenges(const Context& context) : Rules(context) {
    on_while<&Challenges::impose>(accepted_, "impose the run's challenges", SPN_PRIORITY_PREPARE);
    on_while<&Challenges::show>(accepted_, "show the run's challenges", SPN_PRIORITY_OBSERVE);
  }

 private:
  std::span<const Row> accepted() const {
    const Accepted* run = accepted_.find(the_world);
    return run != nullptr ? span(run->challenges) : std::span<const Row>();
  }

  Row refuse(const Plain& /*none*/, const Order& order) const {
    if (!turns_.heroes().empty()) return under_way_;
    return table_of(order.command.choice) == "challenges" ? no_row : no_such_challenge_;
  }

  Ticks accept(const Plain& /*none*/, const Order& order) {
    if (!holds(accepted(), order.command.choice))
      push(accepted_.add(the_world).challenges, order.command.choice);
    return SPN_FREE;
  }

  void impose(const OnEntered& entered) const {
    if (entered.from) return;
    for (const Row challenge : copy_of(accepted())) moments_.attach(entered.hero, challenge);
  }

  void show(const OnView& viewing) const {
    if (!(viewing.parts & SPN_VIEW_ASSETS)) return;
    for (const Row challenge : accepted())
      assets_.show({.heading = heading_, .noun = {challenge, 1}, .flags = SPN_ASSET_CHALLENGE});
  }

  Components<Accepted> accepted_{*this};
  Assets assets_{*this};
  Moments moments_{*this};
  Turns turns_{*this};
  Row heading_ = row("signs", "challenges");
  Row under_way_ = message("journey:under_way");
  Row no_such_challenge_ = message("no_such_challenge");
};

SPN_EXPORT = plugin<Challenges>({.id = "challenges",
                                 .version = "1.0.0",
                                 .summary = "Harder rules to play under, which combine",
                                 .needs = "journey, effects"});

}  // namespace spn::challenges
