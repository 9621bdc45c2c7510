// The signals that concern a terminal, turned into something that can be waited for.
#pragma once

#include <fcntl.h>
#include <poll.h>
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
    before_alarm_ = handle(SIGALRM, check_output);
  }
  Signals(const Signals&) = delete;
  Signals& operator=(const Signals&) = delete;
  ~Signals() {
    alarm(0);
    sigaction(SIGALRM, &before_alarm_, nullptr);
    for (size_t i = 0; i < watched.size(); ++i) sigaction(watched[i], &before_[i], nullptr);
    for (const int end : pipe_) close(end);
  }

  static bool ends_the_game(int number) {
    return number != SIGTSTP && number != SIGCONT && number != SIGWINCH;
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
    if (ends_the_game(number)) alarm(1);
    errno = saved;
  }

  // A terminal that has stopped reading holds the game in a write, ours or one of curses', where it
  // cannot save. So from a second after it was told to end, such output is thrown away. The write
  // is restarted, and finds /dev/null.
  static void check_output(int /*number*/) {
    const int saved = errno;
    for (const int output : {STDOUT_FILENO, STDERR_FILENO}) {
      pollfd room{output, POLLOUT, 0};
      if (!isatty(output) || poll(&room, 1, 0) != 0) continue;
      const int sink = open("/dev/null", O_WRONLY);
      dup2(sink, output);
      close(sink);
    }
    alarm(1);
    errno = saved;
  }

  // A handler has no instance, and a process has one terminal.
  static inline volatile std::sig_atomic_t inlet = -1;

  std::array<int, 2> pipe_{};
  std::array<Action, watched.size()> before_{};
  Action before_alarm_{};
};

}  // namespace spn::ncurses
