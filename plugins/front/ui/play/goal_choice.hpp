// Where an errand can be done at several places, the player says which one exploring makes for.
#pragma once

#include <optional>

#include "scene/heading.hpp"
#include "scene/scene.hpp"
#include "widgets/menus.hpp"
#include "words/descriptions.hpp"

namespace spn::ui {

class GoalChoice : public Seated {
 public:
  explicit GoalChoice(const Context& context) : Seated(context) {}

  // Whether it is one of several, none of which has been chosen.
  bool is_open(const Goal& goal) {
    if (!Heading::is_alternative(goal)) return false;
    const Goal* kept = heading_.find(scene_.now());
    if (kept != nullptr) heading_.set(scene_.now(), *kept);
    return kept == nullptr && alternatives().size() > 1;
  }

  bool is_passed_over(const Goal& goal) const { return heading_.passes_over(scene_.now(), goal); }

  // An optional goal that the player has chosen in place of the errand's, until it is reached.
  std::optional<Goal> detour() {
    const Goal* chosen = heading_.find(scene_.now());
    if (chosen == nullptr || Heading::is_alternative(*chosen)) return std::nullopt;
    // One with something to do there is gone right up to, and the player is told the key.
    if (distance(chosen->at, scene_.now().at) > (chosen->action ? 0 : 1)) return *chosen;
    heading_.forget();
    return chosen->action ? std::optional(*chosen) : std::nullopt;
  }

  // False if it is cancelled. The key that explores takes the nearest.
  bool ask() {
    const std::vector<Goal> goals = choices();
    const Point here = scene_.now().at;
    Menu menu{.title = "Which way?", .escape = "cancel"};
    int32_t column = 0;
    for (const Goal& goal : goals) column = std::max(column, readouts_.errand(goal).width() + 2);
    for (const Goal& goal : goals) {
      Menu::Item item{readouts_.errand(goal).pad_to(column).add(bearing(here, goal.at))};
      item.key =
          menu.items.empty() ? keymap_.key(Use::explore) : menus_.letter(count_of(menu.items));
      if (const Row place = goal.phrase.object.look)
        item.details = wrapped_text(descriptions_.of(place));
      menu.items.push_back(std::move(item));
    }
    if (!menus_.choose(menu, scene_.backdrop())) return false;
    heading_.set(scene_.now(), goals[menu.selected]);
    return true;
  }

  // Travelling to one of them chooses it too.
  void note_journey(Point to) {
    for (const Goal& goal : choices()) {
      if (goal.at == to) heading_.set(scene_.now(), goal);
    }
  }

 private:
  // The errand's places, if it has any, and then the optional goals.
  std::vector<Goal> choices() const {
    std::vector<Goal> goals = alternatives();
    if (goals.empty()) return goals;
    for (const Goal& goal : scene_.now().goals) {
      if (goal.at != nowhere && readouts_.is_optional(goal)) goals.push_back(goal);
    }
    return goals;
  }

  // Nearest first.
  std::vector<Goal> alternatives() const {
    const View& view = scene_.now();
    std::vector<Goal> goals;
    for (const Goal& goal : view.goals) {
      if (Heading::is_alternative(goal)) goals.push_back(goal);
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
  Heading& heading_ = part<Heading>();
};

}  // namespace spn::ui
