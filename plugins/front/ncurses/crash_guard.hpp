// Puts the terminal right if the process crashes, so that the host's report can be read.
#pragma once

#include <termios.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <string>
#include <tuple>

#include "terminfo.hpp"

namespace spn::ncurses {

inline termios terminal_modes() {
  termios modes{};
  tcgetattr(STDIN_FILENO, &modes);
  return modes;
}

// Curses may need the heap, which a crash may have ruined, so everything is made ready beforehand.
class CrashGuard {
 public:
  // Once curses has started, with the modes from before it did.
  explicit CrashGuard(const termios& modes) : modes_(modes) {
    for (const char* name : {"sgr0", "cnorm", "rmkx", "rmcup"}) farewell_ += capability(name);
    current = this;
    Action action{};
    action.sa_handler = rescue;
    action.sa_flags = SA_ONSTACK;
    for (size_t i = 0; i < fatal.size(); ++i) sigaction(fatal[i], &action, &before_[i]);
  }
  CrashGuard(const CrashGuard&) = delete;
  CrashGuard& operator=(const CrashGuard&) = delete;
  ~CrashGuard() { let_go(); }

 private:
  using Action = struct sigaction;

  static constexpr std::array fatal{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGXCPU};

  void let_go() const {
    for (size_t i = 0; i < fatal.size(); ++i) sigaction(fatal[i], &before_[i], nullptr);
  }

  static void rescue(int number) {
    std::ignore = write(STDOUT_FILENO, current->farewell_.data(), current->farewell_.size());
    tcsetattr(STDIN_FILENO, TCSANOW, &current->modes_);
    current->let_go();
    raise(number);  // It arrives once this has returned, with the crash's own stack on show.
  }

  // A handler has no instance, and a process has one terminal.
  static inline const CrashGuard* current = nullptr;

  termios modes_;
  // The mouse is no longer reported, nor a paste marked.
  std::string farewell_ = "\033[?1003l\033[?1000l\033[?1006l\033[?2004l";
  std::array<Action, fatal.size()> before_{};
};

}  // namespace spn::ncurses
