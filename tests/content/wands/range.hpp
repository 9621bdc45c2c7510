// A shooting range, on which to try each wand.
#pragma once

#include <spinneret/rewards.hpp>

#include "core/items/bazaar.hpp"

namespace spn::test::wands {

using testing::AllOf;
using testing::Ge;
using testing::Le;

constexpr std::array attack_wands{"fire",          "cold",     "lightning",
                                  "magic_missile", "striking", "drain_life"};

// The four ways in which a wand meets somebody.
enum class Way { zapped_at_monster, zapped_at_hero, thrown_at_monster, thrown_at_hero };
constexpr std::array at_monster{Way::zapped_at_monster, Way::thrown_at_monster};
constexpr std::array at_hero{Way::zapped_at_hero, Way::thrown_at_hero};

// The hero has its back to a wall, and a dummy 5 tiles off: too far for one burst to catch both.
struct Range : Bazaar {
  static constexpr Point mark{1, 3};
  static constexpr Point butt{6, 3};

  explicit Range(const Layout& layout = hall(16, 7, mark)) : Bazaar(layout) {}

  // Returns whoever it was meant for.
  Entity loose(const std::string& kind, Way way) {
    const bool zapped = way == Way::zapped_at_monster || way == Way::zapped_at_hero;
    const bool own = way == Way::zapped_at_hero || way == Way::thrown_at_hero;
    const Point at_oneself = zapped ? mark : mark + west;
    EXPECT_EQ(use(zapped ? "zap" : "throw", hand("wands:" + kind), own ? at_oneself : butt), "");
    EXPECT_TRUE(knows("wands:" + kind));
    return own ? hero() : dummy;
  }

  int32_t loss(Entity creature) const { return 100 - health_of(creature); }

  void boost(Entity creature, const char* table, const char* quality, int32_t amount) const {
    stats.modify(creature, {id(table, quality), amount});
  }

  Entity dummy = put("arena:dummy", butt);
};

}  // namespace spn::test::wands
