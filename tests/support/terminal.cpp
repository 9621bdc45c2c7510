#include "terminal.hpp"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>
#include <vterm.h>

#include <csignal>
#include <cstdlib>
#include <spinneret/utf8.hpp>
#include <system_error>

namespace spn::test {
namespace {

using Clock = std::chrono::steady_clock;

constexpr char32_t right_half = UINT32_MAX;

winsize window(int columns, int rows) {
  return {.ws_row = static_cast<unsigned short>(rows),
          .ws_col = static_cast<unsigned short>(columns)};
}

[[noreturn]] void become(Launch launch) {
  for (const char* name : {"LC_ALL", "LC_CTYPE", "NO_COLOR", "COLORTERM", "LINES", "COLUMNS"})
    unsetenv(name);
  setenv("TERM", "xterm-256color", 1);
  setenv("LANG", "C.UTF-8", 1);
  for (std::string& setting : launch.environment) putenv(setting.data());
  std::vector<char*> arguments;
  arguments.reserve(launch.command.size() + 1);
  for (std::string& word : launch.command) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  execv(arguments[0], arguments.data());
  _exit(127);
}

int colour_number(const VTermColor& colour) {
  const bool is_default = colour.type & VTERM_COLOR_DEFAULT_MASK;
  if (is_default) return -1;
  if (VTERM_COLOR_IS_INDEXED(&colour)) return colour.indexed.idx;
  return ScreenCell::exact | colour.rgb.red << 16 | colour.rgb.green << 8 | colour.rgb.blue;
}

Place size_of(const VTerm* screen) {
  Place size;
  vterm_get_size(screen, &size.y, &size.x);
  return size;
}

}  // namespace

Terminal::Terminal(const Launch& launch)
    : screen_(vterm_new(launch.rows, launch.columns), vterm_free) {
  vterm_set_utf8(screen_.get(), 1);
  vterm_screen_enable_altscreen(vterm_obtain_screen(screen_.get()), 1);
  vterm_screen_reset(vterm_obtain_screen(screen_.get()), 1);
  const winsize size = window(launch.columns, launch.rows);
  pid_ = forkpty(&master_, nullptr, nullptr, &size);
  if (pid_ < 0) throw std::system_error(errno, std::generic_category(), "forkpty");
  if (pid_ == 0) become(launch);
  fcntl(master_, F_SETFD, FD_CLOEXEC);
}

Terminal::~Terminal() {
  if (!status_) {
    kill(pid_, SIGKILL);
    waitpid(pid_, nullptr, 0);
  }
  hang_up();
}

void Terminal::send(std::string_view keys) {
  while (!keys.empty()) {
    const ssize_t count = write(master_, keys.data(), keys.size());
    if (count < 0) throw std::system_error(errno, std::generic_category(), "sending keys");
    keys.remove_prefix(static_cast<size_t>(count));
  }
}

void Terminal::resize(int columns, int rows) {
  vterm_set_size(screen_.get(), rows, columns);
  const winsize size = window(columns, rows);
  ioctl(master_, TIOCSWINSZ, &size);
}

void Terminal::signal(int number) const {
  if (!status_) kill(pid_, number);
}

void Terminal::signal_foreground(int number) const {
  if (const pid_t group = tcgetpgrp(master_); group > 0) killpg(group, number);
}

void Terminal::stop_output() const {
  const int programs_end = open(ptsname(master_), O_RDWR | O_NOCTTY);
  tcflow(programs_end, TCOOFF);
  close(programs_end);
}

void Terminal::scribble(std::string_view bytes) {
  vterm_input_write(screen_.get(), bytes.data(), bytes.size());
}

void Terminal::hang_up() {
  if (master_ >= 0) close(master_);
  master_ = -1;
}

Terminal::Reading Terminal::receive(Duration limit) {
  pollfd source{master_, POLLIN, 0};
  if (poll(&source, 1, static_cast<int>(limit.count())) <= 0) return Reading::silence;
  std::array<char, 16384> bytes;
  const ssize_t count = read(master_, bytes.data(), bytes.size());
  if (count <= 0) return Reading::ended;
  output_.append(bytes.data(), static_cast<size_t>(count));
  return Reading::bytes;
}

void Terminal::parse() {
  const auto parse_to = [this](size_t end) {
    vterm_input_write(screen_.get(), output_.data() + parsed_, end - parsed_);
    parsed_ = end;
  };
  if (const size_t parting = output_.find("\033[?1049l", parsed_); parting != std::string::npos) {
    parse_to(parting);
    parting_cells_ = cells();
  }
  parse_to(output_.size());
}

bool Terminal::await(const std::function<bool()>& condition, Duration limit) {
  const auto deadline = Clock::now() + limit;
  while (!condition()) {
    if (Clock::now() > deadline || receive(5ms) == Reading::ended) return condition();
    parse();
  }
  return true;
}

bool Terminal::await(std::string_view text, Duration limit) {
  return await([&] { return shows(text); }, limit);
}

Burst Terminal::time(std::string_view keys, Duration quiet) {
  const size_t before = output_.size();
  const auto start = Clock::now();
  auto last = start;
  send(keys);
  while (receive(quiet) == Reading::bytes) last = Clock::now();
  parse();
  return {output_.size() - before, last - start};
}

std::optional<int> Terminal::await_exit(Duration limit) {
  const auto deadline = Clock::now() + limit;
  while (!status_ && Clock::now() < deadline) {
    if (receive(1ms) == Reading::ended) usleep(500);
    if (int status = 0; waitpid(pid_, &status, WNOHANG) == pid_) {
      status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
  }
  while (status_ && receive(0ms) == Reading::bytes) {
  }
  parse();
  return status_;
}

ScreenCell Terminal::cell(Place place) const {
  VTermScreenCell cell{};
  vterm_screen_get_cell(vterm_obtain_screen(screen_.get()), {place.y, place.x}, &cell);
  return {.glyph = cell.chars[0] == 0 ? U' ' : char32_t{cell.chars[0]},
          .colour = colour_number(cell.fg),
          .background = colour_number(cell.bg),
          .reverse = cell.attrs.reverse != 0};
}

std::vector<ScreenCell> Terminal::cells() const {
  const Place size = size_of(screen_.get());
  std::vector<ScreenCell> all;
  for (int index = 0; index < size.x * size.y; ++index) {
    ScreenCell& one = all.emplace_back(cell({index % size.x, index / size.x}));
    if (one.glyph == ' ') one.colour = -1;
  }
  return all;
}

std::string Terminal::row(int y) const {
  const int columns = size_of(screen_.get()).x;
  std::string line;
  for (int x = 0; x < columns; ++x) {
    if (const char32_t glyph = cell({x, y}).glyph; glyph != right_half) utf8::append(line, glyph);
  }
  return line;
}

std::string Terminal::text() const {
  std::string lines;
  for (int y = 0; y < size_of(screen_.get()).y; ++y) lines += row(y) + '\n';
  return lines;
}

Place Terminal::cursor() const {
  VTermPos position{};
  vterm_state_get_cursorpos(vterm_obtain_state(screen_.get()), &position);
  return {position.col, position.row};
}

bool Terminal::echoes() const {
  termios modes{};
  return tcgetattr(master_, &modes) == 0 && (modes.c_lflag & ECHO) && (modes.c_lflag & ICANON);
}

}  // namespace spn::test
