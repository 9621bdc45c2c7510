// Another process of the game, where a pack can crash or hang without taking this one along.
#pragma once

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <thread>
#include <utility>

#include "text.hpp"

namespace spn::check {

using std::chrono::milliseconds;

inline constexpr milliseconds usual_patience{5000};

template <class Options>
void describe_patience(Fields<Options>& field) {
  field(&Options::patience, "patience", "Milliseconds of work on one command that count as a hang")
      .range(1, 3'600'000);
}

// For exec and its kin. It points into the words.
inline std::vector<char*> as_arguments(Words& words) {
  std::vector<char*> pointers;
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

// So that what a plugin reads from time() is sure to have changed.
inline void await_second_after(std::time_t then) {
  while (std::time(nullptr) == then) std::this_thread::sleep_for(milliseconds(10));
}

struct Outcome {
  std::string trouble;  // Empty if it succeeded.
  std::string output, trace;
};

class Child {
 public:
  // The child's name for the file that becomes Outcome::trace.
  static constexpr auto trace_option = "--trace=/dev/fd/3";

  explicit Child(Words command) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    int target = STDOUT_FILENO;
    for (const Spool* spool : {&output_, &errors_, &trace_})
      posix_spawn_file_actions_adddup2(&actions, spool->descriptor, target++);
    const auto arguments = as_arguments(command);
    errno = posix_spawn(&id_, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (errno != 0) throw cannot("run", command[0]);
    const rlimit no_core{};
    prlimit(id_, RLIMIT_CORE, &no_core, nullptr);
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() {
    if (id_ != 0 && kill(id_, SIGKILL) == 0) waitpid(id_, nullptr, 0);
  }

  Outcome finish(milliseconds patience) {
    const int status = await(patience);
    Outcome outcome{.output = output_.contents(), .trace = trace_.contents()};
    if (status == 0) return outcome;
    const std::string errors = errors_.contents();
    for (std::string_view line : split(errors, '\n')) {
      if (line.starts_with(signature)) line.remove_prefix(signature.size());
      outcome.trouble.append(outcome.trouble.empty() ? "" : "\n").append(line);
    }
    if (!outcome.trouble.empty()) return outcome;
    outcome.trouble = WIFSIGNALED(status)
                          ? fmt::format("the process died: {}", sigdescr_np(WTERMSIG(status)))
                          : fmt::format("the process exited with status {}", WEXITSTATUS(status));
    return outcome;
  }

 private:
  using Clock = std::chrono::steady_clock;

  static constexpr std::string_view signature = "spinneret: ";
  // A busy machine may keep it waiting, so time on the wall counts for this much less than work.
  static constexpr int idleness = 6;

  // A file in memory: unlike a pipe, it never holds the child up.
  struct Spool {
    Spool() {
      if (descriptor < 0) throw cannot("make", "a file in memory");
    }
    Spool(const Spool&) = delete;
    Spool& operator=(const Spool&) = delete;
    ~Spool() { close(descriptor); }

    off_t size() const { return lseek(descriptor, 0, SEEK_END); }
    std::string contents() const { return read_file(fmt::format("/dev/fd/{}", descriptor)); }

    int descriptor = memfd_create("spool", MFD_CLOEXEC);
  };

  std::chrono::nanoseconds work_done() const {
    clockid_t clock{};
    timespec time{};
    if (clock_getcpuclockid(id_, &clock) == 0) clock_gettime(clock, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
  }

  // A growing trace is the sign of life. Without it the host is asked where it is stuck.
  int await(milliseconds patience) {
    int status = 0;
    int remedy = SIGXCPU;
    off_t traced = -1;
    auto work = work_done();
    auto time = Clock::now();
    while (waitpid(id_, &status, WNOHANG) == 0) {
      const bool stuck = work_done() - work > patience ||
                         Clock::now() - time > idleness * std::max(patience, usual_patience);
      if (stuck) kill(id_, std::exchange(remedy, SIGKILL));
      if (const off_t size = trace_.size(); std::exchange(traced, size) != size || stuck) {
        work = work_done();
        time = Clock::now();
      }
      std::this_thread::sleep_for(milliseconds(2));
    }
    id_ = 0;
    return status;
  }

  Spool output_, errors_, trace_;
  pid_t id_ = 0;
};

}  // namespace spn::check
