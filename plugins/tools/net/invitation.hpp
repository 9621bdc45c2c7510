// The addresses at which a server can be reached.
#pragma once

#include <ifaddrs.h>
#include <net/if.h>

#include <cstring>

#include "sockets.hpp"

namespace spn::net {

inline std::string spelt(const Tcp::endpoint& where) {
  const std::string host = where.address().to_string();
  return fmt::format("{}:{}", where.address().is_v6() ? "[" + host + "]" : host, where.port());
}

inline Tcp::endpoint from_this_machine(const Tcp::endpoint& listening) {
  if (!listening.address().is_unspecified()) return listening;
  if (listening.address().is_v6()) return {asio::ip::address_v6::loopback(), listening.port()};
  return {asio::ip::address_v4::loopback(), listening.port()};
}

// To listen on 0.0.0.0 or [::] is to listen on every address, and those two are not among them.
inline std::vector<Tcp::endpoint> from_elsewhere(const Tcp::endpoint& listening) {
  ifaddrs* first = nullptr;
  if (!listening.address().is_unspecified() || getifaddrs(&first) != 0)
    return {from_this_machine(listening)};
  std::vector<Tcp::endpoint> found;
  for (const ifaddrs* one = first; one != nullptr; one = one->ifa_next) {
    if (one->ifa_addr == nullptr || one->ifa_addr->sa_family != listening.protocol().family() ||
        (one->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING)
      continue;
    Tcp::endpoint where = listening;
    std::memcpy(where.data(), one->ifa_addr, where.size());
    where.port(listening.port());
    if (where.address().is_v4() || !where.address().to_v6().is_link_local()) found.push_back(where);
  }
  freeifaddrs(first);
  if (found.empty()) found.push_back(from_this_machine(listening));
  return found;
}

inline std::string invitation(const Tcp::endpoint& listening, const std::string& code) {
  std::string words;
  for (const Tcp::endpoint& where : from_elsewhere(listening))
    words += fmt::format("To join: spinneret join {} --code {} --name NAME\n", spelt(where), code);
  if (!listening.address().is_loopback())
    return "Other machines can reach this game, and its traffic is not encrypted.\n" + words;
  return words + fmt::format("From another machine, first: ssh -N -L {0}:{0} USER@THIS-MACHINE\n",
                             spelt(listening));
}

}  // namespace spn::net
