#pragma once

#include "player_seat.hpp"
#include "save_files.hpp"

namespace spn::play {

// A save file, and the world in it. That world has failed if the file is no good.
struct LoadedSave {
  LoadedSave(const Tool& tool, const Path& path)
      : snapshot(File(path, O_RDONLY).read(largest_save)), world(tool, snapshot) {}

  spn_fault fault() const { return world.status().fault; }

  std::vector<uint8_t> snapshot;
  World world;
};

// Those of the backup, if the save cannot be read. Empty if neither can.
inline RuleSet rules_of(const Tool& tool, const SaveFiles& files) {
  const auto rules_in = [&](const Path& path) {
    return saved_rules(tool, File(path, O_RDONLY).read(largest_save));
  };
  const RuleSet rules = rules_in(files.save());
  return rules.empty() && exists(files.backup()) ? rules_in(files.backup()) : rules;
}

// Lines for the log, about packs that are not as the player may expect, or as the save left them.
inline Words news_of_packs(const Tool& tool, std::span<const uint8_t> snapshot) {
  const RuleSet saved = saved_rules(tool, snapshot);
  const RuleSet loaded = loaded_rules(tool);
  Words news;
  for (const spn_found_pack& pack : Outline(tool).packs()) {
    if (pack.bundled || !loaded.contains(pack.id)) continue;
    const std::string used = version_of(loaded.at(pack.id));
    if (pack.enabled && (!saved.contains(pack.id) || version_of(saved.at(pack.id)) != used)) {
      news.push_back(fmt::format("This run now has {} {}.", pack.id, used));
    } else if (version_in(pack.version) > version_in(used)) {
      news.push_back(fmt::format("This run keeps {} {}. --update-packs moves it to {}.", pack.id,
                                 used, pack.version));
    }
  }
  return news;
}

// Changes no file, unless the save is damaged and the player takes the backup in its place.
inline LoadedSave load(const Tool& tool, const SaveFiles& files, PlayerSeat& player) {
  LoadedSave save(tool, files.save());
  if (save.fault() == SPN_NO_FAULT) return save;
  const std::string trouble =
      fmt::format("cannot load {}: {}", files.save().native(), save.world.status().reason);
  if (save.fault() != SPN_FAULT_DAMAGED || !exists(files.backup())) throw Failure(trouble);

  LoadedSave backup(tool, files.backup());
  if (backup.fault() != SPN_NO_FAULT)
    throw Failure(fmt::format("{}; nor its backup: {}", trouble, backup.world.status().reason));
  const int32_t turn = backup.world.status().turn;
  const auto offer = fmt::format("The save is damaged. Go on from its backup, at turn {}?", turn);
  if (!player.screen.try_open() || !player.screen.confirm(offer.c_str())) {
    throw Failure(fmt::format("{}. It is untouched. Its backup, from turn {}, is {}", trouble, turn,
                              files.backup().native()));
  }
  replace_file(free_name(files.damaged()), save.snapshot);
  replace_file(files.save(), backup.snapshot);
  return backup;
}

struct SavedRun {
  std::string stem, name, summary;
};

inline std::vector<SavedRun> list_saved_runs(const Tool& tool, const DataFolders& folders) {
  const Seat seat(tool);
  const auto runs = seat.link<Runs>();
  std::vector<SavedRun> saved;
  for (const Path& path : folders.list_saves()) {
    SavedRun& run = saved.emplace_back(
        SavedRun{path.stem(), name_for(path.stem().native()), "It cannot be loaded."});
    try {
      const LoadedSave save(tool, path);
      if (save.fault() == SPN_FAULT_INCOMPATIBLE) {
        run.summary = saved_rules(tool, save.snapshot).empty()
                          ? "It needs a later release."
                          : "It has packs or settings of its own, which it brings with it.";
      }
      save.world.check();
      seat.sit(save.world);
      const RunReport& report = runs.report();
      run.name = report.name;
      run.summary = report.outcome != SPN_PLAYING
                        ? "This run is over. Choose it to enter its score."
                        : fmt::format("A {}, at turn {}, with a score of {}.", report.summary,
                                      report.turn, report.score);
    } catch (const Failure& failure) {
      // It is listed all the same: choosing it brings its packs, or says what is wrong.
      tool.log(SPN_LOG_WARN, path.native() + ": " + failure.what());
    }
  }
  return saved;
}

}  // namespace spn::play
