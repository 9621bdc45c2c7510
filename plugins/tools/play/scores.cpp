#include "scores.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ctime>
#include <map>
#include <nlohmann/json.hpp>
#include <spinneret/lines.hpp>

#include "save_files.hpp"

namespace spn::play {
namespace {

using Json = nlohmann::json;

constexpr int32_t format_version = 2;  // Version 1 does not say which board a run is on.
constexpr size_t largest_score_file = size_t{64} << 20;
constexpr size_t longest_line = size_t{64} << 10;

// One line of the file.
struct ScoreLine {
  ScoreEntry entry;
  std::string board;
  Words other_boards;     // Those of each of its challenges, if it has several.
  bool standard = false;  // It is of this release, with the standard rules and no challenge.
  uint64_t seed = 0, turns = 0;
};

// "1.2" of "1.2.3": a patch release changes no balance.
std::string_view series_of(std::string_view release) {
  return release.substr(0, release.find('.', release.find('.') + 1));
}

// Two runs share a board if they share this.
std::string board_title(std::string_view release, std::string_view route, const Words& challenges,
                        Words changes) {
  Words names;
  for (const std::string& id : challenges)
    names.push_back(id.starts_with("challenges:") ? std::string(split_id(id).second) : id);
  if (!names.empty())
    changes.insert(changes.begin(), fmt::format("challenge {}", fmt::join(names, " + ")));
  return fmt::format("Release {}, {} route, {}", series_of(release), split_id(route).second,
                     changes.empty() ? "standard rules" : fmt::to_string(fmt::join(changes, ", ")));
}

std::string board_title(const Conditions& conditions) {
  return board_title(SPINNERET_VERSION, conditions.route, conditions.challenges, conditions.rules);
}

Words words_in(const Json& list) {
  Words words;
  for (const Json& word : list) {
    if (word.is_string()) words.push_back(word);
  }
  return words;
}

void place_on_board(ScoreLine& score, Json& line) {
  if (!line["release"].is_string() || !line["route"].is_string()) {
    const bool later = line["version"].is_number() && line["version"] > format_version;
    score.board = later ? "A later release" : "Release 1.0, any route and rules";
    return;
  }
  const Words challenges = words_in(line["challenges"]);
  const Words changes = words_in(line["rules"]);
  const std::string release = line["release"];
  const std::string route = line["route"];
  score.board = board_title(release, route, challenges, changes);
  for (const std::string& one : challenges) {
    if (challenges.size() > 1)
      score.other_boards.push_back(board_title(release, route, {one}, changes));
  }
  score.standard =
      challenges.empty() && changes.empty() && series_of(release) == series_of(SPINNERET_VERSION);
}

// Every format has a name, a score and a summary. A line without them stays in the file, unread.
std::vector<ScoreLine> parse_scores(std::string_view text) {
  std::vector<ScoreLine> all;
  for (const std::string_view piece : split_at('\n', text)) {
    Json line = piece.size() <= longest_line ? Json::parse(piece, nullptr, false) : Json();
    if (!line.is_object() || !line["name"].is_string() || !line["score"].is_number_integer() ||
        !line["summary"].is_string())
      continue;
    ScoreLine& score = all.emplace_back();
    score.entry = {.name = line["name"], .score = line["score"], .summary = line["summary"]};
    place_on_board(score, line);
    if (!line["time"].is_number_unsigned() || !line["seed"].is_number_unsigned() ||
        !line["turns"].is_number_unsigned())
      continue;
    score.seed = line["seed"];
    score.turns = line["turns"];
    score.entry.facts = fmt::format("{}, seed {}, {} turns", local_time("%Y-%m-%d", line["time"]),
                                    score.seed, score.turns);
  }
  return all;
}

std::string line_for(const Context& content, const RunReport& run, const Conditions& conditions) {
  const nlohmann::ordered_json line{{"version", format_version},
                                    {"name", run.name},
                                    {"score", run.score},
                                    {"summary", run.summary},
                                    {"won", run.outcome == SPN_WON},
                                    {"turns", run.turn},
                                    {"seed", conditions.seed},
                                    {"time", std::time(nullptr)},
                                    {"class", content.id_of(run.hero_class)},
                                    {"stage", content.id_of(run.stage)},
                                    {"release", SPINNERET_VERSION},
                                    {"route", conditions.route},
                                    {"rules", conditions.rules},
                                    {"challenges", conditions.challenges}};
  return line.dump() + "\n";
}

void keep_best(Board& board, int32_t count) {
  std::stable_sort(board.entries.begin(), board.entries.end(),
                   [](const ScoreEntry& a, const ScoreEntry& b) { return a.score > b.score; });
  int32_t rank = 0;
  for (ScoreEntry& entry : board.entries) entry.rank = ++rank;
  std::erase_if(board.entries,
                [count](const ScoreEntry& entry) { return entry.rank > count && !entry.latest; });
}

}  // namespace

Board enter_score(const Context& content, const Path& path, const RunReport& run,
                  const Conditions& conditions, bool maybe_entered) {
  const File file(path, O_RDWR | O_CREAT | O_APPEND);
  file.wait_for_lock();
  const auto text = file.read<std::string>(largest_score_file);
  Board board{board_title(conditions)};
  bool entered = false;
  for (ScoreLine& score : parse_scores(text)) {
    if (score.board != board.title && !among(score.other_boards, board.title)) continue;
    score.entry.latest = maybe_entered && !entered && score.entry.name == run.name &&
                         score.entry.score == run.score && score.seed == conditions.seed &&
                         std::cmp_equal(score.turns, run.turn);
    entered = entered || score.entry.latest;
    board.entries.push_back(std::move(score.entry));
  }
  if (run.scored && !entered) {
    const bool torn = !text.empty() && text.back() != '\n';
    file.write(bytes_of((torn ? "\n" : "") + line_for(content, run, conditions)));
    file.sync();
    if (text.empty()) sync_folder_of(path);
    board.entries.push_back(
        {.name = run.name, .score = run.score, .summary = run.summary, .latest = true});
  }
  keep_best(board, 10);
  return board;
}

std::vector<Board> read_boards(const Path& path, const Conditions& daily) {
  if (!exists(path)) return {};
  struct Gathered {
    std::pair<int32_t, int64_t> order;
    std::vector<ScoreEntry> entries;
  };
  std::map<std::string, Gathered> by_title;
  int64_t age = 0;
  const auto add = [&](const std::string& title, int32_t tier, const ScoreEntry& entry) {
    by_title[title].order = {tier, --age};
    by_title[title].entries.push_back(entry);
  };
  const std::string daily_board = board_title(daily);
  for (const ScoreLine& score : parse_scores(read_text(path, largest_score_file))) {
    for (const std::string& title : score.other_boards) add(title, 2, score.entry);
    add(score.board, score.standard ? 0 : 2, score.entry);
    if (score.board == daily_board && score.seed == daily.seed)
      add("Today's daily run", 1, score.entry);
  }
  std::vector<Board> boards;
  for (auto& [title, gathered] : by_title)
    keep_best(boards.emplace_back(Board{title, std::move(gathered.entries)}), 100);
  std::sort(boards.begin(), boards.end(), [&](const Board& a, const Board& b) {
    return by_title.at(a.title).order < by_title.at(b.title).order;
  });
  return boards;
}

std::vector<Score> table_of(std::span<const Board> boards) {
  std::vector<Score> table;
  for (const Board& board : boards) {
    if (!board.entries.empty()) table.push_back({.name = "", .summary = board.title.c_str()});
    for (const ScoreEntry& one : board.entries) {
      table.push_back({one.name.c_str(), one.score, one.summary.c_str(), one.rank, one.latest,
                       one.facts.empty() ? nullptr : one.facts.c_str()});
    }
  }
  return table;
}

}  // namespace spn::play
