// What one address may take of a server, so that it cannot crowd the others out. The empty address
// is this machine's own, and has no limits.
#pragma once

#include <map>
#include <string>

#include "rate_limit.hpp"

namespace spn::web {

class Allowances {
 public:
  static constexpr int32_t most_sockets = 32;
  static constexpr int32_t most_games = 12;

  bool may_connect(const std::string& address) const {
    const auto found = uses_.find(address);
    return address.empty() || found == uses_.end() || found->second.sockets < most_sockets;
  }
  void connect(const std::string& address) { ++uses_[address].sockets; }
  void disconnect(const std::string& address) { --uses_[address].sockets; }

  // Each counts it if it is allowed. A party keeps its place for a while, so it is dearer.
  bool may_start_game(const std::string& address) {
    return address.empty() || uses_[address].games.spend();
  }
  bool may_start_party(const std::string& address) {
    return address.empty() || uses_[address].parties.spend();
  }

  void forget_the_absent() {
    std::erase_if(uses_, [](const auto& entry) {
      const Use& use = entry.second;
      return use.sockets == 0 && use.games.is_rested() && use.parties.is_rested();
    });
  }

 private:
  struct Use {
    int32_t sockets = 0;
    RateLimit games{std::chrono::seconds(5), 30};
    RateLimit parties{std::chrono::minutes(5), 4};
  };

  std::map<std::string, Use> uses_;
};

}  // namespace spn::web
