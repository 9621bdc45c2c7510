#pragma once

#include <optional>
#include <spinneret/journey.hpp>

#include "loading.hpp"
#include "options.hpp"

namespace spn::play {

// Who is to play, and if they are new, what.
struct Entrant {
  std::string stem, name;
  RunPlan plan{};  // But for its name.
  int64_t seed = SPN_ANY_SEED;
  OptionalPacks::Fit fit = OptionalPacks::exactly;

  static Entrant of(const Options& options) {
    const std::string name(text(options.name));
    return {stem_for(name), name,
            RunPlan{nullptr, options.hero_class, options.route, options.start, options.wizard},
            options.seed, OptionalPacks::at_least};
  }
};

// Stocks the title screen, and runs its errands until somebody is to play.
class Title {
 public:
  Title(Desk& desk, const Folders& folders)
      : desk_(desk),
        saved_(list_saved_runs(desk.tool, folders)),
        recordings_(folders.list_recordings()) {
    try {
      rankings_ = read_scores(folders.scores);
    } catch (const Failure& failure) {
      desk.tool.log(SPN_LOG_WARN, failure.what());
    }
    for (const Path& path : recordings_)
      captions_.emplace_back(label_for(path), morgue_in_brief(folders.morgue_of(path)));
  }

  // Nothing if the player leaves.
  std::optional<Entrant> choose(const Options& options) const {
    std::vector<MenuEntry> heroes;
    heroes.reserve(saved_.size());
    for (const SavedRun& run : saved_) heroes.push_back({run.name.c_str(), run.summary.c_str()});
    std::vector<MenuEntry> recordings;
    recordings.reserve(captions_.size());
    for (const auto& [label, brief] : captions_)
      recordings.push_back({label.c_str(), brief.c_str()});
    const std::vector<Score> scores = table_of(rankings_);
    const Entrant given = Entrant::of(options);
    Lobby lobby{lend(heroes), lend(recordings),
                lend(scores), lend(desk_.packs.switches()),
                daily_seed(), given.plan,
                given.seed,   options.plan || options.shapes_a_run() ? SPN_AT_FORM : SPN_AT_TITLE};
    lobby.plan.name = given.name.c_str();
    if (!lobby.plan.route) lobby.plan.route = usual_route();

    for (desk_.screen.open();; lobby.start = SPN_AT_TITLE) {
      const Decision decision = desk_.screen.welcome(lobby);
      desk_.seat.check();
      switch (decision.errand) {
        case SPN_DEPART:
          return std::nullopt;
        case SPN_CONTINUE:
          return Entrant{saved_.at(decision.index).stem, saved_[decision.index].name};
        case SPN_BEGIN:
          return Entrant{stem_for(decision.plan.name), decision.plan.name, decision.plan,
                         decision.seed};
        case SPN_CHANGE_PACKS:
          change_packs(decision);
          break;
        case SPN_REVIEW:
          desk_.review(recordings_.at(decision.index));
          break;
        case SPN_SEE_DEMOS:
          desk_.show_demos();
          break;
      }
    }
  }

 private:
  // The date in UTC, as in 20270102.
  static int64_t daily_seed() {
    const std::time_t now = std::time(nullptr);
    std::tm date{};
    gmtime_r(&now, &date);
    return (date.tm_year + 1900) * 10'000 + (date.tm_mon + 1) * 100 + date.tm_mday;
  }

  // "2027-01-02 09:30 Ada", of 2027-01-02-093015-Ada.jsonl.
  static std::string label_for(const Path& recording) {
    std::string stem = recording.stem();
    constexpr size_t name_at = 18;
    if (stem.size() <= name_at || stem.find_first_not_of("0123456789-") < name_at) return stem;
    return fmt::format("{} {}:{} {}", stem.substr(0, 10), stem.substr(11, 2), stem.substr(13, 2),
                       name_for(stem.substr(name_at)));
  }

  Row usual_route() const {
    return preferred(desk_.tool.rows("routes"), Facet<RouteRank>(desk_.tool));
  }

  // The form is carried over, but for rows of optional packs, which may be about to go.
  void change_packs(const Decision& decision) const {
    Invocation again = desk_.again();
    if (!desk_.packs.ask_for(span(decision.packs), again)) return;
    again.add("--plan").add(fmt::format("--name={}", decision.plan.name));
    if (decision.seed != SPN_ANY_SEED) again.add(fmt::format("--seed={}", decision.seed));
    if (decision.plan.wizard) again.add("--wizard");
    for (const auto& [option, row] : {std::pair{"class", decision.plan.hero_class},
                                      {"route", decision.plan.route},
                                      {"start", decision.plan.start}}) {
      if (row && desk_.packs.is_bundled(row))
        again.add(fmt::format("--{}={}", option, desk_.tool.id_of(row)));
    }
    desk_.restart(again);
  }

  Desk& desk_;
  std::vector<SavedRun> saved_;
  std::vector<Path> recordings_;
  std::vector<std::pair<std::string, std::string>> captions_;
  std::vector<Ranking> rankings_;
};

}  // namespace spn::play
