#pragma once

#include <spinneret/interface.hpp>
#include <spinneret/schema.hpp>

#include "challenges.hpp"

namespace spn::play {

struct Options : ScreenOptions {
  int64_t seed = SPN_ANY_SEED;
  Text name{};
  Row hero_class = no_row;
  Row route = no_row;
  Row start = no_row;
  List<Row> challenges;
  bool wizard = false;
  bool plan = false;
  bool update_packs = false;
  // With these the game hands a hero over to another process of its own.
  bool reloaded = false;  // By a wizard, to carry on with --name.
  bool daily = false;
  Text resume{};  // A save's file name, less its extension.

  bool picks_a_hero() const { return resume.size > 0 || (name.size > 0 && (!plan || reloaded)); }

  // What is left is where the form for the next run starts from.
  void forget_the_run() {
    if (daily) hero_class = no_row;
    name = resume = {};
    seed = SPN_ANY_SEED;
    plan = reloaded = daily = false;
  }

  bool shapes_a_run() const {
    return seed != SPN_ANY_SEED || hero_class || route || start || wizard || challenges.size > 0;
  }

  static void describe(Fields<Options>& field) {
    field(&Options::seed, "seed", "The number that the run is made from; otherwise any")
        .range(0, INT64_MAX);
    field(&Options::name, "name",
          "Go straight to the map as this hero, resuming their save if any");
    field(&Options::hero_class, "class", "A new hero's class").of("classes");
    field(&Options::route, "route", "The stages to go through").of("routes");
    field(&Options::start, "start", "Begin at this stage, as unscored practice").of("stages");
    describe_challenges(field);
    field(&Options::wizard, "wizard", "Allow the wizard's commands; the run is not scored");
    field(&Options::plan, "plan", "Open at the form for a new run, even with --name");
    field(&Options::update_packs, "update_packs",
          "Move the saved run to the installed versions of its packs");
    field(&Options::reloaded, "reloaded", "");
    field(&Options::daily, "daily", "");
    field(&Options::resume, "resume", "");
    describe_screen(field);
  }
};

struct LoadSaveOptions {
  Text file{};

  static void describe(Fields<LoadSaveOptions>& field) {
    field(&LoadSaveOptions::file, "file", "The save, which is only read").positional().required();
  }
};

}  // namespace spn::play
