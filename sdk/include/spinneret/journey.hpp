// Routes, stages and sites. journey.h says what each call promises.
#pragma once

#include <spinneret/journey.h>

#include <spinneret/rules.hpp>
#include <spinneret/shapes/journey.hpp>

namespace spn {

using Extent = spn_extent;
using Ground = spn_ground;
using OnEntered = spn_on_entered;
using OnLeaving = spn_on_leaving;
using OnMapMade = spn_on_map_made;
using Place = spn_place;
using RouteRank = spn_route_rank;
using Site = spn_site;
using SiteOrder = spn_site_order;
using Stage = spn_stage;

template <>
inline constexpr const char* name_of<Extent> = SPN_EXTENT;
template <>
inline constexpr const char* name_of<OnEntered> = SPN_ON_ENTERED;
template <>
inline constexpr const char* name_of<OnLeaving> = SPN_ON_LEAVING;
template <>
inline constexpr const char* name_of<OnMapMade> = SPN_ON_MAP_MADE;
template <>
inline constexpr const char* name_of<Place> = SPN_PLACE;
template <>
inline constexpr const char* name_of<RouteRank> = SPN_ROUTE_RANK;
template <>
inline constexpr const char* name_of<Site> = SPN_SITE;
template <>
inline constexpr const char* name_of<Stage> = SPN_STAGE;
template <>
inline constexpr const char* name_of<spn_generator> = SPN_GENERATORS;
template <>
inline constexpr const char* name_of<spn_journey> = SPN_JOURNEY;

struct OnMapRoused : OnMapMade {
  static constexpr auto type_name = SPN_ON_MAP_ROUSED;
};

class Journey : public Service<spn_journey> {
 public:
  using Service::Service;

  // The rest is generated from journey.h.
  std::span<const Row> stages() const { return span(call<&spn_journey::stages>()); }
  Entity map_of(Row stage) const { return call<&spn_journey::map_of>(stage); }
  bool travel(Row stage) const { return call<&spn_journey::travel>(stage); }
  Entity mark_site(const SiteOrder& site_order) const {
    return call<&spn_journey::mark_site>(&site_order);
  }
  Entity bearer() const { return call<&spn_journey::bearer>(); }
};

// Generate is `Ground Part::generate(const Parameters&, Row stage)`.
template <auto Generate>
void declare_generator(Declarations& declare, const char* name, const char* doc = nullptr) {
  declare.add_case<SubjectOf<Generate>>(name, spn_generator{slot<Generate>}, doc);
}

// The default among those routes: the first with the highest preference.
inline Row preferred(std::span<const Row> routes, const Facet<RouteRank>& ranks) {
  Row best = no_row;
  for (const Row route : routes) {
    if (!best || ranks[route].preference > ranks[best].preference) best = route;
  }
  return best;
}

}  // namespace spn
