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
};

void Dispatcher::connect(Listener listener, const void* subject) {
  if (empty()) signal_ = std::make_shared<Signal>();
  signal_->slots.connect([=](void* payload) { return listener(subject, payload); });
}

// Inlining the library's many small layers takes a good part off the cost of every event.
[[gnu::flatten]] spn_verdict Dispatcher::emit(void* payload) const {
  return signal_->slots(payload);
}

}  // namespace spn::host
