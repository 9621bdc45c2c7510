// What lets the ground react. ground.h says what each call promises.
#pragma once

#include <spinneret/ground.h>

#include <spinneret/effects.hpp>
#include <spinneret/grid.hpp>
#include <spinneret/shapes/ground.hpp>

namespace spn {

using Air = spn_air;
using OnBlast = spn_on_blast;
using OnElement = spn_on_element;
using OnElementAimed = spn_on_element_aimed;
using OnImpact = spn_on_impact;
using OnImpactAimed = spn_on_impact_aimed;
using OnPreviewed = spn_on_previewed;
using OnTerrainChanged = spn_on_terrain_changed;
using Reaction = spn_reaction;
using Reactive = spn_reactive;

template <>
inline constexpr const char* name_of<Air> = SPN_AIR;
template <>
inline constexpr const char* name_of<OnBlast> = SPN_ON_BLAST;
template <>
inline constexpr const char* name_of<OnElement> = SPN_ON_ELEMENT;
template <>
inline constexpr const char* name_of<OnElementAimed> = SPN_ON_ELEMENT_AIMED;
template <>
inline constexpr const char* name_of<OnImpact> = SPN_ON_IMPACT;
template <>
inline constexpr const char* name_of<OnImpactAimed> = SPN_ON_IMPACT_AIMED;
template <>
inline constexpr const char* name_of<OnPreviewed> = SPN_ON_PREVIEWED;
template <>
inline constexpr const char* name_of<OnTerrainChanged> = SPN_ON_TERRAIN_CHANGED;
template <>
inline constexpr const char* name_of<Reactive> = SPN_REACTIVE;
template <>
inline constexpr const char* name_of<spn_air_flags> = SPN_AIR_FLAGS;
template <>
inline constexpr const char* name_of<spn_chains> = SPN_CHAINS;
template <>
inline constexpr const char* name_of<spn_field_map> = SPN_FIELD_MAP;

class FieldMap : public Service<spn_field_map> {
 public:
  using Service::Service;

  // The rest is generated from ground.h.
  Row field_at(Entity map, Point at) const { return call<&spn_field_map::field_at>(map, at); }
};

class AirFlags : public Service<spn_air_flags> {
 public:
  using Service::Service;

  // The rest is generated from ground.h.
  void set(Entity map, Point at, uint32_t flags) const {
    call<&spn_air_flags::set>(map, at, flags);
  }
};

class Chains : public Service<spn_chains> {
 public:
  using Service::Service;

  // The rest is generated from ground.h.
  void show(const spn_chain& chain) const { call<&spn_chains::show>(&chain); }
};

// Runs what a row's "on_element" says.
class ElementReactions {
 public:
  explicit ElementReactions(const Context& context) : reactive_(context), effects_(context) {}

  bool has(Row row) const { return reactive_.find(row) != nullptr; }

  // `bearer` is the object, if the row is an object's.
  void run(Row row, Entity bearer, const OnElement& touched) const {
    if (!has(row)) return;
    Cast cast = touched.cast;
    cast.bearer = bearer;
    cast.source.means = row;
    for (const Reaction& reaction : reactive_[row].on_element) {
      if (reaction.element == touched.element) effects_.run(reaction.then, cast);
    }
  }

 private:
  Facet<Reactive> reactive_;
  Effects effects_;
};

}  // namespace spn
