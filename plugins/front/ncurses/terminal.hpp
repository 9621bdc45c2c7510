// The display service on a real terminal.
#pragma once

#include <poll.h>

#include <ctime>
#include <memory>
#include <spinneret/plugin.hpp>
#include <spinneret/tiles.hpp>

#include "keyboard.hpp"
#include "lifeline.hpp"
#include "screen.hpp"
#include "signals.hpp"

namespace spn::ncurses {

class Terminal : public Context {
 public:
  explicit Terminal(const Context& context) : Context(context) {}

  static void declare(Declarations& declare) {
    declare.service(spn_display{.open = slot<&Terminal::open>,
                                .close = slot<&Terminal::close>,
                                .size = slot<&Terminal::size>,
                                .columns = slot<&Terminal::columns>,
                                .show = slot<&Terminal::show>,
                                .read = slot<&Terminal::read>,
                                .now = slot<&Terminal::now>,
                                .wake_on = slot<&Terminal::wake_on>});
    declare.service(
        spn_tinted_display{.choose = slot<&Terminal::choose>, .tint = slot<&Terminal::tint>});
  }

 private:
  // How long the rest of a key's bytes may take, and so how long a lone Esc does.
  static constexpr int32_t sequence_milliseconds = 30;

  struct Session {
    Signals signals;
    termios modes = terminal_modes();
    Screen screen;
    Lifeline lifeline{modes};
    Keyboard keyboard;
  };

  bool open() {
    if (!session_) session_ = std::make_unique<Session>();
    return true;
  }
  void close() { session_.reset(); }

  Point size() { return session().screen.size(); }
  int32_t columns(uint32_t glyph) { return session().screen.columns(glyph); }
  void show(const Frame& frame) {
    const std::span<const Tint> tints = std::exchange(tints_, {});
    // A plugin that replaces the display may pass on a frame of its own.
    const bool are_its_own = tints.size() == tile_count(frame);
    if (!gone_) session().screen.show(frame, are_its_own ? tints : std::span<const Tint>());
  }

  ColourMode choose(ColourMode wanted) {
    return session_ ? session_->screen.choose(wanted) : SPN_COLOURS_16;
  }
  void tint(const Tint* tints, uint32_t count) { tints_ = {tints, count}; }

  void wake_on(int32_t descriptor) { waker_ = descriptor; }

  int64_t now() {
    timespec time{};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return int64_t{time.tv_sec} * 1000 + time.tv_nsec / 1'000'000;
  }

  Key read(int32_t milliseconds) {
    if (!session_) return SPN_KEY_GONE;
    Keyboard& keyboard = session_->keyboard;
    const int64_t deadline = milliseconds < 0 ? 0 : now() + milliseconds;
    while (!gone_) {
      if (const Key key = keyboard.take()) return key;
      const bool partial = keyboard.holds_part_of_a_key();
      const int64_t left = milliseconds < 0 ? -1 : std::max<int64_t>(deadline - now(), 0);
      switch (await(partial ? sequence_milliseconds : static_cast<int>(left))) {
        case Arrival::bytes:
          gone_ = !keyboard.receive();
          break;
        case Arrival::signal:
          if (obey_signals()) return SPN_KEY_RESIZED;
          break;
        case Arrival::nothing:
          if (const Key key = keyboard.take_part(); key != SPN_NO_KEY || !partial) return key;
      }
    }
    return SPN_KEY_GONE;
  }

  enum class Arrival { nothing, bytes, signal };

  Arrival await(int milliseconds) {
    const int waker = session().keyboard.holds_part_of_a_key() ? -1 : waker_;
    std::array<pollfd, 3> sources{{{session().signals.descriptor(), POLLIN, 0},
                                   {STDIN_FILENO, POLLIN, 0},
                                   {waker, POLLIN, 0}}};
    const int ready = poll(sources.data(), sources.size(), milliseconds);
    if (ready == 0 || (ready == 1 && sources[2].revents != 0)) return Arrival::nothing;
    return ready < 0 || sources[0].revents != 0 ? Arrival::signal : Arrival::bytes;
  }

  // True if the screen has to be drawn again.
  bool obey_signals() {
    bool disturbed = false;
    while (const int number = session().signals.take()) {
      if (number == SIGTSTP) {
        session().screen.hand_back();
        Signals::stop_process();
      }
      (number == SIGTSTP || number == SIGCONT || number == SIGWINCH ? disturbed : gone_) = true;
    }
    if (gone_ || !disturbed) return false;
    session().screen.fit();
    return true;
  }

  Session& session() {
    if (!session_) throw Failure("the display is not open");
    return *session_;
  }

  std::unique_ptr<Session> session_;
  std::span<const Tint> tints_;  // Of the next frame.
  int waker_ = -1;
  bool gone_ = false;
};

}  // namespace spn::ncurses
