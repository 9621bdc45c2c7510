// How long the game takes to build, in a copy of the tree.
#include <chrono>
#include <filesystem>

#include "figures.hpp"

namespace spn::test::bench {

void time_building() {
  namespace fs = std::filesystem;
  const Scratch scratch;
  const fs::path tree = scratch.path();
  for (const char* part : {"CMakeLists.txt", "data", "host", "plugin-api", "plugins", "sdk"})
    fs::copy(fs::path(SPINNERET_SOURCE_DIR) / part, tree / part, fs::copy_options::recursive);
  const auto seconds = [](const Words& command) {
    const auto began = std::chrono::steady_clock::now();
    succeeded(execute(command, {"CCACHE_DISABLE=1"}));
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
  };

  const Words build{"cmake", "--build", tree / "build", "--parallel", "2"};
  const double configuring =
      seconds({"cmake", "-S", tree, "-B", tree / "build", "-G", "Ninja", "-DBUILD_TESTING=OFF"});
  print({"Clean build of the game, on two cores", configuring + seconds(build), "s", 240});
  fs::last_write_time(tree / "plugins/core/combat/plugin.cpp", fs::file_time_type::clock::now());
  print({"Rebuild of one plugin, combat", seconds(build), "s", 10});
}

}  // namespace spn::test::bench
