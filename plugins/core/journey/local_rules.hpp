// A stage may have a rule of its own, which every creature there is under.
#pragma once

#include <spinneret/hooks.hpp>
#include <spinneret/views.hpp>

#include "guises.hpp"

namespace spn::journey {

struct LocalRule {
  Row rule = no_row;

  static constexpr auto type_name = "local_rule";
  static void describe(Fields<LocalRule>& field) {
    field(&LocalRule::rule, "rule", "Its monsters bear this, and so do heroes while they are there")
        .of("local_rules");
  }
};

class LocalRules : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.table("local_rules", "Hooks, stats and traits that hold throughout a stage");
    declare.facet<LocalRule>("stages", SPN_ALWAYS);
  }

  explicit LocalRules(const Context& context) : Rules(context) {
    on<&LocalRules::cross>("put a hero under a stage's rule", SPN_PRIORITY_PREPARE);
    on<&LocalRules::describe>("name a stage's rule");
  }

  void impose(Entity creature, Row stage) const {
    if (const Row rule = rules_[stage].rule) moments_.attach(creature, rule);
  }

  void show_badge(Row stage) const {
    if (const Row rule = rules_[stage].rule) views_.show_badge({.look = rule});
  }

 private:
  void cross(const OnEntered& entered) const {
    if (const Place* left = places_.find(entered.from); left && rules_[left->stage].rule)
      moments_.detach(entered.hero, rules_[left->stage].rule);
    impose(entered.hero, entered.stage);
  }

  void describe(const OnDescribe& about) const {
    const Row stage = guises_.stage_of(about.row);
    if (stage && rules_[stage].rule)
      views_.show_line({.message = line_, .means = {.look = rules_[stage].rule, .count = 1}});
  }

  Guises& guises_ = part<Guises>();
  Moments moments_{*this};
  Views views_{*this};
  Facet<LocalRule> rules_{*this};
  Components<Place> places_{*this};
  Row line_ = message("rule_line");
};

}  // namespace spn::journey
