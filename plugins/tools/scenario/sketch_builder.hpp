// Makes a world from a sketch.
#pragma once

#include <fmt/format.h>

#include <map>
#include <spinneret/grid.hpp>
#include <spinneret/sketches.hpp>
#include <spinneret/turns.hpp>

namespace spn::scenario {

class SketchBuilder : public Rules {
 public:
  SketchBuilder(const World& world, const Sketch& sketch)
      : Rules(world.inspect()), sketch_(sketch) {
    for (const LegendEntry& entry : sketch.legend) legend_[entry.letter] = entry.kind;
    legend_.insert({{'#', row("terrain", "grid:wall")},
                    {'.', floor_},
                    {',', floor_},
                    {'@', sketch.hero_class}});
    if (sketch.lines.size == 0) throw Failure("the map has no lines");
  }

  void make() {
    const Entity map = lay_terrain();
    const Plan& plan = grid_.plan(map);
    int32_t seats = 0;
    for (size_t index = 0; index < tile_count(plan); ++index) {
      const Point at = point_of(plan, index);
      const Row kind = kind_at(at);
      if (table_of(kind) == "terrain") continue;
      const Entity entity = spawn(kind);
      if (table_of(kind) == "classes") turns_.seat_hero(entity, seats++, "Hero");
      if (!grid_.move({.entity = entity, .map = map, .to = at})) {
        throw Failure(fmt::format("{} is on the map's rim, at [{}, {}]", id_of(kind), at.x, at.y));
      }
    }
    if (seats == 0) throw Failure("the map has no @");
    turns_.settle();
  }

 private:
  char letter_at(Point at) const {
    return text(sketch_.lines.data[at.y])[static_cast<size_t>(at.x)];
  }

  Row kind_at(Point at) const {
    const auto found = legend_.find(letter_at(at));
    if (found == legend_.end()) {
      throw Failure(fmt::format("the map's letter at [{}, {}] is not in the legend", at.x, at.y));
    }
    return found->second;
  }

  Entity lay_terrain() const {
    Blueprint blueprint{sketch_.stage, static_cast<int32_t>(sketch_.lines.data[0].size),
                        static_cast<int32_t>(sketch_.lines.size)};
    std::vector<Row> terrain;
    std::vector<uint8_t> light;
    for (Point at{}; at.y < blueprint.height; ++at.y) {
      if (sketch_.lines.data[at.y].size != sketch_.lines.data[0].size) {
        throw Failure(fmt::format("line {} of the map is not as long as the first", at.y + 1));
      }
      for (at.x = 0; at.x < blueprint.width; ++at.x) {
        terrain.push_back(table_of(kind_at(at)) == "terrain" ? kind_at(at) : floor_);
        light.push_back(letter_at(at) == ',' ? 0 : 1);
      }
    }
    blueprint.terrain = terrain.data();
    blueprint.light = light.data();
    return grid_.create_map(blueprint);
  }

  const Sketch& sketch_;
  Grid grid_{*this};
  Turns turns_{*this};
  Row floor_ = row("terrain", "grid:floor");
  std::map<char, Row> legend_;
};

class SketchService : public Tool {
 public:
  static void declare(Declarations& declare) {
    declare.service(spn_sketches{.lay_out = slot<&SketchService::lay_out>});
  }

  explicit SketchService(const Context& context) : Tool(context) {}

 private:
  const char* lay_out(spn_world* borrowed, const Sketch& sketch) {
    const World world = World::borrow(*this, borrowed);
    try {
      SketchBuilder(world, sketch).make();
      world.check();
      return nullptr;
    } catch (const Failure& failure) {
      reason_ = world.status().fault != SPN_NO_FAULT ? world.status().reason : failure.what();
      return reason_.c_str();
    }
  }

  std::string reason_;
};

}  // namespace spn::scenario
