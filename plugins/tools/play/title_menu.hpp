#pragma once

#include <optional>

#include "conditions.hpp"
#include "hero_choice.hpp"
#include "loading.hpp"
#include "morgue.hpp"

namespace spn::play {

// Gives the title screen its lists, and does what is chosen there until somebody is to play.
class TitleMenu {
 public:
  TitleMenu(PlayerSeat& player, const DataFolders& folders)
      : player_(player),
        saved_(list_saved_runs(player.tool, folders)),
        recordings_(folders.list_recordings()) {
    try {
      boards_ = todays_boards(player.tool, folders.scores());
    } catch (const Failure& failure) {
      player.tool.log(SPN_LOG_WARN, failure.what());
    }
    for (const Path& path : recordings_)
      captions_.emplace_back(label_for(path), morgue_in_brief(folders.morgue_of(path)));
  }

  // Nothing if the player leaves.
  std::optional<HeroChoice> choose(const Options& options) const {
    std::vector<MenuEntry> heroes;
    heroes.reserve(saved_.size());
    for (const SavedRun& run : saved_) heroes.push_back({run.name.c_str(), run.summary.c_str()});
    std::vector<MenuEntry> recordings;
    recordings.reserve(captions_.size());
    for (const auto& [label, brief] : captions_)
      recordings.push_back({label.c_str(), brief.c_str()});
    const std::vector<Score> scores = table_of(boards_);
    const HeroChoice given = HeroChoice::of(options);
    Lobby lobby{lend(heroes), lend(recordings),
                lend(scores), lend(player_.packs.switches()),
                daily_seed(), given.plan,
                given.seed,   options.plan || options.shapes_a_run() ? SPN_AT_FORM : SPN_AT_TITLE};
    lobby.plan.name = given.name.c_str();
    if (!lobby.plan.route) lobby.plan.route = default_route(player_.tool);
    if (player_.challenge_picker) player_.challenge_picker.pick(lend(given.challenges));

    for (player_.screen.open();; lobby.start = SPN_AT_TITLE) {
      const Decision decision = player_.screen.welcome(lobby);
      player_.seat.check();
      switch (decision.errand) {
        case SPN_DEPART:
          return std::nullopt;
        case SPN_CONTINUE:
          return HeroChoice{HeroChoice::saved_run, saved_.at(decision.index).stem};
        case SPN_BEGIN: {
          const bool daily = decision.seed == lobby.daily_seed && !decision.plan.route;
          return new_hero(decision, daily ? HeroChoice::daily_run : HeroChoice::new_run);
        }
        case SPN_CHANGE_PACKS:
          change_packs(decision);
          break;
        case SPN_REVIEW:
          player_.review(recordings_.at(decision.index));
          break;
        case SPN_SEE_DEMOS:
          player_.show_demos();
          break;
      }
    }
  }

 private:
  // "2027-01-02 09:30 Ada", of 2027-01-02-093015-Ada.jsonl.
  static std::string label_for(const Path& recording) {
    std::string stem = recording.stem();
    constexpr size_t name_at = 18;
    if (stem.size() <= name_at || stem.find_first_not_of("0123456789-") < name_at) return stem;
    return fmt::format("{} {}:{} {}", stem.substr(0, 10), stem.substr(11, 2), stem.substr(13, 2),
                       name_for(stem.substr(name_at)));
  }

  HeroChoice new_hero(const Decision& decision, HeroChoice::Intent intent) const {
    HeroChoice hero{intent, stem_for(decision.plan.name), decision.plan.name, decision.plan,
                    decision.seed};
    if (player_.challenge_picker && intent != HeroChoice::daily_run)
      hero.challenges = copy_of(player_.challenge_picker.picked());
    return hero;
  }

  // The form is carried over, but for rows of optional packs, which may be about to go.
  void change_packs(const Decision& decision) const {
    Invocation command = player_.command();
    if (!player_.packs.ask_for(span(decision.packs), command)) return;
    new_hero(decision, HeroChoice::new_run)
        .add_to(command.add("--plan"), player_.tool, standard_rules(player_.tool));
    player_.restart(command);
  }

  PlayerSeat& player_;
  std::vector<SavedRun> saved_;
  std::vector<Path> recordings_;
  std::vector<std::pair<std::string, std::string>> captions_;
  std::vector<Board> boards_;
};

}  // namespace spn::play
