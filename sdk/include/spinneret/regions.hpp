// The passes that make open maps. regions.h says what each call promises.
#pragma once

#include <spinneret/regions.h>

#include <spinneret/rules.hpp>
#include <spinneret/shapes/regions.hpp>
#include <spinneret/tiles.hpp>

namespace spn {

using Land = spn_land;
using Plot = spn_plot;

template <>
inline constexpr const char* name_of<spn_pass> = SPN_PASSES;
template <>
inline constexpr const char* name_of<spn_regions> = SPN_REGIONS;

class Regions : public Service<spn_regions> {
 public:
  using Service::Service;

  // The rest is generated from regions.h.
  void stake(const Plot& plot) const { call<&spn_regions::stake>(&plot); }
  std::span<const Plot> plots() const { return span(call<&spn_regions::plots>()); }
};

// Run is `void Part::run(const Parameters&, const Land&)`.
template <auto Run>
void declare_pass(Declarations& declare, const char* name, const char* doc = nullptr) {
  declare.add_case<SubjectOf<Run>>(name, spn_pass{slot<Run>}, doc);
}

}  // namespace spn
