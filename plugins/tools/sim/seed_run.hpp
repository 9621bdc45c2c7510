#pragma once

#include <fmt/format.h>

#include <spinneret/playtest.hpp>
#include <spinneret/recorder.hpp>
#include <spinneret/words.hpp>

#include "options.hpp"
#include "run_statistics.hpp"

namespace spn::sim {

struct Result {
  uint64_t seed = 0;
  int32_t turns = 0;
  spn_outcome outcome = SPN_PLAYING;
  std::string stage;
  int64_t score = 0;
  std::string cause;
  uint64_t hash = 0;
  RunStatistics statistics;
};

// The other tools that a run may call on.
struct RunWriters {
  explicit RunWriters(const Context& tool) : recorder(tool, optional), tracer(tool, optional) {}

  Recorder recorder;
  Tracer tracer;
};

// One seed, played by a bot.
class SeedRun {
 public:
  SeedRun(const Tool& tool, const RunWriters& writers, const Options& options, uint64_t seed)
      : tool_(tool), tracer_(writers.tracer), options_(options), game_(tool, World(tool, seed)) {
    trace();
    if (options.record.size > 0)
      recording_.emplace(writers.recorder, options.record.data, game_.world());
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
    runs.begin({.name = "Bot",
                .hero_class = options_.hero_class ? options_.hero_class : game_.class_for_seed(),
                .route = options_.route,
                .start = options_.start});
    if (options_.with_statistics)
      game_.world().on_accepted(statistics_collector_.emplace(game_.world()));
    play_turns(bot);
    game_.draw();
    record(SPN_SEAL_NOW);

    const RunReport& report = runs.report();
    const std::string_view stage = tool_.id_of(report.stage);
    return {.seed = game_.world().status().seed,
            .turns = report.turn,
            .outcome = report.outcome,
            .stage = std::string(split_id(stage).second),
            .score = report.score,
            .cause = report.cause,
            .hash = game_.world().hash(),
            .statistics = statistics_collector_ ? statistics_collector_->close() : RunStatistics{}};
  }

  void play_turns(const Bot& bot) {
    int32_t reloaded = 0;
    for (int32_t now = turn(); now < options_.turns;) {
      record(SPN_SEAL_WHEN_DUE);
      game_.draw();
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
    trace();
    if (recording_) recording_->follow(game_.world());
  }

  void trace() const {
    if (options_.trace.size > 0) tracer_.trace(game_.world(), options_.trace.data, options_.focus);
  }

  void record(spn_sealing sealing) {
    if (!recording_) return;
    if (const char* trouble = recording_->write(sealing)) throw Failure(trouble);
  }

  const Tool& tool_;
  const Tracer& tracer_;
  const Options& options_;
  Playtest game_;
  std::optional<StatisticsCollector> statistics_collector_;
  std::optional<Recording> recording_;
};

}  // namespace spn::sim
