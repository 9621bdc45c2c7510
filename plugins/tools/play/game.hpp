#pragma once

#include <cstdlib>

#include "run.hpp"
#include "title.hpp"

namespace spn::play {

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
    Desk desk(*this, given);
    for (Options options = given; play(folders, desk, options);) {
      options.name = {};
      options.seed = SPN_ANY_SEED;
      options.plan = options.reloaded = false;
    }
    return 0;
  }

 private:
  // Returns true if the player wants another run.
  bool play(const Folders& folders, Desk& desk, const Options& options) const {
    const bool named = options.name.size > 0 && (!options.plan || options.reloaded);
    const auto hero = named ? Entrant::of(options) : Title(desk, folders).choose(options);
    if (!hero) return false;
    std::optional<SaveSlot> slot;
    std::optional<Loaded> save;
    try {
      slot.emplace(folders, hero->stem);
      if (exists(slot->save())) save.emplace(resume(desk, *slot, *hero));
    } catch (const Failure& failure) {
      if (named) throw;
      desk.screen.open();
      desk.screen.tell("That hero cannot be played", failure.what());
      return true;
    }
    if (!save) return start(desk, *slot, *hero);

    desk.seat.sit(save->world);
    desk.screen.open();
    if (options.reloaded) desk.screen.notify("The packs are reloaded.", false);
    if (named && options.shapes_a_run() && !options.reloaded)
      desk.screen.notify("Your saved run goes on. For a new one, use another name.", false);
    return Run(desk, recorder_, *slot, save->world, std::move(save->snapshot)).play();
  }

  Loaded resume(Desk& desk, const SaveSlot& slot, const Entrant& hero) const {
    Invocation again = desk.again();
    if (desk.packs.ask_for_those_of(slot, hero.fit, again))
      desk.restart(again.add("--name=" + hero.name));
    return load(*this, slot, desk);
  }

  bool start(Desk& desk, const SaveSlot& slot, const Entrant& hero) const {
    // A seed that was not asked for is short enough to pass on to a friend.
    const World world(*this, hero.seed == SPN_ANY_SEED ? arc4random_uniform(1'000'000'000)
                                                       : static_cast<uint64_t>(hero.seed));
    world.check();
    desk.seat.sit(world);
    Run run(desk, recorder_, slot, world, {});
    RunPlan plan = hero.plan;
    plan.name = hero.name.c_str();
    try {
      desk.runs.begin(plan);
    } catch (const Failure&) {
      world.check();
      throw;
    }
    desk.screen.open();
    slot.archive_recording();  // One is left if a game was killed before its first save.
    return run.play();
  }

  Recorder recorder_{*this};
};

}  // namespace spn::play
