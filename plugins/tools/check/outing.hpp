// A bot's turns as a wizard, who conjures the rows that are on trial and is healed now and then.
#pragma once

#include <spinneret/playtest.hpp>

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
      : tool_(tool), conduct_(conduct), game_(tool, std::move(world)) {
    follow();
    if (conduct.drawn) game_.draw_off_screen();
  }

  // Returns how many turns it lasted: fewer than asked for if the run ends.
  int32_t play(int32_t turns) {
    return game_.run([&] {
      const Bot bot = game_.seat().link<Bot>();
      if (!seated_.view(0).has_hero) begin();
      const int32_t first = game_.turn();
      while (game_.turn() - first < turns && seated_.view(0).outcome == SPN_PLAYING) play_turn(bot);
      return game_.turn() - first;
    });
  }

 private:
  static constexpr int32_t turns_between_healings = 3;
  static constexpr size_t turns_to_meet_all = 150;
  static constexpr size_t most_turns_between_meetings = 20;

  void follow() const {
    if (conduct_.trace != nullptr) conduct_.trace->follow(game_.world().raw());
  }

  void begin() {
    game_.seat().link<Runs>().begin({.name = "Bot",
                                     .hero_class = game_.class_for_seed(),
                                     .start = conduct_.start,
                                     .wizard = heal_ != no_row});
    const Survey survey(tool_);
    for (const spn_offer& offer : seated_.view(SPN_VIEW_PACK).offers) {
      if (tool_.table_of(offer.choice) != "stages" && survey.touches(offer.choice))
        meetings_.push_back({.action = offer.action, .choice = offer.choice});
    }
    // A hero who dies young does not keep the next from meeting the rest.
    next_meeting_ = game_.world().status().seed * most_turns_between_meetings;
  }

  void play_turn(const Bot& bot) {
    const int32_t now = game_.turn();
    if (now % turns_between_healings == 0) obeyed({.action = heal_});
    meet(static_cast<size_t>(now));
    while (game_.turn() == now && game_.play(bot, conduct_.bot)) game_.draw();
    if (!conduct_.reloading) return;
    game_.reload();
    follow();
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
    if (accepted) game_.draw();
    return accepted;
  }

  const Tool& tool_;
  Conduct conduct_;
  Playtest game_;
  Seated seated_{game_.seat().context()};
  Row heal_ = tool_.row("actions", "wizard:heal", optional);
  std::vector<Command> meetings_;
  size_t next_meeting_ = 0;
};

}  // namespace spn::check
