#pragma once

#include "fresh_seed.hpp"
#include "run.hpp"
#include "title_menu.hpp"

namespace spn::play {

// What `spinneret` does with no subcommand: picks a hero, and plays until the player has had
// enough.
class Game : public Tool {
 public:
  static void declare(Declarations& declare) {
    declare.subcommand<&Game::run>("", "Play the game");
    declare.subcommand<&Game::load_save>("load-save", "");  // For `pack add`, and so not listed.
  }

  explicit Game(const Context& context) : Tool(context) {}

  int32_t run(const Options& options) {
    // A file size limit is then a failed write, which the player is told of, and not a crash.
    std::signal(SIGXFSZ, SIG_IGN);
    KeptPacks(*this).delete_unneeded();
    play_runs(options);
    KeptPacks(*this).delete_unneeded();
    return 0;
  }

 private:
  int32_t load_save(const LoadSaveOptions& options) const {
    LoadedSave(*this, options.file.data).world.check();
    return 0;
  }

  void play_runs(Options options) const try {
    const DataFolders folders(folder(SPN_FOLDER_DATA));
    PlayerSeat player(*this, options);
    while (play_run(folders, player, options)) {
      options.forget_the_run();
      if (!has_pinned_rules(*this)) continue;
      // Those were that run's rules. The next starts from the player's own choice of packs.
      Invocation command = with_rules(player.command(), {});
      HeroChoice::of(options).add_to(command, *this, standard_rules(*this));
      player.restart(command);
    }
  } catch (const HungUp&) {
    return;
  }

  // Returns true if the player wants another run.
  bool play_run(const DataFolders& folders, PlayerSeat& player, const Options& options) const {
    const auto hero = options.picks_a_hero() ? HeroChoice::of(options)
                                             : TitleMenu(player, folders).choose(options);
    if (!hero) return false;
    std::optional<SaveFiles> files;
    std::optional<LoadedSave> save;
    try {
      files.emplace(folders, hero->stem);
      if (has_a_save(*files, *hero)) save.emplace(resume(player, *files, *hero, options));
    } catch (const Failure& failure) {
      if (hero->intent == HeroChoice::by_name) throw;
      player.screen.open();
      player.screen.tell("That hero cannot be played", failure.what());
      return true;
    }
    if (!save) return start(player, *files, *hero);

    player.seat.sit(save->world);
    player.screen.open();
    if (options.reloaded) {
      player.screen.notify("The packs are reloaded.", false);
    } else if (hero->intent == HeroChoice::by_name && options.shapes_a_run()) {
      player.screen.notify("Your saved run goes on. For a new one, use another name.", false);
    }
    for (const std::string& line : news_of_packs(*this, save->snapshot))
      player.screen.notify(line.c_str(), false);
    return Run(player, recorder_, *files, save->world, std::move(save->snapshot)).play();
  }

  // Another window may have begun or ended that run since the title screen was drawn.
  static bool has_a_save(const SaveFiles& files, const HeroChoice& hero) {
    const bool found = exists(files.save());
    if (hero.intent == HeroChoice::by_name || found == (hero.intent == HeroChoice::saved_run))
      return found;
    throw Failure(found ? "Another game has saved a run under that name. Continue it, or choose "
                          "another name."
                        : "That run has ended in another game.");
  }

  LoadedSave resume(PlayerSeat& player, const SaveFiles& files, const HeroChoice& hero,
                    const Options& options) const {
    const RuleSet rules = rules_to_resume_with(
        *this, rules_of(*this, files),
        {.obey_command_line = hero.intent == HeroChoice::by_name, .update = options.update_packs});
    if (must_restart_for(*this, rules)) {
      Invocation command = with_rules(player.command(), rules);
      hero.add_to(command, *this, rules);
      player.restart(options.reloaded ? command + "--reloaded" : command);
    }
    return load(*this, files, player);
  }

  void bring_standard_rules(PlayerSeat& player, const HeroChoice& hero) const {
    if (has_pinned_rules(*this) || departures_from_standard(*this).empty()) return;
    const RuleSet rules = standard_rules(*this);
    Invocation command = with_rules(player.command(), rules);
    if (replaces_a_standard_pack(*this)) command.forget("--pack=");
    hero.add_to(command, *this, rules);
    player.restart(command);
  }

  bool start(PlayerSeat& player, const SaveFiles& files, const HeroChoice& hero) const {
    if (hero.intent == HeroChoice::daily_run) bring_standard_rules(player, hero);
    const World world(*this,
                      hero.seed != SPN_ANY_SEED ? static_cast<uint64_t>(hero.seed) : fresh_seed());
    world.check();
    player.seat.sit(world);
    Run run(player, recorder_, files, world, {});
    RunPlan plan = hero.plan;
    plan.name = hero.name.c_str();
    try {
      accept_challenges(player.seat.context(), hero.challenges);
      player.runs.begin(plan);
    } catch (const Failure&) {
      world.check();
      throw;
    }
    player.screen.open();
    files.archive_stray_recording(*this);
    return run.play();
  }

  Recorder recorder_{*this};
};

}  // namespace spn::play
