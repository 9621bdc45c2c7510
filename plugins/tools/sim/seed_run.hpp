#pragma once

#include <fmt/format.h>

#include <spinneret/playtest.hpp>
#include <spinneret/recorder.hpp>
#include <spinneret/words.hpp>

#include "kills.hpp"
#include "options.hpp"
#include "path.hpp"
#include "run_statistics.hpp"
#include "trace_file.hpp"

namespace spn::sim {

struct Result {
  uint64_t seed = 0;
  std::string hero_class;
  int32_t turns = 0;
  spn_outcome outcome = SPN_PLAYING;
  std::string stage;
  int64_t score = 0;
  std::string cause;
  uint64_t hash = 0;
  Kills kills;
  Words path;
  RunStatistics statistics;
  Build build;
  Words build_ids;  // Of what it ended with.
};

// A recording whose hero is the bot. Any other is a player's.
inline bool is_bots_recording(std::string_view start) {
  const size_t join = start.find(R"({"do":"journey:join")");
  if (!start.starts_with(R"({"format":"spinneret recording")") || join == std::string_view::npos)
    return false;
  return start.substr(0, start.find('\n', join)).ends_with(R"("text":"Bot"})");
}

// The files that --record and --trace ask for.
struct RunFiles {
  RunFiles(const Tool& tool, const Options& options)
      : recorder(tool, optional),
        trace(tool, options.trace, options.focus, {text(options.record)}) {
    if (options.record.size == 0) return;
    if (!recorder) throw Failure("--record needs the plugin \"replay\", which is not loaded");
    recording.emplace(tool, text(options.record),
                      FileKind{"a recording that `sim` made", is_bots_recording});
  }

  void finish() {
    trace.finish();
    if (recording) recording->finish();
  }

  Recorder recorder;
  TraceFile trace;
  std::optional<OutputFile> recording;
};

// One seed, played by a bot.
class SeedRun {
 public:
  SeedRun(const Tool& tool, RunFiles& files, const Options& options, uint64_t seed)
      : tool_(tool), trace_(files.trace), options_(options), game_(tool, World(tool, seed)) {
    trace_.follow(game_.world());
    if (files.recording)
      recording_.emplace(files.recorder, files.recording->stream_path(), game_.world());
    if (options.feel) game_.draw_off_screen();
  }

  Result play() {
    return game_.run([&] { return play_to_the_end(); });
  }

  int32_t turn() const { return game_.turn(); }

 private:
  Result play_to_the_end() {
    const auto runs = game_.seat().link<Runs>();
    const auto bot = game_.seat().link<Bot>();
    accept_challenges(game_.seat().context(), span(options_.challenges));
    runs.begin({.name = "Bot",
                .hero_class = options_.hero_class ? options_.hero_class : game_.class_for_seed(),
                .route = options_.route,
                .start = options_.start});
    if (options_.with_statistics) {
      game_.world().on_accepted(statistics_collector_.emplace(game_.world()));
      game_.world().on_accepted(build_watcher_.emplace(game_.world(), game_.seat(), options_.twin));
    }
    play_turns(bot);
    game_.draw();
    record(SPN_SEAL_NOW);

    const RunReport& report = runs.report();
    const std::string_view stage = tool_.id_of(report.stage);
    return {.seed = game_.world().status().seed,
            .hero_class = std::string(split_id(tool_.id_of(report.hero_class)).second),
            .turns = report.turn,
            .outcome = report.outcome,
            .stage = std::string(split_id(stage).second),
            .score = report.score,
            .cause = report.cause,
            .hash = game_.world().hash(),
            .kills = kills_in(game_.world()),
            .path = path_in(game_.world()),
            .statistics = statistics_collector_ ? statistics_collector_->close() : RunStatistics{},
            .build = build_watcher_ ? build_watcher_->close() : Build{},
            .build_ids = build_ids()};
  }

  Words build_ids() const {
    Words ids;
    for (const Row part : flagged_assets(game_.seat().context(), SPN_ASSET_BUILD))
      ids.emplace_back(tool_.id_of(part));
    return ids;
  }

  void play_turns(const Bot& bot) {
    int32_t reloaded = 0;
    for (int32_t now = turn(); now < options_.turns;) {
      record(SPN_SEAL_WHEN_DUE);
      game_.draw();
      if (build_watcher_) build_watcher_->look();
      if (!game_.play(bot, options_.bot)) return;
      const int32_t before = std::exchange(now, turn());
      if (statistics_collector_) statistics_collector_->note(now - before);
      if (options_.reload_every > 0 && now - reloaded >= options_.reload_every) {
        reload();
        reloaded = now;
      }
    }
  }

  void reload() {
    const World old = game_.reload();
    trace_.follow(game_.world());
    if (recording_) recording_->follow(game_.world());
  }

  void record(spn_sealing sealing) {
    if (!recording_) return;
    if (const char* trouble = recording_->write(sealing)) throw Failure(trouble);
  }

  const Tool& tool_;
  const TraceFile& trace_;
  const Options& options_;
  Playtest game_;
  std::optional<StatisticsCollector> statistics_collector_;
  std::optional<BuildWatcher> build_watcher_;
  std::optional<Recording> recording_;
};

}  // namespace spn::sim
