#pragma once

#include <spinneret/tool.hpp>
#include <string>
#include <vector>

namespace spn::test {

struct Packs {
  std::string json;  // The data of one more pack, whose id is "test".
  std::vector<std::string> enable;
  std::vector<std::string> disable;
  std::vector<std::string> plugin_dirs;

  auto operator<=>(const Packs&) const = default;
};

// A tool's context in the game as built, with the real host and libraries. Each choice of packs is
// loaded once a process. Throws what the host would print.
Context game(const Packs& packs = {});

}  // namespace spn::test
