// Loading the game in another process, where a pack can crash or hang and harm nothing.
#pragma once

#include <spinneret/child.hpp>

#include "folders.hpp"

namespace spn::workshop {

// The game with the user's own choice of packs, as it would next start.
inline Invocation next_start(const Tool& tool) {
  return Invocation(tool).forget("--").subcommand("content");
}

// Empty if it loads.
inline std::string trouble_with(const Invocation& game) { return Child(game).finish().trouble; }

// A hidden folder, gone with this.
class Staging {
 public:
  explicit Staging(const fs::path& parent) : path_(parent / fmt::format(".staging-{}", getpid())) {
    fs::remove_all(path_);
    make_private_folder(path_);
  }
  Staging(const Staging&) = delete;
  Staging& operator=(const Staging&) = delete;
  ~Staging() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace spn::workshop
