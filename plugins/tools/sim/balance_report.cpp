#include "balance_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace spn::sim {
namespace {

constexpr size_t most_causes = 20;
constexpr int32_t turns_to_try_on = 20;  // Gear that is worn for less was only tried.

double ratio(double part, double whole) { return whole == 0 ? std::nan("") : part / whole; }

// Group by group, the longest bar first.
Table ranked(Table table) {
  std::stable_sort(table.lines.begin(), table.lines.end(), [](const Line& a, const Line& b) {
    return std::tie(a.group, b.charted.value) < std::tie(b.group, a.charted.value);
  });
  return table;
}

// Fills a table with the causes that account for most of a total.
Table commonest(Table table, const std::map<std::string, double>& counts, double total,
                const char* noun) {
  for (const auto& [cause, count] : counts)
    table.lines.push_back({cause, proportion(count, total), {count}});
  table = ranked(table);
  if (counts.size() <= most_causes) return table;
  table.lines.resize(most_causes);
  double shown = 0;
  for (const Line& line : table.lines) shown += line.charted.value;
  table.note += fmt::format(" These are the commonest {} of {}, and {:.0f}% of the {}.",
                            most_causes, counts.size(), shown * 100, noun);
  return table;
}

std::string aside(const char* about, const std::vector<std::string>& names) {
  return names.empty() ? "" : fmt::format(" {}: {}.", about, fmt::join(names, ", "));
}

class ReportBuilder {
 public:
  ReportBuilder(const Tool& tool, const Batch& batch) : tool_(tool), results_(batch.results) {
    for (const Result& run : results_) deaths_ += run.outcome == SPN_DIED ? 1 : 0;
  }

  Table classes() const {
    struct Sum {
      double runs, wins, stopped, turns, climb;
    };
    std::map<std::string, Sum> sums;
    for (const Result& run : results_) {
      for (const std::string& name : {name_of(run.statistics.hero_class), std::string(" all")}) {
        Sum& sum = sums[name];
        ++sum.runs;
        sum.stopped += run.outcome == SPN_PLAYING ? 1 : 0;
        if (run.outcome != SPN_WON) continue;
        ++sum.wins;
        sum.turns += run.turns;
        for (const StageVisit& visit : run.statistics.visits)
          sum.climb += visit.row ? 0 : visit.turns;
      }
    }
    Table table{"classes",
                "Wins by class",
                "A run is stopped if it reaches the limit of turns.",
                {{"won", "Won", Unit::share},
                 {"runs", "Runs", Unit::whole},
                 {"stopped", "Stopped", Unit::whole},
                 {"turns", "Turns to win", Unit::whole},
                 {"climb", "Of which climbing", Unit::share}}};
    for (const auto& [name, sum] : sums) {
      table.lines.push_back(
          {name.substr(name.find_first_not_of(' ')),
           proportion(sum.wins, sum.runs),
           {sum.runs, sum.stopped, ratio(sum.turns, sum.wins), ratio(sum.climb, sum.turns)}});
    }
    return table;
  }

  Table stages() const {
    struct Sum {
      Row row;
      double arrivals = 0, deaths = 0, turns = 0, levels = 0, wins = 0, places = 0;
    };
    std::vector<Sum> sums;
    for (const Result& run : results_) {
      double place = 0;
      for (const StageVisit& visit : run.statistics.visits) {
        Sum& sum = entry_for(sums, visit.row);
        sum.places += ++place;
        sum.wins += run.outcome == SPN_WON ? 1 : 0;
        ++sum.arrivals;
        sum.turns += visit.turns;
        sum.levels += visit.level;
        sum.deaths += run.outcome == SPN_DIED && visit.row == run.statistics.last_stage ? 1 : 0;
      }
    }
    // Runs go different ways.
    std::ranges::stable_sort(sums, {}, [](const Sum& sum) { return sum.places / sum.arrivals; });
    Table table{"stages",
                "Survival by stage",
                "Level and turns are means over the heroes that arrived.",
                {{"reached", "Reached", Unit::share},
                 {"lethality", "Arrivals killed", Unit::share},
                 {"of_deaths", "Of all deaths", Unit::share},
                 {"level", "Level on arrival", Unit::tenths},
                 {"turns", "Turns", Unit::whole},
                 {"won", "Went on to win", Unit::share}}};
    for (const Sum& sum : sums) {
      table.lines.push_back(
          {name_of(sum.row),
           proportion(sum.arrivals, runs()),
           {sum.deaths / sum.arrivals, ratio(sum.deaths, deaths_), sum.levels / sum.arrivals,
            sum.turns / sum.arrivals, sum.wins / sum.arrivals}});
    }
    return table;
  }

  Table causes() const {
    std::map<std::string, double> counts;
    for (const Result& run : results_) {
      if (run.outcome == SPN_DIED) ++counts[run.cause];
    }
    const Table table{
        "causes",
        "Causes of death",
        "By whatever struck the last blow.",
        {{"of_deaths", "Of all deaths", Unit::share}, {"deaths", "Deaths", Unit::whole}}};
    return commonest(table, counts, deaths_, "deaths");
  }

