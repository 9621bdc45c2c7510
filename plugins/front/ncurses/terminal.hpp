// The display service on a real terminal.
#pragma once

#include <poll.h>

#include <ctime>
#include <memory>
#include <spinneret/plugin.hpp>
#include <spinneret/tiles.hpp>

#include "crash_guard.hpp"
#include "keyboard.hpp"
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
  static constexpr Key repaint_key = typed('l' & 0x1F);
  static constexpr int64_t report_wait = 250;  // Milliseconds.

  struct OpenTerminal {
    Signals signals;
    termios modes = terminal_modes();
    Screen screen{modes};
    CrashGuard crash_guard{modes};
    Keyboard keyboard{modes};
  };

  bool open() {
    if (!open_) open_ = std::make_unique<OpenTerminal>();
    return true;
  }
  void close() {
    // Or an answer that is on its way would be typed into the shell.
    while (open_ && open_->screen.awaits_cursor_report() && now() < probed_at_ + report_wait &&
           await(probed_at_ + report_wait, -1) == Arrival::bytes &&
           open_->keyboard.receive(now())) {
      while (open_->keyboard.take() != SPN_NO_KEY) {
      }
      hear_report();
    }
    open_.reset();
  }

  Point size() { return opened().screen.size(); }
  int32_t columns(uint32_t glyph) { return opened().screen.columns(glyph); }
  void show(const Frame& frame) {
    const std::span<const Tint> tints = std::exchange(tints_, {});
    // A plugin that replaces the display may pass on a frame of its own.
    const bool are_its_own = tints.size() == tile_count(frame);
    if (!opened().screen.awaits_cursor_report()) probed_at_ = now();
    if (!gone_) opened().screen.show(frame, are_its_own ? tints : std::span<const Tint>());
  }

  ColourMode choose(ColourMode wanted) {
    return open_ ? open_->screen.choose(wanted) : SPN_COLOURS_16;
  }
  void tint(const Tint* tints, uint32_t count) { tints_ = {tints, count}; }

  void wake_on(int32_t descriptor) { waker_ = descriptor; }

  int64_t now() {
    timespec time{};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return int64_t{time.tv_sec} * 1000 + time.tv_nsec / 1'000'000;
  }

  Key read(int32_t milliseconds) {
    if (!open_) return SPN_KEY_GONE;
    Keyboard& keyboard = open_->keyboard;
    const int64_t deadline = milliseconds < 0 ? Keyboard::never : now() + milliseconds;
    while (!gone_) {
      if (const Key key = next_key()) return key;
      // An Esc is waited for in any case, so that it stops whatever is running at once.
      const Arrival arrival = keyboard.holds_lone_escape()
                                  ? await(keyboard.deadline(), -1)
                                  : await(std::min(deadline, keyboard.deadline()), waker_);
      if (arrival == Arrival::bytes) {
        gone_ = !keyboard.receive(now());
      } else if (arrival == Arrival::signal) {
        if (obey_signals()) return SPN_KEY_RESIZED;
      } else if (now() >= keyboard.deadline()) {
        held_ = keyboard.give_up(now());
      } else {
        return SPN_NO_KEY;
      }
    }
    return SPN_KEY_GONE;
  }

  // The key that repaints is handed over too, afterwards, since a player may have bound it.
  Key next_key() {
    if (held_ != SPN_NO_KEY) return std::exchange(held_, SPN_NO_KEY);
    const Key key = open_->keyboard.take();
    if (!hear_report() && key != repaint_key) return key;
    if (key == repaint_key) open_->screen.doubt_widths();
    held_ = key;
    open_->screen.fit();
    return SPN_KEY_RESIZED;
  }

  // True if the widths of glyphs have changed.
  bool hear_report() {
    const int32_t column = open_->keyboard.take_reported_column();
    return column > 0 && open_->screen.hear_cursor_report(column);
  }

  enum class Arrival { nothing, bytes, signal };

  Arrival await(int64_t deadline, int waker) {
    const int64_t left = deadline == Keyboard::never ? -1 : std::max<int64_t>(deadline - now(), 0);
    std::array<pollfd, 3> sources{{{opened().signals.descriptor(), POLLIN, 0},
                                   {STDIN_FILENO, POLLIN, 0},
                                   {waker, POLLIN, 0}}};
    const int ready = poll(sources.data(), sources.size(), static_cast<int>(left));
    if (ready == 0 || (ready == 1 && sources[2].revents != 0)) return Arrival::nothing;
    return ready < 0 || sources[0].revents != 0 ? Arrival::signal : Arrival::bytes;
  }

  // True if the screen has to be drawn again.
  bool obey_signals() {
    bool disturbed = false;
    while (const int number = opened().signals.take()) {
      if (number == SIGTSTP) {
        opened().screen.hand_back();
        Signals::stop_process();
      }
      gone_ = gone_ || Signals::ends_the_game(number);
      disturbed = true;
    }
    if (gone_ || !disturbed) return false;
    opened().screen.fit();
    return true;
  }

  OpenTerminal& opened() {
    if (!open_) throw Failure("the display is not open");
    return *open_;
  }

  std::unique_ptr<OpenTerminal> open_;
  std::span<const Tint> tints_;  // Of the next frame.
  int waker_ = -1;
  Key held_ = SPN_NO_KEY;
  int64_t probed_at_ = 0;
  bool gone_ = false;
};

}  // namespace spn::ncurses
