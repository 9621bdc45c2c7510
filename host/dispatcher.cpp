#include "dispatcher.hpp"

#include <boost/signals2/dummy_mutex.hpp>
#include <boost/signals2/signal_type.hpp>
#include <utility>
#include <vector>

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

struct Place {
  Dispatcher::Listener listener = nullptr;  // Null while it is empty.
  const void* subject = nullptr;
  signals::connection connection;
};

}  // namespace

// A world is on one thread at a time, so its signals need no lock.
struct Dispatcher::Signal {
  signals::signal_type<spn_verdict(void*), signals::keywords::combiner_type<UntilVeto>,
                       signals::keywords::mutex_type<signals::dummy_mutex>>::type slots;
  std::vector<std::unique_ptr<Place>> places;
};

void Dispatcher::connect(size_t place, Listener listener, const void* subject) {
  if (signal_ == nullptr) signal_ = std::make_shared<Signal>();
  auto& [slots, all] = *signal_;
  while (place >= all.size()) all.push_back(std::make_unique<Place>());
  Place* const filled = all[place].get();
  filled->subject = subject;
  if (std::exchange(filled->listener, listener) != nullptr) return;
  filled->connection = slots.connect(static_cast<int>(place), [filled](void* payload) {
    return filled->listener(filled->subject, payload);
  });
  ++connected_;
}

void Dispatcher::disconnect(size_t place) {
  if (place >= places()) return;
  Place& emptied = *signal_->places[place];
  if (std::exchange(emptied.listener, nullptr) == nullptr) return;
  emptied.connection.disconnect();
  --connected_;
}

size_t Dispatcher::places() const { return signal_ != nullptr ? signal_->places.size() : 0; }

// Inlining the library's many small layers takes a good part off the cost of every event.
[[gnu::flatten]] spn_verdict Dispatcher::emit(void* payload) const {
  return signal_->slots(payload);
}

}  // namespace spn::host
