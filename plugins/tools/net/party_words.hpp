// What a server says of its party as a whole.
#pragma once

#include <fmt/ranges.h>

#include "server_session.hpp"

namespace spn::net {

// A line each.
inline std::string list_seats(Session& session) {
  Words lines;
  for (const Session::Player& one : session.players()) {
    if (one.freed) continue;
    lines.push_back(
        fmt::format("{}: {}, {}{}", one.name, one.playing ? "playing" : "fallen",
                    one.connected ? "here" : "away",
                    session.notes().claim_on(one.name) != nullptr ? "" : ", unclaimed"));
  }
  lines.push_back(fmt::format("{} of {} seats are taken.", lines.size(), largest_party));
  return fmt::format("{}", fmt::join(lines, "\n"));
}

inline std::string final_scores(Session& session) {
  std::string words = "The run is over.";
  for (const Session::Player& one : session.players())
    words += fmt::format(" {} scored {}.", one.name, one.score);
  return words;
}

}  // namespace spn::net
