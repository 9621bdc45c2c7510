// Which packs shape a run's rules. A save lists its own, and a process that has loaded others
// starts again with the host's `--rules`, since no library can be trusted to unload.
#pragma once

#include <map>
#include <spinneret/invocation.hpp>
#include <spinneret/lines.hpp>
#include <spinneret/words.hpp>

namespace spn {

// Each pack's edition, by id. An edition is a version and then any settings: "1.0.0+bite=2d6".
using RuleSet = std::map<std::string, std::string>;

inline constexpr std::string_view rules_option = "--rules=";

inline std::string version_of(const std::string& edition) {
  return edition.substr(0, edition.find('+'));
}

inline RuleSet rule_set_of(std::span<const spn_pack> packs) {
  RuleSet rules;
  for (const spn_pack& pack : packs) {
    if (pack.shapes_rules) rules[pack.id] = pack.version;
  }
  return rules;
}

inline RuleSet loaded_rules(const Tool& tool) { return rule_set_of(tool.packs()); }

// Empty if the snapshot cannot be read.
inline RuleSet saved_rules(const Tool& tool, std::span<const uint8_t> snapshot) {
  return rule_set_of(span(tool.host().tool->saved_packs(tool.raw(), lend(snapshot))));
}

// What the player may change about a saved run's rules, by saying so.
struct RuleChanges {
  bool obey_command_line = false;  // Packs that --enable, --pack and --disable name.
  bool update = false;             // Later versions. The settings stay.
};

inline RuleSet rules_to_resume_with(const Tool& tool, RuleSet rules, RuleChanges changes) {
  if (rules.empty()) return rules;
  const Invocation command(tool);
  const RuleSet loaded = loaded_rules(tool);
  for (const spn_found_pack& pack : Outline(tool).packs()) {
    const auto saved = rules.find(pack.id);
    if (saved == rules.end()) {
      const bool asked_for = pack.named || command.asks_for(pack.id, true);
      if (changes.obey_command_line && asked_for && loaded.contains(pack.id))
        rules[pack.id] = loaded.at(pack.id);
    } else if (changes.obey_command_line && command.asks_for(pack.id, false)) {
      rules.erase(saved);  // Loading then says that the save needs it.
    } else if (const std::string old = version_of(saved->second);
               changes.update && version_in(pack.version) > version_in(old)) {
      saved->second.replace(0, old.size(), pack.version);
    }
  }
  return rules;
}

// Whether this process was started for one run's rules, and not for the user's choice of packs.
inline bool has_pinned_rules(const Tool& tool) {
  const Words command = Outline(tool).command();
  return std::any_of(command.begin(), command.end(),
                     [](const std::string& word) { return word.starts_with(rules_option); });
}

// If starting again has not brought those rules, something is missing, and loading names it.
inline bool must_restart_for(const Tool& tool, const RuleSet& rules) {
  return !rules.empty() && rules != loaded_rules(tool) && !has_pinned_rules(tool);
}

// With no rules, the command goes by the user's choice of packs.
inline Invocation with_rules(Invocation command, const RuleSet& rules) {
  command.forget(rules_option);
  for (const auto& [id, edition] : rules)
    command.add(std::string(rules_option).append(id).append("=").append(edition));
  return command;
}

// Runs this process's own command line again, if it takes that to have those rules.
// `more` goes at the end of it.
inline void restart_if_needed(const Tool& tool, const RuleSet& rules, const Words& more = {}) {
  if (!must_restart_for(tool, rules)) return;
  const std::string typed = read_text("/proc/self/cmdline", size_t{4} << 20);
  const std::vector<std::string_view> words = split_at('\0', typed);
  Invocation command = with_rules(Invocation(tool).forget("--"), rules);
  for (const std::string_view word : std::span(words).subspan(1)) command.add(std::string(word));
  for (const std::string& word : more) command.add(word);
  command.replace_this_process();
}

}  // namespace spn
