// Everything that the player can do, as help and the menus list it.
#pragma once

#include <spinneret/seat.hpp>

#include "widgets/console.hpp"
#include "words/lexicon.hpp"

namespace spn::ui {

// Rows that share their first key, or one row that has none.
using KeyGroup = std::vector<Row>;

class CommandList : public Seated {
 public:
  explicit CommandList(const Context& context) : Seated(context) {}

  // Less the secret actions that are not on offer.
  std::vector<Row> known() const {
    const View* view = try_view(SPN_VIEW_PACK);
    const auto offers = view != nullptr ? span(view->offers) : std::span<const Offer>();
    std::vector<Row> found(keymap_.bindable().begin(), keymap_.bindable().end());
    std::erase_if(found, [&](Row row) {
      return keymap_.find_binding(row) == nullptr && keymap_.control(row).secret &&
             std::none_of(offers.begin(), offers.end(),
                          [row](const Offer& offer) { return offer.action == row; });
    });
    return found;
  }

  // What can be done on the map, other than moving.
  std::vector<KeyGroup> groups() const {
    std::vector<KeyGroup> found;
    for (const Row row : known()) {
      const Binding* binding = keymap_.find_binding(row);
      if (binding != nullptr && (binding->use <= Use::run || binding->use >= Use::confirm))
        continue;
      const Key key = keymap_.key(row);
      const auto same = std::find_if(found.begin(), found.end(), [&](const KeyGroup& group) {
        return key != SPN_NO_KEY && keymap_.key(group.front()) == key;
      });
      (same == found.end() ? found.emplace_back() : *same).push_back(row);
    }
    return found;
  }

  std::string names(const KeyGroup& group) const {
    std::string all;
    for (const Row row : group) all.append(all.empty() ? "" : ", ").append(lexicon_.name(row));
    return all;
  }

  Line account(const KeyGroup& group) const {
    Line paragraph = console_.line();
    for (const Row row : group) {
      paragraph.gap(1)
          .add(lexicon_.title(row) + ". ", theme::strong)
          .add(lexicon_.description(row));
    }
    return paragraph;
  }

  Line keys(Row row) const {
    Line line = console_.line();
    for (const Key key : keymap_.keys(row)) line.gap(1).add(key_name(key), theme::key);
    return line;
  }

 private:
  const Console& console_ = part<Console>();
  const Keymap& keymap_ = part<Keymap>();
  const Lexicon& lexicon_ = part<Lexicon>();
};

}  // namespace spn::ui
