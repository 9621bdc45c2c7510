// What the hero carries, and what can be done with each thing.
#pragma once

#include "play/action_keys.hpp"

namespace spn::ui {

class InventoryScreen : public Seated {
 public:
  explicit InventoryScreen(const Context& context) : Seated(context) {}

  void browse() {
    const View& view = this->view(SPN_VIEW_PACK);
    const std::vector<Belonging> inventory = by_category(view);
    const std::vector<Offer> offers(begin(view.offers), end(view.offers));
    if (inventory.empty()) return log_.add("Your inventory is empty.", SPN_TONE_QUIET);
    Menu menu{.title = "Inventory", .escape = "close"};
    Row category = no_row;
    for (const Belonging& belonging : inventory) {
      const bool starts = std::exchange(category, belonging.category) != belonging.category;
      Lines details = descriptions_.of(belonging);
      details.push_back(console_.line());
      details.push_back(uses(offers_with(offers, belonging.slot)));
      Line label = descriptions_.label(belonging);
      if (is_a_gain(offers_with(offers, belonging.slot))) label.add(" (a gain)", theme::key);
      menu.items.push_back({label, menus_.letter(belonging.slot), wrapped_text(details),
                            starts ? lexicon_.title(category) : ""});
    }
    while (menus_.choose(menu, scene_.backdrop())) {
      const Belonging& chosen = inventory[menu.selected];
      if (use(chosen, offers_with(offers, chosen.slot))) return;
    }
  }

 private:
  // Categories come as the content lists them.
  std::vector<Belonging> by_category(const View& view) const {
    std::vector<Belonging> inventory(begin(view.pack), end(view.pack));
    const auto rank = [this](const Belonging& belonging) {
      const auto table =
          belonging.category ? rows(table_of(belonging.category).data()) : std::span<const Row>();
      return std::pair(std::find(table.begin(), table.end(), belonging.category) - table.begin(),
                       belonging.slot);
    };
    std::sort(inventory.begin(), inventory.end(),
              [&](const Belonging& a, const Belonging& b) { return rank(a) < rank(b); });
    return inventory;
  }

  static std::vector<Offer> offers_with(std::vector<Offer> offers, int32_t slot) {
    std::erase_if(offers, [slot](const Offer& offer) { return offer.slot != slot; });
    return offers;
  }

  static bool is_a_gain(const std::vector<Offer>& offers) {
    return std::ranges::any_of(offers, [](const Offer& offer) {
      return (offer.purposes & SPN_IMPROVES) && !offer.refusal;
    });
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

  // False if the player goes back to the inventory.
  bool use(const Belonging& belonging, const std::vector<Offer>& offers) {
    const WrappedText details = wrapped_text(descriptions_.of(belonging));
    if (offers.empty()) {
      panels_.show_page({.text = details, .width = 60}, scene_.backdrop());
      return false;
    }
    Menu menu{.title = "Do what with it?"};
    for (const Offer& offer : offers) {
      const Colour colour = offer.refusal ? theme::faint : theme::strong;
      menu.items.push_back(
          {console_.line(lexicon_.name(offer.action), colour), keymap_.key(offer.action), details});
    }
    if (!menus_.choose(menu, scene_.backdrop())) return false;
    actions_.take(offers[menu.selected]);
    return true;
  }

  const Console& console_ = part<Console>();
  const Keymap& keymap_ = part<Keymap>();
  const Lexicon& lexicon_ = part<Lexicon>();
  Descriptions& descriptions_ = part<Descriptions>();
  Log& log_ = part<Log>();
  Panels& panels_ = part<Panels>();
  Menus& menus_ = part<Menus>();
  Scene& scene_ = part<Scene>();
  ActionKeys& actions_ = part<ActionKeys>();
};

}  // namespace spn::ui
