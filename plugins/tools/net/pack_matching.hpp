// What a client does when its rows are not the server's. It needs the same rows, to name and draw
// them, but runs no rules: so versions and settings need not agree.
#pragma once

#include <fmt/ranges.h>

#include "protocol.hpp"
#include "rule_set.hpp"

namespace spn::net {

class PackMatching {
 public:
  PackMatching(const Tool& tool, const PackList& servers) {
    RuleSet installed;
    for (const spn_found_pack& pack : Outline(tool).packs()) installed[pack.id] = pack.version;
    for (const std::string& pack : servers.packs) {
      const std::string id = pack.substr(0, pack.find(' '));
      const std::string version = version_of(pack.substr(std::min(id.size() + 1, pack.size())));
      const auto mine = installed.find(id);
      if (mine == installed.end()) {
        missing_.push_back(fmt::format("{} {}", id, version));
        continue;
      }
      rules_.insert(*mine);
      if (mine->second != version)
        unlike_.push_back(fmt::format("{} {} (you have {})", id, version, mine->second));
    }
  }

  // The server's choice of packs, as they are installed here. Empty if any is not.
  RuleSet rules() const { return missing_.empty() ? rules_ : RuleSet(); }

  // For when those rules will not do.
  std::string advice() const {
    if (!missing_.empty()) {
      return fmt::format(
          "the server has packs that you do not: {}. Get each from whoever runs it, install it "
          "with `spinneret pack add FOLDER`, and join again",
          fmt::join(missing_, ", "));
    }
    if (!unlike_.empty()) {
      return fmt::format(
          "the server has other versions, with other rows: {}. Install its version of each with "
          "`spinneret pack add FOLDER`, or its release of the game if they came with that, and "
          "join again",
          fmt::join(unlike_, ", "));
    }
    return "the packs have the same versions, but one end has edited their rows. Copy the server's "
           "packs, install them with `spinneret pack add FOLDER`, and join again";
  }

 private:
  RuleSet rules_;
  Words missing_, unlike_;
};

}  // namespace spn::net
