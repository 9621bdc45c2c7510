#pragma once

#include <spinneret/recorder.hpp>

#include "save_writer.hpp"

namespace spn::play {

// Keeps a world's save and recording up to date. What fails, throws.
class Autosaver {
 public:
  // `loaded` is the snapshot that the world came from, and empty if it is new.
  Autosaver(const Recorder& recorder, const SaveFiles& files, const World& world,
            std::vector<uint8_t> loaded)
      : world_(world),
        recording_(recorder, files.recording(), world),
        next_autosave_(loaded.empty() ? 0 : save_after(world.status())),
        writer_(files, std::move(loaded)) {}

  // Throws only when it first goes wrong, however long that lasts.
  void record(spn_sealing sealing) {
    const char* trouble = recording_.write(sealing);
    if (std::exchange(recording_well_, trouble == nullptr) && trouble != nullptr)
      throw Failure(trouble);
  }

  // A failure comes to light at a later call, as the writing is done in the background.
  void autosave() {
    const int32_t turn = world_.status().turn;
    if (turn < next_autosave_ && writer_.busy()) return;
    std::future<void> last = writer_.hand_over();
    if (turn >= next_autosave_) {
      start_saving();
      next_autosave_ = save_after(world_.status());
    }
    if (last.valid()) last.get();
  }

  void save() {
    start_saving();
    writer_.finish();
  }

  void wait() const { writer_.wait(); }

 private:
  // One save may still be on its way to the disk, so a crash loses at most twice this.
  static constexpr int32_t turns_between_saves = 40;

  // The seed picks the turns, so that a server's games which began together do not save together.
  static int32_t save_after(const spn_world_status& now) {
    const auto phase = static_cast<int32_t>(now.seed % turns_between_saves);
    return now.turn + turns_between_saves - (now.turn + phase) % turns_between_saves;
  }

  // The recording comes first, as after a crash it is cut back to the save. Any trouble with it is
  // for `record` to report.
  void start_saving() {
    const auto snapshot = world_.snapshot();
    world_.check();  // Only now, as taking the snapshot may be what fails it.
    recording_.write(SPN_SEAL_FOR_SAVE);
    writer_.start(snapshot);
  }

  const World& world_;
  Recording recording_;
  bool recording_well_ = true;
  int32_t next_autosave_;
  SaveWriter writer_;
};

}  // namespace spn::play
