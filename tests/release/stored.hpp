#pragma once

#include <filesystem>
#include <vector>

#include "rule_set.hpp"
#include "support/game.hpp"
#include "support/program.hpp"

namespace spn::test::release {

namespace fs = std::filesystem;

inline std::vector<fs::path> files_below(const fs::path& folder, const char* extension) {
  std::vector<fs::path> found;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.path().extension() == extension) found.push_back(entry.path());
  }
  return found;
}

// Today's game, with the packs that a save lists: each is optional, or lies beside the save.
inline Context game_of(const fs::path& save) {
  const std::string bytes = read_file(save);
  Packs packs;
  for (const auto& [id, edition] : saved_rules(Tool(game()), bytes_of(bytes))) {
    if (loaded_rules(Tool(game())).contains(id)) continue;
    packs.enable.push_back(id);
    if (exists(save.parent_path() / id)) packs.plugin_dirs.push_back(save.parent_path() / id);
  }
  return game(packs);
}

inline World world_in(const fs::path& save) {
  const std::string bytes = read_file(save);
  return {game_of(save), bytes_of(bytes)};
}

}  // namespace spn::test::release
