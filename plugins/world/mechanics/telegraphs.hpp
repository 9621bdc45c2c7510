// Warnings on the ground: raising them, showing them and letting them strike.
#pragma once

#include <spinneret/audit.hpp>
#include <spinneret/mechanics.hpp>
#include <spinneret/stats.hpp>
#include <spinneret/statuses.hpp>

#include "map_queries.hpp"
#include "telegraph_shapes.hpp"

namespace spn {

inline void describe(Fields<Telegraph>& field) {
  field(&Telegraph::map, "map").of("grid:map").required();
  field(&Telegraph::from, "from");
  field(&Telegraph::at, "at");
  field(&Telegraph::tiles, "tiles");
  field(&Telegraph::turns, "turns").range(0, plenty);
  field(&Telegraph::source, "source");
}

}  // namespace spn

namespace spn::mechanics {

struct Foretell {
  Row telegraph = no_row;

  static void describe(Fields<Foretell>& field) {
    field(&Foretell::telegraph, "telegraph", "It is called off if the actor leaves the map")
        .of("telegraphs")
        .required();
  }
};

class Telegraphs : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.table("telegraphs", "Warnings on the ground, and harmless rings");
    declare.facet<Warning>("telegraphs", SPN_ALWAYS);
    declare.component<Telegraph>();
    declare_verb<&Telegraphs::foretell, &Telegraphs::preview>(
        declare, "telegraph", "Lays a warning where it is aimed, which strikes later");
  }

  explicit Telegraphs(const Context& context) : Rules(context) {
    on<&Telegraphs::welcome>("give a newcomer time to step out");
    on<&Telegraphs::audit>("check the telegraphs");
  }

  Entity warn(const Omen& omen) {
    const Warning& warning = warnings_[omen.telegraph];
    const Plan& plan = grid_.plan(omen.map);
    const std::vector<Point> tiles =
        omen.tiles.size > 0 ? copy_of(omen.tiles) : telegraph_shapes_.tiles_of(warning, plan, omen);
    const Entity entity = spawn(omen.telegraph);
    Telegraph& telegraph = telegraphs_.add(entity);
    telegraph = {.map = omen.map,
                 .from = omen.from,
                 .at = omen.at,
                 .turns = scale_.turns(warning.warning_ms),
                 .source = omen.source};
    if (!omen.source.means) telegraph.source.means = omen.telegraph;
    for (const Point at : tiles) {
      if (!tile_is(plan, at, SPN_TILE_EDGE)) push(telegraph.tiles, at);
    }
    push(map_mechanics_.add(omen.map).telegraphs, entity);
    const std::vector<Entity> heroes = map_queries_.heroes_on(omen.map);
    // A creature acts part-way through a turn, and what is left of that one is no use.
    for (const Entity hero : heroes) leave_time(telegraph, hero, omen.source.actor ? 1 : 0);
    announce(entity, heroes);
    return entity;
  }

  void tick(MapMechanics& on_map) {
    if (on_map.telegraphs.size == 0) return;
    for (const Entity entity : copy_of(on_map.telegraphs)) {
      Telegraph* telegraph = telegraphs_.find(entity);
      if (telegraph == nullptr) continue;
      if (is_orphaned(*telegraph)) {
        destroy(entity);
      } else if (telegraph->turns > 0 && --telegraph->turns == 0) {
        strike(warnings_[kind_of(entity)], *telegraph);
        destroy(entity);
      }
    }
    erase_if(on_map.telegraphs, [&](Entity entity) { return !telegraphs_.has(entity); });
  }

  void show(const MapMechanics& on_map, const OnView& looking) const {
    for (const Entity entity : on_map.telegraphs) {
      const Telegraph* telegraph = telegraphs_.find(entity);
      if (telegraph != nullptr && !is_orphaned(*telegraph))
        show_one(kind_of(entity), *telegraph, looking);
    }
  }

 private:
  void foretell(const Foretell& order, const Cast& cast) {
    service_.warn({order.telegraph, cast.map, cast.from, cast.at, {}, cast.source});
  }

  void preview(const Foretell& order, const Forecast& forecast) const {
    const Omen omen{.from = forecast.from, .at = forecast.at};
    views_.show_area(
        lend(telegraph_shapes_.tiles_of(warnings_[order.telegraph], *forecast.plan, omen)));
  }

  // The creature whose blow it is. One who only set a hazard off is neither spared nor needed.
  Entity striker_of(const Telegraph& telegraph) const {
    const auto [actor, means] = telegraph.source;
    return actor && table_of(means) != "mechanics" ? actor : nobody;
  }

  bool is_orphaned(const Telegraph& telegraph) const {
    const Entity striker = striker_of(telegraph);
    return striker && !map_queries_.is_on(striker, telegraph.map);
  }

  bool threatens(const Telegraph& telegraph, Entity creature) const {
    return telegraph.turns > 0 && creature != striker_of(telegraph) &&
           holds(telegraph.tiles, positions_[creature].at);
  }

  bool is_heard(const Warning& warning, const Telegraph& telegraph, Point by) const {
    return scale_.reaches(nearest_of(telegraph.tiles, by, telegraph.at), by, warning.heard_metres);
  }

  void welcome(const OnEntered& entered) {
    const MapMechanics* on_map = map_mechanics_.find(entered.map);
    if (on_map == nullptr || !map_queries_.is_on(entered.hero, entered.map)) return;
    for (const Entity entity : on_map->telegraphs) {
      if (Telegraph* telegraph = telegraphs_.find(entity)) leave_time(*telegraph, entered.hero, 1);
    }
  }

  // A hero with no way out at all is left one tile to stand on.
  void leave_time(Telegraph& telegraph, Entity hero, int32_t spare_turns) {
    if (!threatens(telegraph, hero)) return;
    const Point at = positions_[hero].at;
    const int32_t steps = steps_out(telegraph, at);
    if (steps == 0) erase(telegraph.tiles, at);
    const int32_t speed = std::clamp(stats_.value(hero, speed_), 1, scale_.slowest);
    // Striking at whoever is pinned down is fair in a creature, but not in the weather.
    if (!telegraph.source.actor) spare_turns += turns_pinned(hero);
    telegraph.turns = std::max(telegraph.turns, Scale::divide_up(steps * 100, speed) + spare_turns);
  }

  int32_t turns_pinned(Entity hero) const {
    int32_t longest = 0;
    for (const Row status : rows("statuses")) {
      const Qualities* granted = qualities_.find(status);
      if (granted != nullptr &&
          (holds(granted->traits, rooted_) || holds(granted->traits, helpless_)))
        longest = std::max(longest, statuses_.turns_left(hero, status));
    }
    return longest;
  }

  int32_t steps_out(const Telegraph& telegraph, Point from) const {
    const Plan& plan = grid_.plan(telegraph.map);
    constexpr uint32_t blocked = SPN_TILE_SOLID | SPN_TILE_OCCUPIED;
    // The way out is nearly always short, and a wide flood of open ground is dear. One through a
    // hazard counts only if there is no other within reason.
    for (const Search search :
         {Search{.from = from, .blocked = blocked | SPN_TILE_HAZARD, .limit = 3},
          Search{.from = from, .blocked = blocked | SPN_TILE_HAZARD, .limit = 8},
          Search{.from = from, .blocked = blocked, .limit = 40}}) {
      const Flood flood = geometry_.flood(plan, search);
      for (const Point at : flood.reached) {
        if (!holds(telegraph.tiles, at)) return flood.steps[index_of(plan, at)];
      }
    }
    return 0;
  }

  static News news_of(Row message, const Telegraph& telegraph) {
    return {.message = message,
            .subject = telegraph.source.actor,
            .means = telegraph.source.means,
            .amount = telegraph.turns,
            .map = telegraph.map,
            .at = telegraph.at,
            .from = telegraph.from,
            .tiles = lend(telegraph.tiles)};
  }

  void announce(Entity entity, std::span<const Entity> heroes) const {
    const Telegraph& telegraph = telegraphs_[entity];
    const Warning& warning = warnings_[kind_of(entity)];
    News news = news_of(warning.warns, telegraph);
    // A personal message goes to each hero in earshot, and any other to whoever sees it.
    const bool by_ear = warning.warns && messages_[warning.warns].personal;
    if (!by_ear) views_.tell(news);
    for (const Entity hero : heroes) {
      news.subject = hero;
      if (by_ear && is_heard(warning, telegraph, positions_[hero].at)) views_.tell(news);
      if (threatens(telegraph, hero))
        views_.tell({.message = step_out_, .subject = hero, .amount = telegraph.turns});
    }
  }

  void strike(const Warning& warning, const Telegraph& telegraph) {
    views_.tell(news_of(warning.strikes, telegraph));
    std::vector<Entity> caught;
    for (const Point at : telegraph.tiles) {
      const Entity creature = grid_.creature_at(telegraph.map, at);
      if (creature && creature != striker_of(telegraph)) caught.push_back(creature);
    }
    Cast cast{
        .source = telegraph.source, .map = telegraph.map, .from = telegraph.from, .blast = true};
    const bool directed =
        warning.shape == Warning::Shape::line || warning.shape == Warning::Shape::cone;
    if (!directed) cast.from = telegraph.at;
    for (const Entity creature : caught) {
      if (!map_queries_.is_on(creature, telegraph.map)) continue;
      cast.at = positions_[creature].at;
      cast.target = creature;
      effects_.run(warning.then, cast);
    }
    cast.at = telegraph.at;
    cast.target = nobody;
    effects_.run(warning.after, cast);
  }

  void show_one(Row kind, const Telegraph& telegraph, const OnView& looking) const {
    const View& view = *looking.view;
    const Warning& warning = warnings_[kind];
    const bool heard = is_heard(warning, telegraph, view.at);
    bool noticed = heard;
    for (const Point at : telegraph.tiles) {
      if (!heard && !sees(view, at)) continue;
      noticed = true;
      if (looking.parts & SPN_VIEW_THINGS)
        views_.show_mark({at, kind, telegraph.turns, telegraph.turns > 0});
    }
    if (!noticed || !warning.tracker || !(looking.parts & SPN_VIEW_STATUS)) return;
    views_.show_goal({.phrase = {.message = warning.tracker, .amount = telegraph.turns},
                      .at = nearest_of(telegraph.tiles, view.at, telegraph.at),
                      .urgency = SPN_NOTICE});
  }

  void audit(const OnAudit& /*occasion*/) const {
    for (const Entity map : map_mechanics_) {
      for (const Entity entity : map_mechanics_[map].telegraphs) {
        const Telegraph* telegraph = telegraphs_.find(entity);
        insist(telegraph == nullptr || telegraph->map == map, "a map lists another's telegraph");
      }
    }
    for (const Entity entity : telegraphs_) {
      const Map& map = maps_[telegraphs_[entity].map];
      for (const Point at : telegraphs_[entity].tiles)
        insist(contains(map, at), "a telegraph lies outside its map");
    }
  }

  Components<Map> maps_{*this};
  MapQueries& map_queries_ = part<MapQueries>();
  TelegraphShapes& telegraph_shapes_ = part<TelegraphShapes>();
  Components<MapMechanics> map_mechanics_{*this};
  Components<Position> positions_{*this};
  Components<Telegraph> telegraphs_{*this};
  Facet<Message> messages_{*this};
  Facet<Qualities> qualities_{*this};
  Facet<Warning> warnings_{*this};
  Effects effects_{*this};
  Geometry geometry_{*this};
  Grid grid_{*this};
  Stats stats_{*this};
  Statuses statuses_{*this};
  Views views_{*this};
  Mechanics service_{*this};
  const Scale& scale_ = tuning<Scale>(*this, "scale");
  Row speed_ = row("stats", "speed");
  Row rooted_ = row("traits", "rooted");
  Row helpless_ = row("traits", "helpless");
  Row step_out_ = message("step_out");
};

}  // namespace spn::mechanics
