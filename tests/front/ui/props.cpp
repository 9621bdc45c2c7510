// Rules that the interface has never heard of: ground that is a goal, ground that is marked as
// dangerous from the third turn on, and actions that speak at length or ask a question.
#include <spinneret/grid.hpp>
#include <spinneret/turns.hpp>
#include <spinneret/views.hpp>

namespace spn::test {

struct Prop {
  bool on_goal = false;
  Row asks = no_row;
  List<Row> says;

  static void describe(Fields<Prop>& field) {
    field(&Prop::on_goal, "on_goal");
    field(&Prop::asks, "asks").of("actions");
    field(&Prop::says, "says").of("messages");
  }
};

class Props : public Rules {
 public:
  explicit Props(const Context& context) : Rules(context) { on<&Props::show>("show"); }

  static void declare(Declarations& declare) {
    declare.add_case<Prop>("prop", spn_action{slot<&Props::refuse>, slot<&Props::perform>});
  }

 private:
  Row refuse(const Prop& prop, const Order& order) {
    const Hero& hero = heroes_[order.hero];
    const Map& map = maps_[hero.last_map];
    const bool away = map.terrain.data[index_of(map, hero.last_at)] != gate_;
    return prop.on_goal && away ? not_here_ : no_row;
  }

  spn_ticks perform(const Prop& prop, const Order& order) {
    heroes_[order.hero].pending = prop.asks;
    for (const Row message : prop.says) {
      views_.tell({.message = message, .subject = order.hero, .means = order.command.choice});
    }
    return SPN_ONE_TURN;
  }

  void show(const OnView& asked) {
    const View& view = *asked.view;
    for (size_t tile = 0; tile < tile_count(view); ++tile) {
      const Point at = point_of(view, tile);
      if (view.terrain[tile] == gate_) views_.show_goal({{gate_goal_}, at, enter_});
      if (view.terrain[tile] == omen_ && view.turn >= 3) views_.show_mark({at, doom_, 2, true});
      if (view.terrain[tile] != mirage_) continue;
      const Point beyond{view.width, view.height};
      views_.show_goal({{gate_goal_}, beyond});
      views_.show_mark({beyond, doom_});
      views_.show_landmark({beyond, gate_});
    }
    for (const Row kind : rows("monsters")) views_.show_offer({summon_, 0, kind});
    views_.show_offer({dismiss_});
    if (!view.pending) return;
    for (const Row choice : {gate_, omen_}) views_.show_offer({view.pending, 0, choice});
  }

  Components<Hero> heroes_{*this};
  Components<Map> maps_{*this};
  Views views_{*this};
  Row gate_ = row("terrain", "test:gate");
  Row mirage_ = row("terrain", "test:mirage");
  Row omen_ = row("terrain", "test:omen");
  Row doom_ = row("terrain", "test:doom");
  Row enter_ = row("actions", "test:enter");
  Row summon_ = row("actions", "test:summon");
  Row dismiss_ = row("actions", "test:dismiss");
  Row not_here_ = message("test:not_here");
  Row gate_goal_ = message("test:gate_goal");
};

}  // namespace spn::test

SPN_EXPORT = spn::plugin<spn::test::Props>({.id = "props", .version = "1.0.0", .needs = "view"});
