#pragma once

#include "cue_delivery.hpp"
#include "remark_list.hpp"
#include "sightings.hpp"

namespace spn::view {

// Builds each seat's view, a part at a time as it is asked for. Nothing here is kept between
// commands but memory to build in.
class ViewBuilder : public Rules {
 public:
  explicit ViewBuilder(const Context& context) : Rules(context) {}

  const View& view(int32_t seat, uint32_t parts) {
    ViewBuffers& buffers = buffers_[seat];
    if (const Entity hero = fill_in_basics(buffers.view, seat)) refresh(buffers, hero, parts);
    return buffers.view;
  }

  // Without disturbing the view that the seat may be holding.
  const std::vector<Mark>& marks_of(int32_t seat) {
    spare_.marks.clear();
    if (const Entity hero = fill_in_basics(spare_.view, seat))
      emit_on_view(spare_, hero, SPN_VIEW_THINGS);
    return spare_.marks;
  }

  void show_mark(const Mark& mark) {
    if (is_on_the_map(mark.at)) show(&ViewBuffers::marks, SPN_VIEW_THINGS, mark);
  }
  void show_gauge(const Gauge& gauge) {
    if (!is_building(SPN_VIEW_STATUS)) return;
    std::vector<Gauge>& gauges = building_->gauges;
    const int32_t order = styles_[gauge.gauge].order;
    gauges.push_back(gauge);
    for (size_t at = gauges.size() - 1; at > 0 && styles_[gauges[at - 1].gauge].order > order; --at)
      std::swap(gauges[at - 1], gauges[at]);
  }
  void show_badge(const Badge& badge) { show(&ViewBuffers::badges, SPN_VIEW_STATUS, badge); }
  void show_goal(const Goal& goal) {
    show(&ViewBuffers::goals, SPN_VIEW_STATUS,
         {goal.phrase, is_on_the_map(goal.at) ? goal.at : nowhere, goal.action, goal.urgency});
  }
  void show_belonging(const Belonging& belonging) {
    show(&ViewBuffers::pack, SPN_VIEW_PACK, belonging);
  }
  void show_offer(const Offer& offer) { show(&ViewBuffers::offers, SPN_VIEW_PACK, offer); }
  void show_landmark(const Landmark& landmark) {
    if (is_on_the_map(landmark.at)) show(&ViewBuffers::landmarks, SPN_VIEW_LANDMARKS, landmark);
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
  struct ViewBuffers {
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
  void show(std::vector<T> ViewBuffers::*list, uint32_t belongs_to, const T& shown) {
    if (is_building(belongs_to)) (building_->*list).push_back(shown);
  }

  // Fills in what is always up to date, and the map, which costs no more. Returns the hero.
  Entity fill_in_basics(View& view, int32_t seat) {
    const Entity entity = turns_.hero_at_seat(seat);
    const Hero* hero = heroes_.find(entity);
    const KnownMap* known_map = hero != nullptr && hero->last_map
                                    ? known_maps_.find_known_map(entity, hero->last_map)
                                    : nullptr;
    view.has_hero = known_map != nullptr;
    view.turn = turn();
    view.serial = turns_.serial();
    view.name = "";
    if (known_map == nullptr) return nobody;
    view.due = turns_.due() == entity;
    view.name = text(hero->name).data();
    view.hero_class = kind_of(entity);
    const Map& map = maps_[known_map->map];
    view.stage = map.stage;
    view.at = hero->last_at;
    view.pending = hero->pending;
    view.outcome = hero->outcome;
    if (hero->ending) view.ending = epitaph(entity, *hero);
    view.level = hero->level;
    view.score = hero->score;
    view.scored = hero->scored;
    view.width = known_map->plan.width;
    view.height = known_map->plan.height;
    view.terrain = memories_[known_map->memory].terrain.data;
    view.tiles = known_map->plan.tiles;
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

  void refresh(ViewBuffers& buffers, Entity hero, uint32_t parts) {
    View& view = buffers.view;
    if (parts & SPN_VIEW_CUES) {
      view.cues = lend(cue_delivery_.cues_of(hero));
      view.remarks = lend(remark_list_.lines());
    }
    if (parts & SPN_VIEW_THINGS) {
      sightings_.gather(hero, buffers.sightings);
      buffers.marks.clear();
    }
    if (parts & SPN_VIEW_STATUS) {
      buffers.gauges.clear();
      buffers.badges.clear();
      buffers.goals.clear();
      view.sky = no_row;
    }
    if (parts & SPN_VIEW_LANDMARKS) buffers.landmarks.clear();
    if (parts & SPN_VIEW_ASSETS) buffers.assets.clear();
    if (parts & SPN_VIEW_PACK) {
      buffers.pack.clear();
      buffers.offers.clear();
    }
    view.sightings = lend(buffers.sightings);
    emit_on_view(buffers, hero, parts & SPN_VIEW_ALL & ~uint32_t{SPN_VIEW_MAP | SPN_VIEW_CUES});
    view.marks = lend(buffers.marks);
    view.gauges = lend(buffers.gauges);
    view.badges = lend(buffers.badges);
    view.goals = lend(buffers.goals);
    view.pack = lend(buffers.pack);
    view.offers = lend(buffers.offers);
    view.landmarks = lend(buffers.landmarks);
    view.assets = lend(buffers.assets);
  }

  void emit_on_view(ViewBuffers& buffers, Entity hero, uint32_t parts) {
    if (parts == 0) return;
    building_ = &buffers;
    building_parts_ = parts;
    viewing_.emit({hero, parts, &buffers.view});
    building_parts_ = 0;
  }

  Nouns& nouns_ = part<Nouns>();
  Memories& known_maps_ = part<Memories>();
  Sightings& sightings_ = part<Sightings>();
  const RemarkList& remark_list_ = part<RemarkList>();
  CueDelivery& cue_delivery_ = part<CueDelivery>();
  Components<Hero> heroes_{*this};
  Components<Map> maps_{*this};
  Components<Memory> memories_{*this};
  Facet<GaugeStyle> styles_{*this};
  Event<OnView> viewing_{*this};
  Sight sight_{*this};
  Turns turns_{*this};
  std::map<int32_t, ViewBuffers> buffers_;
  ViewBuffers spare_;
  ViewBuffers* building_ = nullptr;
  uint32_t building_parts_ = 0;  // None between views.
};

}  // namespace spn::view
