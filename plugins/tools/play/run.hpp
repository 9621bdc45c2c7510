#pragma once

#include <spinneret/seat.hpp>

#include "autosaver.hpp"
#include "conditions.hpp"
#include "morgue.hpp"

namespace spn::play {

// Steps the interface, and keeps the hero's files up to date in between.
class Run {
 public:
  // `loaded` is the snapshot that the world came from, and empty if it is new.
  Run(PlayerSeat& player, const Recorder& recorder, const SaveFiles& files, const World& world,
      std::vector<uint8_t> loaded)
      : player_(player),
        files_(files),
        world_(world),
        autosaver_(recorder, files, world, std::move(loaded)) {
    world.on_accepted(*this);
  }

  void accepted(int32_t /*seat*/, const Command& command) {
    reload_wanted_ = command.action == player_.reload;
  }

  // Returns true if the player wants another run.
  bool play() {
    resumed_after_the_end_ = has_ended();
    while (true) {
      const Wish wish = player_.screen.step();
      record(wish == SPN_PLAY_ON ? SPN_SEAL_WHEN_DUE : SPN_SEAL_NOW);
      if (world_.status().fault != SPN_NO_FAULT) {
        throw Failure(fmt::format("{}. The last save is untouched, and the run is recorded in {}",
                                  world_.status().reason, files_.recording().native()));
      }
      if (has_ended()) return end(wish);
      if (wish == SPN_PLAY_ON && !player_.seat.failure()) {
        attempt("Autosave failed", [&] { autosaver_.autosave(); });
        if (std::exchange(reload_wanted_, false)) attempt("Not reloaded", [&] { reload(); });
      } else if (save_to_leave()) {
        player_.seat.check();
        return false;
      }
    }
  }

 private:
  bool has_ended() const { return Seated(player_.seat.context()).view(0).outcome != SPN_PLAYING; }

  // For work whose failure is news for the player, but no reason to stop. False if it fails.
  template <class Work>
  bool attempt(const char* what, Work work) const {
    try {
      work();
      return true;
    } catch (const std::exception& error) {
      player_.screen.notify(fmt::format("{}: {}.", what, error.what()).c_str(), true);
      return false;
    }
  }

  void record(spn_sealing sealing) {
    attempt("The run is not being recorded", [&] { autosaver_.record(sealing); });
  }

  // No library can be trusted to unload, so another process goes on from the save, once a child
  // has shown that it can.
  void reload() {
    autosaver_.save();
    const Invocation trial =
        with_rules(Invocation(player_.tool), loaded_rules(player_.tool)).subcommand("rehearse") +
        "--turns=3" + ("--resume=" + files_.save().native()) + Child::trace_option;
    if (std::string trouble = Child(trial).finish().trouble; !trouble.empty()) {
      std::replace(trouble.begin(), trouble.end(), '\n', ' ');
      if (trouble.ends_with('.')) trouble.pop_back();  // It goes into a sentence.
      throw Failure(trouble);
    }
    try {
      player_.restart(player_.command() + "--wizard" + "--reloaded" +
                      fmt::format("--name={}", player_.runs.report().name));
    } catch (const Failure&) {
      player_.screen.open();
      throw;
    }
  }

  // False if it could not be saved, and the player would rather stay than lose anything.
  bool save_to_leave() {
    try {
      autosaver_.save();
      return true;
    } catch (const std::exception& error) {
      const std::string trouble = fmt::format("saving failed: {}", error.what());
      if (player_.screen.confirm(fmt::format("Sorry, {}. Keep playing?", trouble).c_str()))
        return false;
      throw Failure(trouble);
    }
  }

  // Writes the score and puts the run's files away. The ended run is saved first, so that whenever
  // the game is killed, the end stands and the score is entered when that save is next chosen.
  // Returns where the recording is.
  Path put_away(const Conditions& conditions, Board& board) {
    const auto erase = [&] { attempt("Erasing the save failed", [&] { files_.erase_saves(); }); };
    const bool saved =
        resumed_after_the_end_ || attempt("Saving failed", [&] { autosaver_.save(); });
    if (!saved) erase();
    const bool scored = attempt("Scoring failed", [&] {
      board = enter_score(player_.tool, files_.folders().scores(), player_.runs.report(),
                          conditions, resumed_after_the_end_);
    });
    Path recording = files_.recording();
    // Only once, or a score file that cannot be written would hold on to the name for ever.
    if (!scored && saved && !resumed_after_the_end_) {
      player_.screen.notify("Continue this run to try its score again.", false);
      return recording;
    }
    if (saved) erase();
    attempt("Keeping the recording failed", [&] { recording = files_.archive_recording(); });
    return recording;
  }

  bool end(Wish wish) {
    record(SPN_SEAL_NOW);
    const Conditions conditions = conditions_of(player_.tool, world_, player_.seat);
    Board board;
    const Path recording = put_away(conditions, board);

    // The last messages reach the log only as they are shown.
    while (wish == SPN_PLAY_ON && !player_.seat.failure()) wish = player_.screen.step();
    const Path morgue = files_.folders().morgue_of(
        recording == files_.recording() ? files_.archive_name() : recording);
    Remains remains{.recorded = exists(recording)};
    attempt("Writing the morgue file failed", [&] {
      write_morgue(morgue, player_, conditions);
      remains.morgue = morgue.c_str();
    });
    player_.screen.adjust("seed", std::to_string(conditions.seed).c_str());
    const bool again = wish == SPN_OVER && show_ending(table_of({&board, 1}), remains, recording);
    player_.seat.check();
    return again;
  }

  // Returns true if the player wants another run.
  bool show_ending(const std::vector<Score>& scores, const Remains& remains,
                   const Path& recording) {
    constexpr int32_t last_turns = 20;
    while (true) {
      const Parting parting = player_.screen.show_ending(lend(scores), remains);
      if (parting == SPN_QUIT || parting == SPN_AGAIN) return parting == SPN_AGAIN;
      player_.review(recording, parting == SPN_REVIEW_END ? -last_turns : 0);
    }
  }

  PlayerSeat& player_;
  const SaveFiles& files_;
  const World& world_;
  Autosaver autosaver_;
  bool resumed_after_the_end_ = false;
  bool reload_wanted_ = false;
};

}  // namespace spn::play
