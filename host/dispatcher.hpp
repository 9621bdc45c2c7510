#pragma once

#include <spinneret/rules.h>

#include <memory>

namespace spn::host {

// Calls its listeners in the order that they were connected, until one vetoes.
class Dispatcher {
 public:
  using Listener = spn_verdict (*)(const void* subject, void* payload);

  bool empty() const { return signal_ == nullptr; }
  void connect(Listener listener, const void* subject);
  // It must not be empty.
  spn_verdict emit(void* payload) const;

 private:
  struct Signal;
  std::shared_ptr<Signal> signal_;  // Unlike a unique_ptr, it can destroy what it cannot see.
};

}  // namespace spn::host
