// A bot's turns as a wizard, who conjures the rows that are on trial and is healed now and then.
#pragma once

#include <spinneret/playtest.hpp>

#include "pack_survey.hpp"
#include "trace_writer.hpp"

namespace spn::check {

struct BotRunOptions {
  Row start = no_row;
  spn_bot_style bot = SPN_BOT_EXPLORER;
  bool reloading = false;  // Into a new world, every turn.
  bool drawn = false;      // Off screen, with the feel layer.
  TraceWriter* trace = nullptr;
};

class BotRun {
 public:
  BotRun(const Tool& tool, const BotRunOptions& setup, World world)
      : tool_(tool), setup_(setup), game_(tool, std::move(world)) {
    follow();
    if (setup.drawn) game_.draw_off_screen();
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
  static constexpr size_t turns_to_conjure_all = 150;
  static constexpr size_t most_turns_between_conjurings = 20;

  void follow() const {
    if (setup_.trace != nullptr) setup_.trace->follow(game_.world().raw());
  }

  void begin() {
    game_.seat().link<Runs>().begin({.name = "Bot",
                                     .hero_class = game_.class_for_seed(),
                                     .start = setup_.start,
                                     .wizard = heal_ != no_row});
    if (setup_.trace != nullptr)
      setup_.trace->note(fmt::format("started\t{}", tool_.id_of(seated_.view(0).stage)));
    const PackSurvey survey(tool_);
    for (const spn_offer& offer : seated_.view(SPN_VIEW_PACK).offers) {
      if (tool_.table_of(offer.choice) != "stages" && survey.touches(offer.choice))
        conjurings_.push_back({.action = offer.action, .choice = offer.choice});
    }
    // A hero who dies young does not keep the next from meeting the rest.
    next_conjuring_ = game_.world().status().seed * most_turns_between_conjurings;
  }

  void play_turn(const Bot& bot) {
    const int32_t now = game_.turn();
    if (now % turns_between_healings == 0) obeyed({.action = heal_});
    conjure(static_cast<size_t>(now));
    while (game_.turn() == now && game_.play(bot, setup_.bot)) game_.draw();
    if (!setup_.reloading) return;
    game_.reload();
    follow();
  }

  void conjure(size_t now) {
    if (conjurings_.empty()) return;
    const size_t interval = std::clamp(turns_to_conjure_all / conjurings_.size(), size_t{1},
                                       most_turns_between_conjurings);
    if (now % interval != 0) return;
    for (size_t batch = 0; batch <= conjurings_.size() / turns_to_conjure_all; ++batch) {
      Command command = conjurings_[next_conjuring_++ % conjurings_.size()];
      const Point here = command.target = seated_.view(0).at;
      bool met = obeyed(command);
      for (const Point step : directions) {
        command.target = here + step;
        met = met || obeyed(command);
      }
      if (met && setup_.trace)
        setup_.trace->note(fmt::format("met\t{}", tool_.id_of(command.choice)));
    }
  }

  bool obeyed(const Command& command) {
    const bool accepted = seated_.submit(command).reception == SPN_ACCEPTED;
    if (accepted) game_.draw();
    return accepted;
  }

  const Tool& tool_;
  BotRunOptions setup_;
  Playtest game_;
  Seated seated_{game_.seat().context()};
  Row heal_ = tool_.row("actions", "wizard:heal", optional);
  std::vector<Command> conjurings_;
  size_t next_conjuring_ = 0;
};

}  // namespace spn::check
