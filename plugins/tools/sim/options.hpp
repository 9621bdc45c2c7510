#pragma once

#include <spinneret/bot.hpp>
#include <spinneret/tracer.hpp>

#include "builds.hpp"

namespace spn::sim {

// The options that `sim` and `balance` share.
struct PlayOptions {
  int64_t seed = 1;
  int32_t turns = 100'000;
  spn_bot_style bot = SPN_BOT_EXPLORER;
  Row hero_class = no_row;
  Row route = no_row;
  Row start = no_row;
  List<Row> challenges{};

  template <class Given>
  static void describe_play(Fields<Given>& field) {
    field(&Given::seed, "seed", "The first seed").range(0, INT64_MAX);
    field(&Given::turns, "turns", "Stop a run at this turn").range(0, 1'000'000'000);
    field(&Given::bot, "bot", "Who plays").of(SPN_BOT_STYLE_NAMES);
    field(&Given::hero_class, "class", "The hero's class; otherwise each in turn, by seed")
        .of("classes");
    field(&Given::route, "route", "The stages to go through").of("routes");
    field(&Given::start, "start", "Begin at this stage, as practice").of("stages");
    describe_challenges(field);
  }
};

struct Options : PlayOptions {
  int32_t runs = 1;
  int32_t jobs = 1;
  Text record{};
  int32_t reload_every = 0;
  bool feel = false;
  Text trace{};
  int32_t focus = 0;
  bool json = false;
  bool with_statistics = false;  // Not an option: `balance` asks for it.
  Twin twin = Twin::none;        // Likewise.

  static void describe(Fields<Options>& field) {
    describe_play(field);
    field(&Options::runs, "runs", "How many seeds to play, counting up").range(1, 1'000'000);
    field(&Options::jobs, "jobs", "How many runs to play at once, a thread each").range(1, 256);
    field(&Options::record, "record", "Write the run to this file, for `replay`");
    field(&Options::reload_every, "reload_every",
          "Save, and load into a new world, every so many turns; 0 for never")
        .range(0, 1'000'000'000);
    field(&Options::feel, "feel", "Draw and animate every command off screen, on a pretend clock");
    describe_tracing(field);
    field(&Options::json, "json", "Print the results as JSON");
  }
};

}  // namespace spn::sim
