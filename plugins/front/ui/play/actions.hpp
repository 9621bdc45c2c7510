// From an action's key, or the pack, through menus and aiming to a command.
#pragma once

#include "play/autopilot.hpp"
#include "play/pointer.hpp"
#include "widgets/menus.hpp"
#include "widgets/prompt.hpp"

namespace spn::ui {

class Actions : public Seated {
 public:
  explicit Actions(const Context& context) : Seated(context) {}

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
      if (!refusal) refusal = refused;
    }
    if (head_for_goal(actions)) return;
    if (offered.empty()) return orders_.decline(refusal);
    choose_offer(offered);
  }

  // The rules will accept nothing else, so it is asked until it is answered.
  void settle(Row pending) {
    const std::vector<Offer> offers = offers_for({pending});
    if (!offers.empty()) return choose_among(offers, "");
    // With nothing to choose it still takes a key, so that a refusal cannot spin.
    console_.await(scene_.drawing());
    take({.action = pending, .aim = keymap_.control(pending).aim});
  }

  // The last throw, shot, zap or spell once more, at the enemy that aiming would start on.
  void repeat() {
    const std::vector<Offer> offers = offers_for({last_aimed_.action});
    const auto same = std::find_if(offers.begin(), offers.end(), [this](const Offer& offer) {
      return offer.slot == last_aimed_.slot && offer.choice == last_aimed_.choice &&
             noun_of(offer).look == last_means_;
    });
    if (same == offers.end()) {
      return log_.add(last_aimed_.action ? "You have no more of what you last aimed."
                                         : "You have not thrown or aimed anything yet.",
                      SPN_TONE_QUIET);
    }
    if (same->refusal) return orders_.decline(same->refusal, noun_of(*same));
    const std::optional<Point> target = pointer_.sure_target(take_up(*same));
    if (!target) return log_.add("No enemy is within its reach.", SPN_TONE_QUIET);
    pointer_.remember_target(*target);
    give(*same, take_up(*same, *target));
  }

  void browse_pack() {
    const View& view = this->view(SPN_VIEW_PACK);
    const std::vector<Belonging> pack = by_category(view);
    const std::vector<Offer> offers(begin(view.offers), end(view.offers));
    if (pack.empty()) return log_.add("Your pack is empty.", SPN_TONE_QUIET);
    Menu menu{.title = "Pack", .escape = "close"};
    Row category = no_row;
    for (const Belonging& belonging : pack) {
      const bool starts = std::exchange(category, belonging.category) != belonging.category;
      Lines details = descriptions_.of(belonging);
      details.push_back(console_.line());
      details.push_back(uses(offers_with(offers, belonging.slot)));
      menu.items.push_back({descriptions_.label(belonging), letter(belonging.slot),
                            passage_of(details), starts ? lexicon_.title(category) : ""});
    }
    while (menus_.choose(menu, scene_.backdrop())) {
      const Belonging& chosen = pack[menu.selected];
      if (use(chosen, offers_with(offers, chosen.slot))) return;
    }
  }

 private:
  static constexpr int32_t priced_width = 32;

  Key letter(int32_t slot) const {
    if (slot < 1 || slot > 2 * letter_count) return SPN_NO_KEY;
    const auto key =
        static_cast<Key>(slot <= letter_count ? 'a' + slot - 1 : 'A' + slot - letter_count - 1);
    return keymap_.means(key, Use::save) ? SPN_NO_KEY : key;
  }

  // Categories come as the content lists them.
  std::vector<Belonging> by_category(const View& view) const {
    std::vector<Belonging> pack(begin(view.pack), end(view.pack));
    const auto rank = [this](const Belonging& belonging) {
      const auto table =
          belonging.category ? rows(table_of(belonging.category).data()) : std::span<const Row>();
      return std::pair(std::find(table.begin(), table.end(), belonging.category) - table.begin(),
                       belonging.slot);
    };
    std::sort(pack.begin(), pack.end(),
              [&](const Belonging& a, const Belonging& b) { return rank(a) < rank(b); });
    return pack;
  }

  static std::vector<Offer> offers_with(std::vector<Offer> offers, int32_t slot) {
    std::erase_if(offers, [slot](const Offer& offer) { return offer.slot != slot; });
    return offers;
  }

  // Action by action.
  std::vector<Offer> offers_for(const std::vector<Row>& actions) const {
    std::vector<Offer> found;
    const auto offers = span(view(SPN_VIEW_PACK).offers);
    for (const Row action : actions) {
      std::copy_if(offers.begin(), offers.end(), std::back_inserter(found),
                   [action](const Offer& offer) { return offer.action == action; });
    }
    return found;
  }

  // Of the pack as it was last looked at.
  const Belonging* belonging_of(const Offer& offer) const {
    for (const Belonging& belonging : scene_.now().pack) {
      if (offer.slot != 0 && belonging.slot == offer.slot) return &belonging;
    }
    return nullptr;
  }

  Noun noun_of(const Offer& offer) const {
    const Belonging* belonging = belonging_of(offer);
    if (belonging != nullptr) return belonging->noun;
    return offer.goods.look ? offer.goods : Noun{offer.choice, 1};
  }

  Line uses(const std::vector<Offer>& offers) const {
    std::string names;
    for (const Offer& offer : offers) {
      if (!offer.refusal)
        names.append(names.empty() ? "" : ", ").append(lexicon_.name(offer.action));
    }
    return names.empty() ? console_.line()
                         : console_.hints({console_.hint(Use::confirm, "to " + names)});
  }

  // False if the player goes back to the pack.
  bool use(const Belonging& belonging, const std::vector<Offer>& offers) {
    const Passage details = passage_of(descriptions_.of(belonging));
    if (offers.empty()) {
      panels_.read({.passage = details, .width = 60}, scene_.backdrop());
      return false;
    }
    Menu menu{.title = "Do what with it?"};
    for (const Offer& offer : offers) {
      const Colour colour = offer.refusal ? theme::faint : theme::strong;
      menu.items.push_back(
          {console_.line(lexicon_.name(offer.action), colour), keymap_.key(offer.action), details});
    }
    if (!menus_.choose(menu, scene_.backdrop())) return false;
    take(offers[menu.selected]);
    return true;
  }

  // The key for the stairs, away from them, goes there.
  bool head_for_goal(const std::vector<Row>& actions) {
    const View& view = scene_.now();
    const auto* goal = std::find_if(begin(view.goals), end(view.goals), [&](const Goal& one) {
      const bool elsewhere = one.at != nowhere && one.at != view.at;
      return elsewhere && std::count(actions.begin(), actions.end(), one.action) > 0 &&
             !keymap_.control(one.action).offered;
    });
    if (goal != end(view.goals)) autopilot_.travel(goal->at);
    return goal != end(view.goals);
  }

  void choose_offer(const std::vector<Row>& actions) {
    const std::vector<Offer> offers = offers_for(actions);
    if (offers.empty()) {
      regret(actions.front());
    } else if (offers.size() == 1 && offers.front().aim != SPN_AIM_NONE) {
      take(offers.front());  // Aiming names it, and can still be cancelled.
    } else if (count_of(offers) > letter_count && offers.front().action != offers.back().action) {
      choose_action(actions);
    } else {
      choose_among(offers, "cancel");
    }
  }

  // A refusal that is the same with a belonging as without is about the place, and says more.
  void regret(Row action) {
    const auto pack = span(scene_.now().pack);
    const Row refusal = ask(SPN_ASK_PREVIEW, {.action = action}).refusal;
    if (refusal && !pack.empty() &&
        ask(SPN_ASK_PREVIEW, {.action = action, .slot = pack.front().slot}).refusal == refusal) {
      return orders_.decline(refusal);
    }
    log_.add("You have nothing to " + std::string(lexicon_.name(action)) + ".", SPN_TONE_QUIET);
  }

  // For when there are too many offers to list together.
  void choose_action(std::vector<Row> actions) {
    std::erase_if(actions, [this](Row action) { return offers_for({action}).empty(); });
    Menu menu{.title = "Do what?", .escape = "cancel"};
    for (const Row action : actions) {
      menu.items.push_back({console_.line(lexicon_.title(action), theme::strong),
                            letter(count_of(menu.items) + 1),
                            passage_of({console_.line(lexicon_.description(action))})});
    }
    if (!menus_.choose(menu, scene_.backdrop())) return;
    const std::vector<Offer> offers = offers_for({actions[menu.selected]});
    if (offers.size() == 1) return take(offers.front());
    choose_among(offers, "cancel");
  }

  void choose_among(const std::vector<Offer>& offers, std::string_view escape) {
    Menu menu{.title = prompt(offers.front().action), .escape = escape};
    const bool all_carried = std::all_of(offers.begin(), offers.end(),
                                         [](const Offer& offer) { return offer.slot != 0; });
    const bool merged = offers.front().action != offers.back().action;
    Row action = no_row;
    for (const Offer& offer : offers) {
      Menu::Item& item = menu.items.emplace_back(describe(offer));
      item.key = letter(all_carried ? offer.slot : count_of(menu.items));
      if (merged && std::exchange(action, offer.action) != offer.action) {
        item.heading = lexicon_.title(action);
      }
    }
    if (menus_.choose(menu, scene_.backdrop())) take(offers[menu.selected]);
  }

  Menu::Item describe(const Offer& offer) const {
    const Belonging* belonging = belonging_of(offer);
    const Row row = offer.choice ? offer.choice : offer.action;
    Lines details = belonging != nullptr ? descriptions_.of(*belonging) : descriptions_.of(row);
    if (offer.goods.look) details.front() = descriptions_.label(offer.goods);
    Line label = details.front();
    if (offer.mana > 0) label.add(" (" + std::to_string(offer.mana) + " mana)", SPN_BRIGHT_BLUE);
    if (offer.refusal) {
      label = console_.line("  ").add(lexicon_.name(noun_of(offer)), theme::faint);
      details.insert(details.begin() + 1,
                     console_.line(lexicon_.tell(offer.refusal, noun_of(offer)), theme::key));
    }
    if (offer.price != 0) {
      const Line price =
          console_.line((offer.price < 0 ? "+$" : "$") + std::to_string(std::abs(offer.price)),
                        offer.refusal ? theme::faint : theme::key);
      label.end_with(price, priced_width);
    }
    return {.label = label, .details = passage_of(details)};
  }

  std::string prompt(Row action) const {
    const Text own = keymap_.control(action).prompt;
    return own.size > 0 ? std::string(text(own)) : lexicon_.title(action);
  }

  void take(const Offer& offer) {
    const Noun noun = noun_of(offer);
    if (offer.refusal) return orders_.decline(offer.refusal, noun);
    Command command = take_up(offer);
    if (offer.aim != SPN_AIM_NONE) {
      const std::string caption =
          noun.look ? lexicon_.title(offer.action) + ": " + lexicon_.name(noun, SPN_BARE)
                    : prompt(offer.action);
      const auto target =
          pointer_.aim({command, offer.aim, offer.range, caption, is_kindly(offer)});
      if (!target) return;
      command.target = *target;
      pointer_.remember_target(*target);
    }
    std::optional<std::string> words;
    if (keymap_.control(offer.action).worded) {
      words = prompt_.ask({prompt(offer.action)}, scene_.backdrop());
      if (!words || words->empty()) return;
      command.text = words->c_str();
    }
    give(offer, command);
  }

  static bool is_kindly(const Offer& offer) {
    return (offer.purposes & (SPN_HEALS | SPN_EMPOWERS)) &&
           !(offer.purposes & (SPN_HARMS | SPN_HINDERS));
  }

  void give(const Offer& offer, const Command& command) {
    if (!orders_.give(command, noun_of(offer))) return;
    if (offer.aim != SPN_AIM_TILE || is_kindly(offer)) return;
    last_aimed_ = offer;
    // Using it may have shown what it is.
    view(SPN_VIEW_PACK);
    last_means_ = noun_of(offer).look;
  }

  Console& console_ = part<Console>();
  const Keymap& keymap_ = part<Keymap>();
  const Lexicon& lexicon_ = part<Lexicon>();
  Log& log_ = part<Log>();
  Panels& panels_ = part<Panels>();
  Menus& menus_ = part<Menus>();
  Scene& scene_ = part<Scene>();
  Descriptions& descriptions_ = part<Descriptions>();
  Pointer& pointer_ = part<Pointer>();
  Orders& orders_ = part<Orders>();
  Autopilot& autopilot_ = part<Autopilot>();
  Prompt& prompt_ = part<Prompt>();
  Offer last_aimed_{};
  Row last_means_ = no_row;
};

}  // namespace spn::ui
