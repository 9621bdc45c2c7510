// A sandstorm is a world event in data/mechanics.json. This uncovers the caches that follow it.
#include <algorithm>
#include <spinneret/grid.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/mechanics.hpp>
#include <spinneret/population.hpp>

namespace spn::sandstorm {

struct Caches {
  int32_t count = 1;
  Row lot = no_row;
  Row cue = no_row;
  Row tracker = no_row;
  Row landmark = no_row;

  static void describe(Fields<Caches>& field) {
    field(&Caches::count, "count", "Its sites opened after each event, nearest to a hero first")
        .range(1, 100);
    field(&Caches::lot, "lot", "What each holds; a site is opened only once").of("lots").required();
    field(&Caches::cue, "cue", "Told at each").of("messages");
    field(&Caches::tracker, "tracker", "Points to the nearest that nobody has been to")
        .of("messages");
    field(&Caches::landmark, "landmark", "The look of those on the overview");
  }
};

// A component of a site that has been opened.
struct Uncovered {
  static constexpr auto type_name = "uncovered";
};

// A component of the mechanism.
struct Finds {
  List<Point> unvisited;

  static constexpr auto type_name = "finds";
  static void describe(Fields<Finds>& field) { field(&Finds::unvisited, "unvisited"); }
};

class Digs : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.component<Finds>();
    declare.component<Uncovered>();
    declare.add_case<Caches>(
        "caches",
        Working{.tick = slot<&Digs::tick>, .end = slot<&Digs::uncover>, .show = slot<&Digs::show>});
  }

  explicit Digs(const Context& context) : Rules(context) {}

 private:
  int32_t from_heroes(const Beat& beat, Point at) const {
    int32_t nearest = INT32_MAX;
    for (const Entity hero : beat.heroes) {
      if (const Position* position = positions_.find(hero))
        nearest = std::min(nearest, distance(position->at, at));
    }
    return nearest;
  }

  void uncover(const Caches& caches, const Beat& beat) {
    std::vector<Entity> buried = copy_of(mechanisms_[beat.mechanism].sites);
    std::erase_if(buried, [&](Entity site) { return uncovered_.has(site); });
    std::stable_sort(buried.begin(), buried.end(), [&](Entity a, Entity b) {
      return from_heroes(beat, sites_[a].at) < from_heroes(beat, sites_[b].at);
    });
    buried.resize(std::min(buried.size(), static_cast<size_t>(caches.count)));
    for (const Entity site : buried) {
      const Point at = sites_[site].at;
      uncovered_.add(site);
      push(finds_.add(beat.mechanism).unvisited, at);
      population_.deliver({caches.lot, beat.map, at});
      views_.tell({.message = caches.cue, .map = beat.map, .at = at, .from = nowhere});
    }
  }

  void tick(const Caches& /*caches*/, const Beat& beat) {
    if (Finds* finds = finds_.find(beat.mechanism))
      erase_if(finds->unvisited, [&](Point at) { return from_heroes(beat, at) <= 1; });
  }

  void show(const Caches& caches, Entity mechanism, const OnView& looking) const {
    const Finds* finds = finds_.find(mechanism);
    if (finds == nullptr || finds->unvisited.size == 0) return;
    const Point here = looking.view->at;
    Point nearest = finds->unvisited.data[0];
    for (const Point at : finds->unvisited) {
      if (caches.landmark) views_.show_landmark({at, caches.landmark});
      if (distance(at, here) < distance(nearest, here)) nearest = at;
    }
    if (!caches.tracker) return;
    const bool handy = distance(nearest, here) <= worth_a_detour;
    views_.show_goal(
        {.phrase = {.message = caches.tracker}, .at = nearest, .urgency = handy ? 1 : SPN_NOTICE});
  }

  static constexpr int32_t worth_a_detour = 30;

  Components<Finds> finds_{*this};
  Components<Mechanism> mechanisms_{*this};
  Components<Position> positions_{*this};
  Components<Site> sites_{*this};
  Components<Uncovered> uncovered_{*this};
  Population population_{*this};
  Views views_{*this};
};

SPN_EXPORT = plugin<Digs>({.id = "sandstorm",
                           .version = "1.0.0",
                           .summary = "A storm that hides the sun, and uncovers caches",
                           .needs = "mechanics"});

}  // namespace spn::sandstorm
