#pragma once

#include <memory>

#include "protocol.hpp"
#include "wire/feed.hpp"

namespace spn::net {

// Shared by every client that is sent it.
using Parcel = std::shared_ptr<const std::string>;

template <class Message>
Parcel parcel(const RowNames& names, const Message& message) {
  return std::make_shared<const std::string>(frame(names, message));
}

// One hero's view as updates, for its player and its watchers.
class Broadcast {
 public:
  Broadcast(const RowNames& names, int32_t seat) : names_(names), seat_(seat), feed_(names) {}

  void hear(const View& view) { feed_.hear(view); }

  // What has changed since the last call.
  Parcel advance(View view, bool may_act) {
    view.due = may_act;
    whole_ = nullptr;
    return parcel(names_, Update{seat_, feed_.advance(view)});
  }

  // All of the view as it was last advanced to, with no cues.
  Parcel whole() {
    if (!whole_) whole_ = parcel(names_, Update{seat_, feed_.whole()});
    return whole_;
  }

 private:
  const RowNames& names_;
  int32_t seat_;
  wire::Feed<const RowNames> feed_;
  Parcel whole_;
};

}  // namespace spn::net
