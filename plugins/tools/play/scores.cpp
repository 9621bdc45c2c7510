#include "scores.hpp"

#include <fcntl.h>

#include <algorithm>
#include <ctime>
#include <nlohmann/json.hpp>

#include "slot.hpp"

namespace spn::play {
namespace {

using Json = nlohmann::json;

constexpr int32_t format_version = 1;
constexpr size_t largest_score_file = size_t{64} << 20;
constexpr ptrdiff_t longest_line = 4096;

std::string facts_of(Json& line) {
  if (!line["time"].is_number_unsigned() || !line["seed"].is_number_unsigned() ||
      !line["turns"].is_number_unsigned())
    return "";
  return fmt::format("{}, seed {}, {} turns", local_time("%Y-%m-%d", line["time"]),
                     line["seed"].dump(), line["turns"].dump());
}

// A line that cannot be read, or is of a later format, stays in the file, and is passed over.
std::vector<Ranking> parse_scores(const std::vector<uint8_t>& bytes) {
  std::vector<Ranking> all;
  for (auto start = bytes.begin(); start != bytes.end();) {
    const auto end = std::find(start, bytes.end(), '\n');
    Json line = end - start <= longest_line ? Json::parse(start, end, nullptr, false) : Json();
    if (line.is_object() && line.value("version", Json(format_version)) == format_version &&
        line["name"].is_string() && line["score"].is_number_integer() &&
        line["summary"].is_string()) {
      all.push_back({.name = line["name"],
                     .score = line["score"],
                     .summary = line["summary"],
                     .facts = facts_of(line)});
    }
    start = end == bytes.end() ? end : end + 1;
  }
  return all;
}

std::string line_for(const Context& content, const RunReport& run, uint64_t seed) {
  const nlohmann::ordered_json line{{"version", format_version},
                                    {"name", run.name},
                                    {"score", run.score},
                                    {"summary", run.summary},
                                    {"won", run.outcome == SPN_WON},
                                    {"turns", run.turn},
                                    {"seed", seed},
                                    {"time", std::time(nullptr)},
                                    {"class", content.id_of(run.hero_class)},
                                    {"stage", content.id_of(run.stage)}};
  return line.dump() + "\n";
}

std::vector<Ranking> best(std::vector<Ranking> all, int32_t count) {
  std::stable_sort(all.begin(), all.end(),
                   [](const Ranking& a, const Ranking& b) { return a.score > b.score; });
  int32_t rank = 0;
  for (Ranking& one : all) one.rank = ++rank;
  std::erase_if(all, [count](const Ranking& one) { return one.rank > count && !one.latest; });
  return all;
}

}  // namespace

std::vector<Ranking> enter_score(const Context& content, const Path& path, const RunReport& run,
                                 uint64_t seed) {
  const File file(path, O_RDWR | O_CREAT | O_APPEND);
  file.wait_for_lock();
  const std::vector<uint8_t> bytes = file.read(largest_score_file);
  std::vector<Ranking> all = parse_scores(bytes);
  if (run.scored) {
    const bool torn = !bytes.empty() && bytes.back() != '\n';
    const std::string line = (torn ? "\n" : "") + line_for(content, run, seed);
    file.write(bytes_of(line));
    file.sync();
    all.push_back({.name = run.name, .score = run.score, .summary = run.summary, .latest = true});
  }
  return best(std::move(all), 10);
}

std::vector<Ranking> read_scores(const Path& path) {
  if (!exists(path)) return {};
  return best(parse_scores(File(path, O_RDONLY).read(largest_score_file)), 100);
}

std::vector<Score> table_of(const std::vector<Ranking>& rankings) {
  std::vector<Score> table;
  table.reserve(rankings.size());
  for (const Ranking& one : rankings) {
    table.push_back({one.name.c_str(), one.score, one.summary.c_str(), one.rank, one.latest,
                     one.facts.empty() ? nullptr : one.facts.c_str()});
  }
  return table;
}

}  // namespace spn::play
