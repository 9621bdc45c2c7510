// Tells the server each second that this client is still there, and notices when the server is not.
// It has a thread, since the player's may be waiting for a key, or paused, for any time at all.
#pragma once

#include <poll.h>
#include <sys/socket.h>

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>

#include "blocked_signals.hpp"

namespace spn::net {

class Heartbeat {
 public:
  // `pulse` is the frame to send.
  Heartbeat(int socket, std::string pulse) : socket_(socket), pulse_(std::move(pulse)) {
    const BlockedSignals blocked;
    thread_ = std::jthread([this](const std::stop_token& stop) { beat(stop); });
  }

  // To be held while anything else is written to the socket.
  std::unique_lock<std::mutex> lock() { return std::unique_lock(writing_); }

  void hear() { silent_seconds_ = 0; }
  void set_limit(int32_t seconds) { limit_ = seconds; }
  // The socket has then been shut, which wakes whoever is waiting on it.
  bool has_given_up() const { return has_given_up_; }

 private:
  // Beats are counted and no clock is read, so that a client that was suspended blames nobody else.
  void beat(const std::stop_token& stop) {
    std::mutex unshared;
    std::unique_lock sleeping(unshared);
    std::condition_variable_any never;
    while (!never.wait_for(sleeping, stop, std::chrono::seconds(1),
                           [&] { return stop.stop_requested(); })) {
      pollfd state{socket_, POLLIN | POLLOUT, 0};
      poll(&state, 1, 0);
      if (state.revents & POLLIN) hear();
      if (++silent_seconds_ > limit_) {
        has_given_up_ = true;
        shutdown(socket_, SHUT_RDWR);
        return;
      }
      if (const std::unique_lock free(writing_, std::try_to_lock);
          free && (state.revents & POLLOUT))
        send(socket_, pulse_.data(), pulse_.size(), MSG_NOSIGNAL);
    }
  }

  int socket_;
  std::string pulse_;
  std::mutex writing_;
  std::atomic<int32_t> silent_seconds_ = 0;
  std::atomic<int32_t> limit_ = 15;  // Until the server says.
  std::atomic<bool> has_given_up_ = false;
  std::jthread thread_;
};

}  // namespace spn::net
