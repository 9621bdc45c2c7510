#include "study.hpp"

namespace spn::sim {
namespace {

double ratio(double part, double whole) { return whole == 0 ? 0 : part / whole; }

Table ranked(Table table) {
  std::multimap<double, Line, std::greater<>> order;
  for (Line& line : table.lines) order.emplace(line.charted.value, std::move(line));
  table.lines.clear();
  for (auto& [value, line] : order) table.lines.push_back(std::move(line));
  return table;
}

class Analyst {
 public:
  Analyst(const Tool& tool, const Batch& batch) : tool_(tool), results_(batch.results) {
    for (const Result& run : results_) deaths_ += run.outcome == SPN_DIED ? 1 : 0;
  }

  Table classes() const {
    struct Sum {
      double runs, wins, stopped, turns, climb;
    };
    std::map<std::string, Sum> sums;
    for (const Result& run : results_) {
      for (const std::string& name : {name_of(run.chronicle.hero_class), std::string(" all")}) {
        Sum& sum = sums[name];
        ++sum.runs;
        sum.stopped += run.outcome == SPN_PLAYING ? 1 : 0;
        if (run.outcome != SPN_WON) continue;
        ++sum.wins;
        sum.turns += run.turns;
        for (const Stay& stay : run.chronicle.stays) sum.climb += stay.row ? 0 : stay.turns;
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
      double arrivals = 0, deaths = 0, turns = 0, levels = 0;
    };
    std::vector<Sum> sums;
    for (const Result& run : results_) {
      for (const Stay& stay : run.chronicle.stays) {
        Sum& sum = entry_for(sums, stay.row);
        ++sum.arrivals;
        sum.turns += stay.turns;
        sum.levels += stay.level;
        sum.deaths += run.outcome == SPN_DIED && stay.row == run.chronicle.last_stage ? 1 : 0;
      }
    }
    Table table{"stages",
                "Survival by stage",
                "Level and turns are means over the heroes that arrived.",
                {{"reached", "Reached", Unit::share},
                 {"lethality", "Arrivals killed", Unit::share},
                 {"of_deaths", "Of all deaths", Unit::share},
                 {"level", "Level on arrival", Unit::tenths},
                 {"turns", "Turns", Unit::whole}}};
    for (const Sum& sum : sums) {
      table.lines.push_back({name_of(sum.row),
                             proportion(sum.arrivals, runs()),
                             {sum.deaths / sum.arrivals, ratio(sum.deaths, deaths_),
                              sum.levels / sum.arrivals, sum.turns / sum.arrivals}});
    }
    return table;
  }

  Table causes() const {
    std::map<std::string, double> counts;
    for (const Result& run : results_) {
      if (run.outcome == SPN_DIED) ++counts[run.cause];
    }
    Table table{"causes",
                "Causes of death",
                "By whatever struck the last blow.",
                {{"of_deaths", "Of all deaths", Unit::share}, {"deaths", "Deaths", Unit::whole}}};
    for (const auto& [cause, count] : counts)
      table.lines.push_back({cause, proportion(count, deaths_), {count}});
    return ranked(table);
  }

  Table mechanics() const {
    struct Sum {
      double runs, met, meetings, wear, gold, level_percent, loot;
    };
    std::map<std::string, Sum> sums;
    for (const Result& run : results_) {
      for (const auto& [row, meetings, account] : run.chronicle.encounters) {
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
                "took, as a share of a full bar; its monsters are under causes of death.",
                {{"met", "Met", Unit::share},
                 {"meetings", "Times", Unit::tenths},
                 {"health", "Health lost", Unit::share},
                 {"gold", "Gold paid", Unit::whole},
                 {"level", "Level bar paid", Unit::share},
                 {"loot", "Loot rolls", Unit::tenths}}};
    for (const auto& [name, sum] : sums) {
      table.lines.push_back(
          {name,
           proportion(sum.met, sum.runs),
           {sum.meetings / sum.runs, sum.wear / 1000 / sum.runs, sum.gold / sum.runs,
            sum.level_percent / 100 / sum.runs, sum.loot / sum.runs}});
    }
    return ranked(table);
  }

  Table items() const {
    struct Sum {
      double held, used, uses;
    };
    std::map<std::string, Sum> sums;
    for (const Row item : tool_.rows("items")) sums[name_of(item)] = {};
    for (const Result& run : results_) {
      for (const Holding& holding : run.chronicle.holdings) {
        Sum& sum = sums[name_of(holding.row)];
        ++sum.held;
        sum.used += holding.worn || holding.uses > 0 ? 1 : 0;
        sum.uses += holding.uses;
      }
    }
    Table table{"items",
                "Items",
                "Over the runs that carried it. Dropping and selling are not uses.",
                {{"used", "Used or worn", Unit::share},
                 {"carried", "Runs that carried it", Unit::share},
                 {"uses", "Uses", Unit::tenths}}};
    for (const auto& [name, sum] : sums) {
      table.lines.push_back(
          {name, proportion(sum.used, sum.held), {sum.held / runs(), ratio(sum.uses, sum.held)}});
    }
    return ranked(table);
  }

  Fates fates() const {
    Fates fates;
    for (const Result& run : results_) {
      Fate fate{name_of(run.chronicle.hero_class), outcome_of(run), run.cause, run.turns};
      for (const Stay& stay : run.chronicle.stays) fate.stages.push_back(name_of(stay.row));
      fates.emplace(run.seed, std::move(fate));
    }
    return fates;
  }

 private:
  double runs() const { return static_cast<double>(results_.size()); }
  // Ids, since they are what whoever tunes the data will search for.
  std::string name_of(Row row) const { return std::string(row ? tool_.id_of(row) : "the climb"); }

  const Tool& tool_;
  const std::vector<Result>& results_;
  double deaths_ = 0;
};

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
            {ratio(before, count), ratio(before + gained - lost, count), count}};
  }
};

bool reached(const Fate& fate, const std::string& stage) {
  return std::find(fate.stages.begin(), fate.stages.end(), stage) != fate.stages.end();
}

}  // namespace

