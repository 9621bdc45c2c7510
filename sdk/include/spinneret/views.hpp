// Telling heroes what happened, and publishing what they know.
// views.h says what each call promises.
#pragma once

#include <spinneret/views.h>

#include <spinneret/rules.hpp>
#include <spinneret/shapes/views.hpp>
#include <spinneret/view.hpp>

namespace spn {

using News = spn_news;
using OnDescribe = spn_on_describe;
using OnView = spn_on_view;

template <>
inline constexpr const char* name_of<OnDescribe> = SPN_ON_DESCRIBE;
template <>
inline constexpr const char* name_of<OnView> = SPN_ON_VIEW;
template <>
inline constexpr const char* name_of<spn_views> = SPN_VIEWS;

class Views : public Service<spn_views> {
 public:
  using Service::Service;

  // The rest is generated from views.h.
  void tell(const News& news) const { call<&spn_views::tell>(&news); }
  Noun noun(Entity hero, Entity thing) const { return call<&spn_views::noun>(hero, thing); }
  const Plan& known_plan(Entity hero) const { return given(call<&spn_views::known_plan>(hero)); }
  void reveal_tile(Entity hero, Point at) const { call<&spn_views::reveal_tile>(hero, at); }
  void reveal_thing(Entity hero, Entity thing) const {
    call<&spn_views::reveal_thing>(hero, thing);
  }
  void show_mark(const Mark& mark) const { call<&spn_views::show_mark>(&mark); }
  void show_gauge(const Gauge& gauge) const { call<&spn_views::show_gauge>(&gauge); }
  void show_badge(const Badge& badge) const { call<&spn_views::show_badge>(&badge); }
  void show_goal(const Goal& goal) const { call<&spn_views::show_goal>(&goal); }
  void show_belonging(const Belonging& belonging) const {
    call<&spn_views::show_belonging>(&belonging);
  }
  void show_offer(const Offer& offer) const { call<&spn_views::show_offer>(&offer); }
  void show_landmark(const Landmark& landmark) const { call<&spn_views::show_landmark>(&landmark); }
  void show_sky(Row sky) const { call<&spn_views::show_sky>(sky); }
  void show_path(spn_points points) const { call<&spn_views::show_path>(points); }
  void show_area(spn_points points) const { call<&spn_views::show_area>(points); }
  void show_line(const Phrase& phrase) const { call<&spn_views::show_line>(&phrase); }
  void warn(Row message) const { call<&spn_views::warn>(message); }
};

}  // namespace spn
