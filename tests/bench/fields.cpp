// What a turn costs while fire and gas are alive.
#include "content/ground.hpp"
#include "figures.hpp"

namespace spn::test::bench {
namespace {

// The hero looks on from a corridor at two rooms, one full of fire and one of poison gas.
class BurningRooms {
 public:
  explicit BurningRooms(size_t tiles) : arena_(layout_of(tiles / 20)) {
    const Plan& plan = arena_.grid.plan(arena_.map);
    for (size_t index = 0; index < tile_count(plan); ++index)
      ground::touch(arena_, {arena_.map, point_of(plan, index)}, "fire");
  }

  void pass_turn() const {
    arena_.wait();
    arena_.view();
  }

 private:
  static Layout layout_of(size_t width) {
    Layout layout{.legend = {{'p', "test:peat"}, {'v', "test:vent"}, {'=', "test:window"}},
                  .packs = {.json = R"({"terrain": {
      "peat": {"like": "fields:oil", "burns": {"turns": 60}},
      "window": {"name": "window", "glyph": "=", "flags": ["solid", "barrier"]},
      "vent": {"name": "vent", "glyph": ".",
               "on_element": {"fire": {"do": "field", "field": "poison_gas", "strength": 60}}}}})"}};
    const auto add = [&](size_t rows, char tile) {
      layout.rows.insert(layout.rows.end(), rows, '#' + std::string(width, tile) + '#');
    };
    add(1, '#');
    add(10, 'p');
    add(1, '=');
    add(1, '.');
    layout.rows.back()[width / 2] = '@';
    add(1, '=');
    add(10, 'v');
    add(1, '#');
    return layout;
  }

  Arena arena_;
};

}  // namespace

void burn_for(int32_t turns) {
  const BurningRooms rooms(200);
  for (int32_t turn = 0; turn < turns; ++turn) rooms.pass_turn();
}

void measure_fields() {
  const auto cost = [](const char* turns) {
    const std::string self = std::filesystem::canonical("/proc/self/exe");
    return instructions_in(
        succeeded(execute(callgrind + Words{self, burn_option, turns}, Home().environment())));
  };
  print({.what = "Instructions a turn with 200 tiles of fire and gas",
         .value = (cost("40") - cost("10")) / 30,
         .must = 150'000,
         .goal = 60'000,
         .is_count = true});
  const auto time = [](size_t tiles) {
    const BurningRooms rooms(tiles);
    return milliseconds([&] { rooms.pass_turn(); }, 5);
  };
  print({"A turn with ten times the burning tiles", time(2000) / time(200), "x", 12});
}

}  // namespace spn::test::bench
