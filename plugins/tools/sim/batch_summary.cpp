#include "batch_summary.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <spinneret/utf8.hpp>

namespace spn::sim {
namespace {

constexpr size_t most_runs_listed = 20;
constexpr size_t most_tallies_listed = 8;

int64_t total_turns(const Batch& batch) {
  int64_t turns = 0;
  for (const Result& result : batch.results) turns += result.turns;
  return turns;
}

std::string list_runs(const Batch& batch) {
  constexpr auto columns = "{:>10}  {:<8} {:<12} {:>7} {:>8}  {:<16}  {}\n";
  std::string table =
      fmt::format(columns, "seed", "outcome", "stage", "turns", "score", "hash", "cause");
  for (const Result& run : batch.results) {
    table += fmt::format(columns, run.seed, outcome_of(run), run.stage, run.turns, run.score,
                         fmt::format("{:016x}", run.hash), utf8::harmless(run.cause));
  }
  return table + "\n";
}

std::string list_commonest(const char* heading, const std::map<std::string, int32_t>& counts) {
  if (counts.empty()) return "";
  std::vector<std::pair<int32_t, std::string>> ranked;
  ranked.reserve(counts.size());
  for (const auto& [value, count] : counts) ranked.emplace_back(-count, value);
  std::sort(ranked.begin(), ranked.end());
  ranked.resize(std::min(ranked.size(), most_tallies_listed));

  std::string lines = fmt::format("{}\n", heading);
  for (const auto& [rank, value] : ranked)
    lines += fmt::format("{:>8}  {}\n", -rank, utf8::harmless(value));
  return lines + "\n";
}

// The commonest values of one field among the runs that ended in death.
std::string tally_deaths(const Batch& batch, const char* heading, std::string Result::*field) {
  std::map<std::string, int32_t> counts;
  for (const Result& result : batch.results) {
    if (result.outcome == SPN_DIED) ++counts[result.*field];
  }
  return list_commonest(heading, counts);
}

std::string tally_kills(const Batch& batch) {
  std::map<std::string, int32_t> counts;
  for (const Result& result : batch.results) {
    for (const auto& [means, count] : result.kills.by_means) counts[means] += count;
  }
  return list_commonest("Kills by cause", counts);
}

}  // namespace

const char* outcome_of(const Result& result) {
  if (result.outcome == SPN_PLAYING) return "stopped";
  return result.outcome == SPN_WON ? "won" : "died";
}

std::string as_json(const Batch& batch) {
  using Json = nlohmann::ordered_json;
  Json runs = Json::array();
  for (const Result& run : batch.results) {
    runs.push_back({{"seed", run.seed},
                    {"class", run.hero_class},
                    {"turns", run.turns},
                    {"outcome", outcome_of(run)},
                    {"stage", run.stage},
                    {"path", run.path},
                    {"score", run.score},
                    {"cause", run.cause},
                    {"build", run.build_ids},
                    {"kills", run.kills.all},
                    {"ground_kills", run.kills.by_ground},
                    {"hash", fmt::format("{:016x}", run.hash)}});
  }
  const Json all{{"turns", total_turns(batch)}, {"seconds", batch.seconds}, {"runs", runs}};
  return all.dump() + "\n";
}

std::string as_summary(const Batch& batch) {
  const size_t runs = batch.results.size();
  const auto count = [&](spn_outcome outcome) {
    return std::count_if(batch.results.begin(), batch.results.end(),
                         [&](const Result& result) { return result.outcome == outcome; });
  };
  const std::string detail = runs <= most_runs_listed
                                 ? list_runs(batch)
                                 : tally_deaths(batch, "Deadliest stages", &Result::stage) +
                                       tally_deaths(batch, "Commonest deaths", &Result::cause) +
                                       tally_kills(batch);
  const int64_t turns = total_turns(batch);
  return fmt::format(
      "{}{} run{}: {} won, {} died, {} stopped. {} turns in {:.2f} s, {:.0f} a second.\n", detail,
      runs, runs == 1 ? "" : "s", count(SPN_WON), count(SPN_DIED), count(SPN_PLAYING), turns,
      batch.seconds, static_cast<double>(turns) / batch.seconds);
}

}  // namespace spn::sim