  Table kills() const {
    std::map<std::string, double> counts;
    double all = 0;
    double by_ground = 0;
    for (const Result& run : results_) {
      all += run.kills.all;
      by_ground += run.kills.by_ground;
      for (const auto& [means, count] : run.kills.by_means) counts[means] += count;
    }
    const Table table{
        "kills",
        "Kills by cause",
        fmt::format(
            "By whatever struck the last blow. The ground made {:.0f}% of the heroes' kills.",
            100 * by_ground / std::max(all, 1.0)),
        {{"of_kills", "Of all kills", Unit::share}, {"kills", "Kills", Unit::whole}}};
    return commonest(table, counts, all, "kills");
  }

  Table mechanics() const {
    struct Sum {
      double runs, met, meetings, wear, gold, level_percent, loot;
    };
    std::map<std::string, Sum> sums;
    for (const Result& run : results_) {
      for (const auto& [row, meetings, account] : run.statistics.mechanic_uses) {
        Sum& sum = sums[name_of(row)];
        ++sum.runs;
        sum.met += meetings > 0 ? 1 : 0;
        sum.meetings += meetings;
        sum.wear += static_cast<double>(account.wear);
        sum.gold += static_cast<double>(account.gold);
        sum.level_percent += static_cast<double>(account.level_percent);
        sum.loot += static_cast<double>(account.loot);
      }
    }
    Table table{"mechanics",
                "Mechanics",
                "Means over the runs that came to its map. Health is what the mechanic itself "
                "took, in full bars. Lost time, the blows of its monsters and what it leaves on "
                "the ground are not counted. A bot that heeds warnings loses little to them: "
                "--bot heedless shows what they cost.",
                {{"met", "Met", Unit::share},
                 {"runs", "Runs", Unit::whole},
                 {"meetings", "Times", Unit::tenths},
                 {"health", "Health lost", Unit::share},
                 {"gold", "Gold paid", Unit::whole},
                 {"level", "Level bar paid", Unit::share},
                 {"loot", "Loot rolls", Unit::tenths}}};
    std::vector<std::string> silent;
    for (const auto& [name, sum] : sums) {
      if (sum.meetings + sum.wear + sum.gold + sum.level_percent + sum.loot == 0) {
        silent.push_back(name);
        continue;
      }
      table.lines.push_back(
          {name,
           proportion(sum.met, sum.runs),
           {sum.runs, sum.meetings / sum.runs, sum.wear / 1000 / sum.runs, sum.gold / sum.runs,
            sum.level_percent / 100 / sum.runs, sum.loot / sum.runs}});
    }
    table.note += aside("At work, but with no meeting on record", silent);
    return ranked(table);
  }

  Table items() const {
    struct Sum {
      Row row, category = no_row;
      double held = 0, used = 0, tried = 0, uses = 0, turns_carried = 0, turns_worn = 0;
    };
    std::vector<Sum> sums;
    for (const Row item : tool_.rows("items")) sums.push_back({item});
    for (const Result& run : results_) {
      for (const ItemUse& entry : run.statistics.item_uses) {
        Sum& sum = entry_for(sums, entry.row);
        sum.category = entry.category;
        ++sum.held;
        sum.used += entry.uses > 0 || entry.turns_worn >= turns_to_try_on ? 1 : 0;
        sum.tried += entry.tried ? 1 : 0;
        sum.uses += entry.uses;
        sum.turns_carried += entry.turns_carried;
        sum.turns_worn += entry.turns_worn;
      }
    }
    Table table{
        "items",
        "Items",
        fmt::format("Carried in is a share of all runs, and the rest are over those runs. Chosen "
                    "means used knowing what it was, or worn for {} turns.",
                    turns_to_try_on),
        {{"chosen", "Chosen", Unit::share},
         {"carried", "Carried in", Unit::share},
         {"tried", "Tried unknown", Unit::share},
         {"uses", "Knowing uses", Unit::tenths},
         {"worn", "Of its time worn", Unit::share}}};
    std::vector<std::string> unseen;
    for (const Sum& sum : sums) {
      if (sum.held == 0) {
        unseen.push_back(name_of(sum.row));
        continue;
      }
      table.lines.push_back({name_of(sum.row),
                             proportion(sum.used, sum.held),
                             {sum.held / runs(), sum.tried / sum.held, sum.uses / sum.held,
                              ratio(sum.turns_worn, sum.turns_carried)},
                             name_of(sum.category)});
    }
    table.note += aside("Never in an inventory", unseen);
    return ranked(table);
  }

  RunOutcomes outcomes() const {
    RunOutcomes outcomes;
    for (const Result& run : results_) {
      RunOutcome ending{name_of(run.statistics.hero_class), outcome_of(run), run.cause, run.turns};
      for (const StageVisit& visit : run.statistics.visits)
        ending.stages.push_back(name_of(visit.row));
      outcomes.emplace(run.seed, std::move(ending));
    }
    return outcomes;
  }

 private:
  double runs() const { return static_cast<double>(results_.size()); }
  // Ids, since they are what whoever tunes the data will search for.
  std::string name_of(Row row) const { return std::string(row ? tool_.id_of(row) : "the climb"); }

  const Tool& tool_;
  const std::vector<Result>& results_;
  double deaths_ = 0;
};

}  // namespace

BalanceReport make_report(const Tool& tool, const Batch& batch, const Batch& first,
                          const Batch& second) {
  const ReportBuilder report(tool, batch);
  return {.summary = "",
          .tables = {report.classes(), report.stages(), report.causes(), report.kills(),
                     report.mechanics(), report.items(), ranked(build_parts(tool, batch)),
                     ranked(build_effects(tool, first, second)), shared_builds(tool, batch)},
          .outcomes = report.outcomes()};
}

}  // namespace spn::sim
