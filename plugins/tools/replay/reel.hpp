#pragma once

#include <algorithm>
#include <optional>
#include <spinneret/reels.hpp>
#include <spinneret/seat.hpp>

#include "playback.hpp"

namespace spn::replay {

// A recording in memory, with snapshots so close together that any moment is a short run from one.
class Reel : public Tool {
 public:
  static void declare(Declarations& declare) {
    declare.service(spn_reels{
        .open = slot<&Reel::open>, .find = slot<&Reel::find>, .wind = slot<&Reel::wind_raw>});
  }

  explicit Reel(const Context& context) : Tool(context) {}

  spn_reel_extent open(const char* path) {
    world_.reset();
    steps_.clear();
    keyframes_.clear();
    arrivals_.clear();
    try {
      read_through(path);
      return {length(), turn_at(length()), nullptr};
    } catch (const Failure& failure) {
      trouble_ = failure.what();
      return {length(), turn_at(length()), trouble_.c_str()};
    }
  }

  int64_t length() const { return std::ssize(steps_); }
  int32_t turn_at(int64_t commands) const {
    return commands > 0 ? steps_[static_cast<size_t>(commands - 1)].turn : 0;
  }

  int64_t find(int32_t turn) const {
    const auto first = std::partition_point(steps_.begin(), steps_.end(),
                                            [turn](const Step& step) { return step.turn < turn; });
    return turn <= 0 ? 0 : std::min(length(), first - steps_.begin() + 1);
  }

  // Of the first hero, at a stage. Each gives that end of the reel if there is none.
  int64_t arrival_after(int64_t commands) const {
    const auto next = std::upper_bound(arrivals_.begin(), arrivals_.end(), commands);
    return next == arrivals_.end() ? length() : *next;
  }
  int64_t arrival_before(int64_t commands) const {
    const auto next = std::lower_bound(arrivals_.begin(), arrivals_.end(), commands);
    return next == arrivals_.begin() ? 0 : *std::prev(next);
  }
  bool has_hero() const { return !arrivals_.empty(); }

  // The last command is always run, and never loaded, so that its cues can be seen.
  const World& wind(int64_t commands) {
    if (keyframes_.empty()) throw Failure("no recording is open");
    commands = std::clamp<int64_t>(commands, 0, length());
    const Keyframe& start = *std::prev(
        std::partition_point(keyframes_.begin() + 1, keyframes_.end(),
                             [commands](const Keyframe& one) { return one.commands < commands; }));
    if (!world_ || position_ > commands || position_ < start.commands) {
      world_.emplace(*this, start.snapshot);
      position_ = start.commands;
    }
    const World& world = *world_;
    for (; position_ < commands; ++position_)
      submit(world, steps_[static_cast<size_t>(position_)].move);
    return world;
  }

  void accepted(int32_t seat, const spn_command& command) {
    steps_.push_back({{seat, command, command.text == nullptr ? "" : command.text}});
  }

 private:
  static constexpr int64_t most_commands = 2'000'000;

  struct Step {
    Move move;
    int32_t turn = 0;  // After it.
  };

  struct Keyframe {
    int64_t commands;
    std::vector<uint8_t> snapshot;
  };

  // It widens as the reel grows, so that a very long one does not fill the memory.
  static int64_t spacing_at(int64_t commands) { return std::max<int64_t>(150, commands / 150); }

  void read_through(const char* path) {
    Playback playback(*this, path);
    const World& world = playback.world();
    world.on_accepted(*this);
    keep(world);
    const Seat seat(*this);
    seat.sit(world);
    const Seated viewer(seat.context());
    for (Row stage = no_row; playback.step();) {
      steps_.back().turn = world.status().turn;
      if (length() == most_commands)
        throw Failure(fmt::format("only the first {} commands can be watched", most_commands));
      const Row now = viewer.view(0).stage;
      const bool arrived = now && std::exchange(stage, now) != now;
      if (arrived) arrivals_.push_back(length());
      // Making a map costs more than all the turns between two snapshots.
      if (arrived || length() - keyframes_.back().commands >= spacing_at(length())) keep(world);
    }
  }

  void keep(const World& world) {
    const std::span<const uint8_t> snapshot = world.snapshot();
    keyframes_.push_back({length(), {snapshot.begin(), snapshot.end()}});
  }

  void submit(const World& world, const Move& move) const {
    if (move.submit_to(world).reception == SPN_ACCEPTED) return;
    world.check();
    throw Failure(
        fmt::format("command {} is refused after a save and a load, though it was not "
                    "before: some plugin has state of its own",
                    position_ + 1));
  }

  spn_world* wind_raw(int64_t commands) { return wind(commands).raw(); }

  std::vector<Step> steps_;
  std::vector<Keyframe> keyframes_;
  std::vector<int64_t> arrivals_;
  std::optional<World> world_;
  int64_t position_ = 0;
  std::string trouble_;
};

}  // namespace spn::replay
