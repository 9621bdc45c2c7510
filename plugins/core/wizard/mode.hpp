#pragma once

#include <algorithm>
#include <spinneret/grid.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/routes.hpp>
#include <spinneret/turns.hpp>
#include <spinneret/views.hpp>

namespace spn::wizard {

// A component of a world in wizard mode.
struct WizardMode {
  static constexpr auto type_name = "wizardry";
};

// A facet of the actions that only a wizard may take.
struct Privilege {
  Text among{};
  bool at_tile = false;

  static void describe(Fields<Privilege>& field) {
    field(&Privilege::among, "among", "The table whose rows it is offered with, if any");
    field(&Privilege::at_tile, "at_tile", "It is aimed, at any tile of the map");
  }
};

struct Privileged {
  Privilege privilege;

  static constexpr auto type_name = "privileged";
  static void describe(Fields<Privileged>& field) {
    field(&Privileged::privilege, "privilege", "It is offered in wizard mode, on these terms");
  }
};

// Turns wizard mode on, and decides what is offered and allowed in it.
class Mode : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.component<WizardMode>();
    declare.facet<Privileged>("actions");
    declare_action<&Mode::enable, &Mode::refuse_enable>(declare, "enable", "Turns wizard mode on");
  }

  explicit Mode(const Context& context) : Rules(context) {
    on<&Mode::disqualify>("leave a wizard unscored");
    on_while<&Mode::offer>(wizard_mode_, "offer a wizard's commands", SPN_PRIORITY_OBSERVE);
  }

  Row refusal(const Order& order) const {
    const Privileged* terms = privileged_.find(order.command.action);
    if (!wizard_mode_.has(the_world) || terms == nullptr) return not_a_wizard_;
    return holds(choices_for(terms->privilege), order.command.choice) ? no_row : not_offered_;
  }

 private:
  // Or a latecomer could spoil the run of those already in it.
  Row refuse_enable(const Plain& /*action*/, const Order& /*order*/) const {
    return turns_.heroes().empty() ? no_row : too_late_;
  }

  Ticks enable(const Plain& /*action*/, const Order& /*order*/) {
    wizard_mode_.add(the_world);
    return SPN_FREE;
  }

  void disqualify(const OnEntered& entered) {
    if (!wizard_mode_.has(the_world) || entered.from) return;
    heroes_[entered.hero].scored = false;
    views_.tell({.message = welcome_, .subject = entered.hero});
  }

  std::span<const Row> choices_for(const Privilege& privilege) const {
    const std::string_view table = text(privilege.among);
    if (table.empty()) return {&no_row, 1};
    return table == "stages" ? routes_.every_stage() : rows(table.data());
  }

  void offer(const OnView& viewing) const {
    if (!(viewing.parts & SPN_VIEW_PACK) || !wizard_mode_.has(the_world)) return;
    for (const Row action : rows("actions")) {
      const Privileged* terms = privileged_.find(action);
      if (terms == nullptr) continue;
      const spn_aim aim = terms->privilege.at_tile ? SPN_AIM_TILE : SPN_AIM_NONE;
      for (const Row choice : choices_for(terms->privilege))
        views_.show_offer({.action = action, .choice = choice, .aim = aim});
    }
  }

  Components<Hero> heroes_{*this};
  Components<WizardMode> wizard_mode_{*this};
  Facet<Privileged> privileged_{*this};
  Routes routes_{*this};
  Turns turns_{*this};
  Views views_{*this};
  Row welcome_ = message("wizard_welcome");
  Row not_a_wizard_ = message("not_a_wizard");
  Row not_offered_ = message("not_offered");
  Row too_late_ = message("too_late_for_wizardry");
};

}  // namespace spn::wizard
