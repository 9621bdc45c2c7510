// What is in view, and where it is from the hero.
#pragma once

#include <algorithm>
#include <cstddef>
#include <set>
#include <spinneret/view.hpp>
#include <tuple>

namespace spn::ui {

// "12 NE": steps, and the way to go.
inline std::string bearing(Point from, Point to) {
  if (to == nowhere) return "";
  if (to == from) return "here";
  constexpr std::array names{"NW", "N", "NE", "W", "", "E", "SW", "S", "SE"};
  const Point way = heading(from, to);
  const int32_t index = (way.y + 1) * 3 + way.x + 1;
  return std::to_string(distance(from, to)) + ' ' + names[static_cast<size_t>(index)];
}

constexpr bool is_hero(const Sighting& sighting) { return sighting.noun.flags & SPN_NOUN_YOU; }
constexpr bool is_in_sight(const Sighting& sighting) {
  return !(sighting.flags & SPN_SIGHTING_REMEMBERED);
}
constexpr bool is_enemy(const Sighting& sighting) {
  return (sighting.flags & SPN_SIGHTING_HOSTILE) && is_in_sight(sighting);
}

constexpr bool is_unseen_attacker(const Sighting& sighting) {
  return sighting.flags & SPN_SIGHTING_UNSEEN_ATTACKER;
}
constexpr bool is_attacking(const Sighting& sighting) {
  return sighting.flags & (SPN_SIGHTING_ABOUT_TO_STRIKE | SPN_SIGHTING_UNSEEN_ATTACKER);
}

// It is known of by some other sense than sight, and knows nothing of the hero.
inline bool is_only_sensed(const View& view, const Sighting& creature) {
  return (creature.flags & SPN_SIGHTING_UNAWARE) && !sees(view, creature.at) &&
         distance(view.at, creature.at) > 1;
}

template <class Wanted>
std::vector<Sighting> nearest_first(const View& view, Wanted wanted) {
  std::vector<Sighting> found;
  std::copy_if(begin(view.sightings), end(view.sightings), std::back_inserter(found), wanted);
  std::stable_sort(found.begin(), found.end(), [&view](const Sighting& a, const Sighting& b) {
    return std::pair(distance(view.at, a.at), distance_squared(view.at, a.at)) <
           std::pair(distance(view.at, b.at), distance_squared(view.at, b.at));
  });
  return found;
}

// The nearest first, and of those the most wounded.
inline std::vector<Sighting> enemies_in_view(const View& view) {
  std::vector<Sighting> found = nearest_first(view, is_enemy);
  std::stable_sort(found.begin(), found.end(), [&view](const Sighting& a, const Sighting& b) {
    return std::pair(distance(view.at, a.at), a.health) <
           std::pair(distance(view.at, b.at), b.health);
  });
  return found;
}

// Enemies come first, so that friends never crowd one out of a short list.
inline std::vector<Sighting> creatures_in_view(const View& view) {
  std::vector<Sighting> creatures = nearest_first(view, [](const Sighting& one) {
    return one.layer == SPN_LAYER_CREATURE && is_in_sight(one) && !is_hero(one);
  });
  std::ranges::stable_partition(creatures, is_enemy);
  return creatures;
}

constexpr bool is_thing_in_sight(const Sighting& one) {
  return one.layer != SPN_LAYER_CREATURE && is_in_sight(one);
}

// Those that are alike are counted together, at the place of the first.
inline std::vector<Sighting> counted_by_kind(const std::vector<Sighting>& things) {
  std::vector<Sighting> kinds;
  for (const Sighting& thing : things) {
    const auto same = std::find_if(kinds.begin(), kinds.end(), [&](const Sighting& kind) {
      const Noun& noun = kind.noun;
      return noun.look == thing.noun.look && noun.plus == thing.noun.plus &&
             noun.charges == thing.noun.charges && noun.flags == thing.noun.flags;
    });
    if (same == kinds.end()) {
      kinds.push_back(thing);
    } else {
      same->noun.count = static_cast<int32_t>(
          std::min<int64_t>(int64_t{same->noun.count} + thing.noun.count, INT32_MAX));
    }
  }
  return kinds;
}

inline std::vector<Sighting> things_in_view(const View& view) {
  return counted_by_kind(nearest_first(view, is_thing_in_sight));
}

// The nearest tile in sight of each kind of terrain that suits, and the nearest of those first.
template <class Suits>
std::vector<Point> terrain_in_view(const View& view, Suits suits) {
  std::vector<Point> tiles;
  for (Point at{}; at.y < view.height; ++at.y) {
    for (at.x = 0; at.x < view.width; ++at.x) {
      if (view.seen[index_of(view, at)] != 0 && suits(at)) tiles.push_back(at);
    }
  }
  std::stable_sort(tiles.begin(), tiles.end(), [&view](Point a, Point b) {
    return distance_squared(view.at, a) < distance_squared(view.at, b);
  });
  std::set<Row> kinds;
  std::erase_if(tiles,
                [&](Point at) { return !kinds.insert(view.terrain[index_of(view, at)]).second; });
  return tiles;
}

// Stairs, waystones and the like.
inline std::vector<Point> fixtures_in_view(const View& view) {
  return terrain_in_view(view, [&](Point at) { return tile_is(view, at, SPN_TILE_FIXTURE); });
}

// What a creature means to do, in words and in a narrow place.
struct Intention {
  std::string_view words, brief;
  bool alarming = false;
};

// Empty where a status says it better: a hunter that has been put to sleep is hardly hunting.
constexpr Intention intention_of(const Sighting& creature) {
  if (is_hero(creature)) return {};
  if (creature.flags & SPN_SIGHTING_ASLEEP) return {"asleep", "zZ"};
  if (creature.flags & SPN_SIGHTING_FLEEING) return {"fleeing", "flees"};
  if (!(creature.flags & SPN_SIGHTING_HOSTILE)) return {"friendly"};
  if (creature.flags & SPN_SIGHTING_UNAWARE) return {"unaware", "?"};
  if (is_attacking(creature)) return {"about to strike", "!", true};
  return {"hunting"};
}

// The look of a dangerous mark there, if there is one.
inline Row threat_to(const View& view, Point tile) {
  for (const Mark& mark : view.marks) {
    if (mark.at == tile && mark.dangerous) return mark.look;
  }
  return no_row;
}

// Likewise of a thing, or of ground, that is better not stepped on.
inline Row hazard_on(const View& view, Point tile) {
  for (const Sighting& one : view.sightings) {
    if (one.at == tile && (one.flags & SPN_SIGHTING_HAZARD)) return one.noun.look;
  }
  const bool bad = contains(view, tile) && tile_is(view, tile, SPN_TILE_HAZARD);
  return bad ? view.terrain[index_of(view, tile)] : no_row;
}

// Whether a blow is about to fall on the path, so soon that it is best waited for.
inline bool is_soon_struck(const View& view, std::span<const Point> path) {
  constexpr int32_t longest_wait = 6;
  return std::ranges::any_of(span(view.marks), [&](const Mark& mark) {
    return mark.dangerous && mark.turns > 0 && mark.turns <= longest_wait && holds(path, mark.at);
  });
}

// Two lines that only inform, and would read alike.
inline bool is_same_notice(const View& view, const Goal& a, const Goal& b) {
  const auto words = [](const Phrase& it) {
    return std::tuple(it.message, it.subject.look, it.object.look, it.means.look, it.amount,
                      it.total);
  };
  return a.urgency < 0 && b.urgency < 0 && words(a.phrase) == words(b.phrase) &&
         bearing(view.at, a.at) == bearing(view.at, b.at);
}

// Most urgent first.
inline std::vector<Goal> goals_of(const View& view) {
  std::vector<Goal> sorted;
  sorted.reserve(view.goals.size);
  for (const Goal& goal : view.goals) {
    const auto repeats = [&](const Goal& kept) { return is_same_notice(view, goal, kept); };
    if (std::ranges::none_of(sorted, repeats)) sorted.push_back(goal);
  }
  const auto sooner = [](const Goal& a, const Goal& b) { return a.urgency > b.urgency; };
  if (sorted.size() > 1) std::stable_sort(sorted.begin(), sorted.end(), sooner);
  return sorted;
}

constexpr bool is_pressing(const Goal& goal) { return goal.urgency > 1; }

// None in a view from a maker that is older than they are.
inline std::span<const Asset> assets_of(const View& view) {
  return view.size >= offsetof(View, assets) + sizeof(view.assets) ? span(view.assets)
                                                                   : std::span<const Asset>();
}

constexpr bool is_counted(const Asset& asset) { return asset.flags & SPN_ASSET_COUNTED; }
constexpr bool is_a_rule(const Asset& asset) {
  return asset.flags & (SPN_ASSET_BUILD | SPN_ASSET_CHALLENGE);
}

// Whether a badge says that this action's offers are a choice that is open.
inline bool is_open_choice(const View& view, Row action) {
  return std::any_of(begin(view.badges), end(view.badges),
                     [&](const Badge& badge) { return badge.look == action; });
}

// The sleeping enemies in sight, nearest first, if there are enough of them to be a crowd.
inline std::vector<Sighting> sleeping_crowd(const View& view) {
  constexpr size_t fewest = 3;
  std::vector<Sighting> sleepers = nearest_first(
      view, [](const Sighting& one) { return is_enemy(one) && (one.flags & SPN_SIGHTING_ASLEEP); });
  if (sleepers.size() < fewest) sleepers.clear();
  return sleepers;
}

}  // namespace spn::ui
