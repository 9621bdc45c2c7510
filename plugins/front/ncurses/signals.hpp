// The signals that concern a terminal, turned into something that can be waited for.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <spinneret/context.hpp>

namespace spn::ncurses {

// Made before curses starts, so that curses leaves these signals alone: its own handlers exit
// without saving, and cost two system calls a frame.
class Signals {
 public:
  Signals() {
    if (pipe2(pipe_.data(), O_NONBLOCK | O_CLOEXEC) != 0) throw Failure("cannot make a pipe");
    inlet = pipe_[1];
    for (size_t i = 0; i < watched.size(); ++i) before_[i] = handle(watched[i], note);
  }
  Signals(const Signals&) = delete;
  Signals& operator=(const Signals&) = delete;
  ~Signals() {
    for (size_t i = 0; i < watched.size(); ++i) sigaction(watched[i], &before_[i], nullptr);
    for (const int end : pipe_) close(end);
  }

  int descriptor() const { return pipe_[0]; }

  // The oldest signal not yet taken, or 0.
  int take() const {
    unsigned char number = 0;
    return read(pipe_[0], &number, 1) == 1 ? number : 0;
  }

  // Returns when the process is continued.
  static void stop_process() {
    handle(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    handle(SIGTSTP, note);
  }

 private:
  using Action = struct sigaction;

  static constexpr std::array watched{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH};

  static Action handle(int number, void (*handler)(int)) {
    Action action{};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    Action before{};
    sigaction(number, &action, &before);
    return before;
  }

  static void note(int number) {
    const int saved = errno;
    const auto byte = static_cast<unsigned char>(number);
    [[maybe_unused]] const auto written = write(inlet, &byte, 1);
    errno = saved;
  }

  // A handler has no instance, and a process has one terminal.
  static inline volatile std::sig_atomic_t inlet = -1;

  std::array<int, 2> pipe_{};
  std::array<Action, watched.size()> before_{};
};

}  // namespace spn::ncurses
