// A key to the screen through a server on loopback, alone and in a crowd.
#include <deque>

#include "figures.hpp"
#include "tools/net/relay.hpp"

namespace spn::test::bench {
namespace {

double milliseconds_a_key(Terminal& player, std::deque<Peer>& others) {
  std::vector<double> times;
  for (int count = 0; count < 150; ++count) {
    const Burst burst = player.time(".", 8ms);
    if (burst.bytes > 0)
      times.push_back(std::chrono::duration<double, std::milli>(burst.until_last_byte).count());
    for (Peer& other : others) other.skim();
  }
  return median(times);
}

void count_round_trips() {
  const Home home;
  const Served server(home, {"--seed", "1", "--route", "dungeon", "--disable", "bestiary"},
                      {.disable = {"bestiary"}});
  Relay relay(server, 200ms);
  Terminal player(
      {Words{game_program} + relay.join({"--name", "Ada", "--no-feel", "--disable", "bestiary"}),
       home.environment()});
  relay.cost(player, "", "HP");
  const auto row = [](const char* what, int32_t trips, double most) {
    print({.what = what, .value = static_cast<double>(trips), .must = most, .is_count = true});
  };
  row("Round trips for a turn's key, at 200 ms", relay.cost(player, ".", "HP"), 1);
  row("  to open the pack", relay.cost(player, "i", "Esc", "\x1b"), 0);
  row("  to look about", relay.cost(player, "xhjkl", "Look", "x"), 0);
}

}  // namespace

void time_sharing() {
  count_round_trips();
  const Home home;
  const Served server(home, {"--seed", "1"});
  Terminal player(
      {Words{game_program} + server.join({"--name", "Ada", "--no-feel"}), home.environment()});
  if (!player.await("HP")) throw std::runtime_error("cannot join: " + player.text());
  std::deque<Peer> others;
  const double alone = milliseconds_a_key(player, others);
  for (const char* name : {"Bo", "Cy", "Di"}) others.emplace_back(server, name);
  while (others.size() < 103) others.emplace_back(server, "");
  const double crowded = milliseconds_a_key(player, others);
  print({"Key to last byte through a server, on an open map", alone, "ms", 2});
  print({"The same with 4 players and 100 watchers", crowded, "ms", 4});
  print({"  against one player", crowded / alone, "x"});
}

}  // namespace spn::test::bench
