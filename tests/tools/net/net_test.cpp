#include <gmock/gmock.h>

#include <csignal>
#include <deque>
#include <filesystem>
#include <spinneret/journey.hpp>
#include <spinneret/mechanics.hpp>
#include <spinneret/reels.hpp>
#include <spinneret/runs.hpp>
#include <spinneret/seat.hpp>

#include "lobby.hpp"
#include "support/arena.hpp"

namespace spn::test::coop {

using testing::Contains;
using testing::HasSubstr;

constexpr auto content = SPINNERET_SOURCE_DIR "/tests/core/content";
constexpr auto arena_pack = SPINNERET_SOURCE_DIR "/tests/support/arena";

// A server that resumes a drawn world, whose heroes are Ada and then Bo.
struct Drawn {
  explicit Drawn(std::vector<std::string> rows, const Words& options = {}) {
    const Arena arena({.rows = std::move(rows),
                       .legend = {{'g', "fixtures:ghost"}, {'^', "fixtures:spike"}},
                       .packs = {.plugin_dirs = {content}}});
    for (const Entity hero : arena.turns.heroes())
      arena.assign(arena.heroes[hero].name, hero == arena.hero() ? "Ada" : "Bo");
    arena.wait(static_cast<int32_t>(arena.turns.heroes().size()));
    save_as_party(home, arena.world);
    start(options);
  }

  Served& start(const Words& options = {}) {
    server.reset();
    server = std::make_unique<Served>(home, packs + options,
                                      Packs{.plugin_dirs = {content, arena_pack}});
    return *server;
  }

