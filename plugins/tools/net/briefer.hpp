// Answers a player's questions before they are asked, so that looking and menus never wait for the
// network. It says nothing that the player could not have asked.
//
// A new kind of question needs no place here: once it has been asked, it is answered in every
// briefing. A new member of the view needs none either: every row that the view names is described.
#pragma once

#include <map>
#include <set>
#include <spinneret/seat.hpp>

#include "protocol.hpp"

namespace spn::net {

// The questions that any view invites.
class LikelyQuestions {
 public:
  LikelyQuestions(const Tool& tool, const RowNames& names) {
    const Facet<Control> controls(tool);
    for (const Row action : tool.rows("actions")) {
      const Control* control = controls.find(action);
      if (control != nullptr && !control->reserved && names.has(action)) actions_.push_back(action);
    }
    for (const char* table : {"ledgers", "routes", "stages", "chapters"}) {
      for (const Row page : tool.rows(table)) {
        if (names.has(page)) pages_.push_back(page);
      }
    }
    walk_ = tool.row("actions", "walking:walk");
    wait_ = tool.row("actions", "walking:wait");
  }

  std::vector<Question> of(const View& view) const {
    std::vector<Question> questions;
    add_descriptions(view, questions);
    add_previews(view, questions);
    add_ways(view, questions);
    return questions;
  }

  // The nearest sightings with any of those flags.
  static std::vector<Point> nearest(const View& view, uint32_t flags) {
    constexpr size_t most = 16;
    std::vector<Point> tiles;
    for (const Sighting& one : view.sightings) {
      if (one.flags & flags) tiles.push_back(one.at);
    }
    std::ranges::stable_sort(tiles, {}, [&](Point tile) { return distance(view.at, tile); });
    tiles.resize(std::min(tiles.size(), most));
    return tiles;
  }

  static constexpr uint32_t enemy = SPN_SIGHTING_HOSTILE | SPN_SIGHTING_UNSEEN_ATTACKER;

 private:
  // Stands in for a Writer's row numbers, to learn which rows are written.
  struct RowGatherer {
    int32_t number_of(Row row) {
      if (row) rows.insert(row);
      return 0;
    }
    std::set<Row> rows;
  };

  void add_descriptions(View view, std::vector<Question>& questions) const {
    const auto about = [&](const Command& what) { questions.push_back({SPN_ASK_ABOUT, what}); };
    RowGatherer named{{pages_.begin(), pages_.end()}};
    wire::go_through_sections([&](const auto&... fields) { encode(named, fields...); }, view);
    for (size_t index = 0; index < tile_count(view); ++index) {
      if (index == 0 || view.terrain[index] != view.terrain[index - 1])
        named.number_of(view.terrain[index]);
    }
    for (const Row row : named.rows) about({.choice = row});
    for (const Belonging& belonging : view.pack) about({.slot = belonging.slot});
    for (const Sighting& one : view.sightings) {
      if (one.layer == SPN_LAYER_CREATURE) about({.target = one.at});
    }
    about({.target = nowhere});
  }

  void add_previews(const View& view, std::vector<Question>& questions) const {
    const auto preview = [&](const Command& what) { questions.push_back({SPN_ASK_PREVIEW, what}); };
    for (const Row action : actions_) {
      preview({.action = action});
      if (view.pack.size > 0) preview({.action = action, .slot = view.pack.data[0].slot});
    }
    for (const Offer& offer : view.offers) {
      if (offer.aim == SPN_AIM_NONE) preview(take_up(offer));
    }
    for (const Goal& goal : view.goals) {
      if (goal.action && goal.at == view.at) preview({.action = goal.action, .target = goal.at});
    }
    const bool threatened = !nearest(view, enemy).empty();
    if (threatened) questions.push_back({SPN_ASK_RISK, {.action = wait_}});
    for (const Point step : directions) {
      const Command command{.action = walk_, .target = view.at + step};
      preview(command);
      if (threatened) questions.push_back({SPN_ASK_RISK, command});
    }
  }

