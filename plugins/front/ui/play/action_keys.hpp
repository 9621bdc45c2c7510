// From an action's key, through menus and aiming to a command.
#pragma once

#include "pages/route_screen.hpp"
#include "play/autopilot.hpp"
#include "play/map_cursor.hpp"
#include "play/offer_menu.hpp"
#include "widgets/text_prompt.hpp"

namespace spn::ui {

class ActionKeys : public Seated {
 public:
  explicit ActionKeys(const Context& context) : Seated(context) {}

  // Those that share a key. The first that needs no offer and would be accepted is done; failing
  // that, all their offers make one menu.
  void attempt(const std::vector<Row>& actions) {
    std::vector<Row> offered;
    Row refusal = no_row;
    for (const Row action : actions) {
      const Control& control = keymap_.control(action);
      if (control.offered) {
        offered.push_back(action);
        continue;
      }
      const bool unfinished = control.aim != SPN_AIM_NONE || control.worded;
      const Row refused = unfinished ? no_row : ask(SPN_ASK_PREVIEW, {.action = action}).refusal;
      if (!refused) {
        take({.action = action, .aim = control.aim});
        return;
      }
      // A quiet refusal says only that this is not the place.
      if (!refusal || (lexicon_.is_quiet(refusal) && !lexicon_.is_quiet(refused)))
        refusal = refused;
    }
    if (head_for_goal(actions)) return;
    if (offered.empty()) return commands_.decline(refusal);
    choose_offer(offered);
  }

  // The rules will accept nothing else, so it is asked until it is answered.
  void answer_pending_choice(Row pending) {
    const std::vector<Offer> offers = offer_menu_.of({pending});
    if (const auto way = route_screen_.choose_way(offers, offer_menu_.prompt(pending)))
      return take(*way);
    if (!offers.empty()) return choose_among(offers, OfferMenu::forced);
    // With nothing to choose it still takes a key, so that a refusal cannot spin.
    console_.await(scene_.drawing());
    take({.action = pending, .aim = keymap_.control(pending).aim});
  }

  // The last throw, shot, zap or spell once more, at the enemy that aiming would start on.
  void repeat() {
    const std::vector<Offer> offers = offer_menu_.of({last_aimed_.action});
    const auto same = std::find_if(offers.begin(), offers.end(), [this](const Offer& offer) {
      return offer.slot == last_aimed_.slot && offer.choice == last_aimed_.choice &&
             offer_menu_.noun_of(offer).look == last_means_;
    });
    if (same == offers.end()) {
      return log_.add(last_aimed_.action ? "You have no more of what you last aimed."
                                         : "You have no throw, shot, zap or spell to repeat.",
                      SPN_TONE_QUIET);
    }
    if (same->refusal) return commands_.decline(same->refusal, offer_menu_.noun_of(*same));
    const std::optional<Point> target = map_cursor_.sure_target(take_up(*same));
    if (!target) {
      const std::vector<Sighting> enemies = enemies_in_view(scene_.now());
      const bool near = !enemies.empty() && distance(scene_.now().at, enemies[0].at) <= same->range;
      return log_.add(near ? "You have no clear shot." : "No enemy is within its reach.",
                      SPN_TONE_QUIET);
    }
    const Command shot = take_up(*same, *target);
    if (auto_fight_.holds_back_from(shot)) return;
    map_cursor_.remember_target(*target);
    give(*same, shot);
  }

  // A trade leads back to the list that it was made from. False if there is none to go back to.
  bool resume_trade() {
    if (!std::exchange(is_trading_, false)) return false;
    const std::optional<Offer> chosen = offer_menu_.choose_again();
    is_trading_ = chosen.has_value();
    if (chosen) take(*chosen);
    return true;
  }

  void take(const Offer& offer) {
    const Noun noun = offer_menu_.noun_of(offer);
    if (offer.refusal) return commands_.decline(offer.refusal, noun);
    Command command = take_up(offer);
    if (offer.aim != SPN_AIM_NONE) {
      const std::string caption =
          noun.look ? lexicon_.title(offer.action) + ": " + lexicon_.name(noun, SPN_BARE)
                    : offer_menu_.prompt(offer.action);
      const auto target =
          map_cursor_.aim({command, offer.aim, offer.range, caption, is_for_oneself(offer)});
      if (!target) return;
      command.target = *target;
      map_cursor_.remember_target(*target);
    }
    std::optional<std::string> words;
    if (keymap_.control(offer.action).worded) {
      words = prompt_.ask({offer_menu_.prompt(offer.action)}, scene_.backdrop());
      if (!words || words->empty()) return;
      command.text = words->c_str();
    }
    give(offer, command);
  }

