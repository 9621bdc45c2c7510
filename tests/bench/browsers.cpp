// A crowd of players, and a crowd of watchers, at one web server on loopback.
#include <poll.h>

#include <ctime>
#include <deque>
#include <fstream>

#include "figures.hpp"
#include "tools/web/visitors.hpp"

namespace spn::test::bench::browsers {

using Clock = std::chrono::steady_clock;

constexpr auto between_keys = 200ms;
constexpr auto longest_wait = 1s;  // A key that takes longer counts as this.

// Paces to and fro at the start of a default run, in a laptop's window. A key is answered when the
// hero has moved on the screen, or the log says why not.
class Walker {
 public:
  Walker(const WebServer& server, int32_t who) : visitor(server, {{"title", who, "", {130, 34}}}) {}

  void prepare(Clock::time_point first_key) {
    visitor.take_in(0);
    due_ = first_key;
  }

  void act(Clock::time_point now, std::vector<double>& milliseconds) {
    if (pressed_ && (is_answered() || now - *pressed_ >= longest_wait)) {
      milliseconds.push_back(std::chrono::duration<double, std::milli>(now - *pressed_).count());
      pressed_.reset();
      // It has met a wall, or been asked something.
      if (visitor.picture.cursor() == from_) way_ += 2;
      if (visitor.messages.find(R"("expects":0)") != std::string::npos)
        visitor.press(SPN_KEY_ESCAPE);
    }
    if (pressed_ || now < due_) return;
    due_ += between_keys;
    from_ = visitor.picture.cursor();
    visitor.messages.clear();
    pressed_ = Clock::now();
    visitor.press("hljkynub"[(way_ ^= 1U) % 8]);
  }

  Visitor visitor;

 private:
  bool is_answered() const {
    return visitor.picture.cursor() != from_ ||
           visitor.messages.find("\"log\"") != std::string::npos;
  }

  Clock::time_point due_;
  std::optional<Clock::time_point> pressed_;
  Point from_{};
  size_t way_ = 0;
};

// What each key took, in order of size. The watchers are read as a browser would read them.
std::vector<double> walk(std::deque<Walker>& walkers, std::deque<Visitor>& watchers,
                         Clock::duration length) {
  std::vector<pollfd> sources;
  const Clock::time_point start = Clock::now();
  for (Walker& walker : walkers) {
    walker.prepare(start +
                   Clock::duration(between_keys) * std::ssize(sources) / std::ssize(walkers));
    sources.push_back({walker.visitor.descriptor(), POLLIN, 0});
  }
  for (const Visitor& watcher : watchers) sources.push_back({watcher.descriptor(), POLLIN, 0});
  std::vector<double> milliseconds;
  while (Clock::now() < start + length) {
    poll(sources.data(), sources.size(), 1);
    for (size_t index = 0; index < sources.size(); ++index) {
      const bool walks = index < walkers.size();
      Visitor& visitor = walks ? walkers[index].visitor : watchers[index - walkers.size()];
      if (sources[index].revents != 0 && !visitor.take_in(0))
        throw std::runtime_error("a visitor was closed: " + visitor.messages);
      if (walks) walkers[index].act(Clock::now(), milliseconds);
    }
  }
  std::sort(milliseconds.begin(), milliseconds.end());
  return milliseconds;
}

// With each shared page divided among those that share it.
double mebibytes_of(pid_t process) {
  std::ifstream totals("/proc/" + std::to_string(process) + "/smaps_rollup");
  double kibibytes = 0;
  for (std::string word; totals >> word && word != "Pss:";) {
  }
  totals >> kibibytes;
  return kibibytes / 1024;
}

double cpu_milliseconds_of(pid_t process) {
  clockid_t clock{};
  timespec time{};
  if (clock_getcpuclockid(process, &clock) == 0) clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

// Over the server and its games.
double total(const WebServer& server, double (*measure)(pid_t)) {
  double sum = measure(server.terminal.pid());
  for (const pid_t child : server.children()) sum += measure(child);
  return sum;
}

// With keys that each change the whole screen.
void start_flood(Visitor& flooder) {
  flooder.begin_run();
  std::string flood = socket_frame(R"({"key":77})");
  while (flood.size() < size_t{64} << 10) flood += flood;
  flooder.send_bytes(flood);
}

void admit(const WebServer& server, std::deque<Walker>& walkers, int32_t count) {
  while (std::ssize(walkers) < count) {
    Visitor& visitor = walkers.emplace_back(server, std::ssize(walkers) + 1).visitor;
    visitor.begin_run();
    visitor.press(SPN_KEY_ESCAPE);
    for (Walker& earlier : walkers) earlier.visitor.take_in(0);
  }
}

}  // namespace spn::test::bench::browsers

namespace spn::test::bench {

void time_browsers() {
  using namespace browsers;
  const Home home;
  const WebServer server(home);
  std::deque<Walker> walkers;
  std::deque<Visitor> watchers;
  admit(server, walkers, 1);
  const double alone = median(walk(walkers, watchers, 10s));
  const std::string game = Visitor(server, {{"lobby"}}).hears(R"("id":")").substr(0, 32);
  while (watchers.size() < 100) watchers.emplace_back(server, Visitor::Opening{"watch", 1, game});
  const double watched = median(walk(walkers, watchers, 10s));
  print({"A step through the web server", alone, "ms"});
  print({"  with 100 watchers, against none", watched / alone, "x", 2});

  watchers.clear();
  std::deque<Visitor> flooders;
  for (int32_t who = 1001; who <= 1012; ++who)
    start_flood(
        flooders.emplace_back(server, Visitor::Opening{"title", who, "", web::largest_screen}));
  print({"  beside 12 games that flood it, and never read", median(walk(walkers, watchers, 10s)),
         "ms"});
  flooders.clear();

  constexpr int32_t players = 200;
  admit(server, walkers, players);
  const double cpu_before = total(server, cpu_milliseconds_of);
  const std::vector<double> times = walk(walkers, watchers, 20s);
  const double cpu = total(server, cpu_milliseconds_of) - cpu_before;
  const auto keys = static_cast<double>(times.size());
  print({"200 browser players at 5 keys a second: median", median(times), "ms"});
  print({"  99th percentile", times[times.size() * 99 / 100], "ms", 20, 5});
  print({"  keys answered a second", keys / 20});
  print({"  CPU a key, in the server and its games", cpu / keys, "ms"});
  print({"  memory each", total(server, mebibytes_of) / players, "MiB", 10, 4});
}

}  // namespace spn::test::bench