Study study(const Tool& tool, const Batch& batch) {
  const Analyst analyst(tool, batch);
  return {.summary = "",
          .tables = {analyst.classes(), analyst.stages(), analyst.causes(), analyst.mechanics(),
                     analyst.items()},
          .fates = analyst.fates()};
}

Table compare(const Fates& before, const Fates& after) {
  Fate furthest;
  for (const auto& [seed, fate] : after) {
    if (fate.stages.size() > furthest.stages.size()) furthest = fate;
  }
  std::map<std::string, Pairs> wins;
  std::vector<Pairs> arrivals(furthest.stages.size());
  for (const auto& [seed, is] : after) {
    const auto found = before.find(seed);
    if (found == before.end()) continue;
    const Fate& was = found->second;
    wins["won"].add(was.outcome == "won", is.outcome == "won");
    if (was.hero_class == is.hero_class)
      wins["won as " + is.hero_class].add(was.outcome == "won", is.outcome == "won");
    for (size_t stage = 0; stage < arrivals.size(); ++stage)
      arrivals[stage].add(reached(was, furthest.stages[stage]),
                          reached(is, furthest.stages[stage]));
  }

  Table table{
      "comparison",
      "Against the earlier study",
      "Seed for seed, in percentage points. A change whose interval spans zero may be luck.",
      {{"change", "Change", Unit::change},
       {"before", "Before", Unit::share},
       {"after", "After", Unit::share},
       {"seeds", "Seeds", Unit::whole}}};
  for (const auto& [name, pairs] : wins) table.lines.push_back(pairs.line(name));
  for (size_t stage = 0; stage < arrivals.size(); ++stage)
    table.lines.push_back(arrivals[stage].line("reached " + furthest.stages[stage]));
  return table;
}

}  // namespace spn::sim
