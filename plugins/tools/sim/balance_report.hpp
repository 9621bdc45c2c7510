// What a batch of runs says about balance, as the tables that both the page and the JSON show.
#pragma once

#include <map>

#include "batch_summary.hpp"
#include "intervals.hpp"

namespace spn::sim {

enum class Unit : uint8_t { share, change, whole, tenths };

struct Column {
  const char* key;  // In the JSON.
  const char* title;
  Unit unit;
};

struct Line {
  std::string name;
  Estimate charted;
  std::vector<double> figures;  // NaN where there was nothing to take a mean of.
  std::string group{};          // A heading that it shares with its neighbours.
};

// The first column is charted; each of the others is one of a line's figures.
struct Table {
  const char* key;
  const char* title;
  std::string note;
  std::vector<Column> columns;
  std::vector<Line> lines{};
};

// As much of a run as a later report needs, to compare itself with this one.
struct RunOutcome {
  std::string hero_class, outcome, cause;
  int32_t turns = 0;
  std::vector<std::string> stages{};
};
using RunOutcomes = std::map<uint64_t, RunOutcome>;  // By seed.

struct BalanceReport {
  std::string summary;
  std::vector<Table> tables;
  RunOutcomes outcomes;
};

// `first` and `second` are the twins of some of the batch's seeds.
BalanceReport make_report(const Tool& tool, const Batch& batch, const Batch& first,
                          const Batch& second);
Table build_parts(const Tool& tool, const Batch& batch);
Table build_effects(const Tool& tool, const Batch& first, const Batch& second);
Table shared_builds(const Tool& tool, const Batch& batch);
Table compare(const BalanceReport& before, const BalanceReport& after);

std::string as_json(const BalanceReport& report);
std::string as_page(const BalanceReport& report);
// Whether a file that starts so was written by one of those.
bool is_report_json(std::string_view start);
bool is_report_page(std::string_view start);
// The summary and the outcomes, from a file that as_json wrote.
BalanceReport read_report(const std::string& path);

}  // namespace spn::sim
