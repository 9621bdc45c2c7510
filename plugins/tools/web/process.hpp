// The game, run again as a child of the server. It shares nothing with it but a socket and a pipe,
// so it can crash or hang by itself.
#pragma once

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <csignal>
#include <optional>
#include <spinneret/invocation.hpp>
#include <spinneret/lines.hpp>

#include "network.hpp"
#include "web/display_packets.hpp"

namespace spn::web {

// This process's own command, for a child that runs in its home folder. That child then knows its
// files by relative paths, and whatever it says of them tells a visitor nothing of the server.
inline Invocation command_for_children(const Context& tool) {
  Words words = Outline(tool).command();
  for (std::string& word : words) {
    if (!word.starts_with("--pack=") && !word.starts_with("--plugin-dir=")) continue;
    const size_t value = word.find('=') + 1;
    word.replace(value, word.size(), std::filesystem::absolute(word.substr(value)).native());
  }
  return Invocation(words).set_variable("SPINNERET_HOME", ".");
}

class Process {
 public:
  struct Listener {
    std::function<void()> ended;  // It may destroy the Process. No other may.
    std::function<void(std::string_view line)> printed = {};
    std::function<void(std::string_view packet)> sent = {};
  };

  Process(Network& network, Invocation command, const Path& home, Listener listener)
      : network_(network), listener_(std::move(listener)) {
    const Channel socket(SOCK_SEQPACKET, socket_);
    const Channel output(SOCK_STREAM, output_);
    const std::vector<char*> arguments = command.arguments();
    const std::vector<char*> environment = command.environment();
    id_ = fork();
    if (id_ < 0) throw cannot("start", "a game");
    if (id_ == 0) {
      prepare_child(socket.far.number, output.far.number);
      if (chdir(home.c_str()) == 0) execve(arguments[0], arguments.data(), environment.data());
      _exit(EXIT_FAILURE);
    }
    network_.watch(output_.number, [this] { read_output(); });
    if (listener_.sent) network_.watch(socket_.number, [this] { read_packets(); });
  }
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  // One that is still running is left to save by itself.
  ~Process() {
    network_.forget(socket_.number);
    network_.forget(output_.number);
  }

  // It is dropped if the child has stopped reading.
  void send(const std::string& packet) const {
    ::send(socket_.number, packet.data(), packet.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
  }

  // From now on it runs only when the other games have no need to.
  void demote() const { setpriority(PRIO_PGRP, static_cast<id_t>(id_), PRIO_MAX); }

  // Asks it to save and end. A display does so when it has obeyed the keys that came first.
  void stop() {
    if (stopped_at_) return;
    stopped_at_ = Clock::now();
    if (listener_.sent) {
      shutdown(socket_.number, SHUT_WR);
    } else {
      kill(id_, SIGTERM);
    }
  }
  bool is_stopping() const { return stopped_at_.has_value(); }
  void kill_if_overdue() const {
    if (stopped_at_ && Clock::now() > *stopped_at_ + time_to_save) kill(-id_, SIGKILL);
  }

  // Once it has ended.
  bool succeeded() const { return status_ == 0; }
  const std::string& last_line() const { return last_line_; }

 private:
  static constexpr rlim_t largest_file = 32 << 20;
  static constexpr size_t longest_line = 1 << 20;
  static constexpr int packets_at_a_time = 4;
  static constexpr std::chrono::seconds time_to_save{30};

  struct Descriptor {
    Descriptor() = default;
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { close(number); }

    int number = -1;
  };

  struct Channel {
    Channel(int type, Descriptor& near) {
      std::array<int, 2> ends{};
      if (socketpair(AF_UNIX, type | SOCK_CLOEXEC, 0, ends.data()) != 0)
        throw cannot("start", "a game");
      near.number = ends[0];
      far.number = ends[1];
    }

    Descriptor far;
  };

  void prepare_child(int socket, int output) const {
    setpgid(0, 0);  // Ctrl-C is for the server, which stops its games in good order.
    for (const int number : {SIGHUP, SIGINT, SIGTERM}) std::signal(number, SIG_DFL);
    // If the server is killed, a display finds out by itself.
    if (!listener_.sent) prctl(PR_SET_PDEATHSIG, SIGTERM);
    const rlimit no_core{};
    const rlimit file_size{largest_file, largest_file};
    setrlimit(RLIMIT_CORE, &no_core);
    setrlimit(RLIMIT_FSIZE, &file_size);
    dup2(listener_.sent ? socket : open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
  }

  // Nothing if it would have to wait, and empty at the end. It lasts until the next call.
  static std::optional<std::string_view> receive(const Descriptor& from) {
    static std::array<char, largest_packet> bytes;
    const ssize_t count = recv(from.number, bytes.data(), bytes.size(), MSG_DONTWAIT);
    if (count < 0) return std::nullopt;
    return std::string_view(bytes.data(), static_cast<size_t>(count));
  }

  void read_packets(int most = packets_at_a_time) {
    for (; most > 0; --most) {
      const auto packet = receive(socket_);
      if (!packet) return;
      if (packet->empty()) return network_.forget(socket_.number);
      listener_.sent(*packet);
    }
  }

  void read_output() {
    const auto bytes = receive(output_);
    if (!bytes) return;
    if (bytes->empty()) return finish();
    for (const char byte : std::string(*bytes)) {
      if (byte == '\n' && !line_.empty()) {
        last_line_ = std::exchange(line_, "");
        if (listener_.printed) listener_.printed(last_line_);
      } else if (byte != '\n' && line_.size() < longest_line) {
        line_ += byte;
      }
    }
  }

  // Its output closes only as it exits, so the wait is over at once.
  void finish() {
    network_.forget(output_.number);
    TEMP_FAILURE_RETRY(waitpid(id_, &status_, 0));
    if (listener_.sent) read_packets(INT32_MAX);
    std::exchange(listener_.ended, nullptr)();
  }

  Network& network_;
  Listener listener_;
  Descriptor socket_, output_;
  pid_t id_ = 0;
  int status_ = 0;
  std::optional<Clock::time_point> stopped_at_;
  std::string line_, last_line_;
};

}  // namespace spn::web
