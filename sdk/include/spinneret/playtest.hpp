// A bot at a seat in a world, for tools that play with nobody watching.
#pragma once

#include <optional>
#include <spinneret/bot.hpp>
#include <spinneret/camera.hpp>
#include <spinneret/runs.hpp>
#include <spinneret/screen.hpp>
#include <spinneret/seat.hpp>
#include <utility>

namespace spn {

class Playtest {
 public:
  Playtest(const Tool& tool, World world) : tool_(tool), world_(std::move(world)), seat_(tool) {
    world_.check();
    seat_.sit(world_);
  }

  // From now on `draw` animates the last command, on a pretend clock.
  void draw_off_screen() {
    seat_.stand_in(SPN_CAMERA_PLUGIN);
    seat_.link<Camera>();  // Without it the terminal would be taken over.
    screen_.emplace(seat_).open();
  }
  void draw() const {
    if (screen_ && !screen_->watch(0)) throw Failure("the interface has stopped drawing");
  }

  const World& world() const { return world_; }
  const Seat& seat() const { return seat_; }
  int32_t turn() const { return world_.status().turn; }

  // So that a run of seeds takes the classes in turn.
  Row class_for_seed() const {
    const auto classes = tool_.rows("classes");
    return classes.empty() ? no_row : classes[world_.status().seed % classes.size()];
  }

  // Has the bot give one command. False if the run is over; throws if the bot is stuck.
  bool play(const Bot& bot, spn_bot_style style) {
    if (!bot.play(style)) {
      if (Seated(seat_.context()).view(0).outcome != SPN_PLAYING) return false;
      throw Failure("the bot cannot move");
    }
    const int32_t before = std::exchange(last_turn_, turn());
    commands_this_turn_ = last_turn_ == before ? commands_this_turn_ + 1 : 0;
    if (commands_this_turn_ == most_commands_a_turn)
      throw Failure("no time has passed in " + std::to_string(most_commands_a_turn) + " commands");
    return true;
  }

  // Saves, and goes on in a new world. Returns the old one.
  World reload() {
    World loaded(tool_, world_.snapshot());
    loaded.check();
    seat_.sit(loaded);
    return std::exchange(world_, std::move(loaded));
  }

  // If the work fails along with the world or the seat, theirs is the reason that is thrown.
  template <class Work>
  auto run(Work work) const {
    try {
      return work();
    } catch (const Failure&) {
      world_.check();
      seat_.check();
      throw;
    }
  }

 private:
  static constexpr int32_t most_commands_a_turn = 1000;

  const Tool& tool_;
  World world_;
  Seat seat_;
  std::optional<Screen> screen_;
  int32_t last_turn_ = 0, commands_this_turn_ = 0;
};

}  // namespace spn
