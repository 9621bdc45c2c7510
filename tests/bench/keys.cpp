// Figures taken in a pseudo-terminal, turn and turn about with NetHack.
#include <fmt/format.h>

#include <array>
#include <filesystem>
#include <numeric>
#include <spinneret/values.hpp>

#include "figures.hpp"
#include "support/terminal.hpp"

namespace spn::test::bench {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr int games = 15;
constexpr int keys_a_game = 40;
constexpr int keys_a_region = 120;
// A silence this long ends a frame, though flames go on moving.
constexpr auto between_flickers = 100ms;
constexpr std::string_view step_keys = "kulnjbhy";  // In the order of `directions`.

// With the bounds of its key to last byte, against NetHack's, and of its bytes.
struct Mode {
  const char* colours;
  const char* name;
  double time_must, time_goal, open_must, open_goal;
};
constexpr std::array modes{Mode{"16", "sixteen colours", 1.5, 1, 600, 400},
                           Mode{"256", "256 colours with light", 4, 2, 2600, 1300},
                           Mode{"true", "true colour with light", 4, 2, 2600, 1300}};

Launch spinneret(const Home& home, int seed, const char* colours) {
  return {{game_program, "--name", "Bot", "--route", "dungeon", "--seed", std::to_string(seed),
           "--colours", colours},
          home.environment()};
}

double mean(const std::vector<double>& values) {
  return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

// The program itself, since /usr/games/nethack-console is a script that would add to its time.
Launch nethack(const Home& home) {
  const std::filesystem::path installed = "/usr/lib/games/nethack";
  for (const char* name : {"nhdat", "symbols"}) copy(installed / name, home.path());
  for (const char* name : {"perm", "record", "logfile", "xlogfile", "save/.keep"})
    home.write(name, "");
  return {{installed / "nethack-console", "-d", home.path(), "-u", "Bot"},
          {"NETHACKOPTIONS=role:valkyrie,race:human,gender:female,align:lawful,pettype:none,color,"
           "!legacy,!news,!autopickup"}};
}

struct Timings {
  std::vector<double> starts, steps, bytes;
};

// Paces to and fro. Both games rest the cursor on the hero, which tells a plain step from the rest.
class Pacer {
 public:
  Pacer(const Launch& launch, Timings& timings) : timings_(timings), terminal_(launch) {
    while (!terminal_.shows("HP")) {
      const auto waited = std::chrono::steady_clock::now() - began_;
      if (waited > Terminal::patience)
        throw std::runtime_error("no game began:\n" + terminal_.text());
      const Burst burst = terminal_.time("", between_flickers);
      if (terminal_.shows("HP"))
        timings_.starts.push_back(Milliseconds(waited + burst.until_last_byte).count());
    }
  }

  void step() {
    const Place from = terminal_.cursor();
    const Burst burst = terminal_.time(step_keys.substr(heading_, 1), 10ms);
    const Point way = directions.at(heading_);
    if (terminal_.cursor() == Place{from.x + way.x, from.y + way.y}) {
      timings_.steps.push_back(Milliseconds(burst.until_last_byte).count());
      timings_.bytes.push_back(static_cast<double>(burst.bytes));
      heading_ = (heading_ + 4) % directions.size();
    } else {
      terminal_.time("\x1b", between_flickers);
      heading_ = (heading_ + 2) % directions.size();
    }
  }

 private:
  Timings& timings_;
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  Terminal terminal_;
  size_t heading_ = 2;
};

// Walks straight on until it cannot, so that the map scrolls. A scroll moves the cursor too.
void roam(const char* region, const Mode& mode, std::vector<double>& bytes) {
  const Home home;
  Terminal terminal(
      {{game_program, "--name", "Bot", "--start", region, "--seed", "1", "--colours", mode.colours},
       home.environment()});
  if (!terminal.await("HP")) throw std::runtime_error("no game began:\n" + terminal.text());
  terminal.time("", between_flickers);
  const auto hero = [&] {
    const Place cursor = terminal.cursor();
    return terminal.cell(cursor).glyph == '@' ? std::optional(cursor) : std::nullopt;
  };
  size_t heading = 2;
  for (int key = 0; key < keys_a_region; ++key) {
    const std::optional<Place> from = hero();
    const Burst burst = terminal.time(step_keys.substr(heading, 1), 30ms);
    if (from && hero() && hero() != from) {
      bytes.push_back(static_cast<double>(burst.bytes));
    } else {
      terminal.time("\x1b", between_flickers);
      heading = (heading + 1) % directions.size();
    }
  }
}

void weigh_open_maps(const Mode& mode) {
  std::vector<double> bytes;
  for (const char* region : {"duskmoor", "sunscar", "frostpeak"}) roam(region, mode, bytes);
  if (bytes.empty()) throw std::runtime_error("no step was taken on an open map");
  print({fmt::format("  bytes a step on an open map: the mean of {}", bytes.size()), mean(bytes),
         "", mode.open_must, mode.open_goal});
}

void watch_idle_game() {
  const Home home;
  home.write("data/spinneret/saves/Bot.save", std::string(late_save().begin(), late_save().end()));
  Terminal terminal(spinneret(home, 1, "true"));
  terminal.time("", 4s);  // Until any flames have come to rest.
  const auto proc = [&](const char* file) {
    return read_file(fmt::format("/proc/{}/{}", terminal.pid(), file));
  };
  const double before = std::stod(proc("schedstat"));
  terminal.time("", 2s);
  print({"CPU in two idle seconds", (std::stod(proc("schedstat")) - before) / 1e6, "ms", 0});
  const std::string status = proc("status");
  print({"Resident memory: the game, resumed at the end of a run",
         std::stod(status.substr(status.find("VmRSS:") + 6)) / 1024, "MiB", 16, 10});
}

}  // namespace

void time_terminal() {
  std::array<Timings, modes.size()> ours;
  Timings theirs;
  for (int game = 1; game <= games; ++game) {
    for (size_t mode = 0; mode < modes.size(); ++mode) {
      const Home home;
      Pacer them(nethack(home), theirs);
      Pacer us(spinneret(home, game, modes[mode].colours), ours[mode]);
      for (int key = 0; key < keys_a_game; ++key) {
        us.step();
        them.step();
      }
    }
  }
  print({"NetHack: key to last byte, a plain step", median(theirs.steps), "ms"});
  print({"  start to first screen", median(theirs.starts), "ms"});
  print({"  bytes a plain step: the median", median(theirs.bytes)});
  for (size_t index = 0; index < modes.size(); ++index) {
    const Mode& mode = modes[index];
    const Timings& timings = ours[index];
    print({fmt::format("In {}: key to last byte", mode.name), median(timings.steps), "ms"});
    print({"    against NetHack", median(timings.steps) / median(theirs.steps), "x", mode.time_must,
           mode.time_goal});
    print({"  start to first screen", median(timings.starts), "ms"});
    print({"    against NetHack", median(timings.starts) / median(theirs.starts), "x", 12, 4});
    if (index == 0) {
      print({"  bytes a plain step on a floor: the median", median(timings.bytes), "", 100, 69});
    } else {
      print({"  bytes a plain step on a floor: the mean", mean(timings.bytes), "", mode.open_must,
             mode.open_goal});
    }
    weigh_open_maps(mode);
  }
  watch_idle_game();
}

}  // namespace spn::test::bench
