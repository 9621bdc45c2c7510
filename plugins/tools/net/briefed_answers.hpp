// A client's copy of the answers that it has been briefed with.
#pragma once

#include <map>

#include "protocol.hpp"

namespace spn::net {

class BriefedAnswers {
 public:
  void apply(Briefing briefing) {
    serial_ = briefing.serial;
    for (Briefing::Entry& entry : briefing.entries) {
      if (const auto old = responses_.extract(entry.query))
        size_ -= old.key().size() + old.mapped().size() + overhead;
      if (entry.response.empty()) continue;
      size_ += entry.query.size() + entry.response.size() + overhead;
      if (size_ > largest) throw Garbled("the server sends too much");
      responses_.emplace(std::move(entry.query), std::move(entry.response));
    }
  }

  // A briefing follows each change, so this does not last.
  bool is_behind(const View& view) const { return serial_ && *serial_ < view.serial; }
  bool is_ahead(const View& view) const { return serial_ && *serial_ > view.serial; }

  // The response as bytes, or null.
  const std::string* find(const RowNames& names, const View& view, Query query) const {
    Command& command = query.sent.command;
    const auto is_there = [&](const Sighting& one) {
      return one.at == command.target && one.layer == SPN_LAYER_CREATURE;
    };
    // There is the same to be said of every tile where nobody is seen.
    if (query.topic == SPN_ASK_ABOUT && !command.action && command.slot == 0 && !command.choice &&
        std::ranges::none_of(span(view.sightings), is_there))
      command.target = nowhere;
    const auto found = responses_.find(encode(names, query));
    return found == responses_.end() ? nullptr : &found->second;
  }

 private:
  static constexpr size_t largest = 32 << 20;
  static constexpr size_t overhead = 128;  // About, for each entry.

  std::optional<int64_t> serial_;
  std::map<std::string, std::string> responses_;
  size_t size_ = 0;
};

}  // namespace spn::net
