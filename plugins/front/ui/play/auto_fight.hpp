// The fight key: one step at the nearest enemy, which is a blow if it is at hand.
#pragma once

#include "play/orders.hpp"
#include "scene/lookout.hpp"

namespace spn::ui {

class AutoFight : public Seated {
 public:
  explicit AutoFight(const Context& context) : Seated(context) {}

  void strike() {
    if (const std::string why = reason_not_to_fight(); !why.empty())
      return log_.add("You hold back: " + why + ".", SPN_TONE_DANGER);
    Row refusal = no_row;
    for (const Sighting& enemy : enemies_in_view(scene_.now())) {
      const Answer& way = ask(SPN_ASK_ROUTE, {.target = enemy.at});
      const bool at_hand = distance(scene_.now().at, enemy.at) == 1;
      if (at_hand || way.path.size > 0) {
        orders_.give(orders_.step_to(at_hand ? enemy.at : way.path.data[0]));
        return;
      }
      refusal = way.refusal;
    }
    log_.add(refusal ? lexicon_.tell(refusal) : "There is no enemy in view.", SPN_TONE_QUIET);
  }

 private:
  std::string reason_not_to_fight() const {
    if (lookout_.enemies() == 0) return "";
    if (lookout_.health_percent() <= options_.fight_above)
      return "you are too badly hurt to fight without thinking";
    const View& view = scene_.now();
    for (const Sighting& enemy : enemies_in_view(view)) {
      if (options_.fight_above == 0 || distance(view.at, enemy.at) > 1) break;
      const int32_t blows = ask(SPN_ASK_ABOUT, {.target = enemy.at}).matchup.blows_to_die;
      if (blows == 1 || blows == 2)
        return lexicon_.name(enemy.noun) + " could kill you in a blow or two";
    }
    return lookout_.danger(view);
  }

  const Options& options_ = part<PlayerSettings>().options();
  const Lexicon& lexicon_ = part<Lexicon>();
  const Lookout& lookout_ = part<Lookout>();
  const Scene& scene_ = part<Scene>();
  Log& log_ = part<Log>();
  Orders& orders_ = part<Orders>();
};

}  // namespace spn::ui
