// A keyboard layout shuffles the letters, so every action of every pack still has one.
#pragma once

#include <spinneret/schema.hpp>

#include "key_names.hpp"

namespace spn::ui {

struct KeyLayout {
  Text from{};
  Text to{};

  static constexpr auto type_name = "key_layout";
  static void describe(Fields<KeyLayout>& field) {
    field(&KeyLayout::from, "from", "Different small letters, whose jobs move");
    field(&KeyLayout::to, "to", "As many again, each of which takes over one of those jobs");
  }

  // Where the job of that key goes. Capitals follow their small letters.
  Key moved(Key key) const {
    if (!is_letter(key)) return key;
    const std::string_view sources = text(from).substr(0, to.size);
    const std::string_view targets = text(to).substr(0, from.size);
    const auto small = static_cast<char>(key | 0x20);
    char letter = small;
    if (const size_t index = sources.find(small); index != std::string_view::npos) {
      letter = targets[index];
    } else {
      // If it is displaced, it goes back along the chain to the letter that was left free.
      for (size_t links = targets.size(); links > 0; --links) {
        const size_t taker = targets.find(letter);
        if (taker != std::string_view::npos) letter = sources[taker];
      }
    }
    return static_cast<Key>(static_cast<int32_t>(key) + letter - small);
  }
};

}  // namespace spn::ui
