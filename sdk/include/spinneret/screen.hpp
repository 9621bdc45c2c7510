// The interface at a tool's seat. However the tool leaves, the display is restored.
#pragma once

#include <spinneret/interface.hpp>
#include <spinneret/tool.hpp>

namespace spn {

class Screen : public Interface {
 public:
  explicit Screen(const Seat& seat) : Interface(seat.link<Interface>()), seat_(seat) {}
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  // NOLINTNEXTLINE(bugprone-exception-escape): only a service that was never linked throws.
  ~Screen() { close(); }

  // Both are harmless if it is open already. `open` throws the reason if it cannot be.
  bool try_open() {
    open_ = open_ || Interface::open();
    return open_;
  }
  void open() {
    if (!try_open()) throw Failure(seat_.failure() ? seat_.failure() : "there is no display");
  }
  void close() {
    Interface::close();
    open_ = false;
  }

 private:
  const Seat& seat_;
  bool open_ = false;
};

}  // namespace spn
