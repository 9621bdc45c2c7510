// Tells of the things that exploring passes by because the inventory is full.
#pragma once

#include <set>
#include <spinneret/items.hpp>
#include <tuple>

#include "scene/scene.hpp"

namespace spn::ui {

class LeftBehind : public Seated {
 public:
  explicit LeftBehind(const Context& context) : Seated(context) {}

  // Each thing is judged once. What was not wanted while there was room is no loss.
  bool stops_for_new_finds() {
    const View& now = scene_.now();
    if (std::exchange(stage_, now.stage) != now.stage) judged_.clear();
    std::vector<Sighting> finds;
    for (const Sighting& one :
         nearest_first(now, [&](const Sighting& it) { return is_passed_by(it); })) {
      const bool is_new = judged_.emplace(one.at.x, one.at.y, one.noun.look).second;
      if (is_new && one.at != now.at) finds.push_back(one);
    }
    if (finds.empty() || !is_full()) return false;
    log_.add(no_room_for(finds) + " Make room (" + key_name(keymap_.key(Use::inventory)) +
                 "), or go on (" + key_name(keymap_.key(Use::explore)) + ").",
             SPN_TONE_BAD);
    return true;
  }

  // At the end of a trip, where the next key may leave it behind for good.
  void mention_what_is_at_hand() {
    const View& now = scene_.now();
    const auto things = nearest_first(now, [&](const Sighting& one) {
      return one.layer == SPN_LAYER_ITEM && !(one.flags & SPN_SIGHTING_WANTED) &&
             distance(now.at, one.at) <= at_hand;
    });
    if (!things.empty() && is_full()) log_.add(no_room_for(things), SPN_TONE_BAD);
  }

  void forget() { judged_.clear(); }

 private:
  static constexpr int32_t at_hand = 3;
  static constexpr int32_t near_by = 12;
  static constexpr size_t most_named = 3;

  bool is_passed_by(const Sighting& one) const {
    const View& now = scene_.now();
    return one.layer == SPN_LAYER_ITEM && is_in_sight(one) && !(one.flags & SPN_SIGHTING_WANTED) &&
           distance(now.at, one.at) <= near_by &&
           (one.at == now.at || !MapPane::is_occupied(now, one.at));
  }

  bool is_full() { return view(SPN_VIEW_PACK).pack.size >= SPN_PACK_SLOTS; }

  std::string no_room_for(std::span<const Sighting> things) const {
    const size_t named = std::min(things.size(), most_named);
    std::string list;
    for (const Sighting& one : things.first(named)) {
      list += (list.empty() ? "" : ", ") + lexicon_.name(one.noun) + " (" +
              bearing(scene_.now().at, one.at) + ")";
    }
    if (things.size() > named) list += " and " + std::to_string(things.size() - named) + " more";
    return "You have no room for " + list + ".";
  }

  const Keymap& keymap_ = part<Keymap>();
  const Lexicon& lexicon_ = part<Lexicon>();
  const Scene& scene_ = part<Scene>();
  Log& log_ = part<Log>();
  Row stage_ = no_row;
  std::set<std::tuple<int32_t, int32_t, Row>> judged_;  // The place and look of each.
};

}  // namespace spn::ui
