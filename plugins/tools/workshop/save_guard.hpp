// What `pack` does so that adding, replacing or removing a pack leaves every save playable.
#pragma once

#include <fmt/ranges.h>

#include "kept_packs.hpp"
#include "pack_copy.hpp"
#include "trial_load.hpp"

namespace spn::workshop {

class SaveGuard {
 public:
  explicit SaveGuard(const Tool& tool) : tool_(tool), kept_(tool) {}

  static void refuse_downgrade(const PackFolder& installed, const PackFolder& offered) {
    const auto version = version_in(offered.version);
    if (!version || version >= version_in(installed.version)) return;
    throw Failure(
        fmt::format("{} was not added: {} is older than the {} that is installed "
                    "(--downgrade adds it all the same)",
                    offered.id, offered.version, installed.version));
  }

  // A save tells copies apart only by their versions, so an edited one must still open it.
  void refuse_breaking_edit(const PackFolder& offered) const {
    for (const auto& [path, rules] : saves_) {
      const auto used = rules.find(offered.id);
      if (used == rules.end() || path.extension() != ".save") continue;
      if (version_in(version_of(used->second)) != version_in(offered.version)) continue;
      const Invocation load =
          with_rules(Invocation(tool_).forget("--"), rules).subcommand("load-save").add(path);
      const std::string trouble = trouble_with(load + ("--pack=" + offered.path.native()));
      if (trouble.empty() || !trouble_with(load).empty()) continue;
      throw Failure(
          fmt::format("{} was not added: {} is played with another {}, and would no "
                      "longer open: {}. Give the pack a higher version",
                      offered.id, path.native(), offered.version, trouble));
    }
  }

  // Call it before the installed pack goes. `successor` is the version that takes its place, if
  // any.
  void keep_if_needed(const PackFolder& installed, const std::string& successor = "") const {
    const auto version = version_in(installed.version);
    if (!version || installed.version == successor) return;
    std::set<std::string> versions;
    std::set<std::string> runs;
    if (kept_.game_is_running()) versions.insert(installed.version);
    for (const auto& [path, rules] : saves_) {
      const auto used = rules.find(installed.id);
      const std::string saved = used == rules.end() ? "" : version_of(used->second);
      if (!version_in(saved) || version_in(saved) > version) continue;
      // The save of an earlier version that was not kept has been relying on this one.
      if (saved != installed.version && exists(kept_.folder_for(installed.id, saved))) continue;
      versions.insert(saved);
      runs.insert(path.stem());
    }
    for (const std::string& saved : versions)
      copy(installed, kept_.folder_for(installed.id, saved));
    if (runs.empty()) return;
    say(fmt::format("A copy of {} {} is kept until these saved runs end: {}.", installed.id,
                    installed.version, fmt::join(runs, ", ")));
  }

 private:
  void copy(const PackFolder& installed, const Path& to) const {
    const Staging staging(kept_.folder());
    copy_pack(installed, staging.path() / "new");
    if (exists(to)) rename(to, staging.path() / "old");
    rename(staging.path() / "new", to);
  }

  const Tool& tool_;
  KeptPacks kept_;
  std::vector<KeptPacks::Save> saves_ = kept_.saves();
};

}  // namespace spn::workshop
