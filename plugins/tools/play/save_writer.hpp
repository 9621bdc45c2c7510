#pragma once

#include <future>
#include <utility>

#include "blocked_signals.hpp"
#include "save_files.hpp"

namespace spn::play {

// Writes snapshots on another thread, so that a slow disk never holds up a key.
class SaveWriter {
 public:
  SaveWriter(const SaveFiles& files, std::vector<uint8_t> loaded)
      : files_(files), previous_(std::move(loaded)) {}

  void start(std::span<const uint8_t> snapshot) {
    wait();
    const BlockedSignals blocked;
    writing_ = std::async(std::launch::async, &SaveWriter::write, this,
                          std::vector(snapshot.begin(), snapshot.end()));
  }

  bool busy() const {
    return writing_.valid() &&
           writing_.wait_for(std::chrono::seconds(0)) == std::future_status::timeout;
  }

  void wait() const {
    if (writing_.valid()) writing_.wait();
  }

  // Waits for the last one, and throws if it failed.
  void finish() {
    if (writing_.valid()) writing_.get();
  }

  // Waits for the last one, and leaves how it went to the caller.
  std::future<void> hand_over() {
    wait();
    return std::move(writing_);
  }

 private:
  // After a power cut the recording must not stop short of the save, which matters more.
  void write(std::vector<uint8_t> snapshot) {
    std::exception_ptr unrecorded;
    try {
      if (exists(files_.recording())) File(files_.recording(), O_RDONLY).sync();
    } catch (const Failure&) {
      unrecorded = std::current_exception();
    }
    replace_file(files_.save(), snapshot);
    // From memory, so that a save that has rotted on the disk never becomes the backup.
    const std::vector<uint8_t> older = std::exchange(previous_, std::move(snapshot));
    replace_file(files_.backup(), older.empty() ? previous_ : older);
    if (unrecorded) std::rethrow_exception(unrecorded);
  }

  const SaveFiles& files_;
  std::vector<uint8_t> previous_;
  std::future<void> writing_;  // Last, as destroying it waits for the thread.
};

}  // namespace spn::play
