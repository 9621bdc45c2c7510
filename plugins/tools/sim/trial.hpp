#pragma once

#include <optional>
#include <spinneret/camera.hpp>
#include <spinneret/recorder.hpp>
#include <spinneret/runs.hpp>
#include <spinneret/screen.hpp>
#include <spinneret/seat.hpp>
#include <utility>

#include "chronicler.hpp"
#include "options.hpp"
#include "trace.hpp"

namespace spn::sim {

struct Result {
  uint64_t seed = 0;
  int32_t turns = 0;
  spn_outcome outcome = SPN_PLAYING;
  std::string stage;
  int64_t score = 0;
  std::string cause;
  uint64_t hash = 0;
  Chronicle chronicle;
};

// One seed, played by a bot.
class Trial {
 public:
  Trial(const Tool& tool, const Recorder& recorder, const Options& options, uint64_t seed)
      : tool_(tool), options_(options), seed_(seed), world_(tool, seed), seat_(tool) {
    world_.check();
    seat_.sit(world_);
    if (options.trace.size > 0) world_.on_drawn(trace_.emplace(text(options.trace)));
    if (options.record.size > 0) recording_.emplace(recorder, options.record.data, world_);
    if (!options.feel) return;
    seat_.stand_in(SPN_CAMERA_PLUGIN);
    seat_.link<Camera>();  // Without it the terminal would be taken over.
    screen_.emplace(seat_).open();
  }

  Result play() {
    try {
      return play_to_the_end();
    } catch (const Failure&) {
      // A failed world or seat is the cause of whatever else went wrong.
      world_.check();
      seat_.check();
      throw;
    }
  }

  int32_t turn() const { return world_.status().turn; }

 private:
  static constexpr int32_t most_commands_a_turn = 1000;

  Result play_to_the_end() {
    const auto runs = seat_.link<Runs>();
    const auto bot = seat_.link<Bot>();
    runs.begin({.name = "Bot",
                .hero_class = hero_class(),
                .route = options_.route,
                .start = options_.start});
    if (options_.chronicled) world_.on_accepted(chronicler_.emplace(world_));
    play_turns(bot);
    show();
    record(SPN_SEAL_NOW);
    if (trace_) trace_->flush();

    const RunReport& report = runs.report();
    const std::string_view stage = tool_.id_of(report.stage);
    return {.seed = seed_,
            .turns = report.turn,
            .outcome = report.outcome,
            .stage = std::string(stage.substr(stage.find(':') + 1)),
            .score = report.score,
            .cause = report.cause,
            .hash = world_.hash(),
            .chronicle = chronicler_ ? chronicler_->close() : Chronicle{}};
  }

  Row hero_class() const {
    const auto classes = tool_.rows("classes");
    if (options_.hero_class || classes.empty()) return options_.hero_class;
    return classes[seed_ % classes.size()];
  }

  void play_turns(const Bot& bot) {
    int32_t commands_this_turn = 0;
    int32_t reloaded = 0;
    for (int32_t now = turn(); now < options_.turns;) {
      record(SPN_SEAL_WHEN_DUE);
      show();
      if (!bot.play(options_.bot)) {
        if (Seated(seat_.context()).view(0).outcome != SPN_PLAYING) return;
        throw Failure("the bot cannot move");
      }
      const int32_t before = std::exchange(now, turn());
      if (chronicler_) chronicler_->note(now - before);
      commands_this_turn = now == before ? commands_this_turn + 1 : 0;
      if (commands_this_turn == most_commands_a_turn)
        throw Failure(fmt::format("no time has passed in {} commands", most_commands_a_turn));
      if (options_.reload_every > 0 && now - reloaded >= options_.reload_every) {
        reload();
        reloaded = now;
      }
    }
  }

  void show() const {
    if (screen_ && !screen_->watch(0)) throw Failure("the interface has stopped drawing");
  }

  void reload() {
    World loaded(tool_, world_.snapshot());
    loaded.check();
    seat_.sit(loaded);
    if (trace_) loaded.on_drawn(*trace_);
    if (recording_) recording_->follow(loaded);
    world_ = std::move(loaded);
  }

  void record(spn_sealing sealing) {
    if (!recording_) return;
    if (const char* trouble = recording_->write(sealing)) throw Failure(trouble);
  }

  const Tool& tool_;
  const Options& options_;
  uint64_t seed_;
  std::optional<Trace> trace_;
  World world_;
  Seat seat_;
  std::optional<Chronicler> chronicler_;
  std::optional<Screen> screen_;
  std::optional<Recording> recording_;
};

}  // namespace spn::sim
