// Runs a test's Lua in a real world, through the pack in probe/.
#pragma once

#include "support/arena.hpp"

namespace spn::test::scripts {

inline constexpr const char* probe_folder = SPINNERET_SOURCE_DIR "/tests/loaders/lua/probe";

class Probe : public Rules {
 public:
  explicit Probe(const World& world) : Rules(world.inspect()), world_(world) {
    host().rules->add(pool("wizard:wizardry"), the_world);
  }

  // An expression's values, in words. Or "error: " and what it raised, which the probe has caught.
  // Or "failed: " and why the world has.
  std::string operator()(std::string_view code) const {
    Text payload{code.data(), static_cast<uint32_t>(code.size())};
    host().rules->emit(host().rules->event(raw(), "probe_OnRun", sizeof payload), &payload);
    return answer();
  }

  std::string answer() const {
    if (world_.status().fault != SPN_NO_FAULT)
      return std::string("failed: ") + world_.status().reason;
    return std::string(text(*static_cast<const Text*>(spn_find(pool("probe:answer"), the_world))));
  }

 private:
  spn_pool* pool(const char* name) const {
    return host().rules->pool(raw(), name, 0, SPN_REQUIRED);
  }

  const World& world_;
};

// The hero is entity `hero`, and map:creatures() goes on with a dummy and a jackal.
struct Room : Arena {
  Room()
      : Arena({.rows = {"########", "#@.d...#", "#......#", "########", "#j######", "########"},
               .legend = {{'j', "jackal"}},
               .packs = {.plugin_dirs = {probe_folder}}}) {}
  explicit Room(const Room& original) : Arena(original, original.world.snapshot()) {}

  Probe lua{world};
};

}  // namespace spn::test::scripts
