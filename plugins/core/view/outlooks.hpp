#pragma once

#include "sightings.hpp"
#include "tidings.hpp"

namespace spn::view {

// Builds each seat's view, a part at a time as it is asked for. Nothing here is kept between
// commands but memory to build in.
class Outlooks : public Rules {
 public:
  explicit Outlooks(const Context& context) : Rules(context) {}

  const View& view(int32_t seat, uint32_t parts) {
    Outlook& outlook = outlooks_[seat];
    if (const Entity hero = introduce(outlook.view, seat)) refresh(outlook, hero, parts);
    return outlook.view;
  }

  // Without disturbing the view that the seat may be holding.
  const std::vector<Mark>& marks_of(int32_t seat) {
    spare_.marks.clear();
    if (const Entity hero = introduce(spare_.view, seat)) canvass(spare_, hero, SPN_VIEW_THINGS);
    return spare_.marks;
  }

  void show_mark(const Mark& mark) {
    if (is_on_the_map(mark.at)) show(&Outlook::marks, SPN_VIEW_THINGS, mark);
  }
  void show_gauge(const Gauge& gauge) {
    if (!is_building(SPN_VIEW_STATUS)) return;
    std::vector<Gauge>& gauges = building_->gauges;
    const int32_t order = styles_[gauge.gauge].order;
    gauges.push_back(gauge);
    for (size_t at = gauges.size() - 1; at > 0 && styles_[gauges[at - 1].gauge].order > order; --at)
      std::swap(gauges[at - 1], gauges[at]);
  }
  void show_badge(const Badge& badge) { show(&Outlook::badges, SPN_VIEW_STATUS, badge); }
  void show_goal(const Goal& goal) {
    show(&Outlook::goals, SPN_VIEW_STATUS,
         {goal.phrase, is_on_the_map(goal.at) ? goal.at : nowhere, goal.action, goal.urgency});
  }
  void show_belonging(const Belonging& belonging) {
    show(&Outlook::pack, SPN_VIEW_PACK, belonging);
  }
  void show_offer(const Offer& offer) { show(&Outlook::offers, SPN_VIEW_PACK, offer); }
  void show_landmark(const Landmark& landmark) {
    if (is_on_the_map(landmark.at)) show(&Outlook::landmarks, SPN_VIEW_LANDMARKS, landmark);
  }
  void show_asset(const Asset& asset) {
    if (!is_building(SPN_VIEW_ASSETS)) return;
    std::vector<Asset>& assets = building_->assets;
    const auto last = std::find_if(assets.rbegin(), assets.rend(), [&](const Asset& other) {
      return other.heading == asset.heading;
    });
    assets.insert(last != assets.rend() ? last.base() : assets.end(), asset);
  }
  void show_sky(Row sky) {
    if (is_building(SPN_VIEW_STATUS)) building_->view.sky = sky;
  }

 private:
  struct Outlook {
    View view{.size = sizeof(View)};
    std::vector<Sighting> sightings;
    std::vector<Mark> marks;
    std::vector<Gauge> gauges;
    std::vector<Badge> badges;
    std::vector<Goal> goals;
    std::vector<Belonging> pack;
    std::vector<Offer> offers;
    std::vector<Landmark> landmarks;
    std::vector<Asset> assets;
  };

  bool is_building(uint32_t part) const { return (building_parts_ & part) != 0; }

  // Whoever sits at a seat takes every place in the view to be so.
  bool is_on_the_map(Point at) const {
    return building_parts_ != 0 && contains(building_->view, at);
  }

  template <class T>
  void show(std::vector<T> Outlook::*list, uint32_t belongs_to, const T& shown) {
    if (is_building(belongs_to)) (building_->*list).push_back(shown);
  }

