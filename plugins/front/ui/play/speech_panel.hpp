// A question that is put to the hero: who asks it, what is said, and the answers.
#pragma once

#include "play/command_sender.hpp"
#include "play/offer_menu.hpp"

namespace spn::ui {

class SpeechPanel : public Seated {
 public:
  explicit SpeechPanel(const Context& context) : Seated(context) {}

  // A question opens by itself once. One that can wait does so until no enemy is in view.
  bool open_if_new(Key last_key) {
    const Goal* goal = question();
    if (goal == nullptr) put_off_ = no_row;
    if (goal == nullptr || goal->phrase.means.look == put_off_) return false;
    const Phrase asked = goal->phrase;
    const std::vector<Offer> offers = offer_menu_.of({answer_});
    if (offers.empty()) return false;
    if (!leaves(offers.back(), asked) && !enemies_in_view(scene_.now()).empty()) return false;
    if (last_key != SPN_NO_KEY) console_.drop_repeats(last_key);
    put(asked, offers);
    return true;
  }

  // False unless these actions are for answering, and a question is open.
  bool open_for(const KeyGroup& actions) {
    const Goal* goal = question();
    if (goal == nullptr || !holds(actions, answer_)) return false;
    const Phrase asked = goal->phrase;
    const std::vector<Offer> offers = offer_menu_.of({answer_});
    if (!offers.empty()) put(asked, offers);
    return !offers.empty();
  }

 private:
  const Goal* question() const {
    const auto goals = span(scene_.now().goals);
    const auto found = std::ranges::find(goals, answer_, &Goal::action);
    return found != goals.end() ? &*found : nullptr;
  }

  static bool leaves(const Offer& offer, const Phrase& asked) {
    return offer.choice == asked.means.look;
  }

  void put(const Phrase& asked, const std::vector<Offer>& offers) {
    const Row question = asked.means.look;
    const bool may_leave = leaves(offers.back(), asked);
    Menu menu = menu_of(asked, offers);
    menu.escape = may_leave ? "leave" : "later";
    bool chosen = false;
    do {
      chosen = menus_.choose(menu, scene_.backdrop());
    } while (chosen && offers[menu.selected].refusal);
    const Offer& offer = chosen ? offers[menu.selected] : offers.back();
    const bool answered = (chosen || may_leave) && commands_.give(take_up(offer));
    put_off_ = answered ? no_row : question;
    if (!chosen && !may_leave)
      log_.add("Press " + key_name(keymap_.key(answer_)) + " when you are ready.", SPN_TONE_QUIET);
  }

  Menu menu_of(const Phrase& asked, const std::vector<Offer>& offers) const {
    const Row question = asked.means.look;
    Menu menu{.title = lexicon_.title(question)};
    if (menu.title.empty() && asked.subject.look)
      menu.title = capitalised(lexicon_.name(asked.subject, SPN_DEFINITE));
    if (const std::string_view speech = lexicon_.description(question); !speech.empty())
      menu.speech = wrapped_text({console_.line(speech, theme::strong)});
    bool has_details = false;
    for (const Offer& offer : offers) {
      Menu::Item item = leaves(offer, asked) ? leaving() : offer_menu_.describe(offer);
      item.key = menus_.letter(count_of(menu.items) + 1);
      has_details = has_details || (!leaves(offer, asked) && item.details(INT16_MAX).size() > 1);
      menu.items.push_back(std::move(item));
    }
    if (!has_details) {
      for (Menu::Item& item : menu.items) item.details = {};
    }
    return menu;
  }

  Menu::Item leaving() const {
    return {.label = console_.line().gap(1).add("Leave"), .details = wrapped_text({})};
  }

  Console& console_ = part<Console>();
  const Keymap& keymap_ = part<Keymap>();
  const Lexicon& lexicon_ = part<Lexicon>();
  CommandSender& commands_ = part<CommandSender>();
  Log& log_ = part<Log>();
  Menus& menus_ = part<Menus>();
  OfferMenu& offer_menu_ = part<OfferMenu>();
  Scene& scene_ = part<Scene>();
  Row answer_ = row("actions", "effects:answer");
  Row put_off_ = no_row;
};

}  // namespace spn::ui
