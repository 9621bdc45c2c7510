// A program running in a real pseudo-terminal, and the screen that a person would see.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

struct VTerm;

namespace spn::test {

using namespace std::chrono_literals;

struct Launch {
  std::vector<std::string> command;      // The program's path, then its arguments.
  std::vector<std::string> environment;  // "NAME=value", over ours, xterm-256color and C.UTF-8.
  int columns = 80, rows = 24;
};

struct Place {
  int x = 0, y = 0;
  bool operator==(const Place&) const = default;
};

struct ScreenCell {
  static constexpr int exact = 1 << 24;

  char32_t glyph = ' ';
  int colour = -1, background = -1;  // A number, `exact` plus 0xRRGGBB, or -1 for the default.
  bool reverse = false;

  bool operator==(const ScreenCell&) const = default;
};

// The output that followed a key.
struct Burst {
  size_t bytes = 0;
  std::chrono::nanoseconds until_last_byte{};
};

// What that kind of terminal sends for a key, by its name in terminfo. Empty if it has no such key.
std::string key_sequence(const char* kind, const char* capability);

class Terminal {
 public:
  using Duration = std::chrono::milliseconds;
  // Only a failure takes this long.
  static constexpr Duration patience = 20s;

  explicit Terminal(const Launch& launch);
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();  // Kills the program if it is still running.

  void send(std::string_view keys);
  void resize(int columns, int rows);
  void signal(int number) const;
  void signal_foreground(int number) const;  // As the terminal does, under a shell.
  void hang_up();
  void stop_output() const;               // From now on the program's writes block.
  void scribble(std::string_view bytes);  // As another program on the same terminal might.

  // Each reads output until its condition holds. False if the program or the time ends first.
  bool await(const std::function<bool()>& condition, Duration limit = patience);
  bool await(std::string_view text, Duration limit = patience);
  // Sends the keys, and reads until nothing has come for `quiet`. Nothing is parsed meanwhile.
  Burst time(std::string_view keys, Duration quiet);
  // The exit status, or 128 plus the signal; nothing if it is still running.
  std::optional<int> await_exit(Duration limit = patience);

  std::string row(int y) const;
  std::string text() const;
  bool shows(std::string_view wanted) const { return text().find(wanted) != std::string::npos; }
  ScreenCell cell(Place place) const;
  Place cursor() const;
  std::vector<ScreenCell> cells() const;  // Row by row. A space has no colour of its own.
  // As they were when the program last handed the terminal back.
  const std::vector<ScreenCell>& parting_cells() const { return parting_cells_; }
  const std::string& output() const { return output_; }  // Every byte so far.
  bool echoes() const;                                   // As it does for a shell.
  pid_t pid() const { return pid_; }

 private:
  enum class Reading { bytes, silence, ended };
  Reading receive(Duration limit);
  void parse();

  std::unique_ptr<VTerm, void (*)(VTerm*)> screen_;
  int master_ = -1;
  pid_t pid_ = -1;
  std::optional<int> status_;
  std::string output_;
  size_t parsed_ = 0;
  std::vector<ScreenCell> parting_cells_;
};

}  // namespace spn::test
