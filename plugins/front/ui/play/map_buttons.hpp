// The commands that matter just now, for a display that has buttons.
#pragma once

#include "scene/scene.hpp"
#include "words/command_list.hpp"

namespace spn::ui {

class MapButtons : public Seated {
 public:
  explicit MapButtons(const Context& context) : Seated(context) {}

  // The first three keep their places, so that a thumb can learn them.
  void offer() {
    if (!console_.has_buttons()) return;
    const bool fighting = !enemies_in_view(scene_.now()).empty();
    buttons_.clear();
    for (const Use use : {fighting ? Use::fight : Use::explore, Use::inventory, Use::menu})
      add(use);
    std::vector<Row> actions = command_list_.known();
    std::erase_if(actions, [&](Row row) {
      return keymap_.find_binding(row) != nullptr || !matters(row, fighting);
    });
    // Things to use come before what can always be done, such as waiting.
    std::ranges::stable_partition(actions,
                                  [this](Row row) { return keymap_.control(row).offered; });
    for (const Row action : actions) add(action);
    if (party_.is_shared()) add(Use::chat);
    add(fighting ? Use::look : Use::rest);
    add(Use::overview);
    console_.offer(buttons_, SPN_EXPECTS_COMMAND);
  }

 private:
  bool matters(Row action, bool fighting) const {
    const View& view = this->view(SPN_VIEW_STATUS | SPN_VIEW_PACK);
    const auto leads_on = [&](const Goal& goal) {
      return goal.action == action && goal.at != nowhere && goal.urgency >= 0;
    };
    const auto is_apt = [&](const Offer& offer) {
      constexpr uint32_t in_a_fight = SPN_HARMS | SPN_HINDERS | SPN_HEALS | SPN_ESCAPES;
      if (offer.action != action || offer.refusal) return false;
      // These are offered only while they wait for the player.
      const bool is_a_choice = offer.slot == 0 && offer.purposes == 0 && offer.worth > 0;
      if (is_a_choice || keymap_.control(action).secret) return true;
      if (!fighting) return offer.price != 0 || (offer.purposes & SPN_IMPROVES) != 0;
      return (offer.purposes & in_a_fight) != 0 || offer.aim == SPN_AIM_TILE;
    };
    if (std::ranges::any_of(span(view.goals), leads_on)) return true;
    const Control& control = keymap_.control(action);
    if (control.offered) return std::ranges::any_of(span(view.offers), is_apt);
    return control.aim == SPN_AIM_NONE && !control.worded &&
           !ask(SPN_ASK_PREVIEW, {.action = action}).refusal;
  }

  void add(Use use) {
    for (const Row row : keymap_.bindable()) {
      const Binding* binding = keymap_.find_binding(row);
      if (binding != nullptr && binding->use == use) add(row);
    }
  }

  void add(Row row) {
    const Key key = keymap_.key(row);
    if (key != SPN_NO_KEY && std::ranges::count(buttons_, key, &Button::key) == 0)
      buttons_.push_back({key, std::string(lexicon_.name(row))});
  }

  Console& console_ = part<Console>();
  const Keymap& keymap_ = part<Keymap>();
  const Lexicon& lexicon_ = part<Lexicon>();
  const CommandList& command_list_ = part<CommandList>();
  const PartyLine& party_ = part<PartyLine>();
  const Scene& scene_ = part<Scene>();
  std::vector<Button> buttons_;
};

}  // namespace spn::ui