  Words packs{"--plugin-dir", content, "--plugin-dir", arena_pack};
  Home home;
  std::unique_ptr<Served> server;
};

std::vector<int32_t> gauges_of(Peer& peer) {
  std::vector<int32_t> values;
  for (const Gauge& gauge : peer.view().gauges) values.push_back(gauge.value);
  return values;
}

TEST(CoOp, AtPeaceNobodyWaitsAndIdlingCostsNothing) {
  const Drawn game({"######", "#@..@#", "######"});
  Peer ada(*game.server, "Ada");
  Peer bo(*game.server, "Bo");
  const std::vector<int32_t> before = gauges_of(bo);
  for (int turn = 0; turn < 10; ++turn) ASSERT_EQ(ada.order("walking:wait"), "");
  ASSERT_TRUE(bo.await([&] { return bo.view().serial == ada.view().serial; }));
  EXPECT_EQ(gauges_of(bo), before);
  EXPECT_NE(gauges_of(ada), before);
  EXPECT_EQ(bo.order("walking:walk", {3, 1}), "");
  EXPECT_EQ(bo.order("walking:walk", {2, 1}), "");
  EXPECT_EQ(bo.order("walking:walk", {1, 1}), "");
  EXPECT_TRUE(ada.await([&] { return ada.view().at == Point{2, 1}; })) << "they change places";
}

TEST(CoOp, InAFightTheyActInTurnUntilTheTimeRunsOut) {
  const Drawn game({"#####", "#@b@#", "#####"}, {"--turn-limit", "1"});
  Peer ada(*game.server, "Ada");
  Peer bo(*game.server, "Bo");
  const int32_t turn = bo.view().turn;
  ASSERT_TRUE(bo.await([&] { return bo.party.awaited == 0 && bo.party.seconds == 1; }));
  EXPECT_TRUE(bo.await([&] { return bo.view().due; }));
  EXPECT_EQ(ada.order("walking:wait"), "turns:not_your_turn");
  EXPECT_EQ(bo.order("walking:wait"), "");
  EXPECT_EQ(bo.view().turn, turn + 1);
}

TEST(CoOp, AFriendWhoIsSafeStillGetsAGoInAFight) {
  const Drawn game({"######", "#@b#@#", "######"}, {"--turn-limit", "1000"});
  Peer ada(*game.server, "Ada");
  Peer bo(*game.server, "Bo");
  EXPECT_EQ(ada.order("walking:wait"), "");
  EXPECT_EQ(ada.order("walking:wait"), "turns:not_your_turn");
  EXPECT_EQ(bo.order("walking:wait"), "");
  EXPECT_EQ(ada.order("walking:wait"), "");
}

TEST(CoOp, AHeroLeftInPeaceStaysSafeButLeavingIsNoWayOutOfAFight) {
  const Drawn game({"###########", "#@#..b...@#", "###########"});
  Peer ada(*game.server, "Ada");
  const auto let_time_pass = [&] {
    for (int turn = 0; turn < 6; ++turn) ASSERT_EQ(ada.order("walking:wait"), "");
  };
  let_time_pass();
  EXPECT_EQ(ada.party.members.at(1).health, 100) << "a restart is nobody's fault";

  ASSERT_TRUE(Peer(*game.server, "Bo").view().has_hero);
  ASSERT_TRUE(ada.await(
      [&] { return !ada.speeches.empty() && ada.speeches.back() == "Bo has dropped out."; }));
  let_time_pass();
  EXPECT_LT(ada.party.members.at(1).health, 100);
}

TEST(CoOp, NobodyCommandsOrTakesOverAnothersHero) {
  const Drawn game({"#######", "#@...@#", "#######"});
  std::optional<Peer> ada(std::in_place, *game.server, "Ada", "hers");
  Peer bo(*game.server, "Bo");
  EXPECT_EQ(bo.order("walking:walk", {2, 1}), "turns:not_adjacent");
  EXPECT_EQ(bo.order("journey:join"), "turns:already_joined");
  EXPECT_EQ(bo.order("walking:idle"), "turns:no_such_action");
  Peer watcher(*game.server, "");
  EXPECT_THAT(watcher.order("walking:walk", {2, 1}), HasSubstr("out of place"));

  ada.reset();
  EXPECT_TRUE(bo.await([&] { return bo.party.members.at(0).away; }));
  EXPECT_THAT(Peer(*game.server, "Ada", "his").farewell, HasSubstr("another player's hero"));
  EXPECT_EQ(Peer(*game.server, "Ada", "hers").view().at, (Point{1, 1}));
}

TEST(CoOp, AWrongCodeOtherPacksAndAFifthHeroAreRefusedByName) {
  const Drawn game({"#######", "#@...@#", "#######"});
  const auto refusal = [&](const std::function<void(net::Hello&)>& change) {
    Peer peer(*game.server);
    net::Hello hello = peer.hello("Cy");
    change(hello);
    peer.send(hello);
    EXPECT_TRUE(peer.await_closing());
    EXPECT_FALSE(peer.view().has_hero);
    return peer.farewell;
  };
  EXPECT_THAT(refusal([](net::Hello& hello) { hello.code.pop_back(); }), HasSubstr("join code"));
  EXPECT_THAT(refusal([](net::Hello& hello) { hello.code.clear(); }), HasSubstr("join code"));
  EXPECT_THAT(refusal([](net::Hello& hello) { ++hello.rows; }), HasSubstr("packs differ"));
  EXPECT_THAT(refusal([](net::Hello& hello) { hello.name = "\x1b[2J"; }), HasSubstr("plain text"));

  const Home home;
  const Served fresh(home, {"--route", "dungeon"});
  for (const char* name : {"A", "B", "C", "D"}) EXPECT_TRUE(Peer(fresh, name).view().has_hero);
  EXPECT_THAT(Peer(fresh, "E").farewell, HasSubstr("full"));
}

TEST(CoOp, WorldsThatDifferOnlyInSecretsSendTheSameBytes) {
  const auto heard = [](const std::string& row) {
    const Drawn game({"############", row, "############"});
    Peer ada(*game.server);
    ada.wants_briefings = true;
    ada.send(ada.hello("Ada"));
    for (int32_t x = 1; x < 11; ++x)
      ada.ask(x % 2 == 0 ? SPN_ASK_ROUTE : SPN_ASK_ABOUT, {.target = {x, 1}});
    ada.order("walking:walk", {2, 1});
    ada.ask(SPN_ASK_EXPLORE, {});
    // Less what comes by the clock, and the game's own random name.
    std::string bytes;
    bool first = true;
    for (const auto& [kind, body] : ada.letters) {
      const bool refresh = kind == net::Kind::update &&
                           net::decode<net::Update>(game.server->names, body).change.whole &&
                           !std::exchange(first, false);
      if (!refresh && kind != net::Kind::greeting && kind != net::Kind::party) bytes += body;
    }
    return bytes;
  };
  const std::string plain = heard("#@.......#.#");
  EXPECT_EQ(plain, heard("#@..^...g#b#"));
  EXPECT_NE(plain, heard("#@......d#.#"));
}

TEST(CoOp, BadClientsHarmNobodyElse) {
  const Drawn game({"######", "#@..@#", "######"}, {"--rate", "200"});
  const Served& server = *game.server;
  Peer ada(server, "Ada");
  const Peer silent(server);
  const Peer stalled(server, "");
  const Peer half_said(server);
  half_said.send_bytes(net::frame(server.names, half_said.hello("Cy")).substr(0, 20));

  uint32_t noise = 1;
  for (int attempt = 0; attempt < 30; ++attempt) {
    Peer vandal(server, attempt % 2 == 0 ? "Bo" : "");
    std::string bytes{'\x28', 0, 0, 0, static_cast<char>(attempt / 2)};
    while (bytes.size() < 200)
      bytes += static_cast<char>((noise = noise * 1664525 + 1013904223) >> 24U);
    vandal.send_bytes(bytes);
    EXPECT_TRUE(vandal.await_closing());
  }
  Peer oversized(server);
  oversized.send_bytes("\xff\xff\xff\x7f\x01");
  EXPECT_TRUE(oversized.await_closing());
  EXPECT_THAT(oversized.farewell, HasSubstr("over"));

  const Peer flooder(server, "Bo");
  for (int count = 0; count < 2000; ++count) {
    flooder.send(net::Query{SPN_ASK_EXPLORE});
    flooder.send(net::Speech{"\x1b[2Jhey"});
  }
  for (int turn = 0; turn < 5; ++turn) EXPECT_EQ(ada.order("walking:wait"), "");
  EXPECT_TRUE(
      ada.await([&] { return !ada.speeches.empty() && ada.speeches.back().ends_with("hey"); }));
  EXPECT_THAT(ada.speeches, testing::Each(testing::Not(HasSubstr("\x1b"))));
  EXPECT_LT(std::count(ada.speeches.begin(), ada.speeches.end(), ada.speeches.back()), 30);
}

TEST(CoOp, AKilledServerResumesFromItsLastSaveWithTheSameCodeAndKeys) {
  const Home home;
  auto server = std::make_unique<Served>(home, Words{"--route", "dungeon", "--seed", "1"});
  const std::string code = server->code;
  {
    Peer ada(*server, "Ada", "hers");
    for (int turn = 0; turn < 3; ++turn) ada.order("walking:wait");
    const Peer bo(*server, "Bo");  // Joining saves.
    server->process.signal(SIGKILL);
    server->process.await_exit();
  }
  server = std::make_unique<Served>(home, Words{});
  EXPECT_EQ(server->code, code);
  EXPECT_THAT(Peer(*server, "Ada", "his").farewell, HasSubstr("another player's"));
  Peer ada(*server, "Ada", "hers");
  EXPECT_EQ(ada.view().turn, 3);
  ada.order("walking:wait");
  server->process.signal(SIGTERM);
  EXPECT_TRUE(ada.await_closing());
  EXPECT_EQ(server->process.await_exit(), 0);
  EXPECT_EQ(home.run({"replay", home.data("parties/saves/party.jsonl"), "--verify"}).status, 0);
}

TEST(CoOp, WhenTheWorldFailsThePlayersAreToldWhyAndEachSeatsFilmIsKept) {
  constexpr auto fate = SPINNERET_BUILD_DIR "/tests/tools/plugins/fate";
  const Home home;
  // The seed picks the turns on which a game is saved, and this one picks none of the first few.
  Served server(home, {"--seed", "1", "--route", "dungeon", "--plugin-dir", fate},
                {.plugin_dirs = {fate}});
  Peer ada(server, "Ada");
  Peer bo(server, "Bo");
  const std::string saved = read_file(home.data("parties/saves/party.save"));
  for (int turn = 0; turn < 3; ++turn) ada.order("walking:wait");
  EXPECT_THAT(ada.order("fate:shatter"), HasSubstr("it shattered"));
  EXPECT_TRUE(bo.await_closing());
  EXPECT_THAT(bo.farewell, HasSubstr("it shattered"));
  EXPECT_EQ(server.process.await_exit(), 1);
  EXPECT_TRUE(read_file(home.data("parties/saves/party.save")) == saved);

  for (int32_t number = 0; const char* name : {"Ada", "Bo"}) {
    const Reel reel(game(), home.data("parties/saves/party.jsonl"), number++);
    const Seat seat(game());
    reel.show_at(seat);
    reel.wind(reel.extent().moments - 1);
    EXPECT_STREQ(Seated(seat.context()).view(0).name, name);
    EXPECT_EQ(reel.extent().turns, 3);
  }
}

TEST(CoOp, NotesOfALaterFormatAreRefusedAndLeftAlone) {
  const Home home;
  save_as_party(home, World(game(), 1));
  const std::string notes = home.write("data/spinneret/parties/saves/party.notes", "\x06more");
  const Exit exit = home.run({"serve", "--listen", "127.0.0.1:0"});
  EXPECT_EQ(exit.status, 1);
  EXPECT_THAT(exit.err, HasSubstr("format version 3"));
  EXPECT_EQ(read_file(notes), "\x06more");
}

TEST(CoOp, PeopleSeeEachOtherChatAndWatchOnWhenTheyFall) {
  const Drawn game({"##########", "#@#....b@#", "##########"}, {"--turn-limit", "1"});
  const auto launch = [&](const Words& options) {
    return Launch{Words{game_program} + game.server->join(options + game.packs),
                  game.home.environment()};
  };
  Terminal ada(launch({"--name", "Ada", "--no-feel"}));
  Terminal watcher(launch({"--watch"}));
  ASSERT_TRUE(ada.await("HP") && watcher.await("HP")) << ada.text();
  ada.send("\"hold the");
  ASSERT_TRUE(ada.await("hold the")) << ada.text();
  for (Terminal* terminal : {&ada, &watcher}) {
    terminal->resize(200, 90);
    terminal->resize(10, 3);
    ASSERT_TRUE(terminal->await("small")) << terminal->text();
    terminal->resize(80, 24);
    ASSERT_TRUE(terminal->await("HP")) << terminal->text();
  }
  ada.send(" line\r");
  EXPECT_TRUE(watcher.await("Ada: hold the line")) << watcher.text();

  // Ada leaves her first turn of the fight to run out, and is not waited for again.
  Peer bo(*game.server, "Bo");
  bo.send(net::Speech{.words = "hello\x1b]0;title\x07"});
  EXPECT_TRUE(ada.await("Bo: hello")) << ada.text();
  EXPECT_THAT(ada.output(), testing::Not(HasSubstr("\x1b]0;title")));
  while (bo.await([&] { return bo.view().due || bo.view().outcome != SPN_PLAYING; }) &&
         bo.view().outcome == SPN_PLAYING) {
    bo.order("walking:wait");
  }
  EXPECT_TRUE(ada.await("Bo fallen")) << ada.text();
  bo.send(net::WatchOn{});
  EXPECT_TRUE(bo.await([&] { return bo.view().name == std::string("Ada"); }));
  ada.send("S");
  EXPECT_EQ(ada.await_exit(), 0);
}

// Ada stands in an open portal, with Bo beside her and no monster left alive.
void save_at_a_portal(const Home& home) {
  const Context tool = game();
  const World world(tool, 1);
  const Seat seat(tool);
  seat.sit(world);
  seat.link<Runs>().begin({.name = "Ada", .start = tool.row("stages", "hellmouth")});
  world.submit(1, {.action = tool.row("actions", "journey:join"), .text = "Bo"});
  const Rules rules(world.inspect());
  const Turns turns(rules);
  const Mechanics mechanics(rules);
  const Entity map = Components<Position>(rules)[turns.hero_at_seat(0)].map;
  const Entity portals = mechanics.find(rules.row("mechanics", "portals"), map, {});
  const Point spot =
      Components<Site>(rules)[Components<Mechanism>(rules)[portals].sites.data[0]].at;
  const auto clear = [&] {
    for (const Entity creature : copy_of(Components<Map>(rules)[map].creatures)) {
      if (!Components<Hero>(rules).has(creature)) rules.destroy(creature);
    }
  };
  clear();
  for (const int32_t number : {0, 1})
    Grid(rules).move({.entity = turns.hero_at_seat(number), .to = spot + east * number});
  mechanics.force(portals);
  for (const int32_t number : {0, 1})
    world.submit(number, {.action = tool.row("actions", "walking:wait")});
  clear();
  turns.settle();
  save_as_party(home, world);
}

TEST(CoOp, BothShareAPortalsRewardAndNeitherWantsTheOthersLoot) {
  const Home home;
  save_at_a_portal(home);
  const Served server(home, {});
  Peer ada(server, "Ada");
  Peer bo(server, "Bo");
  ASSERT_EQ(ada.order("portals:channel"), "");
  for (int turn = 0; turn < 9; ++turn) ASSERT_EQ(ada.order("walking:wait"), "");
  ASSERT_TRUE(bo.await([&] { return ada.view().serial == bo.view().serial; }));
  const auto wanted = [](Peer& peer) {
    std::vector<Point> tiles;
    for (const Sighting& sighting : peer.view().sightings) {
      if (sighting.flags & SPN_SIGHTING_WANTED) tiles.push_back(sighting.at);
    }
    return tiles;
  };
  const auto items = [](Peer& peer) {
    return std::count_if(begin(peer.view().sightings), end(peer.view().sightings),
                         [](const Sighting& one) { return one.layer == SPN_LAYER_ITEM; });
  };
  for (Peer* peer : {&ada, &bo}) {
    EXPECT_THAT(gauges_of(*peer), Contains(testing::AllOf(testing::Ge(1500), testing::Lt(2000))));
    EXPECT_GT(wanted(*peer).size(), 0);
    EXPECT_LT(wanted(*peer).size(), items(*peer));
  }
}

void let_four_bots_play(const Words& options) {
  const Home home;
  Served server(home, options + Words{"--rate", "1000000"});
  std::deque<Terminal> bots;
  for (const char* name : {"A", "B", "C", "D"}) {
    // So that all four are in the party before any of them starts.
    const std::string key(26, 'a');
    Peer early(server, name, key);
    home.write("data/spinneret/keys/" +
                   net::decode<net::Greeting>(server.names, early.letters.at(0).body).game,
               key);
  }
  for (const char* name : {"A", "B", "C", "D"}) {
    bots.emplace_back(
        Launch{Words{game_program} + server.join({"--name", name, "--bot"}), home.environment()});
  }
  for (Terminal& bot : bots) EXPECT_EQ(bot.await_exit(20min), 0) << bot.text();
  EXPECT_EQ(server.process.await_exit(), 0) << server.process.text();
  const std::filesystem::directory_iterator recording(home.data("parties/recordings"));
  const Exit verified = home.run({"replay", recording->path(), "--verify"});
  EXPECT_EQ(verified.status, 0) << verified.err;
}

TEST(CoOp, ABotPlaysThroughASocketToItsEnd) {
  Drawn game({"#####", "#bbb#", "#b@b#", "#bbb#", "#####"});
  const Exit exit = game.home.run(game.server->join(game.packs + Words{"--name", "Ada", "--bot"}));
  EXPECT_THAT(exit.out, HasSubstr("Ada died")) << exit.err;
  EXPECT_EQ(game.server->process.await_exit(), 0);
}

TEST(CoOpSoak, FourBotsPlayWholeRuns) {
  for (const char* seed : {"1", "2", "3"}) let_four_bots_play({"--seed", seed});
}

}  // namespace spn::test::coop
