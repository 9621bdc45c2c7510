// A file that only this user can read, by which `party` finds a running server and proves its right
// to change it. It holds an address, a space and a secret.
#pragma once

#include <spinneret/files.hpp>

#include "row_names.hpp"

namespace spn::net {

// By the --name of `serve` or of `party`.
inline std::string name_of_game(Text given) {
  return std::string(given.size > 0 ? text(given) : "party");
}

class OwnersPass {
 public:
  static Path path_for(const Tool& tool, std::string_view game) {
    return Path(tool.folder(SPN_FOLDER_DATA)) / "parties/running" /
           fmt::format("{:016x}", XXH64(game.data(), game.size(), 0));
  }

  OwnersPass(Path path, const std::string& address, const std::string& secret)
      : path_(std::move(path)) {
    make_private_folder(path_.parent_path());
    replace_file(path_, bytes_of(address + ' ' + secret));
  }
  OwnersPass(const OwnersPass&) = delete;
  OwnersPass& operator=(const OwnersPass&) = delete;
  ~OwnersPass() { unlink(path_.c_str()); }

 private:
  Path path_;
};

}  // namespace spn::net
