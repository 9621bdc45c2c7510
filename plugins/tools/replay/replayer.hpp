#pragma once

#include <unistd.h>

#include <filesystem>
#include <spinneret/invocation.hpp>
#include <spinneret/tracer.hpp>

#include "filming.hpp"

namespace spn::replay {

struct Options {
  Text file{};
  bool verify = false;
  int32_t from = 0;
  int32_t to = INT32_MAX;
  Text asciicast{};
  int32_t columns = 80, rows = 24;
  Text trace{};
  int32_t focus = 0;
  Text anim_rate{};

  static void describe(Fields<Options>& field) {
    field(&Options::file, "file", "The recording").positional().required();
    field(&Options::verify, "verify", "Only check that the game still plays it the same way");
    field(&Options::from, "from", "Start at this turn; if negative, that many before the end");
    field(&Options::asciicast, "asciicast",
          "Write it to this file, for asciinema, and show nothing");
    field(&Options::to, "to", "The turn at which the asciicast stops").range(0, INT32_MAX);
    field(&Options::columns, "columns", "The asciicast's width, normally 80").range(50, 500);
    field(&Options::rows, "rows", "The asciicast's height, normally 24").range(16, 500);
    describe_tracing(field);
    describe_anim_rate(field);
  }

  // Those for watching and exporting.
  Invocation& add_to(Invocation& command) const {
    for (const auto& [name, number] :
         {std::pair{"from", from}, {"to", to}, {"columns", columns}, {"rows", rows}})
      command.add(fmt::format("--{}={}", name, number));
    for (const auto& [name, words] :
         {std::pair{"asciicast", asciicast}, {"anim-rate", anim_rate}}) {
      if (words.size > 0) command.add(fmt::format("--{}={}", name, text(words)));
    }
    return command.add("--").add(std::string(text(file)));
  }
};

// `spinneret replay`.
class Replayer : public Tool {
 public:
  static void declare(Declarations& declare) {
    declare.subcommand<&Replayer::run>("replay", "Watch, export or verify a recorded run");
  }

  explicit Replayer(const Context& context) : Tool(context) {}

  int32_t run(const Options& options) {
    const bool checked = options.verify || options.trace.size > 0;
    const bool filmed = options.asciicast.size > 0;
    if (checked && filmed) throw Failure("--asciicast goes with neither --verify nor --trace");
    if (!checked) bring_packs(options);
    if (filmed || (!checked && isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))) {
      present(options);
    } else {
      run_through(options);
    }
    return 0;
  }

 private:
  // Starts again if the recording has other optional packs than this process.
  void bring_packs(const Options& options) const {
    Lines lines{std::string(text(options.file))};
    const auto recorded = read_header(lines).packs;
    const auto loaded = Header::packs_of(*this);
    Invocation again(*this);
    bool changed = false;
    for (const spn_found_pack& pack : Outline(*this).packs()) {
      const bool wanted = recorded.contains(pack.id);
      if (!pack.bundled && !pack.named && wanted != loaded.contains(pack.id))
        changed |= again.ask_for(pack.id, wanted);
    }
    if (changed) options.add_to(again.subcommand("replay")).replace_this_process();
  }

  // What can be played of a bad recording is shown before its fault is reported.
  void present(const Options& options) {
    const spn_reel_extent extent = reel_.open(options.file.data);
    if (extent.trouble == nullptr || reel_.has_hero()) {
      const int64_t first = reel_.find(options.from + (options.from < 0 ? extent.turns : 0));
      if (options.asciicast.size > 0) {
        export_from(first, options);
      } else {
        show_from(first, options);
      }
    }
    if (extent.trouble != nullptr) throw Failure(extent.trouble);
  }

  void show_from(int64_t first, const Options& options) {
    const Seat seat(*this);
    Screen screen(seat);
    screen.use_settings(*this);
    screen.set_anim_rate(options.anim_rate);
    Projector projector(reel_, seat, screen);
    screen.open();
    projector.leap(first);
    projector.obey();
  }

  void export_from(int64_t first, const Options& options) {
    const Clip clip{
        first, reel_.find(options.to), {options.columns, options.rows}, options.anim_rate};
    if (clip.last < clip.first) throw Failure("--to comes before --from");
    std::error_code absent;
    if (std::filesystem::equivalent(text(options.file), text(options.asciicast), absent))
      throw Failure("--asciicast names the recording itself");
    const int64_t milliseconds = film(*this, reel_, clip, std::string(text(options.asciicast)));
    fmt::print("Wrote turns {} to {}, which play for {}.\n", reel_.turn_at(clip.first),
               reel_.turn_at(clip.last), several(milliseconds / 1000, "second"));
  }

  void run_through(const Options& options) const {
    const bool traced = options.trace.size > 0;
    Playback playback(*this, std::string(text(options.file)),
                      traced && !options.verify ? Playback::regardless : Playback::faithfully);
    if (traced) tracer_.trace(playback.world(), options.trace.data, options.focus);
    while (playback.step()) {
    }
    print_run(playback.world());
    if (options.verify) print_verdict(playback);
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

  Reel& reel_ = part<Reel>();
  Tracer tracer_{*this, optional};
};

}  // namespace spn::replay
