// The last words of a process that a plugin brings down. The heap may be ruined: none is used.
#pragma once

#include <dlfcn.h>
#include <execinfo.h>
#include <fmt/format.h>
#include <unistd.h>

#include <csignal>
#include <mutex>
#include <spinneret/outline.hpp>

namespace spn::check {

// Signals belong to the whole process, so what it keeps is static, and it is never unloaded.
class CrashHandler : public Tool {
 public:
  // This early, it hears of a crash in any stranger's declare or setup: bundled packs come first.
  static void declare(Declarations& /*declare*/) {
    static std::once_flag once;
    std::call_once(once, listen);
  }

  explicit CrashHandler(const Context& tool) : Tool(tool) {
    running_ = Outline(tool).running_finder();
  }

 private:
  using Action = struct sigaction;

  static void listen() {
    const stack_t stack{.ss_sp = spare_stack_.data(), .ss_size = spare_stack_.size()};
    sigaltstack(&stack, nullptr);
    Action action{};
    action.sa_handler = report;
    action.sa_flags = SA_ONSTACK;
    for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGXCPU})
      sigaction(number, &action, &earlier_actions_.at(static_cast<size_t>(number)));
  }

  static void report(int number) {
    alarm(5);  // In case a lock that the crash left held stops the report.
    const char* what = number == SIGXCPU ? "An endless loop" : sigdescr_np(number);
    say({"spinneret: ", what, " in ", running_library()});
    if (const spn_running in = running_ ? running_() : spn_running{}; in.handler != nullptr) {
      say({" (on turn ", fmt::format_int(in.turn).c_str(), ", in the ", in.event, " handler \"",
           in.handler, "\" of ", in.plugin, ")"});
    }
    say({". No save has been harmed.\n"});
    sigaction(number, &earlier_actions_.at(static_cast<size_t>(number)), nullptr);
    raise(number);
  }

  static void say(std::initializer_list<std::string_view> parts) {
    std::array<char, 512> line;
    char* end = line.data();
    for (const auto part : parts) end += part.copy(end, static_cast<size_t>(line.end() - end));
    std::replace_if(
        line.data(), end, [](char c) { return c != '\n' && std::iscntrl(c & 0xFF); }, '?');
    std::ignore = write(STDERR_FILENO, line.data(), static_cast<size_t>(end - line.data()));
  }

  // The innermost plugin under the signal's handlers. The system's libraries have a version after
  // ".so".
  static std::string_view running_library() {
    std::array<void*, 64> frames{};
    backtrace(frames.data(), frames.size());
    const auto library_of = [](void* frame) -> std::string_view {
      Dl_info found{};
      return dladdr(frame, &found) != 0 && found.dli_fname != nullptr ? found.dli_fname : "";
    };
    const auto is_plugin = [&](void* frame) { return library_of(frame).ends_with(".so"); };
    auto* const below = std::find_if(frames.begin(), frames.end(), [&](void* frame) {
      return library_of(frame).find("/libc.so") != std::string_view::npos;
    });
    auto* const culprit = std::find_if(below, frames.end(), is_plugin);
    if (culprit == frames.end()) return "the host";
    return library_of(*culprit).substr(library_of(*culprit).rfind('/') + 1);
  }

  static inline std::array<Action, NSIG> earlier_actions_;
  // The fault may be that the real stack is full.
  alignas(16) static inline std::array<std::byte, size_t{256} << 10> spare_stack_;
  static inline spn_running (*running_)() = nullptr;
};

}  // namespace spn::check
