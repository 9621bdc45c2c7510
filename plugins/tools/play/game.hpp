#pragma once

#include <cstdlib>

#include "loading.hpp"

namespace spn::play {

struct Options {
  static constexpr int64_t any_seed = -1;

  int64_t seed = any_seed;
  Text name{};
  Row hero_class = no_row;
  Row route = no_row;
  Row start = no_row;
  bool wizard = false;
  bool reloaded = false;
  Text anim_rate{};

  bool shapes_a_run() const { return seed != any_seed || hero_class || route || start || wizard; }

  static void describe(Fields<Options>& field) {
    field(&Options::seed, "seed", "The number that the run is made from; otherwise any")
        .range(0, INT64_MAX);
    field(&Options::name, "name",
          "Go straight to the map as this hero, resuming their save if any");
    field(&Options::hero_class, "class", "A new hero's class").of("classes");
    field(&Options::route, "route", "The stages to go through").of("routes");
    field(&Options::start, "start", "Begin at this stage, as unscored practice").of("stages");
    field(&Options::wizard, "wizard", "Allow the wizard's commands; the run is not scored");
    field(&Options::reloaded, "reloaded", "Given by a wizard's reload, to carry on with --name");
    describe_anim_rate(field);
  }
};

// What `spinneret` does with no subcommand: picks a hero, and plays until the player has had
// enough.
class Game : public Tool {
 public:
  static void declare(Declarations& declare) {
    declare.subcommand<&Game::run>("", "Play the game");
  }

  explicit Game(const Context& context) : Tool(context) {}

  int32_t run(const Options& given) {
    // A file size limit is then a failed write, which the player is told of, and not a crash.
    std::signal(SIGXFSZ, SIG_IGN);
    const Folders folders(folder(SPN_FOLDER_DATA));
    Desk desk(*this);
    desk.screen.use_settings(*this);
    desk.screen.set_anim_rate(given.anim_rate);
    for (Options options = given; play(folders, desk, options); options.name = {})
      options.seed = Options::any_seed;
    return 0;
  }

 private:
  struct Hero {
    std::string stem, name;
    Row hero_class = no_row;
  };

  // Returns true if the player wants another run.
  bool play(const Folders& folders, Desk& desk, const Options& options) const {
    const std::string name(text(options.name));
    const Hero hero = name.empty() ? choose(folders, desk, options.hero_class)
                                   : Hero{stem_for(name), name, options.hero_class};
    if (hero.name.empty()) return false;
    const SaveSlot slot(folders, hero.stem);

    if (exists(slot.save())) {
      Loaded save = load(*this, slot, desk);
      desk.seat.sit(save.world);
      desk.screen.open();
      if (options.reloaded) desk.screen.notify("The packs are reloaded.", false);
      if (options.shapes_a_run() && !options.reloaded)
        desk.screen.notify("Your saved run goes on. For a new one, use another name.", false);
      return Run(desk, recorder_, slot, save.world, std::move(save.snapshot)).play(folders.scores);
    }

    const World world(*this, seed_for(options));
    world.check();
    desk.seat.sit(world);
    Run run(desk, recorder_, slot, world, {});
    begin(world, desk.runs,
          {hero.name.c_str(), hero.hero_class, options.route, options.start, options.wizard});
    desk.screen.open();
    slot.archive_recording();  // One is left if a game was killed before its first save.
    return run.play(folders.scores);
  }

  Hero choose(const Folders& folders, Desk& desk, Row hero_class) const {
    const std::vector<SavedRun> saved = list_saved_runs(*this, folders);
    std::vector<SavedHero> heroes;
    heroes.reserve(saved.size());
    for (const SavedRun& run : saved) heroes.push_back({run.name.c_str(), run.summary.c_str()});

    desk.screen.open();
    const HeroChoice choice = desk.screen.choose_hero(lend(heroes), hero_class);
    desk.seat.check();
    if (choice.name == nullptr) return {};
    for (const SavedRun& run : saved) {
      if (run.name == choice.name) return {run.stem, run.name};
    }
    return {stem_for(choice.name), choice.name, choice.hero_class};
  }

  static void begin(const World& world, const Runs& runs, const RunPlan& plan) {
    try {
      runs.begin(plan);
    } catch (const Failure&) {
      world.check();
      throw;
    }
  }

  // A seed that was not asked for is short enough to pass on to a friend.
  static uint64_t seed_for(const Options& options) {
    if (options.seed != Options::any_seed) return static_cast<uint64_t>(options.seed);
    return arc4random_uniform(1'000'000'000);
  }

  Recorder recorder_{*this};
};

}  // namespace spn::play
