// What a seat sees and may ask.
#pragma once

#include <spinneret/view.h>

#include <spinneret/look.hpp>
#include <spinneret/shapes/view.hpp>
#include <spinneret/tiles.hpp>

namespace spn {

using Answer = spn_answer;
using Asset = spn_asset;
using Badge = spn_badge;
using Belonging = spn_belonging;
using Command = spn_command;
using Control = spn_control;
using Cue = spn_cue;
using Gauge = spn_gauge;
using GaugeStyle = spn_gauge_style;
using Goal = spn_goal;
using GoalStyle = spn_goal_style;
using Landmark = spn_landmark;
using Mark = spn_mark;
using Matchup = spn_matchup;
using Offer = spn_offer;
using Question = spn_question;
using Sighting = spn_sighting;
using View = spn_view;

template <>
inline constexpr const char* name_of<Control> = SPN_CONTROL;
template <>
inline constexpr const char* name_of<GaugeStyle> = SPN_GAUGE_STYLE;
template <>
inline constexpr const char* name_of<GoalStyle> = SPN_GOAL_STYLE;

constexpr Command take_up(const Offer& offer, Point target = {}) {
  return {.action = offer.action, .target = target, .slot = offer.slot, .choice = offer.choice};
}

}  // namespace spn
