// What a batch says of perks, runes and artefacts: how often each is taken, what it does to the win
// rate, and how alike the builds that win are.
#include <fmt/format.h>

#include <set>

#include "balance_report.hpp"

namespace spn::sim {
namespace {

// The twins of which one had a thing, and the other met it at the same point and went without.
struct Contrast {
  double pairs = 0, gained = 0, lost = 0, stages = 0;

  void add(const Result& with, const Result& without) {
    ++pairs;
    gained += with.outcome == SPN_WON && without.outcome != SPN_WON ? 1 : 0;
    lost += with.outcome != SPN_WON && without.outcome == SPN_WON ? 1 : 0;
    stages += static_cast<double>(with.statistics.visits.size()) -
              static_cast<double>(without.statistics.visits.size());
  }

  double change() const { return (gained - lost) / pairs; }
};
using Contrasts = std::map<Row, Contrast>;

// Only a choice that both lived to see counts, or whatever comes late would seem to win.
void contrast(Contrasts& contrasts, const Result& with, const Result& without) {
  const auto& own = with.build.choices;
  const auto& other = without.build.choices;
  for (size_t index = 0; index < std::min(own.size(), other.size()); ++index) {
    const Row taken = own[index].taken;
    if (holds(other[index].among, taken) && other[index].taken != taken)
      contrasts[taken].add(with, without);
  }
  for (const Row item : without.build.withheld) {
    if (holds(with.build.taken, item)) contrasts[item].add(with, without);
  }
}

// With many things measured, some stand out by luck alone. This finds how much of the spread among
// them is more than luck would give, and draws each toward the mean of its sort by the rest.
class Shrinkage {
 public:
  explicit Shrinkage(const std::vector<Contrast>& all) {
    double pairs = 0;
    double discordant = 0;
    for (const Contrast& one : all) {
      pairs += one.pairs;
      discordant += one.gained + one.lost;
      mean_ += one.gained - one.lost;
    }
    mean_ /= pairs;
    noise_ = std::max(discordant, 1.0) / pairs - mean_ * mean_;
    double scatter = 0;
    for (const Contrast& one : all) scatter += one.pairs * std::pow(one.change() - mean_, 2);
    spread_ = std::max(0.0, (scatter - noise_ * static_cast<double>(all.size() - 1)) / pairs);
  }

  double likely(const Contrast& one) const {
    const double doubt = std::max(noise_, 1e-9) / one.pairs;
    return mean_ + (one.change() - mean_) * spread_ / (spread_ + doubt);
  }
  double deviation() const { return std::sqrt(spread_); }

 private:
  double mean_ = 0;
  double noise_ = 0;   // The variance of one pair.
  double spread_ = 0;  // The variance of the true changes.
};

// The share of one build that the other has too, averaged both ways.
double overlap(const std::vector<Row>& one, const std::vector<Row>& other) {
  if (one.empty() && other.empty()) return 1;
  const auto common = std::ranges::count_if(one, [&](Row part) { return holds(other, part); });
  return 2 * static_cast<double>(common) / static_cast<double>(one.size() + other.size());
}

}  // namespace

Table build_parts(const Tool& tool, const Batch& batch) {
  struct Sum {
    double offered = 0, taken = 0, winners = 0;
  };
  std::map<Row, Sum> sums;
  double wins = 0;
  for (const Result& run : batch.results) {
    wins += run.outcome == SPN_WON ? 1 : 0;
    std::vector<Row> met = run.build.offered;
    for (const ItemUse& entry : run.statistics.item_uses) met.push_back(entry.row);
    for (const Row part : std::set(met.begin(), met.end())) ++sums[part].offered;
    for (const Row part : run.build.taken) ++sums[part].taken;
    for (const Row part : run.build.at_end) sums[part].winners += run.outcome == SPN_WON ? 1 : 0;
  }
  Table table{"build_parts",
              "Perks, runes and artefacts",
              "Offered is a share of all runs, and taken a share of those. An item is offered when "
              "it is carried, and taken when it is put to use.",
              {{"taken", "Taken", Unit::share},
               {"offered", "Offered in", Unit::share},
               {"of_winners", "Of winning builds", Unit::share}}};
  for (const auto& [part, sum] : sums) {
    if (sum.taken == 0 && tool.table_of(part) == "items") continue;
    table.lines.push_back({std::string(tool.id_of(part)),
                           proportion(sum.taken, sum.offered),
                           {sum.offered / static_cast<double>(batch.results.size()),
                            wins == 0 ? std::nan("") : sum.winners / wins},
                           std::string(tool.table_of(part))});
  }
  return table;
}

Table build_effects(const Tool& tool, const Batch& first, const Batch& second) {
  Contrasts contrasts;
  for (size_t seed = 0; seed < first.results.size(); ++seed) {
    contrast(contrasts, first.results[seed], second.results[seed]);
    contrast(contrasts, second.results[seed], first.results[seed]);
  }
  std::map<std::string, std::vector<Contrast>> by_sort;
  for (const auto& [part, one] : contrasts)
    by_sort[std::string(tool.table_of(part))].push_back(one);

  Table table{
      "build_effects",
      "What each does to the win rate",
      fmt::format("From {} seeds, each played as twins that take different things. A perk "
                  "is set against the one that was taken instead, and an item against going "
                  "without. Some of so many stand out by luck: Likely allows for that.",
                  first.results.size()),
      {{"change", "Change", Unit::change},
       {"likely", "Likely", Unit::change},
       {"stages", "Stages gained", Unit::tenths},
       {"pairs", "Pairs", Unit::whole}}};
  for (const auto& [sort, all] : by_sort) {
    const Shrinkage shrinkage(all);
    table.note += fmt::format(" The true changes of {} have a deviation of about {:.1f} points.",
                              sort, 100 * shrinkage.deviation());
    for (const auto& [part, one] : contrasts) {
      if (tool.table_of(part) != sort) continue;
      table.lines.push_back({std::string(tool.id_of(part)),
                             paired_change(one.gained, one.lost, one.pairs),
                             {shrinkage.likely(one), one.stages / one.pairs, one.pairs},
                             sort});
    }
  }
  return table;
}

Table shared_builds(const Tool& tool, const Batch& batch) {
  std::map<std::string, std::vector<const Build*>> winners;
  for (const Result& run : batch.results) {
    if (run.outcome == SPN_WON)
      winners[std::string(tool.id_of(run.statistics.hero_class))].push_back(&run.build);
  }
  Table table{"shared_builds",
              "What two winning builds share",
              "The share of one's perks, runes and artefacts that another of its class has too. "
              "Each winner is set against the next.",
              {{"shared", "Shared", Unit::share},
               {"winners", "Winners", Unit::whole},
               {"size", "Size of a build", Unit::tenths}}};
  for (const auto& [name, builds] : winners) {
    if (builds.size() < 2) continue;
    std::vector<double> shares;
    double parts = 0;
    for (size_t index = 0; index < builds.size(); ++index) {
      parts += static_cast<double>(builds[index]->at_end.size());
      if (index > 0) shares.push_back(overlap(builds[index - 1]->at_end, builds[index]->at_end));
    }
    const auto count = static_cast<double>(builds.size());
    table.lines.push_back({name, mean_share(shares), {count, parts / count}});
  }
  return table;
}

}  // namespace spn::sim
