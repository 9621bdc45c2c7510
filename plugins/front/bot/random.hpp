#pragma once

#include "command_sender.hpp"

namespace spn::bot {

// Random steps, and now and then anything else at all, to see what breaks.
class Random : public Seated {
 public:
  explicit Random(const Context& context) : Seated(context) {}

  bool act(const View& now) {
    for (int32_t tries = 0; tries < most_tries; ++tries) {
      if (try_something(now)) return true;
    }
    return commands_.wait();
  }

 private:
  static constexpr int32_t most_tries = 20;
  static constexpr int32_t action_percent = 3;
  static constexpr int32_t offer_percent = 3;
  static constexpr int32_t furthest_aim = 8;

  bool try_something(const View& now) {
    const int32_t roll = draw_below(100);
    if (roll < action_percent) {
      const Row action = pick(commands_.plain_actions());
      return commands_.attempt({.action = action, .target = near(now.at, 1)});
    }
    if (roll < action_percent + offer_percent) return take_any_offer();
    const Point to = now.at + pick(std::span<const Point>(directions));
    return !tile_is(now, to, SPN_TILE_SOLID) && commands_.step(to);
  }

  bool take_any_offer() {
    const View& now = view(SPN_VIEW_PACK);
    if (now.offers.size == 0) return false;
    const Offer offer = pick(span(now.offers));
    const int32_t reach = offer.aim == SPN_AIM_TILE ? 1 + draw_below(furthest_aim) : 1;
    return commands_.attempt(
        take_up(offer, offer.aim == SPN_AIM_NONE ? Point{} : near(now.at, reach)));
  }

  Point near(Point at, int32_t reach) const {
    at.x += draw_below(2 * reach + 1) - reach;
    at.y += draw_below(2 * reach + 1) - reach;
    return at;
  }

  template <class T>
  T pick(std::span<const T> among) const {
    return among[static_cast<size_t>(draw_below(static_cast<int32_t>(among.size())))];
  }

  CommandSender& commands_ = part<CommandSender>();
};

}  // namespace spn::bot
