// One scenario being played: its world, its seat, and whoever is watching.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <spinneret/grid.hpp>
#include <spinneret/interface.hpp>
#include <spinneret/items.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/runs.hpp>
#include <spinneret/seat.hpp>
#include <spinneret/sketches.hpp>
#include <spinneret/turns.hpp>

#include "pictures.hpp"
#include "scenario_file.hpp"
#include "trace_file.hpp"

namespace spn::scenario {

// Thrown when the person watching has seen enough.
struct ViewerLeft {};

struct Viewer {
  const Seat& seat;
  std::optional<Interface> interface;  // None when nothing is drawn.
  std::optional<Camera> camera;        // None unless pictures are taken.
  Pictures* pictures = nullptr;        // Null unless they are saved.
};

// What `check` asks for.
struct CheckRequest {
  const TraceFile* trace = nullptr;
  bool reloading = false;  // Into a new world, before each step and each command.
};

class ScenarioRun : public Rules {
 public:
  ScenarioRun(const Context& tool, World world, const Scenario& played, const Viewer& watching,
              CheckRequest check)
      : Rules(world.inspect()),
        scenario(played),
        viewer(watching),
        seated(watching.seat.context()),
        tool_(tool),
        world_(std::move(world)),
        check_(check) {
    follow_world();
    if (scenario.map.size > 0) {
      draw(tool);
    } else {
      start_run();
    }
  }

  const World& world() const { return world_; }

  // Handles made from this run, such as Components, do not last past it.
  void reload_if_asked() {
    if (!check_.reloading) return;
    const auto snapshot = world_.snapshot();
    world_.check();
    World loaded(tool_, snapshot);
    loaded.check();
    std::swap(world_, loaded);
    Rules::operator=(Rules(world_.inspect()));
    grid = Grid(*this);
    turns = Turns(*this);
    heroes_ = Components<Hero>(*this);
    positions_ = Components<Position>(*this);
    follow_world();
  }

  Entity hero(int32_t seat = 0) const { return turns.hero_at_seat(seat); }
  Entity map() const { return heroes_[hero()].last_map; }
  void name(std::string_view label, Entity entity) { names_[std::string(label)].push_back(entity); }

  Entity entity(const Spot& spot) const {
    const bool by_name = !spot.site && spot.at == nowhere && spot.offset == Point{};
    return by_name ? named(spot) : grid.creature_at(map(), tile(spot));
  }

  Point tile(const Spot& spot) const {
    if (spot.at != nowhere) return on_map(spot.at + spot.offset);
    if (spot.site) return on_map(site(spot) + spot.offset);
    const Position* position = positions_.find(named(spot));
    if (position == nullptr) throw Failure(fmt::format("{} is on no map", label(spot)));
    return on_map(position->at + spot.offset);
  }

  // Returns the refusal, if there is one. The other heroes wait until the seat's is due.
  Row submit(int32_t seat, const Command& command) {
    while (turns.due() && turns.due() != hero(seat) && heroes_[hero(seat)].outcome == SPN_PLAYING) {
      if (give(heroes_[turns.due()].seat, {.action = wait_})) break;
    }
    return give(seat, command);
  }

  Row wait() { return submit(0, {.action = wait_}); }

  Failure refused(Row refusal, int32_t seat = 0) const {
    if (heroes_[hero(seat)].outcome == SPN_DIED)
      return Failure(fmt::format("the hero has died, on turn {}", turn()));
    return Failure(fmt::format("it was refused, with {}", id_of(refusal)));
  }

  // After a step that reaches into the world.
  void settle() {
    turns.settle();
    collect_cues();
  }

  // After a command.
  void after_command() {
    collect_cues();
    if (!hidden) show(pace);
  }

  bool was_told(Row cue) const { return holds(told, cue); }

  void caption(Text words) const {
    if (!viewer.interface || words.size == 0) return;
    show(0);
    viewer.interface->notify(words.data, false);
    show(time_to_read);
  }

  // Lets the viewer see the last command's outcome, for that long.
  void show(int32_t milliseconds) const {
    if (!viewer.interface) return;
    // A picture has no use for the hints that come with a wait, so its time passes apart.
    const bool stays = viewer.interface->watch(viewer.camera ? 0 : milliseconds);
    if (viewer.camera) Display(viewer.seat.context()).read(milliseconds);
    viewer.seat.check();
    if (!stays) throw ViewerLeft{};
  }

