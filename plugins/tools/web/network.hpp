// HTTP, WebSockets, timers and descriptors, on one thread. Only network.cpp sees Boost.Beast, which
// is slow to compile.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace spn::web {

using Clock = std::chrono::steady_clock;
using SocketId = int64_t;  // Of a WebSocket, from 1. None is used twice.

struct Request {
  std::string method, target;
  std::string host, origin, forwarded_for;  // Those headers.
  std::string peer, local;                  // The connection's two addresses, without ports.
  bool wants_socket = false;
};

struct Response {
  static constexpr unsigned opens_socket = 101;

  unsigned status = 200;
  std::string body;
  std::vector<std::pair<std::string, std::string>> headers;
};

// Copies share their bytes, so one can go to many sockets.
struct Message {
  static Message text(std::string bytes) {
    return {std::make_shared<const std::string>(std::move(bytes)), true};
  }
  static Message binary(std::string bytes) {
    return {std::make_shared<const std::string>(std::move(bytes)), false};
  }

  std::shared_ptr<const std::string> bytes;
  bool is_text = false;
};

// What is served. It is called only by `run`, never from inside a call of its own.
class Site {
 public:
  virtual ~Site() = default;
  virtual Response answer(const Request& request) = 0;
  virtual void opened(SocketId socket, const Request& request) = 0;
  virtual void received(SocketId socket, std::string_view message) = 0;
  virtual void drained(SocketId socket) = 0;  // All that was sent to it has gone.
  virtual void closed(SocketId socket) = 0;
};

class Network {
 public:
  struct Address {
    std::string host;  // In figures, and in brackets if it is IPv6.
    uint16_t port = 0;
    bool is_loopback = false, is_any = false;
  };

  static constexpr size_t largest_message = 1 << 10;

  Network();
  Network(const Network&) = delete;
  Network& operator=(const Network&) = delete;
  ~Network();

  // Both take "HOST:PORT", and throw a Failure.
  Address resolve(std::string_view address);
  Address listen(std::string_view address);

  // Until `stop`. Asked to end by a signal, it stops listening and calls `on_signal`.
  void run(Site& site, std::function<void()> on_signal);
  void stop();

  // These pass over a socket that has closed.
  void send(SocketId socket, Message message);
  size_t backlog(SocketId socket) const;  // Bytes that are waiting for it to read.
  void close(SocketId socket);            // After what has been sent. Nothing more is received.

  // Even with no delay, whatever else is ready has its turn first.
  void after(Clock::duration delay, std::function<void()> work);
  // Calls it whenever the descriptor can be read. Forget one before closing it.
  void watch(int descriptor, std::function<void()> on_readable);
  void forget(int descriptor);

 private:
  struct Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace spn::web
