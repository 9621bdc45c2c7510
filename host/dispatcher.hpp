#pragma once

#include <spinneret/rules.h>

#include <memory>

namespace spn::host {

// Calls its listeners in the order of their places, until one vetoes.
class Dispatcher {
 public:
  using Listener = spn_verdict (*)(const void* subject, void* payload);

  bool empty() const { return connected_ == 0; }
  // Each of these is harmless if it is so already. One that is connected during an emit waits for
  // the next.
  void connect(size_t place, Listener listener, const void* subject);
  void disconnect(size_t place);
  // It must not be empty.
  spn_verdict emit(void* payload) const;

 private:
  struct Signal;
  std::shared_ptr<Signal> signal_;  // Unlike a unique_ptr, it can destroy what it cannot see.
  size_t connected_ = 0;
};

}  // namespace spn::host
