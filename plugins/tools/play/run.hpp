#pragma once

#include <spinneret/reloader.hpp>
#include <spinneret/screen.hpp>
#include <spinneret/seat.hpp>

#include "keeper.hpp"
#include "scores.hpp"

namespace spn::play {

// The one seat that the player sits at, from the opening screen to the last run's end.
struct Desk {
  explicit Desk(const Tool& tool)
      : seat(tool),
        reloader(tool, optional),
        reload(tool.row("actions", "wizard:reload", optional)) {}

  Seat seat;
  Screen screen{seat};
  Runs runs = seat.link<Runs>();
  Reloader reloader;
  Row reload;
};

// Steps the interface, and keeps the hero's files up to date in between.
class Run {
 public:
  // `loaded` is the snapshot that the world came from, and empty if it is new.
  Run(const Desk& desk, const Recorder& recorder, const SaveSlot& slot, const World& world,
      std::vector<uint8_t> loaded)
      : desk_(desk), slot_(slot), world_(world), keeper_(recorder, slot, world, std::move(loaded)) {
    world.on_accepted(*this);
  }

  void accepted(int32_t /*seat*/, const Command& command) {
    reload_wanted_ = command.action == desk_.reload;
  }

  // Returns true if the player wants another run.
  bool play(const Path& scores) {
    while (true) {
      const Wish wish = desk_.screen.step();
      record(wish == SPN_PLAY_ON ? SPN_SEAL_WHEN_DUE : SPN_SEAL_NOW);
      if (world_.status().fault != SPN_NO_FAULT) {
        throw Failure(fmt::format("{}. The last save is untouched, and the run is recorded in {}",
                                  world_.status().reason, slot_.recording().native()));
      }
      if (Seated(desk_.seat.context()).view(0).outcome != SPN_PLAYING) return end(wish, scores);
      if (wish == SPN_PLAY_ON && !desk_.seat.failure()) {
        attempt("Autosave failed", [&] { keeper_.autosave(); });
        if (std::exchange(reload_wanted_, false)) attempt("Not reloaded", [&] { reload(); });
      } else if (save_to_leave()) {
        desk_.seat.check();
        return false;
      }
    }
  }

 private:
  // For work whose failure is news for the player, but no reason to stop.
  template <class Work>
  void attempt(const char* what, Work work) const {
    try {
      work();
    } catch (const std::exception& error) {
      desk_.screen.notify(fmt::format("{}: {}.", what, error.what()).c_str(), true);
    }
  }

  void record(spn_sealing sealing) {
    attempt("The run is not being recorded", [&] { keeper_.record(sealing); });
  }

  // If all goes well it does not return: another process goes on from the save.
  void reload() {
    keeper_.save();
    if (const char* trouble = desk_.reloader.vet(slot_.save().c_str())) throw Failure(trouble);
    desk_.screen.close();
    const char* trouble = desk_.reloader.restart(desk_.runs.report().name);
    desk_.screen.Interface::open();
    throw Failure(trouble);
  }

  // False if it could not be saved, and the player would rather stay than lose anything.
  bool save_to_leave() {
    try {
      keeper_.save();
      return true;
    } catch (const std::exception& error) {
      const std::string trouble = fmt::format("saving failed: {}", error.what());
      if (desk_.screen.confirm(fmt::format("Sorry, {}. Keep playing?", trouble).c_str()))
        return false;
      throw Failure(trouble);
    }
  }

  bool end(Wish wish, const Path& scores) {
    record(SPN_SEAL_NOW);
    keeper_.wait();
    attempt("Erasing the save failed", [&] { slot_.erase_saves(); });
    attempt("Keeping the recording failed", [&] { slot_.archive_recording(); });
    std::vector<Ranking> rankings;
    attempt("Scoring failed",
            [&] { rankings = enter_score(scores, desk_.runs.report(), world_.status().seed); });

    while (wish == SPN_PLAY_ON && !desk_.seat.failure()) wish = desk_.screen.step();
    std::vector<Score> table;
    table.reserve(rankings.size());
    for (const Ranking& one : rankings)
      table.push_back({one.name.c_str(), one.score, one.summary.c_str(), one.rank, one.latest});
    const bool again = wish == SPN_OVER && desk_.screen.show_ending(lend(table));
    desk_.seat.check();
    return again;
  }

  const Desk& desk_;
  const SaveSlot& slot_;
  const World& world_;
  Keeper keeper_;
  bool reload_wanted_ = false;
};

}  // namespace spn::play
