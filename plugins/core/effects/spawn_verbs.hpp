#pragma once

#include <algorithm>
#include <spinneret/combat.hpp>
#include <spinneret/hooks.hpp>
#include <spinneret/landing.hpp>
#include <spinneret/sight.hpp>

#include "triggers.hpp"

namespace spn::effects {

struct Spawn {
  Row kind = no_row;
  Roll count{0, 0, 1};
  int32_t limit = 40;
  bool wild = false;
  bool on_fixtures = false;
  Row cue = no_row;

  static void describe(Fields<Spawn>& field) {
    field(&Spawn::kind, "kind", "A creature joins the actor's side")
        .of("objects,monsters,items")
        .required();
    field(&Spawn::count, "count", "How many; a tile takes one object of a kind");
    field(&Spawn::limit, "limit",
          "The most of that kind that effects may keep on a map. Past it the oldest object goes, "
          "and no more creatures come")
        .range(1, 1000);
    field(&Spawn::wild, "wild", "A creature keeps to its own side, whoever the actor is");
    field(&Spawn::on_fixtures, "on_fixtures", "An object may lie on a road, stairs or the like");
    field(&Spawn::cue, "cue", "Told of each, as its object, in place of effects:made")
        .of("messages");
  }
};

struct Reshape {
  Row terrain = no_row;
  List<Row> replaces;
  bool spares_walls = false;
  Row cue = no_row;

  static void describe(Fields<Reshape>& field) {
    field(&Reshape::terrain, "terrain", "What the tile becomes, if that buries nothing")
        .of("terrain")
        .required();
    field(&Reshape::replaces, "replaces",
          "The only terrain it changes; with none, any but fixtures")
        .of("terrain");
    field(&Reshape::spares_walls, "spares_walls",
          "It changes only plain ground: nothing solid, hazardous or with triggers");
    field(&Reshape::cue, "cue", "Told if it changes").of("messages");
  }
};

struct Say {
  Row message = no_row;
  bool about_target = false;
  bool heard = false;

