// Where an errand can be done at several places, the player says which one exploring makes for.
#pragma once

#include "scene/scene.hpp"
#include "widgets/menus.hpp"
#include "words/descriptions.hpp"

namespace spn::ui {

class GoalChoice : public Seated {
 public:
  explicit GoalChoice(const Context& context) : Seated(context) {}

  // Whether it is one of several, none of which has been chosen.
  bool is_open(const Goal& goal) {
    if (!is_alternative(goal)) return false;
    const std::vector<Goal> goals = alternatives();
    const auto kept = std::ranges::find_if(goals, [&](const Goal& it) { return is_chosen(it); });
    if (kept != goals.end()) chosen_ = *kept;
    return goals.size() > 1 && kept == goals.end();
  }

  bool is_passed_over(const Goal& goal) const {
    return is_alternative(goal) && !is_chosen(goal) &&
           std::ranges::any_of(span(scene_.now().goals), [&](const Goal& other) {
             return is_alternative(other) && is_chosen(other);
           });
  }

  // False if it is cancelled. The key that explores takes the nearest.
  bool ask() {
    const std::vector<Goal> goals = alternatives();
    const Point here = scene_.now().at;
    Menu menu{.title = "Which way?", .escape = "cancel"};
    for (const Goal& goal : goals) {
      Menu::Item item{readouts_.errand(goal).gap().add(console_.line(bearing(here, goal.at)))};
      item.key =
          menu.items.empty() ? keymap_.key(Use::explore) : menus_.letter(count_of(menu.items));
      item.details = wrapped_text(descriptions_.of(goal.phrase.object.look));
      menu.items.push_back(std::move(item));
    }
    if (!menus_.choose(menu, scene_.backdrop())) return false;
    choose(goals[menu.selected]);
    return true;
  }

  // Travelling to one of them chooses it too.
  void note_journey(Point to) {
    for (const Goal& goal : alternatives()) {
      if (goal.at == to) choose(goal);
    }
  }

 private:
  static constexpr int32_t furthest_strayed = 3;  // A quarry moves.

  void choose(const Goal& goal) {
    chosen_ = goal;
    stage_ = scene_.now().stage;
  }

  // Such a goal names its place.
  static bool is_alternative(const Goal& goal) {
    return goal.urgency == 1 && goal.at != nowhere && goal.phrase.object.look;
  }

  bool is_chosen(const Goal& goal) const {
    return stage_ == scene_.now().stage && goal.phrase.message == chosen_.phrase.message &&
           distance(goal.at, chosen_.at) <= furthest_strayed;
  }

  // Nearest first.
  std::vector<Goal> alternatives() const {
    const View& view = scene_.now();
    std::vector<Goal> goals;
    for (const Goal& goal : view.goals) {
      if (is_alternative(goal)) goals.push_back(goal);
    }
    std::ranges::stable_sort(goals, {}, [&](const Goal& it) { return distance(view.at, it.at); });
    return goals;
  }

  const Console& console_ = part<Console>();
  const Keymap& keymap_ = part<Keymap>();
  const Readouts& readouts_ = part<Readouts>();
  Descriptions& descriptions_ = part<Descriptions>();
  Menus& menus_ = part<Menus>();
  Scene& scene_ = part<Scene>();
  Goal chosen_{};
  Row stage_ = no_row;
};

}  // namespace spn::ui
