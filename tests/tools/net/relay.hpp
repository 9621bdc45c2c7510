// A slow network on loopback, for one client. It notes what that client asks of the server.
#pragma once

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <unistd.h>

#include <atomic>
#include <deque>
#include <thread>

#include "lobby.hpp"

namespace spn::test {

class Relay {
 public:
  Relay(const Served& server, std::chrono::milliseconds round_trip)
      : server_(server), delay_(round_trip / 2) {
    sockaddr_in where{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof where;
    auto* address = reinterpret_cast<sockaddr*>(&where);
    if (bind(door_, address, size) != 0 || listen(door_, 1) != 0 ||
        getsockname(door_, address, &size) != 0)
      throw Failure("cannot listen");
    port_ = ntohs(where.sin_port);
    thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
  }
  Relay(const Relay&) = delete;
  Relay& operator=(const Relay&) = delete;
  ~Relay() {
    thread_ = {};
    for (const int descriptor : {door_, up_.from, down_.from}) close(descriptor);
  }

  Words join(const Words& options) const {
    return Words{"join", "127.0.0.1:" + std::to_string(port_), "--code", server_.code} + options;
  }

  // Messages so far that call for a reply. There cannot have been more round trips than these.
  int32_t requests() const { return requests_; }
  // While it is held, nothing reaches the server.
  void hold(bool held) { held_ = held; }

  // The requests that the keys lead to, by the time that the screen has shown the sign. A line of
  // chat follows them there and back, to be sure that they have had their whole effect. A server
  // takes only five such lines in quick succession.
  int32_t cost(Terminal& player, std::string_view keys, std::string_view sign,
               std::string_view closing_keys = "") {
    const int32_t before = requests();
    player.send(keys);
    if (!player.await(sign)) throw Failure(std::string(sign) + " is not in\n" + player.text());
    const std::string line = "line " + std::to_string(++lines_);
    player.send(closing_keys);
    player.await([&] { return closing_keys.empty() || !player.shows(sign); });
    player.send('"' + line + '\r');
    if (!player.await(": " + line)) throw Failure("no echo in\n" + player.text());
    return requests() - before;
  }

 private:
  using Clock = std::chrono::steady_clock;

  struct Lane {
    int from = -1;
    std::deque<std::pair<Clock::time_point, std::string>> travelling;
  };

  void run(const std::stop_token& stop) {
    for (pollfd knock{door_, POLLIN, 0}; poll(&knock, 1, 10) <= 0;) {
      if (stop.stop_requested()) return;
    }
    up_.from = accept4(door_, nullptr, nullptr, SOCK_CLOEXEC);
    down_.from = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const sockaddr_in where{AF_INET, htons(server_.port), {htonl(INADDR_LOOPBACK)}};
    if (connect(down_.from, reinterpret_cast<const sockaddr*>(&where), sizeof where) != 0) return;
    const int on = 1;
    for (const int end : {up_.from, down_.from})
      setsockopt(end, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    while (!stop.stop_requested()) {
      std::this_thread::sleep_for(2ms);
      count(take_in(up_));
      take_in(down_);
      if (!held_) deliver(up_, down_.from);
      deliver(down_, up_.from);
    }
  }

  std::string take_in(Lane& lane) const {
    std::string bytes(1 << 16, ' ');
    const ssize_t size = recv(lane.from, bytes.data(), bytes.size(), MSG_DONTWAIT);
    bytes.resize(static_cast<size_t>(std::max<ssize_t>(size, 0)));
    if (size > 0) lane.travelling.emplace_back(Clock::now() + delay_, bytes);
    return bytes;
  }

  static void deliver(Lane& lane, int to) {
    for (auto& due = lane.travelling; !due.empty() && due[0].first <= Clock::now(); due.pop_front())
      send(to, due[0].second.data(), due[0].second.size(), MSG_NOSIGNAL);
  }

  void count(std::string_view bytes) {
    inbox_.add(bytes);
    while (true) {
      const auto message = inbox_.take(net::largest_hello);
      if (!message) return;
      using enum net::Kind;
      if (message->kind == order || message->kind == query || message->kind == course) ++requests_;
    }
  }

  const Served& server_;
  std::chrono::milliseconds delay_;
  int door_ = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  uint16_t port_ = 0;
  Lane up_, down_;
  net::Inbox inbox_;
  std::atomic<int32_t> requests_ = 0;
  std::atomic<bool> held_ = false;
  int32_t lines_ = 0;
  std::jthread thread_;
};

}  // namespace spn::test
