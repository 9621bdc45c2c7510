// The last words of a process that a plugin brings down. The heap may be ruined: none is used.
#include <dlfcn.h>
#include <execinfo.h>
#include <fmt/format.h>
#include <unistd.h>

#include <csignal>

#include "world.hpp"

namespace spn::host {
namespace {

using Action = struct sigaction;

std::array<Action, NSIG> earlier_actions;
std::array<byte, size_t{256} << 10> spare_stack;  // The fault may be that the real one is full.

void say(std::initializer_list<string_view> parts) {
  std::array<char, 512> line;
  char* end = line.data();
  for (const string_view part : parts) end += part.copy(end, static_cast<size_t>(line.end() - end));
  std::replace_if(
      line.data(), end, [](char c) { return c != '\n' && std::iscntrl(c & 0xFF); }, '?');
  std::ignore = write(STDERR_FILENO, line.data(), static_cast<size_t>(end - line.data()));
}

// The innermost plugin on the stack. The system's libraries have a version after ".so".
string_view running_library() {
  std::array<void*, 64> frames{};
  backtrace(frames.data(), frames.size());
  for (void* frame : frames) {
    Dl_info found{};
    const string_view path = Name(dladdr(frame, &found) != 0 ? found.dli_fname : "");
    if (path.ends_with(".so")) return path.substr(path.rfind('/') + 1);
  }
  return "the host";
}

void report(int number) {
  alarm(5);  // In case a lock that the crash left held stops the report.
  const char* what = number == SIGXCPU ? "An endless loop" : sigdescr_np(number);
  say({"spinneret: ", what, " in ", running_library()});
  if (const Handler* by = innermost_handler) {
    say({" (on turn ", fmt::format_int(by->world->turn).c_str(), ", in ", by->pack->id,
         "'s handler \"", by->name, "\" of ", by->event->name, ")"});
  }
  say({". No save has been harmed.\n"});
  sigaction(number, &earlier_actions.at(static_cast<size_t>(number)), nullptr);
  raise(number);
}

}  // namespace

void report_crashes() {
  const stack_t stack{.ss_sp = spare_stack.data(), .ss_size = spare_stack.size()};
  sigaltstack(&stack, nullptr);
  Action action{};
  action.sa_handler = report;
  action.sa_flags = SA_ONSTACK;
  for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGXCPU})
    sigaction(number, &action, &earlier_actions.at(static_cast<size_t>(number)));
}

}  // namespace spn::host