  static void add_ways(const View& view, std::vector<Question>& questions) {
    const auto route = [&](Point to) { questions.push_back({SPN_ASK_ROUTE, {.target = to}}); };
    questions.push_back({SPN_ASK_EXPLORE});
    route(view.at);
    for (const Point tile : nearest(view, enemy)) route(tile);
    for (const Point tile : nearest(view, SPN_SIGHTING_WANTED)) route(tile);
    for (const Goal& goal : view.goals) {
      if (goal.at != nowhere && goal.urgency >= 0) route(goal.at);
    }
  }

  std::vector<Row> actions_, pages_;
  Row walk_ = no_row, wait_ = no_row;
};

// For one connection.
class Briefer {
 public:
  // The player has asked it. A cursor's next tile is likely to be near its last.
  void note(const Question& asked) {
    std::erase_if(habits_, [&](const Question& old) { return are_akin(old, asked); });
    if (habits_.size() == most_habits) habits_.erase(habits_.begin());
    habits_.push_back(asked);
    habits_.back().command.text = nullptr;
    has_just_asked_ = true;
  }

  // Nothing if the last one still stands.
  std::optional<Briefing> brief(const Seated& seat, const LikelyQuestions& likely,
                                const RowNames& names) {
    if (seat.view(0).serial == serial_ && !has_just_asked_) return std::nullopt;
    const View& view = seat.view(SPN_VIEW_ALL);
    const bool has_moved = std::exchange(serial_, view.serial) != view.serial;
    std::vector<Question> questions = has_moved ? likely.of(view) : std::vector<Question>();
    if (has_just_asked_) add_rest_of_table(seat, names, questions);
    add_habits(view, questions);

    if (sent_.size() > most_kept && !has_moved) return std::nullopt;
    Briefing briefing{.serial = serial_};
    Answers outdated = has_moved ? std::exchange(sent_, {}) : Answers();
    for (const Question& question : questions) {
      const auto [entry, is_new] =
          sent_.try_emplace(encode(names, Query{question.topic, {question.command}}));
      if (!is_new) continue;
      entry->second = encode(names, Response{seat.ask(question.topic, question.command)});
      const auto old = outdated.extract(entry->first);
      if (!old || old.mapped() != entry->second)
        briefing.entries.push_back({entry->first, entry->second});
    }
    for (const auto& [query, response] : outdated) briefing.entries.push_back({query, ""});
    return briefing;
  }

 private:
  using Answers = std::map<std::string, std::string>;

  static constexpr size_t most_habits = 4;
  static constexpr size_t most_kept = 4000;

  // They differ only in their targets.
  static bool are_akin(const Question& a, const Question& b) {
    return a.topic == b.topic && a.command.action == b.command.action &&
           a.command.slot == b.command.slot && a.command.choice == b.command.choice;
  }

  // Whoever asks about one row is likely to be going down a list of them.
  void add_rest_of_table(const Context& content, const RowNames& names,
                         std::vector<Question>& questions) const {
    const Question& asked = habits_.back();
    if (asked.topic != SPN_ASK_ABOUT || !asked.command.choice) return;
    for (const Row row :
         content.rows(std::string(content.table_of(asked.command.choice)).c_str())) {
      if (names.has(row)) questions.push_back({SPN_ASK_ABOUT, {.choice = row}});
    }
  }

  void add_habits(const View& view, std::vector<Question>& questions) {
    const auto around = [&](Question question, Point centre, int32_t radius) {
      for_square(centre, radius, [&](Point tile) {
        question.command.target = tile;
        questions.push_back(question);
      });
    };
    for (const Question& habit : habits_) {
      questions.push_back(habit);
      if (habit.command.target == Point{} || !contains(view, habit.command.target)) continue;
      for (const Point tile : LikelyQuestions::nearest(view, LikelyQuestions::enemy))
        around(habit, tile, 0);
      around(habit, view.at, 1);
      if (has_just_asked_ && &habit == &habits_.back()) around(habit, habit.command.target, 1);
    }
    has_just_asked_ = false;
  }

  std::vector<Question> habits_;  // The latest last.
  bool has_just_asked_ = false;
  int64_t serial_ = -1;
  Answers sent_;
};

}  // namespace spn::net
