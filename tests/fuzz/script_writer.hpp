// Writes lines of Lua that call whatever is described, mostly with the right types and now and then
// with the wrong ones, and plays them.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <memory>
#include <random>
#include <spinneret/bot.hpp>
#include <spinneret/outline.hpp>
#include <spinneret/runs.hpp>

#include "loaders/lua/probe.hpp"

namespace spn::fuzz {

class ScriptWriter {
 public:
  ScriptWriter(const Tool& tool, uint32_t seed) : tool_(tool), outline_(tool), random_(seed) {
    for (const spn_contract& contract : tool.host().contracts(tool.raw())) {
      if (contract.shape == nullptr || contract.role != SPN_ROLE_RULES) continue;
      if (contract.kind == SPN_CONTRACT_SERVICE) services_.push_back(contract);
    }
    for (const Declaration& table : outline_.all(SPN_DECLARED_TABLE))
      tables_.emplace_back(table.name);
  }

  std::string line() {
    if (!one_in(5)) return statement();
    return fmt::format(
        "later('{}', [[monster = map:creatures()[2] item = map['grid:map'].things[1] "
        "carried, ghost, limbo, site, stale, dropped = item, item, item, item, 0, 0 {} ]])",
        pick(events), one_in(4) ? poke("event") : statement());
  }

 private:
  using Choices = std::vector<std::string>;

  static inline const Choices events = items_of(
      "OnHarm,OnHit,OnDeath,OnMoved,OnArrived,OnTurn,OnSettled,OnView,OnDescribe,OnEntityCreated,"
      "OnEntityDestroyed,OnElement,OnTerrainChanged,OnCommand,OnHostility,OnMapMade,OnEntered");
  static inline const Choices entities{"hero", "hero",    "monster",   "monster",
                                       "item", "carried", "ghost",     "limbo",
                                       "map",  "site",    "spn.world", "nil"};
  static inline const Choices points{"at",
                                     "at",
                                     "at + {1, 0}",
                                     "monster.at",
                                     "spn.point(0, 0)",
                                     "spn.point(map:size()) - {1, 1}",
                                     "spn.point(map:size())",
                                     "spn.nowhere",
                                     "spn.point(10000, -10000)"};
  static inline const Choices integers{"0",  "1",  "1",   "2",    "3",     "7",
                                       "30", "-1", "-40", "1000", "30000", "-30000"};
  static inline const Choices strangers{"nil",
                                        "true",
                                        "0.5",
                                        "math.mininteger",
                                        "'x'",
                                        "''",
                                        "'\\0\\xff'",
                                        "{}",
                                        "{{}}",
                                        "{0, 0}",
                                        "print",
                                        "frozen",
                                        "hero",
                                        "at",
                                        "hero.kind",
                                        "hero.health",
                                        "stale",
                                        "dropped",
                                        "Bag",
                                        "God",
                                        "stream",
                                        "event",
                                        "map['grid:map'].terrain",
                                        "God.sun.likes",
                                        "God.sun.blessing",
                                        "object"};

  bool one_in(size_t times) { return random_() % times == 0; }
  template <class List>
  typename List::value_type pick(const List& list) {
    return list[random_() % list.size()];
  }

  std::string statement() {
    if (one_in(6)) return poke(pick(entities) + "['" + component() + "']");
    if (one_in(8)) return poke(pick(strangers));
    if (one_in(12)) return fmt::format("spn.destroy({})", pick(entities));
    if (one_in(12)) return fmt::format("map:spawn({}, at)", row(""));
    if (one_in(5)) return fmt::format("({}):run({}, hero)", pick(entities), one_case("verb", 0));
    const spn_contract service = pick(services_);
    const spn_slot slot = pick(span(service.shape->slots));
    Choices arguments;
    for (const spn_value& parameter : slot.parameters) arguments.push_back(value(parameter, 0));
    return fmt::format("spn.service('{}').{}({})", service.name, slot.name,
                       fmt::join(arguments, ", "));
  }

  std::string component() {
    const Declaration chosen = pick(outline_.all(SPN_DECLARED_COMPONENT));
    return fmt::format("{}:{}", chosen.pack, chosen.name);
  }

  // Reads all of a value, and tries to write every part of it.
  std::string poke(const std::string& subject) {
    const std::string written = pick(pick(std::array{strangers, integers, points, entities}));
    return fmt::format(
        "local function poke(it, depth) for key, part in pairs(it) do pcall(function() it[key] = "
        "{} end) "
        "if depth < 2 then pcall(poke, part, depth + 1) end if key == 9 then return end end end "
        "poke({}, 0)",
        written, subject);
  }

  std::string row(std::string_view tables) {
    const std::string table = tables.empty() || one_in(20)
                                  ? pick(one_in(2) ? tables_ : items_of("monsters,items,objects"))
                                  : pick(items_of(tables));
    const std::span<const Row> rows = tool_.rows(table.c_str());
    return rows.empty() || one_in(12) ? "nil"
                                      : fmt::format("'{}/{}'", table, tool_.id_of(pick(rows)));
  }

  std::string value(const spn_value& described, int depth) {
    if (one_in(25)) return pick(strangers);
    if ((described.flags & (SPN_VALUE_SPAN | SPN_VALUE_LIST)) == 0 && described.length == nullptr)
      return element(described, depth);
    Choices items(described.length != nullptr ? 9 : random_() % 3);
    for (std::string& item : items) item = element(described, depth);
    return fmt::format("{{{}}}", fmt::join(items, ", "));
  }

