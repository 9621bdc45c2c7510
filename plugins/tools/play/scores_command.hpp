// `spinneret scores`.
#pragma once

#include <fmt/ranges.h>

#include <spinneret/lines.hpp>

#include "conditions.hpp"
#include "escape.hpp"
#include "save_files.hpp"

namespace spn::play {

struct ScoresOptions {
  int32_t best = 10;
  bool json = false;

  static void describe(Fields<ScoresOptions>& field) {
    field(&ScoresOptions::best, "best", "How many of each board to print, normally 10")
        .range(1, 100);
    field(&ScoresOptions::json, "json", "Print them as one line of JSON");
  }
};

class ScoresCommand : public Tool {
 public:
  static void declare(Declarations& declare) {
    declare.subcommand<&ScoresCommand::run>("scores", "Print the high scores");
  }

  explicit ScoresCommand(const Context& context) : Tool(context) {}

 private:
  int32_t run(const ScoresOptions& options) const {
    std::vector<Board> boards =
        todays_boards(*this, DataFolders::scores_in(folder(SPN_FOLDER_DATA)));
    for (Board& board : boards)
      std::erase_if(board.entries, [&](const ScoreEntry& one) { return one.rank > options.best; });
    if (options.json) {
      write_output(as_json(boards));
    } else {
      say(boards.empty() ? "No run has been scored yet." : as_text(boards));
    }
    return 0;
  }

  static std::string as_text(const std::vector<Board>& boards) {
    std::string lines;
    for (const Board& board : boards) {
      lines += (lines.empty() ? "" : "\n") + board.title + "\n";
      for (const ScoreEntry& one : board.entries)
        lines += fmt::format("{:3} {:8}  {}, {}\n", one.rank, one.score, one.name, one.summary);
    }
    return lines;
  }

  static std::string as_json(const std::vector<Board>& boards) {
    using escape::json_string;
    Words all;
    for (const Board& board : boards) {
      Words entries;
      for (const ScoreEntry& one : board.entries) {
        entries.push_back(fmt::format(R"({{"name":{},"score":{},"summary":{},"facts":{}}})",
                                      json_string(one.name), one.score, json_string(one.summary),
                                      json_string(one.facts)));
      }
      all.push_back(fmt::format(R"({{"title":{},"entries":[{}]}})", json_string(board.title),
                                fmt::join(entries, ",")));
    }
    return fmt::format("{{\"boards\":[{}]}}\n", fmt::join(all, ","));
  }
};

}  // namespace spn::play
