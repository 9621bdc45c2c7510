#pragma once

#include <chrono>
#include <spinneret/seat.hpp>
#include <thread>

#include "keeper.hpp"
#include "morgue.hpp"
#include "scores.hpp"

namespace spn::play {

// Steps the interface, and keeps the hero's files up to date in between.
class Run {
 public:
  // `loaded` is the snapshot that the world came from, and empty if it is new.
  Run(Desk& desk, const Recorder& recorder, const SaveSlot& slot, const World& world,
      std::vector<uint8_t> loaded)
      : desk_(desk), slot_(slot), world_(world), keeper_(recorder, slot, world, std::move(loaded)) {
    world.on_accepted(*this);
  }

  void accepted(int32_t /*seat*/, const Command& command) {
    reload_wanted_ = command.action == desk_.reload;
  }

  // Returns true if the player wants another run.
  bool play() {
    while (true) {
      const Wish wish = step();
      record(wish == SPN_PLAY_ON ? SPN_SEAL_WHEN_DUE : SPN_SEAL_NOW);
      if (world_.status().fault != SPN_NO_FAULT) {
        throw Failure(fmt::format("{}. The last save is untouched, and the run is recorded in {}",
                                  world_.status().reason, slot_.recording().native()));
      }
      if (Seated(desk_.seat.context()).view(0).outcome != SPN_PLAYING) return end(wish);
      if (wish == SPN_PLAY_ON && !desk_.seat.failure()) {
        attempt("Autosave failed", [&] { autosave(); });
        if (std::exchange(reload_wanted_, false)) attempt("Not reloaded", [&] { reload(); });
      } else if (save_to_leave()) {
        desk_.seat.check();
        return false;
      }
    }
  }

 private:
  // What carries the frame to the terminal may be waiting for this core, so it goes before the
  // files do; a mere yield does not let it. Commands that come in a stream are not held up.
  Wish step() const {
    using namespace std::chrono_literals;
    const auto began = std::chrono::steady_clock::now();
    const Wish wish = desk_.screen.step();
    if (std::chrono::steady_clock::now() - began > 2ms) std::this_thread::sleep_for(200us);
    return wish;
  }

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

  // The packs are noted once. If that fails, saving to leave tries again.
  void autosave() {
    if (!std::exchange(packs_noted_, true)) desk_.packs.note_in(slot_);
    keeper_.autosave();
  }

  // No library can be trusted to unload, so another process goes on from the save, once a child
  // has shown that it can.
  void reload() {
    keeper_.save();
    const Invocation trial = Invocation(desk_.tool).subcommand("rehearse") + "--turns=3" +
                             ("--resume=" + slot_.save().native()) + Child::trace_option;
    if (std::string trouble = Child(trial).finish().trouble; !trouble.empty()) {
      std::replace(trouble.begin(), trouble.end(), '\n', ' ');
      if (trouble.ends_with('.')) trouble.pop_back();  // It goes into a sentence.
      throw Failure(trouble);
    }
    try {
      desk_.restart(desk_.again() + "--wizard" + "--reloaded" +
                    fmt::format("--name={}", desk_.runs.report().name));
    } catch (const Failure&) {
      desk_.screen.open();
      throw;
    }
  }

  // False if it could not be saved, and the player would rather stay than lose anything.
  bool save_to_leave() {
    try {
      keeper_.save();
      desk_.packs.note_in(slot_);
      return true;
    } catch (const std::exception& error) {
      const std::string trouble = fmt::format("saving failed: {}", error.what());
      if (desk_.screen.confirm(fmt::format("Sorry, {}. Keep playing?", trouble).c_str()))
        return false;
      throw Failure(trouble);
    }
  }

  bool end(Wish wish) {
    record(SPN_SEAL_NOW);
    keeper_.wait();
    const uint64_t seed = world_.status().seed;
    Path recording = slot_.recording();
    std::vector<Ranking> rankings;
    attempt("Erasing the save failed", [&] { slot_.erase_saves(); });
    attempt("Keeping the recording failed", [&] { recording = slot_.archive_recording(); });
    attempt("Scoring failed", [&] {
      rankings = enter_score(desk_.tool, slot_.folders().scores, desk_.runs.report(), seed);
    });

    // The last messages reach the log only as they are shown.
    while (wish == SPN_PLAY_ON && !desk_.seat.failure()) wish = desk_.screen.step();
    const Path morgue = slot_.folders().morgue_of(recording);
    Remains remains{.recorded = exists(recording)};
    attempt("Writing the morgue file failed", [&] {
      write_morgue(morgue, desk_, seed);
      remains.morgue = morgue.c_str();
    });
    const bool again = wish == SPN_OVER && part(table_of(rankings), remains, recording);
    desk_.seat.check();
    return again;
  }

  bool part(const std::vector<Score>& scores, const Remains& remains, const Path& recording) {
    constexpr int32_t last_turns = 20;
    while (true) {
      const Parting parting = desk_.screen.show_ending(lend(scores), remains);
      if (parting == SPN_QUIT || parting == SPN_AGAIN) return parting == SPN_AGAIN;
      desk_.review(recording, parting == SPN_REVIEW_END ? -last_turns : 0);
    }
  }

  Desk& desk_;
  const SaveSlot& slot_;
  const World& world_;
  Keeper keeper_;
  bool packs_noted_ = false;
  bool reload_wanted_ = false;
};

}  // namespace spn::play
