// What an action could be done with, and the menu to choose from.
#pragma once

#include "scene/scene.hpp"
#include "words/card_faces.hpp"
#include "words/descriptions.hpp"

namespace spn::ui {

class OfferMenu : public Seated {
 public:
  enum Choice : uint8_t { free, forced };

  explicit OfferMenu(const Context& context) : Seated(context) {}

  // Action by action.
  std::vector<Offer> of(const std::vector<Row>& actions) const {
    std::vector<Offer> found;
    const auto offers = span(view(SPN_VIEW_PACK).offers);
    for (const Row action : actions) {
      std::copy_if(offers.begin(), offers.end(), std::back_inserter(found),
                   [action](const Offer& offer) { return offer.action == action; });
    }
    return found;
  }

  Noun noun_of(const Offer& offer) const {
    const Belonging* belonging = belonging_of(offer);
    if (belonging != nullptr) return belonging->noun;
    return offer.goods.look ? offer.goods : Noun{offer.choice, 1};
  }

  std::string prompt(Row action) const {
    const Text own = keymap_.control(action).prompt;
    return own.size > 0 ? std::string(text(own)) : lexicon_.title(action);
  }

  // Then each has the letter that it has in the inventory.
  static bool are_all_carried(const std::vector<Offer>& offers) {
    return std::all_of(offers.begin(), offers.end(),
                       [](const Offer& one) { return one.slot != 0; });
  }

  // Of at least one. Nothing if it is cancelled.
  std::optional<Offer> choose(std::vector<Offer> offers, Choice choice) {
    if (is_open_choice(scene_.now(), offers.front().action) && cards_.have_room(offers.size()))
      return choose_card(offers);
    const bool merged = offers.front().action != offers.back().action;
    const bool all_carried = are_all_carried(offers);
    menu_ = {.title = prompt(offers.front().action),
             .escape = choice == free ? "cancel" : "",
             .refresh = [this] { refresh(); }};
    if (all_carried && !merged) {
      std::stable_sort(offers.begin(), offers.end(), [&](const Offer& a, const Offer& b) {
        return sort_key(a, choice) < sort_key(b, choice);
      });
    }
    listed_.clear();
    Row action = no_row;
    for (const Offer& offer : offers) {
      listed_.push_back({offer, noun_of(offer)});
      Menu::Item& item = menu_.items.emplace_back(Menu::Item{console_.line()});
      item.key = menus_.letter(all_carried ? offer.slot : count_of(menu_.items));
      if (merged && std::exchange(action, offer.action) != offer.action)
        item.heading = lexicon_.title(action);
    }
    return choose_again();
  }

  // From the last menu. A line that has run out keeps its place, so that no key changes its
  // meaning.
  std::optional<Offer> choose_again() {
    refresh();
    while (menus_.choose(menu_, scene_.backdrop())) {
      if (!listed_[menu_.selected].has_gone) return listed_[menu_.selected].offer;
    }
    return std::nullopt;
  }

  Menu::Item describe(const Offer& offer) const {
    const Belonging* belonging = belonging_of(offer);
    const Row row = offer.choice ? offer.choice : offer.action;
    Lines details = belonging != nullptr ? descriptions_.of(*belonging)
                                         : descriptions_.of(row, affix_of(offer.goods));
    if (offer.goods.look) details.front() = descriptions_.label(offer.goods);
    Line label = offer.goods.look ? label_of_goods(offer.goods) : details.front();
    if (belonging != nullptr && offer.price > 0) label = label_of_goods(belonging->noun);
    if (offer.mana > 0) label.add(" (" + std::to_string(offer.mana) + " mana)", SPN_BRIGHT_BLUE);
    for (const Asset& asset : assets_of(scene_.now())) {
      if (asset.turns > 0 && asset.noun.look == offer.choice)
        label.add(" (ready in " + std::to_string(asset.turns) + ")");
    }
    if (offer.price != 0) {
      const std::string price =
          (offer.price < 0 ? "+$" : "$") + std::to_string(std::abs(offer.price));
      label.end_with(console_.line(price, theme::key), priced_width);
    }
    if (offer.refusal) {
      for (Cell& one : label.cells()) one = coloured(one, theme::faint);
      details.insert(details.begin() + 1,
                     console_.line(lexicon_.tell(offer.refusal, noun_of(offer)), theme::key));
    }
    return {.label = label, .details = wrapped_text(details)};
  }

