#pragma once

#include <spinneret/runs.hpp>

#include "options.hpp"
#include "save_files.hpp"
#include "standard_rules.hpp"

namespace spn::play {

// Who is to play, and if they are new, what.
struct HeroChoice {
  enum Intent : uint8_t {
    by_name,    // On the command line: the save if there is one, or else a new run.
    saved_run,  // These three were chosen at the title screen.
    new_run,
    daily_run
  };

  Intent intent = by_name;
  std::string stem, name;
  RunPlan plan{};  // But for its name.
  int64_t seed = SPN_ANY_SEED;
  std::vector<Row> challenges{};

  static HeroChoice of(const Options& options) {
    if (options.resume.size > 0) return {saved_run, std::string(text(options.resume))};
    const std::string name(text(options.name));
    return {options.daily ? daily_run : by_name,
            stem_for(name),
            name,
            RunPlan{nullptr, options.hero_class, options.route, options.start, options.wizard},
            options.seed,
            copy_of(options.challenges)};
  }

  // Hands it to another process, but for rows of packs that are not among those rules.
  void add_to(Invocation& command, const Tool& tool, const RuleSet& rules) const {
    if (intent == saved_run) {
      command.add("--resume=" + stem);
      return;
    }
    if (intent == daily_run) command.add("--daily");
    if (!name.empty()) command.add("--name=" + name);
    if (seed != SPN_ANY_SEED) command.add(fmt::format("--seed={}", seed));
    if (plan.wizard) command.add("--wizard");
    std::vector<std::pair<const char*, Row>> chosen{
        {"class", plan.hero_class}, {"route", plan.route}, {"start", plan.start}};
    for (const Row challenge : challenges) chosen.emplace_back("challenge", challenge);
    for (const auto& [option, row] : chosen) {
      if (row && rules.contains(std::string(split_id(tool.id_of(row)).first)))
        command.add(fmt::format("--{}={}", option, tool.id_of(row)));
    }
  }
};

}  // namespace spn::play
