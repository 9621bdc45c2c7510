// When a map gets its monsters and things: as it is made, on the climb out, and by a slow trickle.
#pragma once

#include <spinneret/ai.hpp>

#include "placement.hpp"

namespace spn::population {

struct Contents {
  List<Portion> contents;

  static constexpr auto type_name = "contents";
  static void describe(Fields<Contents>& field) {
    field(&Contents::contents, "contents", "What is put there as the map is made");
  }
};

struct Life {
  List<Portion> restock;
  List<Portion> sentries;
  List<Portion> wanderers;
  int32_t elites = 0;
  int32_t crowd = 30;

  static constexpr auto type_name = "life";
  static void describe(Fields<Life>& field) {
    field(&Life::restock, "restock", "What is added, awake, when the prize is carried in");
    field(&Life::sentries, "sentries", "What is added then beside the way back");
    field(&Life::wanderers, "wanderers", "What may arrive out of sight at each wander_interval");
    field(&Life::elites, "elites", "Percent of groups that an Elite leads").range(0, 100);
    field(&Life::crowd, "crowd", "No wanderer comes to this many creatures").range(0, 10'000);
  }
};

class Stocking : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.facet<Contents>("stages,sites");
    declare.facet<Life>("stages", SPN_ALWAYS);
  }

  explicit Stocking(const Context& context) : Rules(context) {
    on<&Stocking::stock>("stock a map");
    on<&Stocking::restock>("restock for the climb");
    on<&Stocking::send_wanderers>("send wanderers");
  }

 private:
  void stock(const OnMapMade& made) {
    const Place& place = places_[made.map];
    for (const Entity site : copy_of(place.sites)) {
      const Contents* own = exists(site) ? contents_.find(kind_of(site)) : nullptr;
      if (own) placement_.place(span(own->contents), {made.map, sites_[site].at});
    }
    if (const Contents* all = contents_.find(made.stage)) {
      placement_.place(
          span(all->contents),
          {.map = made.map, .arrival = place.entrance, .elites = life_[made.stage].elites});
    }
    if (const Drops* drops =
            exists(place.guardian) ? drops_.find(kind_of(place.guardian)) : nullptr) {
      spawner_.give_drops(place.guardian, span(drops->drops), made.stage);
    }
  }

  void restock(const OnMapRoused& roused) {
    const Life& life = life_[roused.stage];
    wake(placement_.place(
        span(life.restock),
        {.map = roused.map, .arrival = places_[roused.map].exit, .elites = life.elites}));
    wake(placement_.place(span(life.sentries), {roused.map, places_[roused.map].entrance}));
  }

  void send_wanderers(const OnTurn& event) {
    if (event.turn % tuning_.wander_interval != 0 || event.turn == 0) return;
    const Place* place = places_.find(event.map);
    if (!place) return;
    const Life& life = life_[place->stage];
    if (maps_[event.map].creatures.size >= static_cast<uint32_t>(life.crowd)) return;
    wake(placement_.place(span(life.wanderers), {event.map}));
  }

  void wake(const std::vector<Entity>& arrivals) const {
    for (const Entity arrival : arrivals) mind_.calm(arrival);
  }

  const Tuning& tuning_ = tuning<Tuning>(*this, "population");
  Spawner& spawner_ = part<Spawner>();
  Placement& placement_ = part<Placement>();
  Facet<Contents> contents_{*this};
  Facet<Drops> drops_{*this};
  Facet<Life> life_{*this};
  Mind mind_{*this};
  Components<Map> maps_{*this};
  Components<Place> places_{*this};
  Components<Site> sites_{*this};
};

}  // namespace spn::population
