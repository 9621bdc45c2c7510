#include "dispatcher.hpp"

#include <boost/signals2/dummy_mutex.hpp>
#include <boost/signals2/signal_type.hpp>

namespace spn::host {
namespace {

namespace signals = boost::signals2;

struct UntilVeto {
  using result_type = spn_verdict;

  template <class Calls>
  spn_verdict operator()(Calls call, Calls end) const {
    for (; call != end; ++call) {
      if (*call == SPN_VETO) return SPN_VETO;
    }
    return SPN_CARRY_ON;
  }
};

}  // namespace

// A world is on one thread at a time, so its signals need no lock.
struct Dispatcher::Signal {
  signals::signal_type<spn_verdict(void*), signals::keywords::combiner_type<UntilVeto>,
                       signals::keywords::mutex_type<signals::dummy_mutex>>::type slots;
  std::vector<signals::connection> connections;  // By place.
};

void Dispatcher::connect(size_t place, Listener listener, const void* subject) {
  if (signal_ == nullptr) signal_ = std::make_shared<Signal>();
  auto& [slots, connections] = *signal_;
  if (place >= connections.size()) connections.resize(place + 1);
  if (connections[place].connected()) return;
  connections[place] = slots.connect(static_cast<int>(place),
                                     [=](void* payload) { return listener(subject, payload); });
  ++connected_;
}

void Dispatcher::disconnect(size_t place) {
  if (signal_ == nullptr || place >= signal_->connections.size()) return;
  const signals::connection& connection = signal_->connections[place];
  if (connection.connected()) --connected_;
  connection.disconnect();
}

// Inlining the library's many small layers takes a good part off the cost of every event.
[[gnu::flatten]] spn_verdict Dispatcher::emit(void* payload) const {
  return signal_->slots(payload);
}

}  // namespace spn::host
