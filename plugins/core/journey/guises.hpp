// How a stage is named and built on one route, where that is not its own way.
#pragma once

#include "route.hpp"

namespace spn::journey {

struct Guise {
  Row stage = no_row;
  Row route = no_row;
  Variant generator{};
  Row greeting = no_row;

  static constexpr auto type_name = "guise";
  static void describe(Fields<Guise>& field) {
    field(&Guise::stage, "stage", "Which keeps its depth, its guardian and what lives in it")
        .of("stages")
        .required();
    field(&Guise::route, "route", "The one on which the stage wears it").of("routes").required();
    field(&Guise::generator, "generator", "In place of the stage's").of(SPN_GENERATORS).required();
    field(&Guise::greeting, "greeting", "Likewise").of("messages");
  }
};

class Guises : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.table("guises", "Another name and look for a stage, on one route");
    declare.facet<Guise>("guises", SPN_ALWAYS);
  }

  explicit Guises(const Context& context) : Rules(context) {}

  // The row that names a stage in this run: its guise, or itself.
  Row look(Row stage) const {
    for (const Row guise : all_) {
      if (guises_[guise].stage == stage && run_route_.follows(guises_[guise].route)) return guise;
    }
    return stage;
  }

  // The stage that a row is, or is a guise of; or none.
  Row stage_of(Row look) const {
    if (const Guise* guise = guises_.find(look)) return guise->stage;
    return stages_.find(look) != nullptr ? look : no_row;
  }

  Variant generator(Row stage) const {
    const Guise* guise = guises_.find(look(stage));
    return guise != nullptr ? guise->generator : stages_[stage].generator;
  }

  Row greeting(Row stage) const {
    const Guise* guise = guises_.find(look(stage));
    return guise != nullptr ? guise->greeting : stages_[stage].greeting;
  }

 private:
  RunRoute& run_route_ = part<RunRoute>();
  Facet<Guise> guises_{*this};
  Facet<Stage> stages_{*this};
  std::span<const Row> all_ = rows("guises");
};

}  // namespace spn::journey