  static void describe(Fields<Say>& field) {
    field(&Say::message, "message", "The actor is its subject, and the target its object")
        .of("messages")
        .required();
    field(&Say::about_target, "about_target",
          "The other way round; with no target nothing is said");
    field(&Say::heard, "heard", "Every hero on the map is told");
  }
};

// The verbs that make, change and unmake what is on a tile.
class SpawnVerbs : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare_verb<&SpawnVerbs::make, &SpawnVerbs::preview_make>(
        declare, "spawn", "Makes a monster, an item or an object");
    declare_verb<&SpawnVerbs::reshape>(
        declare, "terrain",
        "Changes the tile, unless that would bury something or cut the only way");
    declare_verb<&SpawnVerbs::self_destruct>(declare, "self_destruct", "Destroys the bearer");
    declare_verb<&SpawnVerbs::say>(declare, "say", "Tells a message");
  }

  explicit SpawnVerbs(const Context& context) : Rules(context) {}

 private:
  static constexpr uint32_t unfit_for_summons = SPN_TILE_OCCUPIED | SPN_TILE_HAZARD | SPN_TILE_SAFE;

  void make(const Spawn& order, const Cast& cast) {
    const std::string_view table = table_of(order.kind);
    if (table == "objects") {
      make_object(order, cast);
      return;
    }
    const bool alive = table == "monsters";
    const Map& map = maps_[cast.map];
    const auto room =
        order.limit -
        static_cast<int32_t>(made(order.kind, alive ? map.creatures : map.things).size());
    const Creature* master = order.wild ? nullptr : creatures_.find(cast.source.actor);
    if (alive && master != nullptr && !hostility_.allows_at(cast.source.actor, {cast.map, cast.at}))
      return;
    for (int32_t left = std::min(room, dice_.roll(order.count)); left > 0; --left) {
      const Point at = alive ? grid_.nearest_room(cast.map, cast.at, unfit_for_summons)
                             : landing_.resting_place({cast.map, cast.at});
      if (at == nowhere) return;
      const Entity entity = spawn(order.kind);
      if (alive && master != nullptr && creatures_[entity].side != SPN_SIDE_NEUTRAL)
        creatures_[entity].side = master->side;
      place(entity, at, order, cast);
      if (alive) moments_.announce({summon_, cast.source.actor, entity, nobody, cast.source.means});
    }
  }

  void make_object(const Spawn& order, const Cast& cast) {
    const Plan& plan = grid_.plan(cast.map);
    if (!takes(order, plan, cast.at)) return;
    for (const Entity thing : grid_.things_at(cast.map, cast.at)) {
      if (kind_of(thing) == order.kind) return;
    }
    const std::vector<Entity> earlier = made(order.kind, maps_[cast.map].things);
    if (earlier.size() >= static_cast<size_t>(order.limit)) destroy(earlier.front());
    const Entity object = spawn(order.kind);
    place(object, cast.at, order, cast);
    const Position here{cast.map, cast.at};
    if (const Entity creature = grid_.creature_at(cast.map, cast.at)) {
      trigger_runner_.spring(order.kind, object,
                             {creature, here, here, SPN_MOVE_PLACE, cast.source});
    }
    if (tile_is(plan, cast.at, unfit_for(order))) destroy(object);
  }

  static uint32_t unfit_for(const Spawn& order) {
    return order.on_fixtures ? 0 : uint32_t{SPN_TILE_FIXTURE};
  }

  // Stairs that keep no object are no shelter from one.
  static bool takes(const Spawn& order, const Plan& plan, Point at) {
    return !tile_is(plan, at, SPN_TILE_SOLID) &&
           (tile_is(plan, at, SPN_TILE_OCCUPIED) ||
            !tile_is(plan, at, unfit_for(order) | SPN_TILE_BARRIER));
  }

  // An object that is made under a creature goes off at once.
  void preview_make(const Spawn& order, const Forecast& forecast) const {
    if (!takes(order, *forecast.plan, forecast.at)) return;
    views_.show_area({&forecast.at, 1});
    const Triggers* triggers = triggers_.find(order.kind);
    if (triggers != nullptr && tile_is(*forecast.plan, forecast.at, SPN_TILE_OCCUPIED))
      runner_.preview_row(order.kind, triggers->on_enter, forecast);
  }

  void place(Entity entity, Point at, const Spawn& order, const Cast& cast) {
    makers_.add(entity).actor = cast.source.actor;
    grid_.move({.entity = entity, .map = cast.map, .to = at, .source = cast.source});
    if (!positions_.has(entity)) return;
    views_.tell({.message = order.cue ? order.cue : made_,
                 .subject = cast.source.actor,
                 .object = entity,
                 .means = cast.source.means});
  }

  // Those of a kind that effects have made, oldest first.
  std::vector<Entity> made(Row kind, const spn_entity_list& candidates) const {
    std::vector<Entity> found;
    for (const Entity entity : candidates) {
      if (kind_of(entity) == kind && makers_.has(entity)) found.push_back(entity);
    }
    return found;
  }

  void reshape(const Reshape& order, const Cast& cast) {
    const Plan& plan = grid_.plan(cast.map);
    constexpr uint32_t not_plain = SPN_TILE_SOLID | SPN_TILE_HAZARD | SPN_TILE_REACTIVE;
    if (tile_is(plan, cast.at, order.spares_walls ? not_plain : +SPN_TILE_EDGE)) return;
    const Row old = terrain_at(maps_[cast.map], cast.at);
    const bool its_own_doing = cast.source.means == old;
    const bool allowed = order.replaces.size > 0
                             ? holds(order.replaces, old)
                             : its_own_doing || !tile_is(plan, cast.at, SPN_TILE_FIXTURE);
    const bool buries = (terrain_[order.terrain].flags & (SPN_TILE_SOLID | SPN_TILE_BARRIER)) &&
                        tile_is(plan, cast.at, SPN_TILE_OCCUPIED | SPN_TILE_THINGS) &&
                        !tile_is(plan, cast.at, SPN_TILE_SOLID);
    if (!allowed || buries || old == order.terrain || cuts_the_way(order.terrain, cast)) return;
    grid_.set_terrain(cast.map, cast.at, order.terrain);
    runner_.tell(order.cue, cast);
  }

  // Solid terrain that can be used, as a gate can, is taken to open again.
  bool cuts_the_way(Row terrain, const Cast& cast) const {
    const Triggers* triggers = triggers_.find(terrain);
    return (terrain_[terrain].flags & SPN_TILE_SOLID) &&
           (triggers == nullptr || triggers->on_use.size == 0) &&
           landing_.is_only_way({cast.map, cast.at});
  }

  void self_destruct(const Plain& /*order*/, const Cast& cast) {
    if (creatures_.has(cast.bearer)) {
      combat_.kill({.victim = cast.bearer, .source = cast.source});
    } else if (cast.bearer) {
      destroy(cast.bearer);
    }
  }

  void say(const Say& order, const Cast& cast) const {
    News news{.message = order.message,
              .subject = cast.source.actor,
              .object = cast.target,
              .means = cast.source.means,
              .heard = order.heard};
    if (order.about_target) {
      if (!positions_.has(cast.target)) return;
      std::swap(news.subject, news.object);
      // The object of news is always told, and nobody feels their trap spring far away.
      if (!sight_.perceives(news.object, news.subject)) news.object = nobody;
    }
    if (order.about_target || !cast.target) {
      news.map = cast.map;
      news.at = order.about_target ? positions_[cast.target].at : cast.at;
      news.from = cast.from;
    }
    views_.tell(news);
  }

  Runner& runner_ = part<Runner>();
  TriggerRunner& trigger_runner_ = part<TriggerRunner>();
  Components<Creature> creatures_{*this};
  Components<Maker> makers_{*this};
  Components<Map> maps_{*this};
  Components<Position> positions_{*this};
  Facet<Terrain> terrain_{*this};
  Facet<Triggers> triggers_{*this};
  Combat combat_{*this};
  Grid grid_{*this};
  Hostility hostility_{*this};
  Landing landing_{*this};
  Moments moments_{*this};
  Sight sight_{*this};
  Views views_{*this};
  Dice dice_{*this, "making"};
  Row summon_ = row("moments", "summon");
  Row made_ = message("made");
};

}  // namespace spn::effects