  std::string element(const spn_value& described, int depth) {
    const std::string_view name = described.name;
    const char* of = described.of != nullptr ? described.of : "";
    if (described.kind == SPN_VALUE_STRUCT) return record(*described.shape, depth);
    if (described.shape != nullptr)
      return fmt::format("'{}'", pick(span(described.shape->constants)).name);
    if (described.kind == SPN_VALUE_ENTITY)
      return name == "map" && !one_in(4) ? "map" : pick(entities);
    if (described.kind == SPN_VALUE_ROW) return row(of);
    if (described.kind == SPN_VALUE_VARIANT) return one_case(of, depth);
    if (described.kind == SPN_VALUE_POINT) return pick(points);
    if (described.kind == SPN_VALUE_BOOL) return one_in(2) ? "true" : "false";
    if (described.kind == SPN_VALUE_STRING || described.kind == SPN_VALUE_TEXT)
      return "'" + pick(tables_) + "'";
    return lists("width,height", name) ? "3" : pick(integers);
  }

  std::string record(const spn_shape& shape, int depth) {
    if (std::string_view(shape.name) == "spn_plan")
      return one_in(2) ? "map" : "spn.service('views/1').known_plan(hero)";
    Choices parts;
    for (const spn_value& field : shape.fields) {
      if (depth < 3 && !one_in(5))
        parts.push_back(fmt::format("['{}'] = {}", field.name, value(field, depth + 1)));
    }
    return fmt::format("{{{}}}", fmt::join(parts, ", "));
  }

  std::string one_case(const char* family, int depth) {
    const std::vector<Declaration> cases = outline_.cases(family);
    if (cases.empty() || depth > 2) return "nil";
    const Declaration chosen = pick(cases);
    return fmt::format("{{'{}:{}', {}}}", chosen.pack, chosen.name, keys(*chosen.type, depth));
  }

  std::string keys(const spn_type& type, int depth) {
    Choices parts;
    for (const spn_field& field : described::fields(type)) {
      if ((field.flags & SPN_FIELD_REQUIRED) != 0 || one_in(2))
        parts.push_back(fmt::format("['{}'] = {}", field.name, key(field, depth + 1)));
    }
    return fmt::format("{}", fmt::join(parts, ", "));
  }

  std::string key(const spn_field& field, int depth) {
    if (one_in(40) || (field.flags & SPN_FIELD_KEYED) != 0) return pick(strangers);
    if (field.type != nullptr) return "{" + keys(*field.type, depth) + "}";
    if (field.kind == SPN_FIELD_VARIANT) return one_case(field.of, depth);
    if (field.kind == SPN_FIELD_ROW) return row(field.of);
    if (field.kind == SPN_FIELD_POINT) return pick(points);
    if (field.kind == SPN_FIELD_BOOL) return "true";
    if (field.kind == SPN_FIELD_TEXT) return "'" + pick(tables_) + "'";
    if (*field.of != '\0') return "'" + pick(items_of(field.of)) + "'";
    if (field.kind == SPN_FIELD_ROLL) return one_in(2) ? "'2d6'" : pick(integers);
    return std::to_string(
        std::clamp<int64_t>(std::stoi(pick(integers)), field.minimum, field.maximum));
  }

  const Tool& tool_;
  Outline outline_;
  std::minstd_rand random_;
  std::vector<spn_contract> services_;
  Choices tables_;
};

// Runs lines in a real run, with the pack `probe`. A line may fail the world, and the next then has
// a fresh copy of it.
class ScriptPlayer {
 public:
  ScriptPlayer(const Context& tool, const char* stage) : tool_(tool) {
    const World world(tool, 1);
    const Seat seat(tool);
    seat.sit(world);
    seat.link<Runs>().begin({.name = "Ann", .start = tool.row("stages", stage)});
    start_ = copy_of(world.snapshot());
  }

  // Returns what the probe answered.
  std::string play(const std::string& line) {
    if (!world_ || world_->status().fault != SPN_NO_FAULT) restart();
    std::string answer = test::scripts::Probe(*world_)(fixtures + line);
    const Seated seated(seat_->context());
    if (world_->status().fault == SPN_NO_FAULT) seat_->link<Bot>().play(SPN_BOT_RANDOM);
    if (world_->status().fault == SPN_NO_FAULT) world_->snapshot();
    if (world_->status().fault == SPN_NO_FAULT && seated.view(0).outcome != SPN_PLAYING) restart();
    return answer;
  }

  void restart() {
    seat_.reset();
    world_ = std::make_unique<World>(tool_, start_);
    seat_ = std::make_unique<Seat>(tool_);
    seat_->sit(*world_);
  }

 private:
  // `stale` is a component of an entity that is gone, and `dropped` an item of a list that is.
  static inline const std::string fixtures = R"(
    monster, item, carried = map:spawn("rat", at), map:spawn("items/dagger", at), hero.inventory.slots[1]
    ghost, limbo, site = spn.spawn("rat"), spn.spawn("rat"), map.place.sites[1]
    Bag[ghost] = {notes = {{weight = 1}}}
    stale, dropped = Bag[ghost], Bag[ghost].notes[1]
    stale.notes = {}
    spn.destroy(ghost)
  )";

  Context tool_;
  std::vector<uint8_t> start_;
  std::unique_ptr<World> world_;
  std::unique_ptr<Seat> seat_;
};

}  // namespace spn::fuzz
