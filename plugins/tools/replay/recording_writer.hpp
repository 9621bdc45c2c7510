#pragma once

#include <unistd.h>

#include <cstdio>
#include <spinneret/recorder.hpp>

#include "film_recorder.hpp"
#include "line_reader.hpp"

namespace spn::replay {

// Gathers a world's commands and what its seats see, and appends them to a file when asked.
class RecordingWriter {
 public:
  RecordingWriter(const Tool& tool, std::string path, spn_world* world)
      : tool_(tool), path_(std::move(path)), world_(World::borrow(tool, world)) {
    const spn_world_status status = world_.status();
    header_ = {status.seed, Header::packs_of(tool)};
    earlier_commands_ = status.commands;
    sealed_turn_ = status.turn;
    unwritten_ = line_for(header_);
    for (int32_t seat = 0; film_recorder_of(seat).has_hero();) ++seat;
    world_.on_accepted(*this);
  }

  void follow(spn_world* world) {
    world_ = World::borrow(tool_, world);
    for (const auto& [seat, recorder] : film_recorders_) recorder.follow(world_);
    world_.on_accepted(*this);
  }

  // This comes between a key and the screen, so it does as little as it can.
  void accepted(int32_t seat, const spn_command& command) try {
    if (lost_) return;
    moves_.push_back({seat, command, command.text == nullptr ? "" : command.text});
    sealed_ = false;
    film_recorder_of(seat);
    for (auto& [number, recorder] : film_recorders_) recorder.hear();
  } catch (const Failure&) {
    return;  // The world has failed while it was looked at, which its owner is about to find.
  }

  const char* write(spn_sealing sealing) {
    if (lost_) return trouble_.c_str();
    try {
      for (const RecordedCommand& move : moves_) unwritten_ += line_for(tool_, move);
      moves_.clear();
      film(sealing);
      seal(sealing);
      if (!file_) open();
      unwritten_.erase(0, std::fwrite(unwritten_.data(), 1, unwritten_.size(), file_.get()));
      if (!unwritten_.empty()) throw cannot("write", path_);
      return nullptr;
    } catch (const Failure& failure) {
      trouble_ = failure.what();
      return trouble_.c_str();
    }
  }

 private:
  FilmRecorder& film_recorder_of(int32_t seat) {
    return film_recorders_.try_emplace(seat, tool_, world_, seat).first->second;
  }

  void film(spn_sealing sealing) {
    for (auto& [seat, recorder] : film_recorders_) {
      recorder.shoot();
      if (recorder.is_full() || (sealing != SPN_SEAL_WHEN_DUE && !recorder.is_empty()))
        unwritten_ += lines_for_take(seat, recorder.cut());
    }
  }

  void seal(spn_sealing sealing) {
    const spn_world_status status = world_.status();
    const bool due = is_seal_due(sealed_turn_, status.turn);
    if (sealed_ || status.fault != SPN_NO_FAULT || (sealing != SPN_SEAL_NOW && !due)) return;
    unwritten_ += line_for(Seal::of(world_));
    sealed_turn_ = status.turn;
    sealed_ = true;
  }

  void open() {
    if (earlier_commands_ > 0) {
      // A recording with a gap in it is of no use, so there is no second try at finding the place.
      lost_ = true;
      const int64_t size = size_when_saved();
      lost_ = false;
      if (truncate(path_.c_str(), size) != 0) throw cannot("write", path_);
    }
    file_.reset(std::fopen(path_.c_str(), earlier_commands_ > 0 ? "ae" : "we"));
    // Unbuffered, so that fwrite says exactly how much reached the file.
    if (!file_ || std::setvbuf(file_.get(), nullptr, _IONBF, 0) != 0) throw cannot("write", path_);
  }

  // After a crash the file runs on past the save, perhaps to half a line.
  int64_t size_when_saved() const {
    LineReader lines(path_);
    if (lines.header().seed != header_.seed)
      throw Failure(path_ + " is not the recording of this run");
    int64_t commands = 0;
    while (lines.advance() && !lines.unfinished()) {
      if (!is_own_move(lines.line())) continue;
      if (commands == earlier_commands_) break;
      ++commands;
    }
    if (commands < earlier_commands_) throw Failure(path_ + " stops short of the save");
    return lines.start();
  }

  const Tool& tool_;
  std::string path_;
  World world_;
  Header header_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
  std::map<int32_t, FilmRecorder> film_recorders_;  // By seat.
  std::vector<RecordedCommand> moves_;
  std::string unwritten_, trouble_;
  int64_t earlier_commands_ = 0;
  int32_t sealed_turn_ = 0;
  bool sealed_ = false;  // No command has come since the last seal.
  bool lost_ = false;
};

}  // namespace spn::replay

struct spn_recording : spn::replay::RecordingWriter {
  using RecordingWriter::RecordingWriter;
};

namespace spn::replay {

class RecorderService : public Tool {
 public:
  static void declare(Declarations& declare) {
    declare.service(spn_recorder{.open = slot<&RecorderService::open>,
                                 .follow = slot<&RecorderService::follow>,
                                 .write = slot<&RecorderService::write>,
                                 .close = slot<&RecorderService::close>});
  }

  explicit RecorderService(const Context& context) : Tool(context) {}

  spn_recording* open(const char* path, spn_world* world) {
    return new spn_recording(*this, path, world);
  }
  void follow(spn_recording& recording, spn_world* world) { recording.follow(world); }
  const char* write(spn_recording& recording, spn_sealing sealing) {
    return recording.write(sealing);
  }
  void close(spn_recording* recording) { delete recording; }
};

}  // namespace spn::replay
