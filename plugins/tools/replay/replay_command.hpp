#pragma once

#include <spinneret/child.hpp>
#include <spinneret/tracer.hpp>

#include "asciicast.hpp"
#include "escape.hpp"
#include "film_check.hpp"
#include "trace_file.hpp"

namespace spn::replay {

struct Options : ScreenOptions {
  Text file{};
  bool verify = false;
  int32_t seat = 0;
  int32_t from = 0;
  int32_t to = INT32_MAX;
  Text asciicast{};
  int32_t columns = 80, rows = 24;
  Text trace{};
  int32_t focus = 0;

  static void describe(Fields<Options>& field) {
    field(&Options::file, "file", "The recording").positional().required();
    field(&Options::verify, "verify", "Only check that the rules still play it the same way");
    field(&Options::seat, "seat", "In co-op, whose view: 0 for the first hero to join, and so on")
        .range(0, INT32_MAX);
    field(&Options::from, "from", "Start at this turn; if negative, that many before the end");
    field(&Options::asciicast, "asciicast",
          "Write it to this file, for asciinema, and show nothing");
    field(&Options::to, "to", "The turn at which the asciicast stops").range(0, INT32_MAX);
    field(&Options::columns, "columns", "The asciicast's width, normally 80").range(50, 500);
    field(&Options::rows, "rows", "The asciicast's height, normally 24").range(16, 500);
    describe_tracing(field);
    describe_screen(field);
  }

  // Those for watching and exporting.
  Invocation& add_to(Invocation& command) const {
    for (const auto& [name, number] : {std::pair{"seat", seat},
                                       {"from", from},
                                       {"to", to},
                                       {"columns", columns},
                                       {"rows", rows}})
      command.add(fmt::format("--{}={}", name, number));
    if (asciicast.size > 0) command.add(fmt::format("--asciicast={}", text(asciicast)));
    for (const std::string& word : as_arguments()) command.add(word);
    return command.add("--").add(std::string(text(file)));
  }
};

// `spinneret replay`.
class ReplayCommand : public Tool {
 public:
  static void declare(Declarations& declare) {
    declare.subcommand<&ReplayCommand::run>("replay", "Watch, export or verify a recorded run");
  }

  explicit ReplayCommand(const Context& context) : Tool(context) {}

  int32_t run(const Options& options) {
    const bool checked = options.verify || options.trace.size > 0;
    const bool filmed = options.asciicast.size > 0;
    if (checked && filmed) throw Failure("--asciicast goes with neither --verify nor --trace");
    if (checked) {
      run_through(options);
    } else {
      present(options);
    }
    return 0;
  }

 private:
  // What can be shown of a bad recording is shown before its fault is reported.
  void present(const Options& options) const {
    const bool exported = options.asciicast.size > 0;
    const bool has_a_screen = (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO)) ||
                              std::getenv("SPINNERET_DISPLAY") != nullptr;
    const bool watched = !exported && has_a_screen;
    if (exported || watched) bring_flourishes(options);
    Reel reel(*this, options.file.data, options.seat);
    const FilmIndex& film = reel.film();
    if (film.length() > 0) {
      const int64_t first = film.find(options.from + (options.from < 0 ? film.last_turn() : 0));
      if (exported) export_from(reel, first, options);
      if (watched) show_from(reel, first, options);
      if (!exported && !watched) print_ending(reel);
    }
    if (reel.trouble() != nullptr) throw Failure(reel.trouble());
  }

  // Starts again with those of the recording's optional packs that are here but off, for the sake
  // of their flourishes. It can do without them, so not if they would fail to load.
  void bring_flourishes(const Options& options) const {
    const auto recorded = LineReader(options.file.data).header().packs;
    Invocation again(*this);
    bool changed = false;
    for (const spn_found_pack& pack : Outline(*this).packs()) {
      if (!pack.bundled && !pack.enabled && recorded.contains(pack.id) &&
          !again.asks_for(pack.id, false))
        changed |= again.ask_for(pack.id, true);
    }
    if (changed && Child(again + "--help").finish().trouble.empty())
      options.add_to(again.subcommand("replay")).replace_this_process();
  }

  void show_from(Reel& reel, int64_t first, const Options& options) const {
    const Seat seat(*this);
    reel.show_at(seat);
    Screen screen(seat);
    screen.use_settings(*this);
    screen.obey(options);
    FilmPlayer player(reel, screen);
    screen.open();
    player.leap(first);
    player.obey();
    seat.check();
  }

  void export_from(Reel& reel, int64_t first, const Options& options) const {
    const FilmIndex& film = reel.film();
    const Clip clip{first, film.find(options.to), {options.columns, options.rows}, options};
    if (clip.last < clip.first) throw Failure("--to comes before --from");
    OutputFile cast(*this, text(options.asciicast), {"an asciicast of this game", is_own_asciicast},
                    {text(options.file)});
    const int64_t milliseconds = write_asciicast(*this, reel, clip, cast.stream_path());
    if (reel.trouble() == nullptr) cast.finish();
    fmt::print("Wrote turns {} to {}, which play for {}.\n", film.turn_at(clip.first),
               film.turn_at(clip.last), several(milliseconds / 1000, "second"));
  }

  void print_ending(Reel& reel) const {
    const Seat seat(*this);
    reel.show_at(seat);
    reel.wind(INT64_MAX);
    print_run(seat, reel.film().seed);
  }

  void run_through(const Options& options) const {
    const bool traced = options.trace.size > 0;
    CommandPlayback playback(
        *this, options.file.data,
        traced && !options.verify ? CommandPlayback::regardless : CommandPlayback::faithfully);
    TraceFile trace(*this, options.trace, options.focus, {text(options.file)});
    trace.follow(playback.world());
    while (playback.step()) {
    }
    const Seat seat(*this);
    seat.sit(playback.world(), options.seat);
    print_run(seat, playback.world().status().seed);
    if (options.verify) verify(options.file.data, playback);
    trace.finish();
  }

  static void print_run(const Seat& seat, uint64_t seed) {
    const RunReport* report = seat.link<Runs>().try_report();
    if (report == nullptr) throw Failure("the recording ends before a hero has joined");
    say(fmt::format("{}, seed {}: {}, after {}, with a score of {}.",
                    escape::json_string(report->name), seed, report->summary,
                    several(report->turn, "turn"), report->score));
  }

  static std::string several(int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
  }

  void verify(const std::string& path, const CommandPlayback& playback) const {
    if (playback.seals() == 0) throw Failure("the recording holds no digests to verify");
    std::string films;
    for (const auto& [seat, filmed] : playback.seats()) {
      const std::string whose = playback.seats().size() > 1 ? fmt::format(" of seat {}", seat) : "";
      films += filmed ? fmt::format("The film{} is sound, and ends at turn {}.\n", whose,
                                    check_film(*this, path, seat, playback))
                      : fmt::format("There is no film{} to watch.\n", whose);
    }
    const int64_t unsealed = playback.unsealed_commands();
    fmt::print("Verified: {} against {} of digests.\n",
               several(playback.world().status().commands - unsealed, "command"),
               several(playback.seals(), "set"));
    write_output(films);
    if (unsealed > 0)
      fmt::print("The last {} ran, but no digests follow.\n", several(unsealed, "command"));
    if (playback.torn()) fmt::print("The last line is cut short, and was left out.\n");
  }
};

}  // namespace spn::replay