 private:
  static constexpr int32_t priced_width = 32;

  struct Listed {
    Offer offer;
    Noun noun;
    bool has_gone = false;
  };

  std::optional<Offer> choose_card(const std::vector<Offer>& offers) {
    std::vector<Card> cards;
    cards.reserve(offers.size());
    for (const Offer& offer : offers) cards.push_back(card_faces_.of(noun_of(offer).look));
    const auto taken = cards_.choose(prompt(offers.front().action), cards, scene_.backdrop());
    return taken ? std::optional(offers[*taken]) : std::nullopt;
  }

  void refresh() {
    const auto current = span(view(SPN_VIEW_PACK).offers);
    for (size_t index = 0; index < listed_.size(); ++index) {
      Listed& line = listed_[index];
      const auto same = std::ranges::find_if(current, [&](const Offer& one) {
        return one.action == line.offer.action && one.slot == line.offer.slot &&
               one.choice == line.offer.choice;
      });
      line.has_gone = same == current.end();
      if (!line.has_gone) line.offer = *same;
      Menu::Item item = line.has_gone ? describe_gone(line.noun) : describe(line.offer);
      menu_.items[index].label = std::move(item.label);
      menu_.items[index].details = std::move(item.details);
    }
  }

  Menu::Item describe_gone(Noun noun) const {
    noun.count = 1;
    Line label = console_.line(lexicon_.name(noun, SPN_BARE), theme::faint);
    label.end_with(console_.line("none left", theme::faint), priced_width);
    return {.label = label, .details = wrapped_text({console_.line("That was the last of them.")})};
  }

  // Of the inventory as it was last looked at.
  const Belonging* belonging_of(const Offer& offer) const {
    for (const Belonging& belonging : scene_.now().pack) {
      if (offer.slot != 0 && belonging.slot == offer.slot) return &belonging;
    }
    return nullptr;
  }

  // A choice that the rules force is usually of what to improve, so what is worn comes first.
  // Otherwise it comes last, where no hasty Enter throws it away; and missiles come first.
  std::tuple<bool, bool, bool> sort_key(const Offer& offer, Choice choice) const {
    const Belonging* belonging = belonging_of(offer);
    const bool worn = belonging != nullptr && belonging->worn_on;
    const bool missile = offer.aim != SPN_AIM_NONE && (offer.purposes & SPN_HARMS);
    return {offer.refusal != no_row, worn != (choice == forced), !missile};
  }

  // Short, to leave room for a price: "10 arrows", "wand of fire (6)".
  Line label_of_goods(Noun goods) const {
    const bool charged = goods.flags & SPN_NOUN_CHARGES_KNOWN;
    goods.flags &= ~uint32_t{SPN_NOUN_CHARGES_KNOWN};
    Line label = descriptions_.label(goods, goods.count > 1 ? SPN_INDEFINITE : SPN_BARE);
    return charged ? label.add(" (" + std::to_string(goods.charges) + ")") : label;
  }

  const Console& console_ = part<Console>();
  const Keymap& keymap_ = part<Keymap>();
  const Lexicon& lexicon_ = part<Lexicon>();
  Descriptions& descriptions_ = part<Descriptions>();
  CardFaces card_faces_{*this};
  Cards& cards_ = part<Cards>();
  Menus& menus_ = part<Menus>();
  Scene& scene_ = part<Scene>();
  Menu menu_;
  std::vector<Listed> listed_;  // One for each of its items.
};

}  // namespace spn::ui
