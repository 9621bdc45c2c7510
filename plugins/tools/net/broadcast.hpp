#pragma once

#include <memory>

#include "protocol.hpp"
#include "wire/view_encoder.hpp"

namespace spn::net {

// Shared by every client that is sent it.
using SharedBytes = std::shared_ptr<const std::string>;

template <class Message>
SharedBytes shared_frame(const RowNames& names, const Message& message) {
  return std::make_shared<const std::string>(frame(names, message));
}

// One hero's view as updates, for its player and its watchers.
class Broadcast {
 public:
  Broadcast(const RowNames& names, int32_t seat)
      : names_(names), seat_(seat), view_encoder_(names) {}

  void hear(const View& view) { view_encoder_.hear(view); }

  // What has changed since the last call.
  SharedBytes advance(View view, bool may_act) {
    view.due = may_act;
    whole_ = nullptr;
    return shared_frame(names_, Update{seat_, view_encoder_.advance(view)});
  }

  // All of the view as it was last advanced to, with no cues.
  SharedBytes whole() {
    if (!whole_) whole_ = shared_frame(names_, Update{seat_, view_encoder_.whole()});
    return whole_;
  }

 private:
  const RowNames& names_;
  int32_t seat_;
  wire::ViewEncoder<const RowNames> view_encoder_;
  SharedBytes whole_;
};

}  // namespace spn::net
