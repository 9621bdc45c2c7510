// Sockets between this process and itself.
#pragma once

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <unistd.h>

#include "target.hpp"

namespace spn::fuzz {

class Descriptor {
 public:
  explicit Descriptor(int64_t number) : number_(static_cast<int>(number)) {
    require(number >= 0, "a descriptor cannot be opened");
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { close(number_); }

  int number() const { return number_; }

  // What has come, after waiting that long if nothing has. Empty at the end, too.
  std::string receive(int32_t milliseconds = -1) const {
    pollfd source{.fd = number_, .events = POLLIN};
    if (TEMP_FAILURE_RETRY(poll(&source, 1, milliseconds)) <= 0) return "";
    std::array<char, 16'384> chunk{};
    const ssize_t size = read(number_, chunk.data(), chunk.size());
    return {chunk.data(), static_cast<size_t>(std::max<ssize_t>(size, 0))};
  }

  void send(std::string_view bytes) const {
    const int on = 1;
    setsockopt(number_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    TEMP_FAILURE_RETRY(::send(number_, bytes.data(), bytes.size(), MSG_NOSIGNAL));
  }

  // Says that there is no more, and returns all that comes until the other end closes.
  std::string part() const {
    shutdown(number_, SHUT_WR);
    std::string all;
    for (std::string more; !(more = receive()).empty();) all += more;
    return all;
  }

 private:
  int number_;
};

class Loopback : public Descriptor {
 public:
  Loopback() : Descriptor(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {}

  void connect(uint16_t port) {
    address_.sin_port = htons(port);
    require(TEMP_FAILURE_RETRY(::connect(number(), address(), size_)) == 0, "cannot connect");
  }

  // On any port that is free, which it returns.
  uint16_t listen() {
    require(bind(number(), address(), size_) == 0 && ::listen(number(), 1) == 0 &&
                getsockname(number(), address(), &size_) == 0,
            "cannot listen");
    return ntohs(address_.sin_port);
  }

  Descriptor accept() const {
    return Descriptor(TEMP_FAILURE_RETRY(::accept(number(), nullptr, nullptr)));
  }

 private:
  sockaddr* address() { return reinterpret_cast<sockaddr*>(&address_); }

  sockaddr_in address_{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size_ = sizeof address_;
};

}  // namespace spn::fuzz
