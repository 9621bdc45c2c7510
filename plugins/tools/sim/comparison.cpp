// Two reports of the same seeds, side by side.
#include <fmt/format.h>

#include "balance_report.hpp"

namespace spn::sim {
namespace {

// How often something came true of the same seeds, before and after.
struct Pairs {
  double count = 0, before = 0, gained = 0, lost = 0;

  void add(bool was, bool is) {
    ++count;
    before += was ? 1 : 0;
    gained += is && !was ? 1 : 0;
    lost += was && !is ? 1 : 0;
  }

  Line line(const std::string& name) const {
    return {name,
            paired_change(gained, lost, count),
            {before / count, (before + gained - lost) / count, count}};
  }
};

bool reached(const RunOutcome& ending, const std::string& stage) {
  return holds(ending.stages, stage);
}

RunOutcome furthest(const RunOutcomes& outcomes) {
  RunOutcome best;
  for (const auto& [seed, ending] : outcomes) {
    if (ending.stages.size() > best.stages.size()) best = ending;
  }
  return best;
}

// False if the run went past the place where the other has this stage.
bool may_have(const RunOutcome& run, const RunOutcome& other, const std::string& stage) {
  const auto place = std::find(other.stages.begin(), other.stages.end(), stage);
  const auto passed = [&](const std::string& later) { return reached(run, later); };
  return reached(run, stage) || std::none_of(place, other.stages.end(), passed);
}

// Those of both routes, as far as either report got.
std::vector<std::string> shared_stages(const RunOutcomes& before, const RunOutcomes& after) {
  const RunOutcome first = furthest(before);
  const RunOutcome second = furthest(after);
  std::vector<std::string> stages;
  for (const std::string& stage : second.stages) {
    if (may_have(first, second, stage)) stages.push_back(stage);
  }
  for (const std::string& stage : first.stages) {
    if (!reached(second, stage) && may_have(second, first, stage)) stages.push_back(stage);
  }
  return stages;
}

}  // namespace

Table compare(const BalanceReport& before, const BalanceReport& after) {
  const std::vector<std::string> stages = shared_stages(before.outcomes, after.outcomes);
  std::map<std::string, Pairs> wins;
  std::vector<Pairs> arrivals(stages.size());
  for (const auto& [seed, is] : after.outcomes) {
    const auto found = before.outcomes.find(seed);
    if (found == before.outcomes.end()) continue;
    const RunOutcome& was = found->second;
    wins["won"].add(was.outcome == "won", is.outcome == "won");
    if (was.hero_class == is.hero_class)
      wins["won as " + is.hero_class].add(was.outcome == "won", is.outcome == "won");
    for (size_t stage = 0; stage < stages.size(); ++stage)
      arrivals[stage].add(reached(was, stages[stage]), reached(is, stages[stage]));
  }

  Table table{"comparison",
              "Against the earlier report",
              fmt::format("Before: {} Changes are seed for seed, in percentage points, and one "
                          "whose interval spans zero may be luck. A stage that only one route has "
                          "is left out.",
                          before.summary),
              {{"change", "Change", Unit::change},
               {"before", "Before", Unit::share},
               {"after", "After", Unit::share},
               {"seeds", "Seeds", Unit::whole}}};
  for (const auto& [name, pairs] : wins) table.lines.push_back(pairs.line(name));
  for (size_t stage = 0; stage < stages.size(); ++stage)
    table.lines.push_back(arrivals[stage].line("reached " + stages[stage]));
  return table;
}

}  // namespace spn::sim
