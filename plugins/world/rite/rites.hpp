// The working "rite": a world event that lights circles, and lasts until they are broken.
#pragma once

#include <spinneret/sight.hpp>

#include "circles.hpp"

namespace spn::rite {

class Rites : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.add_case<Rite>("rite",
                           Working{.tick = slot<&Rites::tick>,
                                   .fire = slot<&Rites::begin>,
                                   .end = slot<&Rites::end>,
                                   .show = slot<&Rites::show>},
                           "A world event with circles to break");
  }

  explicit Rites(const Context& context) : Rules(context) {}

 private:
  bool begin(const Rite& rite, const Beat& beat) {
    std::vector<Entity> dark = copy_of(mechanics_.nearest_sites(beat.mechanism));
    std::erase_if(dark, [&](Entity site) { return lit_.has(site); });
    if (dark.empty()) return false;
    if (!beat.forced) {
      dice_.shuffle(dark);
      std::stable_partition(dark.begin(), dark.end(), [&](Entity site) {
        return !mechanics_.nearest_hero(beat.map, sites_[site].at, rite.clear_metres);
      });
    }
    const int32_t count =
        dice_.between(std::min(rite.fewest_circles, rite.most_circles), rite.most_circles);
    dark.resize(std::min(dark.size(), static_cast<size_t>(count)));
    for (const Entity site : dark) circles_.light(rite, site);
    return true;
  }

  void tick(const Rite& rite, const Beat& beat) {
    if (!review(rite, beat)) mechanics_.finish(beat.mechanism);
  }

  // Puts out the circles that have no keeper left. True if any other is still burning.
  bool review(const Rite& rite, const Beat& beat) {
    bool burning = false;
    for (const Entity site : mechanisms_[beat.mechanism].sites) {
      const Circle* circle = lit_.find(site);
      if (circle == nullptr) continue;
      circles_.take_roll(rite, site);
      if (circle->keepers.size == 0) {
        circles_.put_out(rite, site);
      } else if (!circle->risen) {
        burning = true;
      }
    }
    return burning;
  }

  void end(const Rite& rite, const Beat& beat) {
    review(rite, beat);
    for (const Entity site : mechanisms_[beat.mechanism].sites) {
      const Circle* circle = lit_.find(site);
      if (circle != nullptr && !circle->risen) circles_.raise(rite.rising, site);
    }
  }

  void show(const Rite& /*rite*/, Entity entity, const OnView& looking) const {
    if (!(looking.parts & SPN_VIEW_STATUS)) return;
    const Mechanism& mechanism = mechanisms_[entity];
    for (const Entity site : mechanism.sites) {
      const Circle* circle = lit_.find(site);
      if (circle == nullptr) continue;
      const bool worth_a_detour = !circle->risen && !journey_.bearer();
      views_.show_goal({.phrase = {.message = circle->risen ? risen_ : burning_,
                                   .means = {kind_of(site), 1},
                                   .amount = mechanism.remaining},
                        .at = aim(*circle, sites_[site], looking.hero),
                        .urgency = worth_a_detour ? 1 : SPN_NOTICE});
    }
  }

  Point aim(const Circle& circle, const Site& site, Entity hero) const {
    for (const Entity keeper : circle.keepers) {
      if (sight_.perceives(hero, keeper)) return positions_[keeper].at;
    }
    return site.at;
  }

  Circles& circles_ = part<Circles>();
  Components<Circle> lit_{*this};
  Components<Mechanism> mechanisms_{*this};
  Components<Position> positions_{*this};
  Components<Site> sites_{*this};
  Journey journey_{*this};
  Mechanics mechanics_{*this};
  Sight sight_{*this};
  Views views_{*this};
  Dice dice_{*this, "circles"};
  Row burning_ = message("goal_burning");
  Row risen_ = message("goal_risen");
};

}  // namespace spn::rite
