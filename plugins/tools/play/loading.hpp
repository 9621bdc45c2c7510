#pragma once

#include "morgue.hpp"
#include "scores.hpp"

namespace spn::play {

// A save file, and the world in it. That world has failed if the file is no good.
struct Loaded {
  Loaded(const Tool& tool, const Path& path)
      : snapshot(File(path, O_RDONLY).read(largest_save)), world(tool, snapshot) {}

  spn_fault fault() const { return world.status().fault; }

  std::vector<uint8_t> snapshot;
  World world;
};

// Changes no file, unless the save is damaged and the player takes the backup in its place.
inline Loaded load(const Tool& tool, const SaveSlot& slot, Desk& desk) {
  Loaded save(tool, slot.save());
  if (save.fault() == SPN_NO_FAULT) return save;
  const std::string trouble =
      fmt::format("cannot load {}: {}", slot.save().native(), save.world.status().reason);
  if (save.fault() != SPN_FAULT_DAMAGED || !exists(slot.backup())) throw Failure(trouble);

  Loaded backup(tool, slot.backup());
  if (backup.fault() != SPN_NO_FAULT)
    throw Failure(fmt::format("{}; nor its backup: {}", trouble, backup.world.status().reason));
  const int32_t turn = backup.world.status().turn;
  const auto offer = fmt::format("The save is damaged. Go on from its backup, at turn {}?", turn);
  if (!desk.screen.try_open() || !desk.screen.confirm(offer.c_str())) {
    throw Failure(fmt::format("{}. It is untouched. Its backup, from turn {}, is {}", trouble, turn,
                              slot.backup().native()));
  }
  replace_file(free_name(slot.damaged()), save.snapshot);
  replace_file(slot.save(), backup.snapshot);
  return backup;
}

struct SavedRun {
  std::string stem, name, summary;
};

inline std::vector<SavedRun> list_saved_runs(const Tool& tool, const Folders& folders) {
  const Seat seat(tool);
  const auto runs = seat.link<Runs>();
  std::vector<SavedRun> saved;
  for (const Path& path : folders.list_saves()) {
    SavedRun& run = saved.emplace_back(
        SavedRun{path.stem(), name_for(path.stem().native()), "It cannot be loaded."});
    try {
      const Loaded save(tool, path);
      if (save.fault() == SPN_FAULT_INCOMPATIBLE)
        run.summary = "It needs other packs, or a later release.";
      save.world.check();
      seat.sit(save.world);
      const RunReport& report = runs.report();
      run.name = report.name;
      run.summary = fmt::format("A {}, at turn {}, with a score of {}.", report.summary,
                                report.turn, report.score);
    } catch (const Failure& failure) {
      // It is listed all the same: choosing it brings its packs, or says what is wrong.
      tool.log(SPN_LOG_WARN, path.native() + ": " + failure.what());
    }
  }
  return saved;
}

}  // namespace spn::play
