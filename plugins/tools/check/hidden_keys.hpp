// The interface's own keys come before those of actions, so they can leave an action with none.
#pragma once

#include <spinneret/view.hpp>

#include "key_names.hpp"
#include "pack_survey.hpp"
#include "row_keys.hpp"

namespace spn::check {

// The interface's bindings that apply on the map, by key.
inline std::map<Key, Row> map_bindings(const Tool& tool) {
  const Outline outline(tool);
  std::map<Key, Row> bound;
  for (const Row row : rows_if_declared(tool, "bindings")) {
    const std::optional<Value> does = value_in(outline, row, "does", "ui");
    const std::optional<Value> keys = value_in(outline, row, "keys", "ui");
    if (!does || !keys) continue;
    const std::string use = items_of(does->field().of).at(static_cast<size_t>(does->integer()));
    if (lists("confirm,cancel,next,previous", use)) continue;  // These apply only in menus.
    for (size_t index = 0; index < keys->size(); ++index)
      bound.emplace(parse_key((*keys)[index].bytes()), row);
  }
  return bound;
}

// A sentence for each action whose every key is taken, if that is the surveyed packs' doing.
inline Words hidden_actions(const Tool& tool, const PackSurvey& survey) {
  const std::map<Key, Row> bound = map_bindings(tool);
  const Facet<Control> controls(tool);
  Words found;
  for (const Row action : tool.rows("actions")) {
    const Control* control = controls.find(action);
    if (control == nullptr) continue;
    Words losses;
    bool blamed = false;
    for (const Text name : control->keys) {
      const auto binding = bound.find(parse_key(text(name)));
      if (binding == bound.end()) break;
      losses.push_back(fmt::format(R"("{}" is {})", text(name), tool.id_of(binding->second)));
      blamed = blamed || survey.touches(action) || survey.touches(binding->second);
    }
    if (blamed && losses.size() == control->keys.size) {
      found.push_back(fmt::format("No key reaches the action {}: {}.", tool.id_of(action),
                                  fmt::join(losses, ", ")));
    }
  }
  return found;
}

}  // namespace spn::check
