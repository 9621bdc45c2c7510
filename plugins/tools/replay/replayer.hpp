#pragma once

#include <unistd.h>

#include <spinneret/runs.hpp>
#include <spinneret/screen.hpp>
#include <spinneret/tracer.hpp>

#include "playback.hpp"

namespace spn::replay {

struct Options {
  Text file{};
  bool verify = false;
  Text trace{};
  int32_t focus = 0;
  Text anim_rate{};

  static void describe(Fields<Options>& field) {
    field(&Options::file, "file", "The recording").positional().required();
    field(&Options::verify, "verify", "Only check that the game still plays it the same way");
    describe_tracing(field);
    describe_anim_rate(field);
  }
};

// `spinneret replay`.
class Replayer : public Tool {
 public:
  static void declare(Declarations& declare) {
    declare.subcommand<&Replayer::run>("replay", "Watch or verify a recorded run");
  }

  explicit Replayer(const Context& context) : Tool(context) {}

  int32_t run(const Options& options) {
    const bool traced = options.trace.size > 0;
    Playback playback(*this, std::string(text(options.file)),
                      traced && !options.verify ? Playback::regardless : Playback::faithfully);
    if (traced) tracer_.trace(playback.world(), options.trace.data, options.focus);
    if (!options.verify && !traced && isatty(STDIN_FILENO) && isatty(STDOUT_FILENO)) {
      show(playback, options.anim_rate);
    } else {
      while (playback.step()) {
      }
    }
    print_run(playback.world());
    if (options.verify) print_verdict(playback);
    return 0;
  }

 private:
  static constexpr int32_t milliseconds_a_command = 60;
  static constexpr int32_t until_a_key = -1;

  void show(Playback& playback, Text anim_rate) const {
    const Seat seat(*this);
    seat.sit(playback.world());
    Screen screen(seat);
    screen.use_settings(*this);
    screen.set_anim_rate(anim_rate);
    screen.open();
    while (playback.step()) {
      if (!screen.watch(milliseconds_a_command)) return seat.check();
    }
    screen.notify("The recording ends here.", false);
    screen.watch(until_a_key);
    seat.check();
  }

  void print_run(const World& world) const {
    const Seat seat(*this);
    seat.sit(world);
    const RunReport* report = seat.link<Runs>().try_report();
    if (report == nullptr) throw Failure("the recording ends before a hero has joined");
    // {:?} quotes the name, and escapes whatever a terminal would obey.
    fmt::print("{:?}, seed {}: {}, after {}, with a score of {}.\n", std::string_view(report->name),
               world.status().seed, report->summary, several(report->turn, "turn"), report->score);
  }

  static std::string several(int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
  }

  static void print_verdict(const Playback& playback) {
    if (playback.seals() == 0) throw Failure("the recording holds no digests to verify");
    const int64_t unsealed = playback.unsealed_commands();
    fmt::print("Verified: {} against {} of digests.\n",
               several(playback.world().status().commands - unsealed, "command"),
               several(playback.seals(), "set"));
    if (unsealed > 0)
      fmt::print("The last {} ran, but no digests follow.\n", several(unsealed, "command"));
    if (playback.torn()) fmt::print("The last line is cut short, and was left out.\n");
  }

  Tracer tracer_{*this, optional};
};

}  // namespace spn::replay
