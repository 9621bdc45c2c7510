// make_home FOLDER   Fills the folder with a player's `config` and `data`, as this release stores
// them. A bot does the playing, and then the game itself resumes each run and saves it.
#include <csignal>
#include <fstream>
#include <iostream>
#include <spinneret/playtest.hpp>
#include <spinneret/recorder.hpp>

#include "stored.hpp"
#include "support/terminal.hpp"

namespace spn::test::release {
namespace {

constexpr auto settings = R"({
  "version": 2,
  "options": {"palette": "ui:red_green", "colours": "256", "hints": false, "animation_percent": 50},
  "feel": {"gore": false},
  "keys": {"items:throw": ["t", "ctrl-t"], "ui:save": ["ctrl-x"]}
}
)";
constexpr auto wait_and_save = ".\x18";

struct BotRun {
  const char* name;
  const char* hero_class;
  const char* start;  // A stage to practise from, or null.
  int32_t turns;      // Or 0, to blunder about until the hero dies.
  Words packs;
};

// Between them, these use as much of the game's state as they can.
const std::vector<BotRun> bot_runs{
    {"Ada", "weaver", nullptr, 1000, {}},
    {"Cy", "ranger", "hellmouth", 100, {}},
    {"Di", "adept", "bellows", 100, {}},
    {"Ed", "warden", "looking_glass:looking_glass", 100, {"looking_glass"}},
    {"Bo", "warden", nullptr, 0, {}}};

void require(bool done, const Terminal& terminal) {
  if (!done) throw Failure("the game stopped at this:\n" + terminal.text());
}

Launch launch(const Home& home, const Words& arguments) {
  return {Words{game_program} + arguments, home.environment(), 120, 40};
}

// Leaves a save and its recording. False if the run did not end as it was meant to.
bool play(const Home& home, const BotRun& plan, uint64_t seed) {
  const Tool tool(game({.enable = plan.packs}));
  const std::string stem = home.data("saves/") + plan.name;
  Playtest run(tool, World(tool, seed));
  const Recording recording(Recorder(tool), stem + ".jsonl", run.world());
  run.seat().link<Runs>().begin({.name = plan.name,
                                 .hero_class = tool.row("classes", plan.hero_class),
                                 .route = plan.turns == 0 ? tool.row("routes", "dungeon") : no_row,
                                 .start = plan.start ? tool.row("stages", plan.start) : no_row});
  const auto bot = run.seat().link<Bot>();
  const bool doomed = plan.turns == 0;
  bool alive = true;
  while (alive && run.turn() < (doomed ? 500 : plan.turns)) {
    alive = run.play(bot, doomed ? SPN_BOT_RANDOM : SPN_BOT_EXPLORER);
    recording.write(SPN_SEAL_WHEN_DUE);
  }
  recording.write(SPN_SEAL_NOW);
  const auto save = run.world().snapshot();
  std::ofstream(stem + ".save") << std::string(save.begin(), save.end());
  return alive != doomed;
}

void play_a_turn_and_save(const Home& home, const Words& arguments) {
  Terminal terminal(launch(home, arguments));
  require(terminal.await("HP"), terminal);
  terminal.send(wait_and_save);
  require(terminal.await_exit() == 0, terminal);
}

// Resuming a run that has ended enters its score, and writes its morgue file.
void bury(const Home& home, const std::string& name) {
  Terminal terminal(launch(home, {"--name", name}));
  require(terminal.await("--MORE--"), terminal);
  terminal.send(" ");
  const fs::path morgue = home.data("morgue");
  const auto is_buried = [&] { return exists(morgue) && !files_below(morgue, ".txt").empty(); };
  require(terminal.await(is_buried), terminal);
}

void hold_a_party(const Home& home) {
  Terminal server(launch(home, {"serve", "--listen", "127.0.0.1:0", "--seed", "1"}));
  require(server.await("--name NAME"), server);
  const std::string invitation = server.text();
  const size_t address = invitation.find("127.0.0.1:", invitation.find(" join "));
  const Words join{"join", invitation.substr(address, invitation.find(' ', address) - address),
                   "--code", invitation.substr(invitation.find("--code ") + 7, 12)};
  for (const char* name : {"Io", "Hal"})
    play_a_turn_and_save(home, join + Words{"--name", name, "--class", "warden"});
  if (const Exit freed = home.run({"party", "--free", "Hal"}); freed.status != 0)
    throw Failure(freed.err);
  server.signal(SIGINT);
  require(server.await_exit() == 0, server);
}

void make_home(const fs::path& folder) {
  const Home home;
  home.write("config/spinneret/settings.json", settings);
  fs::create_directories(home.data("saves"));
  for (const BotRun& plan : bot_runs) {
    uint64_t seed = 1;
    while (!play(home, plan, seed)) {
      if (++seed > 100) throw Failure(std::string("no seed suits ") + plan.name);
    }
    if (plan.turns == 0) {
      bury(home, plan.name);
    } else {
      play_a_turn_and_save(home, {"--name", plan.name});
    }
  }
  play_a_turn_and_save(home, {"--name", "Zoë", "--seed", "1", "--challenge", "glass,gloom"});
  hold_a_party(home);
  if (const Exit enabled = home.run({"pack", "enable", "tides"}); enabled.status != 0)
    throw Failure(enabled.err);

  for (const char* part : {"config", "data"}) {
    fs::create_directories(folder / part);
    fs::copy(fs::path(home.path()) / part, folder / part, fs::copy_options::recursive);
  }
}

}  // namespace
}  // namespace spn::test::release

int main(int count, char** arguments) try {
  if (count != 2) throw spn::Failure("usage: make_home FOLDER");
  spn::test::release::make_home(arguments[1]);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
