// The interface's own keys come before those of actions, so they can leave an action with none.
#pragma once

#include <spinneret/view.hpp>

#include "key_names.hpp"
#include "pack_survey.hpp"

namespace spn::check {

// The interface's bindings that apply on the map, by key. Its facet is private, so it is read by
// its description.
inline std::map<Key, Row> map_bindings(const Tool& tool) {
  const Outline outline(tool);
  const auto tables = outline.all(SPN_DECLARED_TABLE);
  const auto is_bindings = [](const Declaration& table) { return lists("bindings", table.name); };
  std::map<Key, Row> bound;
  if (std::none_of(tables.begin(), tables.end(), is_bindings)) return bound;
  for (const Row row : tool.rows("bindings")) {
    std::map<std::string_view, Value> fields;
    for (const spn_row_part& part : outline.parts(row)) {
      const Value facet(*part.type, part.value);
      for (size_t index = 0; lists("ui", part.pack) && index < facet.size(); ++index)
        fields.emplace(facet[index].field().name, facet[index]);
    }
    const Value& does = fields.at("does");
    const std::string use = items_of(does.field().of).at(static_cast<size_t>(does.integer()));
    if (lists("confirm,cancel,next,previous", use)) continue;  // These apply only in menus.
    const Value& keys = fields.at("keys");
    for (size_t index = 0; index < keys.size(); ++index)
      bound.emplace(parse_key(keys[index].bytes()), row);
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
