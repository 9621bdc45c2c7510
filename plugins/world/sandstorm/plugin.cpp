// A sandstorm is a world event in data/mechanics.json. This draws it, and uncovers its caches.
#include <algorithm>
#include <spinneret/journey.hpp>
#include <spinneret/mechanics.hpp>
#include <spinneret/population.hpp>
#include <spinneret/stats.hpp>

namespace spn::sandstorm {

struct Storm {
  int32_t count = 1;
  Row lot = no_row;
  Row cue = no_row;
  Row tracker = no_row;
  Row landmark = no_row;
  Row veil = no_row;

  static void describe(Fields<Storm>& field) {
    field(&Storm::count, "count", "Its sites opened after each event, nearest to a hero first")
        .range(1, 100);
    field(&Storm::lot, "lot", "What each holds; a site is opened only once").of("lots").required();
    field(&Storm::cue, "cue", "Told at each").of("messages");
    field(&Storm::tracker, "tracker", "Points to the nearest that nobody has been to")
        .of("messages");
    field(&Storm::landmark, "landmark", "The look of those on the overview");
    field(&Storm::veil, "veil", "The look of the edge of sight while it blows");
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

class Storms : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.component<Finds>();
    declare.component<Uncovered>();
    declare.add_case<Storm>("storm",
                            Working{.tick = slot<&Storms::tick>,
                                    .end = slot<&Storms::uncover>,
                                    .show = slot<&Storms::show>},
                            "A world event that uncovers caches as it ends");
  }

  explicit Storms(const Context& context) : Rules(context) {}

 private:
  void uncover(const Storm& storm, const Beat& beat) {
    std::vector<Entity> buried = copy_of(mechanics_.nearest_sites(beat.mechanism));
    std::erase_if(buried, [&](Entity site) { return uncovered_.has(site); });
    buried.resize(std::min(buried.size(), static_cast<size_t>(storm.count)));
    for (const Entity site : buried) {
      const Point at = sites_[site].at;
      uncovered_.add(site);
      push(finds_.add(beat.mechanism).unvisited, at);
      population_.deliver({storm.lot, beat.map, at});
      views_.tell({.message = storm.cue, .map = beat.map, .at = at, .from = nowhere});
    }
  }

  void tick(const Storm& /*storm*/, const Beat& beat) {
    Finds* finds = finds_.find(beat.mechanism);
    if (finds == nullptr) return;
    erase_if(finds->unvisited, [&](Point at) { return mechanics_.nearest_hero(beat.map, at, 1); });
  }

  void show(const Storm& storm, Entity mechanism, const OnView& looking) const {
    if (storm.veil && (looking.parts & SPN_VIEW_THINGS) && mechanisms_[mechanism].remaining > 0)
      show_veil(storm.veil, *looking.view, stats_.value(looking.hero, sight_));
    show_finds(storm, mechanism, looking);
  }

  // A wall of sand, just beyond sight.
  void show_veil(Row look, const View& view, int32_t sight) const {
    for_disc(view.at, sight + 1, [&](Point at) {
      if (!within(view.at, at, sight) && contains(view, at))
        views_.show_mark({.at = at, .look = look});
    });
  }

  void show_finds(const Storm& storm, Entity mechanism, const OnView& looking) const {
    const Finds* finds = finds_.find(mechanism);
    if (finds == nullptr || finds->unvisited.size == 0) return;
    const Point here = looking.view->at;
    Point nearest = finds->unvisited.data[0];
    for (const Point at : finds->unvisited) {
      if (storm.landmark) views_.show_landmark({at, storm.landmark});
      if (distance(at, here) < distance(nearest, here)) nearest = at;
    }
    if (!storm.tracker) return;
    const bool handy = distance(nearest, here) <= worth_a_detour;
    views_.show_goal(
        {.phrase = {.message = storm.tracker}, .at = nearest, .urgency = handy ? 1 : SPN_NOTICE});
  }

  static constexpr int32_t worth_a_detour = 30;

  Components<Finds> finds_{*this};
  Components<Mechanism> mechanisms_{*this};
  Components<Site> sites_{*this};
  Components<Uncovered> uncovered_{*this};
  Mechanics mechanics_{*this};
  Population population_{*this};
  Stats stats_{*this};
  Views views_{*this};
  Row sight_ = row("stats", "sight");
};

SPN_EXPORT = plugin<Storms>({.id = "sandstorm",
                             .version = "1.0.0",
                             .summary = "A storm that hides the sun, and uncovers caches",
                             .needs = "mechanics"});

}  // namespace spn::sandstorm
