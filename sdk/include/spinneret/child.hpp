// Another process of the game, which can have packs of its own, and crash or hang by itself.
#pragma once

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <chrono>
#include <csignal>
#include <cstring>
#include <spinneret/invocation.hpp>
#include <spinneret/lines.hpp>
#include <thread>
#include <utility>

namespace spn {

class Child {
 public:
  enum Console : uint8_t { apart, shared };  // Whether it has this process's input and output.

  struct Result {
    std::string trouble;  // Empty if it succeeded.
    std::string output, trace;
    int interruption = 0;  // A signal that was meant for this process, and was passed on.
  };

  // The child's name for the file that becomes Result::trace.
  static constexpr auto trace_option = "--trace=/dev/fd/3";
  static constexpr std::chrono::milliseconds usual_patience{5000};

  // It ends with the thread that started it, however that ends.
  explicit Child(Invocation command, Console console = apart) {
    const std::vector<char*> arguments = command.arguments();
    const std::vector<char*> environment = command.environment();
    if (access(arguments[0], X_OK) != 0) throw cannot("run", arguments[0]);
    const File no_input("/dev/null", O_RDONLY);
    std::signal(SIGCHLD, SIG_DFL);  // If it were ignored, how the child ended would be lost.
    const pid_t parent = getpid();
    id_ = fork();
    if (id_ < 0) throw cannot("run", arguments[0]);
    if (id_ > 0) return;

    // Another thread may have held a lock at the fork, so from here on there are only system calls.
    // One that has the terminal is left the chance to put it right.
    prctl(PR_SET_PDEATHSIG, console == shared ? SIGTERM : SIGKILL);
    const rlimit no_core{};
    setrlimit(RLIMIT_CORE, &no_core);
    if (console == apart) {
      dup2(no_input.descriptor(), STDIN_FILENO);
      dup2(output_.descriptor(), STDOUT_FILENO);
    }
    dup2(errors_.descriptor(), STDERR_FILENO);
    fcntl(dup2(trace_.descriptor(), STDERR_FILENO + 1), F_SETFD, 0);
    if (getppid() == parent) execve(arguments[0], arguments.data(), environment.data());
    _exit(could_not_run);
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() {
    if (id_ != 0 && kill(id_, SIGKILL) == 0) waitpid(id_, nullptr, 0);
  }

  // However long it takes. If this process is told to stop meanwhile, the child is told instead.
  // It is suspended only after the child, which has the terminal to put right first.
  Result wait() {
    sigset_t awaited;
    sigset_t before;
    sigemptyset(&awaited);
    for (const int number : {SIGCHLD, SIGTSTP, SIGHUP, SIGINT, SIGQUIT, SIGTERM})
      sigaddset(&awaited, number);
    pthread_sigmask(SIG_BLOCK, &awaited, &before);
    int status = status_lost;
    int interruption = 0;
    while (!has_ended(status)) {
      const int number = sigwaitinfo(&awaited, nullptr);
      if (number > 0 && number != SIGCHLD && number != SIGTSTP) kill(id_, interruption = number);
    }
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    Result result = ended(status);
    result.interruption = interruption;
    return result;
  }

  // A growing trace is the sign of life. After so much work without it, the child is asked where
  // it is stuck, and then killed.
  Result finish(std::chrono::milliseconds patience = usual_patience) {
    using Clock = std::chrono::steady_clock;
    // A busy machine may keep it waiting, so time on the wall counts for much less than work.
    const auto longest_wait = 6 * std::max(patience, usual_patience);
    int status = status_lost;
    int remedy = SIGXCPU;
    off_t traced = -1;
    auto work = work_done();
    auto time = Clock::now();
    while (waitpid(id_, &status, WNOHANG) == 0) {
      const bool stuck = work_done() - work > patience || Clock::now() - time > longest_wait;
      if (stuck) kill(id_, std::exchange(remedy, SIGKILL));
      const off_t size = lseek(trace_.descriptor(), 0, SEEK_END);
      if (std::exchange(traced, size) != size || stuck) {
        work = work_done();
        time = Clock::now();
      }
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return ended(status);
  }

 private:
  static constexpr int could_not_run = 127;
  static constexpr int status_lost = -1;  // What a waitpid that fails leaves.

  // If it has been suspended, this process is too, until both are resumed.
  bool has_ended(int& status) const {
    const pid_t changed = waitpid(id_, &status, WNOHANG | WUNTRACED);
    if (changed <= 0 || !WIFSTOPPED(status)) return changed != 0;
    status = status_lost;
    raise(SIGSTOP);
    kill(id_, SIGCONT);
    return false;
  }

  std::chrono::nanoseconds work_done() const {
    clockid_t clock{};
    timespec time{};
    if (clock_getcpuclockid(id_, &clock) == 0) clock_gettime(clock, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
  }

  static std::string contents(const File& file) {
    file.rewind();
    return file.read<std::string>(size_t{1} << 30);
  }

  Result ended(int status) {
    id_ = 0;
    return {status == 0 ? "" : complaint(status), contents(output_), contents(trace_)};
  }

  std::string complaint(int status) const {
    constexpr std::string_view signature = "spinneret: ";
    const std::string errors = contents(errors_);
    std::string said;
    for (std::string_view line : split_at('\n', errors)) {
      if (line.starts_with(signature)) line.remove_prefix(signature.size());
      said.append(said.empty() ? "" : "\n").append(line);
    }
    if (!said.empty()) return said;
    if (status == status_lost) return "the process ended, but how could not be learnt";
    return WIFSIGNALED(status)
               ? std::string("the process died: ") + strsignal(WTERMSIG(status))
               : "the process exited with status " + std::to_string(WEXITSTATUS(status));
  }

  File output_, errors_, trace_;  // Unlike pipes, files never hold the child up.
  pid_t id_ = 0;
};

}  // namespace spn
