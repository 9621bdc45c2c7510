// In a game with other players the world moves while a screen is open. This keeps each screen up
// to date, and stops a command that was chosen in a state that has gone.
#pragma once

#include "scene/danger_watch.hpp"
#include "scene/scene.hpp"

namespace spn::ui {

class SharedWorld : public Seated {
 public:
  explicit SharedWorld(const Context& context) : Seated(context) {}

  // `act` takes a key, and opens whatever screens lead from it to a command.
  template <class Act>
  void follow_during(Act act) {
    if (!party_.brings_news()) return act();
    const View& view = this->view(SPN_VIEW_PACK);
    before_ = {
        view.stage, {view.width, view.height}, view.pending, {begin(view.pack), end(view.pack)}};
    const Console::Following following(console_, [this] { return take_in(); });
    try {
      act();
    } catch (const Outdated&) {
      explain();
    }
  }

 private:
  // What a choice of item or place takes for granted.
  struct Premises {
    Row stage = no_row;
    Point map_size{};
    Row pending = no_row;
    std::vector<Belonging> inventory;
  };

  // True if the world has moved.
  bool take_in() {
    party_.fetch_news();
    const bool moved = scene_.catch_up();
    if (moved) {
      danger_watch_.observe(scene_.now());
      animation_player_.skip();
      log_.start_paragraph();
      if (what_has_gone() != nullptr) console_.outdate();
    }
    if (is_over()) throw Outdated();
    return moved;
  }

  bool is_over() const { return !party_.brings_news() || scene_.now().outcome != SPN_PLAYING; }

  // Null if nothing has.
  const char* what_has_gone() const {
    const View& view = this->view(SPN_VIEW_PACK);
    if (view.stage != before_.stage || Point{view.width, view.height} != before_.map_size)
      return "The party has moved on";
    if (view.pending != before_.pending) return "Something else needs your answer";
    const auto same = [](const Belonging& a, const Belonging& b) {
      return a.slot == b.slot && a.noun.look == b.noun.look && a.noun.count == b.noun.count;
    };
    return std::ranges::equal(span(view.pack), before_.inventory, same)
               ? nullptr
               : "Your inventory has changed";
  }

  // The next keys may still be meant for the screen that has closed, so they must not reach the
  // map.
  void explain() {
    if (is_over()) return;
    const char* cause = what_has_gone();
    const std::string words =
        std::string(cause != nullptr ? cause : "Things have changed") + ", so nothing was done.";
    try {
      panels_.announce(words, scene_.backdrop());
    } catch (const Outdated&) {
      return;  // The run or the connection has ended meanwhile, which says more.
    }
  }

  Console& console_ = part<Console>();
  Panels& panels_ = part<Panels>();
  PartyLine& party_ = part<PartyLine>();
  Log& log_ = part<Log>();
  AnimationPlayer& animation_player_ = part<AnimationPlayer>();
  Scene& scene_ = part<Scene>();
  DangerWatch& danger_watch_ = part<DangerWatch>();
  Premises before_;
};

}  // namespace spn::ui
