// Loading the game in another process, where a pack can crash or hang and harm nothing.
#pragma once

#include <fcntl.h>
#include <sys/wait.h>

#include <csignal>

#include "files.hpp"

namespace spn::workshop {

// True if it loads with those options, and with `data_home` as XDG_DATA_HOME unless that is empty.
// Otherwise the reason has gone to stderr.
inline bool game_loads(Words options, const fs::path& data_home = {}) {
  constexpr unsigned patience_seconds = 20;
  options.insert(options.begin(), {fs::read_symlink("/proc/self/exe"), "content"});
  std::vector<char*> arguments;
  for (std::string& word : options) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  const pid_t child = fork();
  if (child == 0) {
    if (!data_home.empty()) setenv("XDG_DATA_HOME", data_home.c_str(), 1);
    dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
    alarm(patience_seconds);
    execv(arguments[0], arguments.data());
    _exit(127);
  }
  int status = 0;
  if (child < 0 || waitpid(child, &status, 0) < 0) fail_on(options[0]);
  if (WIFSIGNALED(status)) {
    fmt::print(
        stderr, "spinneret: loading the packs {}\n",
        WTERMSIG(status) == SIGALRM ? fmt::format("took over {} s", patience_seconds) : "crashed");
  }
  return status == 0;
}

// A hidden folder, gone with this.
class Staging {
 public:
  explicit Staging(const fs::path& parent) : path_(parent / fmt::format(".staging-{}", getpid())) {
    fs::remove_all(path_);
    fs::create_directories(path_);
  }
  Staging(const Staging&) = delete;
  Staging& operator=(const Staging&) = delete;
  ~Staging() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace spn::workshop
