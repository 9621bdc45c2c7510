// The standard rules are the bundled packs that shape the rules: all of them, with no settings.
#pragma once

#include <set>

#include "rule_set.hpp"

namespace spn::play {

// Their editions are left empty, which asks for each as it is installed.
inline RuleSet standard_rules(const Tool& tool) {
  RuleSet rules;
  for (const spn_found_pack& pack : Outline(tool).packs()) {
    // A library that is off has not been opened, so its group has to speak for it.
    const bool is_rules =
        std::string_view(pack.role) == "unknown"
            ? !lists("feel,front,tools", Path(pack.path).parent_path().filename().native())
            : lists("rules,data", pack.role);
    if (pack.bundled && is_rules) rules[pack.id] = "";
  }
  return rules;
}

// Whether --pack has put another in the place of one of them.
inline bool replaces_a_standard_pack(const Tool& tool) {
  const RuleSet standard = standard_rules(tool);
  const auto found = Outline(tool).packs();
  return std::any_of(found.begin(), found.end(), [&](const spn_found_pack& pack) {
    return pack.enabled && !pack.bundled && standard.contains(pack.id);
  });
}

// How the loaded rules differ from them: "with wolves 1.0.0+bite=2d6", "without spiders".
inline Words departures_from_standard(const Tool& tool) {
  const RuleSet loaded = loaded_rules(tool);
  std::set<std::string> departures;
  for (const spn_found_pack& pack : Outline(tool).packs()) {
    const auto used = loaded.find(pack.id);
    if (pack.enabled && used != loaded.end() && (!pack.bundled || used->second != pack.version))
      departures.insert("with " + used->first + " " + used->second);
  }
  for (const auto& [id, edition] : standard_rules(tool)) {
    if (!loaded.contains(id)) departures.insert("without " + id);
  }
  return {departures.begin(), departures.end()};
}

}  // namespace spn::play
