// A run on route `world`, begun in one of its regions.
#pragma once

#include "core/journey/expedition.hpp"

namespace spn::test {

inline const std::vector<std::string> regions{"duskmoor",     "sunscar",   "frostpeak",
                                              "ember_wastes", "hellmouth", "shadowlands"};

class Trek : public Expedition {
 public:
  explicit Trek(const std::string& region, uint64_t seed = 1, const Packs& packs = {})
      : Expedition({.seed = seed, .route = "overworld:world", .practise = region, .packs = packs}) {
  }

  std::vector<Site> sites_of(const std::string& tag) const {
    const Row wanted = id("sites", "overworld:" + tag);
    std::vector<Site> found;
    for (const Entity site : place().sites) {
      if (kind_of(site) == wanted) found.push_back(sites[site]);
    }
    return found;
  }
  Point site(const std::string& tag, size_t nth = 0) const { return sites_of(tag).at(nth).at; }

  int32_t height_at(Point at) const { return maps[map()].heights.data[index_of(plan(), at)]; }

  // Every hero waits that long, with its health kept up.
  void wait(int32_t count = 1) const {
    for (const int32_t end = turn() + count; turn() < end;) {
      const Entity due = turns.due();
      combat.heal(due, 1000);
      act("wait", {}, heroes[due].seat);
    }
  }

  // The goal with that message, or one with none.
  Goal goal(const std::string& message) const {
    for (const Goal& one : view().goals) {
      if (bare_id(one.phrase.message) == message) return one;
    }
    return {.at = nowhere};
  }

  std::vector<Offer> offers(const std::string& action) const {
    std::vector<Offer> found = copy_of(view().offers);
    std::erase_if(found, [&](const Offer& offer) { return bare_id(offer.action) != action; });
    return found;
  }

  int32_t gold(int32_t seat = 0) const { return progress.add(hero(seat)).gold; }
};

}  // namespace spn::test
