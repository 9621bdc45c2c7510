// Runes, marks and the like. affixes.h says what each call promises.
#pragma once

#include <spinneret/affixes.h>

#include <spinneret/items.hpp>
#include <spinneret/rules.hpp>
#include <spinneret/shapes/affixes.hpp>

namespace spn {

using Affix = spn_affix;
using Affixed = spn_affixed;

template <>
inline constexpr const char* name_of<Affix> = SPN_AFFIX;
template <>
inline constexpr const char* name_of<Affixed> = SPN_AFFIXED;
template <>
inline constexpr const char* name_of<spn_affixes> = SPN_AFFIXES;

// What each thing bears, and what heroes know of that.
class BorneAffixes {
 public:
  explicit BorneAffixes(const Context& context)
      : affixed_(context),
        items_(context),
        unknown_(context.row("affixes", "population:unknown")) {}

  Row of(Entity bearer) const {
    const Affixed* affixed = affixed_.find(bearer);
    return affixed != nullptr ? affixed->affix : no_row;
  }

  // An item that has not been appraised shows only that it bears something.
  Row as_known(Entity bearer) const { return is_hidden(bearer) ? unknown_ : of(bearer); }

  bool is_hidden(Entity bearer) const {
    const Item* item = affixed_.has(bearer) ? items_.find(bearer) : nullptr;
    return item != nullptr && !item->appraised;
  }

 private:
  Components<Affixed> affixed_;
  Components<Item> items_;
  Row unknown_;
};

class Affixes : public Service<spn_affixes> {
 public:
  using Service::Service;

  // The rest is generated from affixes.h.
  void set(Entity bearer, Row affix) const { call<&spn_affixes::set>(bearer, affix); }
};

}  // namespace spn