  const Scenario& scenario;
  const Viewer& viewer;
  const Seated seated;
  Grid grid{*this};
  Turns turns{*this};
  std::vector<Row> told;  // The first hero's cues since the last command, wait or effects began.
  int32_t pace = 500;     // How long each command is shown.
  bool hidden = false;    // Commands are not shown at all.

 private:
  static constexpr int32_t time_to_read = 1500;

  void follow_world() const {
    viewer.seat.sit(world_);
    if (check_.trace != nullptr) check_.trace->follow(world_);
  }

  Row give(int32_t seat, const Command& command) {
    reload_if_asked();
    const Reply reply = world_.submit(seat, command);
    world_.check();
    if (reply.reception != SPN_ACCEPTED)
      return reply.refusal ? reply.refusal : message("turns:no_such_action");
    after_command();
    return no_row;
  }

  void collect_cues() {
    world_.check();
    for (const Cue& cue : seated.view(SPN_VIEW_CUES).cues) told.push_back(cue.phrase.message);
  }

  void draw(const Context& tool) {
    std::vector<LegendEntry> legend;
    for (const Symbol& symbol : scenario.legend) {
      if (symbol.letter.size != 1)
        throw Failure(
            fmt::format("the legend's \"{}\" is not one ASCII character", text(symbol.letter)));
      legend.push_back({*symbol.letter.data, symbol.kind});
    }
    const Row hero_class = scenario.hero_class ? scenario.hero_class : rows("classes").front();
    Sketches(tool).lay_out(world_, {lend(scenario.map), lend(legend), hero_class, scenario.stage});
    const Map& drawn = Components<Map>(*this)[map()];
    for (const spn_entity_list& list : {drawn.creatures, drawn.things}) {
      for (const Entity placed : list) {
        const Point at = positions_[placed].at;
        name(text(scenario.map.data[at.y]).substr(static_cast<size_t>(at.x), 1), placed);
      }
    }
    for (const Entity each : turns.heroes()) {
      if (scenario.kit) Items(*this).outfit(each);
    }
    turns.settle();
  }

  void start_run() {
    Runs(viewer.seat.context())
        .begin({"Hero", scenario.hero_class, scenario.route, scenario.stage});
    for (int32_t seat = 1; seat < scenario.heroes; ++seat) {
      world_.submit(seat, {.action = row("actions", "journey:join"),
                           .choice = scenario.hero_class,
                           .text = "Friend"});
    }
    for (const Entity each : turns.heroes()) name("@", each);
  }

  static std::string_view label(const Spot& spot) {
    return spot.who.size > 0 ? text(spot.who) : "@";
  }

  Entity named(const Spot& spot) const {
    std::string_view wanted = label(spot);
    auto nth = static_cast<size_t>(spot.site ? 0 : spot.nth);
    if (wanted.size() == 2 && wanted[0] == '@' && wanted[1] >= '1' && wanted[1] <= '9') {
      nth = static_cast<size_t>(wanted[1] - '1');
      wanted = "@";
    }
    const auto found = names_.find(wanted);
    if (found == names_.end() || nth >= found->second.size())
      throw Failure(fmt::format("nothing is called \"{}\"", label(spot)));
    return found->second[nth];
  }

  Point site(const Spot& spot) const {
    const Components<Site> sites(*this);
    std::vector<Point> tiles;
    for (const Entity marked : sites) {
      if (kind_of(marked) == spot.site && sites[marked].map == map())
        tiles.push_back(sites[marked].at);
    }
    if (static_cast<size_t>(spot.nth) >= tiles.size()) {
      throw Failure(fmt::format("the map has {} of the site {}", tiles.size(), id_of(spot.site)));
    }
    const Point from = heroes_[hero()].last_at;
    std::stable_sort(tiles.begin(), tiles.end(), [&](Point a, Point b) {
      return distance_squared(a, from) < distance_squared(b, from);
    });
    return tiles[static_cast<size_t>(spot.nth)];
  }

  Point on_map(Point at) const {
    if (!contains(grid.plan(map()), at))
      throw Failure(fmt::format("[{}, {}] is off the map", at.x, at.y));
    return at;
  }

  const Context& tool_;
  World world_;
  CheckRequest check_;
  Components<Hero> heroes_{*this};
  Components<Position> positions_{*this};
  Row wait_ = row("actions", "walking:wait");
  std::map<std::string, std::vector<Entity>, std::less<>> names_;
};

}  // namespace spn::scenario
