#pragma once

#include <spinneret/recorder.hpp>

#include "saver.hpp"

namespace spn::play {

// Keeps a world's save and recording up to date. What fails, throws.
class Keeper {
 public:
  // `loaded` is the snapshot that the world came from, and empty if it is new.
  Keeper(const Recorder& recorder, const SaveSlot& slot, const World& world,
         std::vector<uint8_t> loaded)
      : world_(world),
        recording_(recorder, slot.recording(), world),
        next_autosave_(loaded.empty() ? 0 : world.status().turn + turns_between_saves),
        saver_(slot, std::move(loaded)) {}

  // Throws only when it first goes wrong, however long that lasts.
  void record(spn_sealing sealing) {
    const char* trouble = recording_.write(sealing);
    if (std::exchange(recording_well_, trouble == nullptr) && trouble != nullptr)
      throw Failure(trouble);
  }

  // A failure comes to light at a later call, as the writing is done in the background.
  void autosave() {
    const int32_t turn = world_.status().turn;
    if (turn < next_autosave_ && saver_.busy()) return;
    std::future<void> last = saver_.hand_over();
    if (turn >= next_autosave_) {
      start_saving();
      next_autosave_ = turn + turns_between_saves;
    }
    if (last.valid()) last.get();
  }

  void save() {
    start_saving();
    saver_.finish();
  }

  void wait() const { saver_.wait(); }

 private:
  // One save may still be on its way to the disk, so a crash loses at most twice this.
  static constexpr int32_t turns_between_saves = 40;

  // The recording comes first, as after a crash it is cut back to the save. Any trouble with it is
  // for `record` to report.
  void start_saving() {
    const auto snapshot = world_.snapshot();
    world_.check();  // Only now, as taking the snapshot may be what fails it.
    recording_.write(SPN_SEAL_FOR_SAVE);
    saver_.start(snapshot);
  }

  const World& world_;
  Recording recording_;
  bool recording_well_ = true;
  int32_t next_autosave_;
  Saver saver_;
};

}  // namespace spn::play
