// The vocabulary of effects. effects.h says what each call promises.
#pragma once

#include <spinneret/effects.h>

#include <spinneret/rules.hpp>
#include <spinneret/shapes/effects.hpp>
#include <spinneret/source.hpp>
#include <spinneret/tiles.hpp>

namespace spn {

using Cast = spn_cast;
using Forecast = spn_forecast;
using Maker = spn_maker;
using OnCancelled = spn_on_cancelled;
using OnPolymorphed = spn_on_polymorphed;
using Triggers = spn_triggers;
using EffectList = spn_variant_list;

template <>
inline constexpr const char* name_of<Maker> = SPN_MAKER;
template <>
inline constexpr const char* name_of<OnCancelled> = SPN_ON_CANCELLED;
template <>
inline constexpr const char* name_of<OnPolymorphed> = SPN_ON_POLYMORPHED;
template <>
inline constexpr const char* name_of<Triggers> = SPN_TRIGGERS;
template <>
inline constexpr const char* name_of<spn_verb> = SPN_VERBS;
template <>
inline constexpr const char* name_of<spn_effects> = SPN_EFFECTS;

class Effects : public Service<spn_effects> {
 public:
  using Service::Service;

  // The rest is generated from effects.h.
  void run(const EffectList& effects, const Cast& cast) const {
    call<&spn_effects::run>(&effects, &cast);
  }
  void run_on(const EffectList& effects, Entity target, Source source) const {
    call<&spn_effects::run_on>(&effects, target, source);
  }
  void preview(const EffectList& effects, const Forecast& forecast) const {
    call<&spn_effects::preview>(&effects, &forecast);
  }
};

// Run takes (const Parameters&, const Cast&), and Preview (const Parameters&, const Forecast&).
template <auto Run, auto Preview = nullptr>
void declare_verb(Declarations& declare, const char* name, const char* doc = nullptr) {
  declare.add_case<SubjectOf<Run>>(name, spn_verb{slot<Run>, slot<Preview>}, doc);
}

}  // namespace spn
