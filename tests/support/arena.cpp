#include "support/arena.hpp"

#include <spinneret/sketches.hpp>

namespace spn::test {
namespace {

Context game_with_arena(Packs packs) {
  packs.plugin_dirs.emplace_back(SPINNERET_SOURCE_DIR "/tests/support/arena");
  return game(packs);
}

}  // namespace

std::vector<std::string> walled_room(size_t width, size_t height,
                                     const std::vector<Point>& heroes) {
  std::vector<std::string> rows(height, '#' + std::string(width - 2, '.') + '#');
  rows.front() = rows.back() = std::string(width, '#');
  for (const Point at : heroes) rows[static_cast<size_t>(at.y)][static_cast<size_t>(at.x)] = '@';
  return rows;
}

Arena::Arena(const Arena& original, std::span<const uint8_t> snapshot)
    : TestWorld(original.tool, snapshot), map(original.map), placed_(original.placed_) {}

Arena::Arena(const Layout& layout) : TestWorld(game_with_arena(layout.packs), layout.seed) {
  if (layout.rows.empty()) return;
  std::map<char, std::string> names = layout.legend;
  names.insert({{'d', "arena:dummy"}, {'b', "arena:brute"}});
  std::vector<LegendEntry> legend;
  for (const auto& [letter, name] : names) {
    const Row terrain = row("terrain", name.c_str(), optional);
    legend.push_back({letter, terrain ? terrain : id("monsters,objects,items", name)});
  }
  world.check();
  std::vector<Text> lines;
  lines.reserve(layout.rows.size());
  for (const std::string& line : layout.rows)
    lines.push_back({line.c_str(), static_cast<uint32_t>(line.size())});
  Sketches(tool).lay_out(world, {lend(lines), lend(legend), id("classes", layout.hero_class),
                                 row("stages", "floor_1", optional)});

  map = positions[hero()].map;
  const Map& drawn = Components<Map>(*this)[map];
  for (const spn_entity_list& list : {drawn.creatures, drawn.things}) {
    for (const Entity entity : list) {
      const auto [x, y] = where(entity);
      placed_[layout.rows[static_cast<size_t>(y)][static_cast<size_t>(x)]].push_back(entity);
    }
  }
}

Entity Arena::put(const std::string& kind, Point at) {
  const Entity entity = spawn(id("monsters,objects,items", kind));
  world.check();
  if (!grid.move({.entity = entity, .map = map, .to = at})) throw Failure("no room for " + kind);
  return entity;
}

bool Arena::has_status(Entity entity, const std::string& status) const {
  return statuses.turns_left(entity, id("statuses", status)) > 0;
}

void Arena::afflict(Entity entity, const std::string& status, int32_t duration) const {
  statuses.apply({entity, id("statuses", status), duration});
}

std::string Arena::walk(Point step, int32_t seat) const {
  return act("walking:walk", {.target = where(hero(seat)) + step}, seat);
}

std::string Arena::cast(const std::string& ability, Point target) const {
  abilities.learn(hero(), id("abilities", ability));
  return act("abilities:cast", {.target = target, .choice = id("abilities", ability)});
}

void Arena::wait(int32_t times) const {
  for (int32_t count = 0; count < times && turns.due(); ++count) {
    const std::string refusal = act("walking:wait", {}, heroes[turns.due()].seat);
    if (!refusal.empty()) throw Failure("cannot wait: " + refusal);
  }
}

}  // namespace spn::test
