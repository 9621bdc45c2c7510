// The game's end of its socket to the web server.
#pragma once

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <csignal>
#include <deque>
#include <spinneret/plugin.hpp>

#include "key_pacer.hpp"
#include "web/display_packets.hpp"

namespace spn::web {

class ServerLink : public Context {
 public:
  explicit ServerLink(const Context& context) : Context(context) {}

  // Another process may have had the display since, as for a replay, so nothing is remembered.
  void open() {
    if (!try_send(packet(Packet::opened)) && errno == ENOTSOCK)
      throw Failure("it draws only for `spinneret web`");
    for (const int number : {SIGHUP, SIGINT, SIGTERM}) std::signal(number, hang_up);
    for (is_greeted_ = false; !is_greeted_ && !is_gone_;) receive();
  }

  const Greeting& greeting() const { return greeting_; }
  Point size() const { return size_; }

  void send(const std::string& bytes) { is_gone_ = is_gone_ || !try_send(bytes); }

  // As for spn_display.read, with the descriptor that ends a wait.
  Key read(int32_t milliseconds, int waker) {
    if (keys_.empty() && !is_gone_) {
      std::array<pollfd, 2> sources{{{STDIN_FILENO, POLLIN, 0}, {waker, POLLIN, 0}}};
      TEMP_FAILURE_RETRY(poll(sources.data(), sources.size(), milliseconds));
      if (sources[0].revents != 0) receive();
    }
    if (keys_.empty()) return is_gone_ ? SPN_KEY_GONE : SPN_NO_KEY;
    // The wait ends if the server hangs up, so that the game is soon saved.
    if (const auto delay = pacer_.delay(); delay.count() > 0) {
      pollfd ending{STDIN_FILENO, POLLRDHUP, 0};
      poll(&ending, 1, static_cast<int>(delay.count()));
    }
    const Key key = keys_.front();
    keys_.pop_front();
    if (key == SPN_KEY_RESIZED) size_ = {greeting_.columns, greeting_.rows};
    return key;
  }

 private:
  // The game then saves and ends, as it does when the server hangs up.
  static void hang_up(int /*signal*/) { shutdown(STDIN_FILENO, SHUT_RD); }

  static bool try_send(const std::string& bytes) {
    return ::send(STDIN_FILENO, bytes.data(), bytes.size(), MSG_NOSIGNAL) >= 0;
  }

  void receive() {
    std::array<char, 2048> bytes;
    const ssize_t count = recv(STDIN_FILENO, bytes.data(), bytes.size(), 0);
    is_gone_ = count <= 0;
    if (is_gone_) return;
    const std::string_view body(bytes.data() + 1, static_cast<size_t>(count - 1));
    const auto kind = static_cast<Packet>(bytes[0]);
    if (kind == Packet::greeting) {
      unpack(body, greeting_);
      size_ = {greeting_.columns, greeting_.rows};
      is_greeted_ = true;
    } else if (kind == Packet::size) {
      unpack(body, greeting_.columns, greeting_.rows);
      keys_.push_back(SPN_KEY_RESIZED);
    } else {
      int32_t key = 0;
      unpack(body, key);
      keys_.push_back(static_cast<Key>(key));
    }
  }

  Greeting greeting_;  // With the latest size, which `read` may have yet to announce.
  Point size_{80, 24};
  std::deque<Key> keys_;
  KeyPacer pacer_;
  bool is_greeted_ = false;
  bool is_gone_ = false;
};

}  // namespace spn::web
