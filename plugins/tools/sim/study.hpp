// What a batch of runs says about balance, as the tables that both the page and the JSON show.
#pragma once

#include <map>

#include "intervals.hpp"
#include "report.hpp"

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

// As much of a run as a later study needs, to compare itself with this one.
struct Fate {
  std::string hero_class, outcome, cause;
  int32_t turns = 0;
  std::vector<std::string> stages{};
};
using Fates = std::map<uint64_t, Fate>;  // By seed.

struct Study {
  std::string summary;
  std::vector<Table> tables;
  Fates fates;
};

Study study(const Tool& tool, const Batch& batch);
Table compare(const Study& before, const Study& after);

std::string as_json(const Study& study);
std::string as_page(const Study& study);
// The summary and the fates, from a file that as_json wrote.
Study read_study(const std::string& path);

}  // namespace spn::sim
