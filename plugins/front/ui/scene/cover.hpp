// What words drawn over the map would hide.
#pragma once

#include "scene/map_pane.hpp"

namespace spn::ui {

// A box that scores this much hides a creature or a danger.
inline constexpr int32_t hides_too_much = 100;

// What matters most counts most.
inline int32_t hidden_by(Rect box, const Canvas& canvas, const MapPane& map, const View& view) {
  int32_t score = box.inset(-4, -2).holds(canvas.frame().cursor) ? 100 * hides_too_much : 0;
  for (const Sighting& one : view.sightings) {
    if (!is_in_sight(one) || !box.holds(map.place_of(one.at))) continue;
    score += one.layer == SPN_LAYER_CREATURE || is_attacking(one) ? 4 * hides_too_much : 1;
  }
  for (const Mark& mark : view.marks) {
    if (box.holds(map.place_of(mark.at))) score += mark.dangerous ? hides_too_much : 1;
  }
  return score;
}

}  // namespace spn::ui
