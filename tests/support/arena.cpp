#include "support/arena.hpp"

#include <ostream>
#include <spinneret/sketches.hpp>

namespace spn::test {
namespace {

Context game_with_arena(Packs packs) {
  packs.plugin_dirs.emplace_back(SPINNERET_SOURCE_DIR "/tests/support/arena");
  return game(packs);
}

}  // namespace

Arena::Arena(const Context& game, uint64_t seed)
    : ArenaWorld{game, World(game, seed)}, Rules(world.inspect()) {}

Arena::Arena(const Arena& original, std::span<const uint8_t> snapshot)
    : ArenaWorld{original.tool, World(original.tool, snapshot)},
      Rules(world.inspect()),
      map(original.map),
      placed_(original.placed_) {
  world.check();
}

Arena::Arena(const Layout& layout) : Arena(game_with_arena(layout.packs), layout.seed) {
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
      placed_[text(lines[static_cast<size_t>(where(entity).y)])[static_cast<size_t>(
                  where(entity).x)]]
          .push_back(entity);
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

std::string Arena::submit(const Command& command, int32_t seat) const {
  const Reply reply = world.submit(seat, command);
  world.check();
  if (reply.reception == SPN_ACCEPTED) return "";
  return reply.refusal ? bare_id(reply.refusal) : "refused";
}

std::string Arena::act(const std::string& action, Command command, int32_t seat) const {
  command.action = id("actions", action);
  return submit(command, seat);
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

const Seated& Arena::seat(int32_t number) const {
  const auto [chair, fresh] = chairs_.try_emplace(number, tool);
  if (fresh) chair->second.seat.sit(world, number);
  return chair->second.seated;
}

std::vector<std::string> Arena::cues(int32_t number) const {
  std::vector<std::string> ids;
  for (const Cue& cue : seat(number).view(SPN_VIEW_CUES).cues)
    ids.push_back(bare_id(cue.phrase.message));
  return ids;
}

std::string Arena::bare_id(Row row) const {
  const std::string_view whole = id_of(row);
  return std::string(whole.substr(whole.find(':') + 1));
}

}  // namespace spn::test

void PrintTo(const spn_point& point, std::ostream* out) {
  *out << '(' << point.x << ", " << point.y << ')';
}