  // Fills in what is always up to date, and the map, which costs no more. Returns the hero.
  Entity introduce(View& view, int32_t seat) {
    const Entity entity = turns_.hero_at_seat(seat);
    const Hero* hero = heroes_.find(entity);
    const Chart* chart =
        hero != nullptr && hero->last_map ? charts_.find_chart(entity, hero->last_map) : nullptr;
    view.has_hero = chart != nullptr;
    view.turn = turn();
    view.serial = turns_.serial();
    view.name = "";
    if (chart == nullptr) return nobody;
    view.due = turns_.due() == entity;
    view.name = text(hero->name).data();
    view.hero_class = kind_of(entity);
    const Map& map = maps_[chart->map];
    view.stage = map.stage;
    view.at = hero->last_at;
    view.pending = hero->pending;
    view.outcome = hero->outcome;
    if (hero->ending) view.ending = epitaph(entity, *hero);
    view.level = hero->level;
    view.score = hero->score;
    view.scored = hero->scored;
    view.width = chart->plan.width;
    view.height = chart->plan.height;
    view.terrain = memories_[chart->memory].terrain.data;
    view.tiles = chart->plan.tiles;
    view.heights = map.heights.size > 0 ? map.heights.data : nullptr;
    view.seen = sight_.field(entity).seen;
    return entity;
  }

  // The run is over, so nothing needs hiding.
  Phrase epitaph(Entity entity, const Hero& hero) const {
    Phrase phrase{.message = hero.ending};
    if (hero.cause.actor) phrase.subject = nouns_.perceived(entity, hero.cause.actor);
    if (hero.cause.means) phrase.means = {hero.cause.means, 1};
    return phrase;
  }

  void refresh(Outlook& outlook, Entity hero, uint32_t parts) {
    View& view = outlook.view;
    if (parts & SPN_VIEW_CUES) view.cues = lend(tidings_.cues_of(hero));
    if (parts & SPN_VIEW_THINGS) {
      sightings_.gather(hero, outlook.sightings);
      outlook.marks.clear();
    }
    if (parts & SPN_VIEW_STATUS) {
      outlook.gauges.clear();
      outlook.badges.clear();
      outlook.goals.clear();
      view.sky = no_row;
    }
    if (parts & SPN_VIEW_LANDMARKS) outlook.landmarks.clear();
    if (parts & SPN_VIEW_ASSETS) outlook.assets.clear();
    if (parts & SPN_VIEW_PACK) {
      outlook.pack.clear();
      outlook.offers.clear();
    }
    view.sightings = lend(outlook.sightings);
    canvass(outlook, hero, parts & SPN_VIEW_ALL & ~uint32_t{SPN_VIEW_MAP | SPN_VIEW_CUES});
    view.marks = lend(outlook.marks);
    view.gauges = lend(outlook.gauges);
    view.badges = lend(outlook.badges);
    view.goals = lend(outlook.goals);
    view.pack = lend(outlook.pack);
    view.offers = lend(outlook.offers);
    view.landmarks = lend(outlook.landmarks);
    view.assets = lend(outlook.assets);
  }

  void canvass(Outlook& outlook, Entity hero, uint32_t parts) {
    if (parts == 0) return;
    building_ = &outlook;
    building_parts_ = parts;
    viewing_.emit({hero, parts, &outlook.view});
    building_parts_ = 0;
  }

  Nouns& nouns_ = part<Nouns>();
  Memories& charts_ = part<Memories>();
  Sightings& sightings_ = part<Sightings>();
  Tidings& tidings_ = part<Tidings>();
  Components<Hero> heroes_{*this};
  Components<Map> maps_{*this};
  Components<Memory> memories_{*this};
  Facet<GaugeStyle> styles_{*this};
  Event<OnView> viewing_{*this};
  Sight sight_{*this};
  Turns turns_{*this};
  std::map<int32_t, Outlook> outlooks_;
  Outlook spare_;
  Outlook* building_ = nullptr;
  uint32_t building_parts_ = 0;  // None between views.
};

}  // namespace spn::view