 private:
  // The key for the stairs, away from them, goes there.
  bool head_for_goal(const std::vector<Row>& actions) {
    const View& view = scene_.now();
    const auto* goal = std::find_if(begin(view.goals), end(view.goals), [&](const Goal& one) {
      const bool elsewhere = one.at != nowhere && one.at != view.at && !readouts_.is_optional(one);
      return elsewhere && holds(actions, one.action) && !keymap_.control(one.action).offered;
    });
    if (goal != end(view.goals)) autopilot_.travel(goal->at);
    return goal != end(view.goals);
  }

  void choose_offer(const std::vector<Row>& actions) {
    const std::vector<Offer> offers = offer_menu_.of(actions);
    if (offers.empty()) {
      explain_no_offers(actions.front());
    } else if (offers.size() == 1 && offers.front().aim != SPN_AIM_NONE) {
      take(offers.front());  // Aiming names it, and can still be cancelled.
    } else if (offers.front().action != offers.back().action &&
               !OfferMenu::are_all_carried(offers)) {
      choose_action(actions);
    } else {
      choose_among(offers, OfferMenu::free);
    }
  }

  // A refusal that is the same with a belonging as without is about the place, and says more.
  // With no belonging to try, a quiet one is taken to be.
  void explain_no_offers(Row action) {
    const auto inventory = span(scene_.now().pack);
    const Row refusal = ask(SPN_ASK_PREVIEW, {.action = action}).refusal;
    const bool is_general =
        inventory.empty()
            ? lexicon_.is_quiet(refusal)
            : ask(SPN_ASK_PREVIEW, {.action = action, .slot = inventory.front().slot}).refusal ==
                  refusal;
    if (refusal && is_general) return commands_.decline(refusal);
    log_.add("You have nothing to " + std::string(lexicon_.name(action)) + ".", SPN_TONE_QUIET);
  }

  // In one list, the same keys would choose something else whenever its length changed.
  void choose_action(std::vector<Row> actions) {
    std::erase_if(actions, [this](Row action) { return offer_menu_.of({action}).empty(); });
    Menu menu{.title = "Do what?", .escape = "cancel"};
    for (const Row action : actions) {
      menu.items.push_back({console_.line(lexicon_.title(action), theme::strong),
                            menus_.letter(count_of(menu.items) + 1),
                            wrapped_text({console_.line(lexicon_.description(action))})});
    }
    if (!menus_.choose(menu, scene_.backdrop())) return;
    const std::vector<Offer> offers = offer_menu_.of({actions[menu.selected]});
    if (offers.size() == 1 && offers.front().price == 0) return take(offers.front());
    choose_among(offers, OfferMenu::free);
  }

  void choose_among(const std::vector<Offer>& offers, OfferMenu::Choice choice) {
    const std::optional<Offer> chosen = offer_menu_.choose(offers, choice);
    is_trading_ = chosen && std::ranges::any_of(offers, &Offer::price);
    if (chosen) take(*chosen);
  }

  static bool is_for_oneself(const Offer& offer) {
    return (offer.purposes & (SPN_HEALS | SPN_EMPOWERS)) &&
           !(offer.purposes & (SPN_HARMS | SPN_HINDERS));
  }

  void give(const Offer& offer, const Command& command) {
    if (!commands_.give(command, offer_menu_.noun_of(offer))) return;
    if (offer.aim != SPN_AIM_TILE || is_for_oneself(offer)) return;
    // A trick with the ground suits one place and moment, and would displace the last real shot.
    if (offer.slot == 0 && (offer.purposes & SPN_USES_GROUND)) return;
    last_aimed_ = offer;
    // Using it may have shown what it is.
    view(SPN_VIEW_PACK);
    last_means_ = offer_menu_.noun_of(offer).look;
  }

  Console& console_ = part<Console>();
  const Keymap& keymap_ = part<Keymap>();
  const Lexicon& lexicon_ = part<Lexicon>();
  const Readouts& readouts_ = part<Readouts>();
  RouteScreen& route_screen_ = part<RouteScreen>();
  Log& log_ = part<Log>();
  Menus& menus_ = part<Menus>();
  Scene& scene_ = part<Scene>();
  MapCursor& map_cursor_ = part<MapCursor>();
  CommandSender& commands_ = part<CommandSender>();
  Autopilot& autopilot_ = part<Autopilot>();
  AutoFight& auto_fight_ = part<AutoFight>();
  TextPrompt& prompt_ = part<TextPrompt>();
  OfferMenu& offer_menu_ = part<OfferMenu>();
  bool is_trading_ = false;
  Offer last_aimed_{};
  Row last_means_ = no_row;
};

}  // namespace spn::ui
