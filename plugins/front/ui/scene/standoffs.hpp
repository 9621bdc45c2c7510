// Remembers enemies that come no nearer and cannot be caught, so that they stop the hero only once.
// Otherwise exploring and fighting would undo each other's steps for ever.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "words/view_queries.hpp"

namespace spn::ui {

class Standoffs {
 public:
  // After each command.
  void observe(const View& view) {
    if (view.stage != stage_ || view.turn < turn_) *this = {};
    stage_ = view.stage;
    turn_ = view.turn;
    std::swap(before_, in_view_);
    in_view_.clear();
    for (const Sighting& one : view.sightings) {
      if (is_enemy(one)) in_view_.push_back(post_of(one));
    }
    for (const Post& post : before_) {
      if (!holds(in_view_, post) && !holds(left_, post)) left_.push_back(post);
    }
    std::erase_if(left_,
                  [&](const Post& post) { return sees(view, post.at) && !holds(in_view_, post); });
    std::erase_if(chases_, [&](const Chase& chase) { return turn_ - chase.turn > turns_kept; });
    // One that did something else while it was waited for will not be coming.
    for (Chase& chase : chases_) {
      const auto is_its_doing = [&](const Cue& cue) {
        return cue.phrase.subject.look == chase.kind;
      };
      if (chase.waiting && std::ranges::any_of(span(view.cues), is_its_doing))
        chase.vain_waits = most_waits;
    }
  }

  // It is just where it was left, or it has been chased in vain.
  bool is_old_news(const Sighting& enemy) const {
    if (is_attacking(enemy)) return false;
    const Chase* chase = find(enemy);
    return holds(left_, post_of(enemy)) || (chase != nullptr && chase->vain_steps >= patience &&
                                            distance(chase->at, enemy.at) <= widest_chase);
  }

  bool crosses_one_that_was_left(std::span<const Point> path) const {
    return std::ranges::any_of(left_, [&](const Post& post) { return holds(path, post.at); });
  }

  // Steps toward it have been in vain, and the hero is no nearer now than before.
  bool is_chased_in_vain(const Sighting& enemy, int32_t steps_away) const {
    const Chase* chase = find(enemy);
    return chase != nullptr && chase->vain_steps >= patience && steps_away >= chase->fewest_steps &&
           distance(chase->at, enemy.at) <= widest_chase;
  }

  bool is_worth_waiting_for(const Sighting& enemy) const {
    const Chase* chase = find(enemy);
    return chase == nullptr || chase->vain_waits < most_waits;
  }

  // Each notes what the fight key has just done about an enemy.

  // True at the step that shows the chase to be in vain.
  bool note_step(const Sighting& enemy, int32_t steps_away) {
    Chase& chase = renew(enemy);
    chase.waiting = false;
    const bool gained = steps_away < chase.fewest_steps;
    chase.fewest_steps = std::min(chase.fewest_steps, steps_away);
    return !gained && ++chase.vain_steps == patience;
  }

  void note_wait(const Sighting& enemy) {
    Chase& chase = renew(enemy);
    chase.waiting = true;
    ++chase.vain_waits;
  }

  void note_blow(const Sighting& enemy) {
    Chase& chase = renew(enemy);
    chase = {chase.kind, chase.at, turn_, chase.waiting ? 0 : chase.vain_waits};
  }

 private:
  static constexpr int32_t patience = 5;
  static constexpr int32_t most_waits = 2;
  static constexpr int32_t turns_kept = 60;
  static constexpr int32_t widest_chase = 8;

  // Sightings have no identity, so an enemy is known by its kind and its place.
  struct Post {
    Row kind = no_row;
    Point at{};

    bool operator==(const Post&) const = default;
  };

  struct Chase {
    Row kind = no_row;
    Point at{};
    int32_t turn = 0;
    int32_t vain_waits = 0;
    int32_t vain_steps = 0;
    int32_t fewest_steps = INT32_MAX;
    bool waiting = false;
  };

  static Post post_of(const Sighting& enemy) { return {enemy.noun.look, enemy.at}; }

  const Chase* find(const Sighting& enemy) const {
    const auto found = std::ranges::find(chases_, enemy.noun.look, &Chase::kind);
    return found != chases_.end() ? &*found : nullptr;
  }

  Chase& renew(const Sighting& enemy) {
    const auto found = std::ranges::find(chases_, enemy.noun.look, &Chase::kind);
    Chase& chase = found != chases_.end() ? *found : chases_.emplace_back(Chase{enemy.noun.look});
    chase.at = enemy.at;
    chase.turn = turn_;
    return chase;
  }

  Row stage_ = no_row;
  int32_t turn_ = 0;
  std::vector<Post> before_, in_view_;
  std::vector<Post> left_;  // Those that went out of sight because the hero moved.
  std::vector<Chase> chases_;
};

}  // namespace spn::ui
