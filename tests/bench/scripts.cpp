// What a handler costs in Lua.
#include <filesystem>

#include "figures.hpp"
#include "support/arena.hpp"

namespace spn::test::bench {
namespace {

// A hero and a dummy, and that many packs that each hear OnHit.
class ScriptedRoom {
 public:
  explicit ScriptedRoom(size_t packs) : arena_(layout_with(packs)) {}

  void emit(int32_t times) const {
    const OnHit hit{
        .attacker = arena_.hero(), .victim = arena_.find('d'), .damage = 1, .melee = true};
    for (int32_t i = 0; i < times; ++i) hit_.emit(hit);
  }

 private:
  Layout layout_with(size_t packs) const {
    for (size_t i = 0; i < packs; ++i) {
      const std::string id = "script_" + std::to_string(i);
      folder_.write(id + "/pack.json", R"({"version": "1.0.0"})");
      folder_.write(id + "/main.lua", R"(local combat = spn.service("combat/1")
        spn.on("OnHit", function(hit) if hit.melee then combat.heal(hit.attacker, hit.damage) end end))");
    }
    return {.rows = {"####", "#@d#", "####"}, .packs = {.plugin_dirs = {folder_.path()}}};
  }

  Scratch folder_;
  Arena arena_;
  Event<OnHit> hit_{arena_};
};

}  // namespace

// The same events go to no script if `times` is negative, which gives what the rest of the game
// costs.
void call_a_script(int32_t times) { ScriptedRoom(times > 0 ? 1 : 0).emit(std::abs(times)); }

void measure_scripts() {
  const auto cost = [](const char* times) {
    const std::string self = std::filesystem::canonical("/proc/self/exe");
    return instructions_in(
        succeeded(execute(callgrind + Words{self, script_option, times}, Home().environment())));
  };
  print({.what = "Instructions for a Lua handler: three fields and a call",
         .value = (cost("11000") - cost("1000") - cost("-11000") + cost("-1000")) / 10'000,
         .must = 3000,
         .goal = 1500,
         .is_count = true});
  const auto time = [](size_t packs) {
    const ScriptedRoom room(packs);
    return milliseconds([&] { room.emit(200); }, 9);
  };
  print({"An event with ten times the scripts", time(30) / time(3), "x", 12});
}

}  // namespace spn::test::bench
