// A bot's turns as a wizard, who conjures the rows that are on trial and is healed now and then.
#pragma once

#include <spinneret/bot.hpp>
#include <spinneret/camera.hpp>
#include <spinneret/runs.hpp>
#include <spinneret/screen.hpp>
#include <spinneret/seat.hpp>

#include "survey.hpp"
#include "trace.hpp"

namespace spn::check {

struct Conduct {
  Row start = no_row;
  spn_bot_style bot = SPN_BOT_EXPLORER;
  bool reloading = false;  // Into a new world, every turn.
  bool drawn = false;      // Off screen, with the feel layer.
  Trace* trace = nullptr;
};

class Outing {
 public:
  Outing(const Tool& tool, const Conduct& conduct, World world)
      : tool_(tool), conduct_(conduct), world_(std::move(world)), seat_(tool) {
    enter();
    if (!conduct.drawn) return;
    seat_.stand_in(SPN_CAMERA_PLUGIN);
    screen_.emplace(seat_).open();
  }

  // Returns how many turns it lasted: fewer than asked for if the run ends.
  int32_t play(int32_t turns) {
    try {
      const Bot bot = seat_.link<Bot>();
      if (!seated_.view(0).has_hero) begin();
      const int32_t first = turn();
      while (turn() - first < turns && seated_.view(0).outcome == SPN_PLAYING) play_turn(bot);
      return turn() - first;
    } catch (const Failure&) {
      // A failed world or seat is the cause of whatever else went wrong.
      world_.check();
      seat_.check();
      throw;
    }
  }

 private:
  static constexpr int32_t most_commands_a_turn = 1000;
  static constexpr int32_t turns_between_healings = 3;
  static constexpr size_t turns_to_meet_all = 150;
  static constexpr size_t most_turns_between_meetings = 20;

  int32_t turn() const { return world_.status().turn; }

  void enter() {
    world_.check();
    seat_.sit(world_);
    if (conduct_.trace != nullptr) conduct_.trace->follow(world_.raw());
  }

  void begin() {
    const auto classes = tool_.rows("classes");
    const uint64_t seed = world_.status().seed;
    seat_.link<Runs>().begin(
        {.name = "Bot",
         .hero_class = classes.empty() ? no_row : classes[seed % classes.size()],
         .start = conduct_.start,
         .wizard = heal_ != no_row});
    const Survey survey(tool_);
    for (const spn_offer& offer : seated_.view(SPN_VIEW_PACK).offers) {
      if (tool_.table_of(offer.choice) != "stages" && survey.touches(offer.choice))
        meetings_.push_back({.action = offer.action, .choice = offer.choice});
    }
    // A hero who dies young does not keep the next from meeting the rest.
    next_meeting_ = seed * most_turns_between_meetings;
  }

  void play_turn(const Bot& bot) {
    const int32_t now = turn();
    if (now % turns_between_healings == 0) obeyed({.action = heal_});
    meet(static_cast<size_t>(now));
    for (int32_t commands = 0; turn() == now && seated_.view(0).outcome == SPN_PLAYING;
         ++commands) {
      if (commands == most_commands_a_turn || !bot.play(conduct_.bot))
        throw Failure(fmt::format("the bot cannot get past turn {}", now));
      draw();
    }
    if (!conduct_.reloading) return;
    world_ = World(tool_, world_.snapshot());
    enter();
  }

  void meet(size_t now) {
    if (meetings_.empty()) return;
    const size_t interval =
        std::clamp(turns_to_meet_all / meetings_.size(), size_t{1}, most_turns_between_meetings);
    if (now % interval != 0) return;
    for (size_t batch = 0; batch <= meetings_.size() / turns_to_meet_all; ++batch) {
      Command command = meetings_[next_meeting_++ % meetings_.size()];
      const Point here = command.target = seated_.view(0).at;
      bool met = obeyed(command);
      for (const Point step : directions) {
        command.target = here + step;
        met = met || obeyed(command);
      }
      if (met && conduct_.trace)
        conduct_.trace->note(fmt::format("met\t{}", tool_.id_of(command.choice)));
    }
  }

  bool obeyed(const Command& command) {
    const bool accepted = seated_.submit(command).reception == SPN_ACCEPTED;
    if (accepted) draw();
    return accepted;
  }

  void draw() {
    if (screen_ && !screen_->watch(0)) throw Failure("the interface has stopped drawing");
  }

  const Tool& tool_;
  Conduct conduct_;
  World world_;
  Seat seat_;
  Seated seated_{seat_.context()};
  std::optional<Screen> screen_;
  Row heal_ = tool_.row("actions", "wizard:heal", optional);
  std::vector<Command> meetings_;
  size_t next_meeting_ = 0;
};

}  // namespace spn::check
