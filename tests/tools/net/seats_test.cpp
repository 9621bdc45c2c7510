// Who has which seat, what whoever runs the server can do about it, and what nobody is left to
// guess.
#include <gmock/gmock.h>

#include <csignal>
#include <filesystem>
#include <spinneret/files.hpp>

#include "lobby.hpp"
#include "net/invitation.hpp"
#include "support/arena.hpp"

namespace spn::test::seats {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr auto arena_pack = SPINNERET_SOURCE_DIR "/tests/support/arena";
constexpr auto content = SPINNERET_SOURCE_DIR "/tests/core/content";

class Seats : public testing::Test {
 protected:
  void start(const Words& options = {"--route=dungeon", "--seed=1"}, const Packs& packs = {}) {
    server.reset();
    server = std::make_unique<Served>(home, options, packs);
  }

  // Its heroes are Ada and then Bo, and each has one hit point.
  void start_in(std::vector<std::string> rows) {
    const Packs packs{.plugin_dirs = {content, arena_pack}};
    const Arena arena({.rows = std::move(rows), .packs = {.plugin_dirs = {content}}});
    arena.wait(static_cast<int32_t>(arena.turns.heroes().size()));
    for (const Entity hero : arena.turns.heroes()) {
      arena.assign(arena.heroes[hero].name, hero == arena.hero() ? "Ada" : "Bo");
      arena.health[hero].points = 1;
    }
    save_as_party(home, arena.world);
    start({"--plugin-dir", content, "--plugin-dir", arena_pack}, packs);
  }

  static void wait_to_die(Peer& peer) {
    while (peer.view().outcome == SPN_PLAYING) ASSERT_EQ(peer.order("walking:wait"), "");
  }

  Launch joining(const Words& options) const {
    return {Words{game_program} + server->join(options), home.environment(), 200};
  }

  Home home;
  std::unique_ptr<Served> server;
};

TEST_F(Seats, NamesThatDifferByCaseOrSpacesAreOne) {
  start();
  EXPECT_STREQ(Peer(*server, " Åda Lee ", "hers").view().name, "Åda Lee");
  for (const char* name : {"åda lee", "ÅDALEE", "Åda  Lee ", "Åda\u00a0Lee"}) {
    EXPECT_STREQ(Peer(*server, name, "hers").view().name, "Åda Lee") << name;
    EXPECT_THAT(Peer(*server, name, "his").farewell, HasSubstr("another player's")) << name;
  }
  EXPECT_THAT(Peer(*server, "  ").farewell, HasSubstr("a name must be"));
  EXPECT_THAT(home.run({"party"}).out, HasSubstr("1 of 4 seats"));
}

TEST_F(Seats, AFreedSeatCanBeTakenAndStaysFreeAfterARestart) {
  start();
  Peer ada(*server, "Ada");
  Peer slip(*server, "Slip");
  for (const char* name : {"Cy", "Di"}) ASSERT_TRUE(Peer(*server, name).view().has_hero);
  ASSERT_THAT(Peer(*server, "Bo").farewell, HasSubstr("full"));

  EXPECT_EQ(home.run({"party", "--free", "slip"}).out, "Slip's seat is free.\n");
  EXPECT_TRUE(slip.await_closing());
  ASSERT_EQ(ada.order("walking:wait"), "");
  EXPECT_EQ(ada.party.members.at(1).name, "");
  EXPECT_EQ(ada.party.members.at(1).health, 0) << "the hero has left the map";
  server->process.signal(SIGTERM);
  ASSERT_EQ(server->process.await_exit(), 0);
  EXPECT_THAT(home.run({"party"}).err, HasSubstr("serving no game"));
  EXPECT_EQ(home.run({"replay", home.data("parties/saves/party.jsonl"), "--verify"}).status, 0);

  start({});
  Peer bo(*server, "Bo");
  EXPECT_EQ(bo.order("walking:wait"), "");
  EXPECT_THAT(home.run({"party"}).out,
              AllOf(HasSubstr("Bo: playing, here"), Not(HasSubstr("Slip"))));
}

TEST_F(Seats, AHeroWhoseKeyIsLostIsGivenBackByTheOwnerAlone) {
  start();
  ASSERT_EQ(Peer(*server, "Ada", "lost").order("walking:wait"), "");
  EXPECT_THAT(Peer(*server, "Ada", "new").farewell, HasSubstr("--give-back"));
  Peer stranger(*server);
  stranger.send(net::Request{server->code, net::Request::give_back, "Ada"});
  EXPECT_TRUE(stranger.await_closing());
  EXPECT_THAT(stranger.farewell, HasSubstr("only whoever runs"));
  EXPECT_THAT(home.run({"party", "--free", "Ada"}).err, HasSubstr("last hero"));
  EXPECT_THAT(home.run({"party", "--give-back", "Eve"}).err, HasSubstr("no hero called Eve"));

  EXPECT_EQ(home.run({"party", "--give-back", "Ada"}).status, 0);
  EXPECT_EQ(Peer(*server, "Ada", "new").view().turn, 1);
  EXPECT_THAT(Peer(*server, "Ada", "lost").farewell, HasSubstr("another player's"));
}

TEST_F(Seats, AFallenPlayerGetsNoFreshHeroUntilTheSeatIsFreed) {
  start_in({"#########", "#@#....b#", "###.....#", "###@....#", "#########"});
  Peer bo(*server, "Bo", "his");
  wait_to_die(bo);
  EXPECT_THAT(Peer(*server, "Bo II", "his").farewell, HasSubstr("Bo has fallen"));
  ASSERT_EQ(home.run({"party", "--free", "Bo"}).status, 0);
  EXPECT_THAT(Peer(*server, "Bo II", "his").farewell, Not(HasSubstr("fallen")));
}

TEST_F(Seats, AFinishedRunLeavesEachHeroAScoreAndAMorgueFile) {
  start({"--route=dungeon", "--seed=1", "--plugin-dir",
         SPINNERET_BUILD_DIR "/tests/tools/plugins/fate"},
        {.plugin_dirs = {SPINNERET_BUILD_DIR "/tests/tools/plugins/fate"}});
  Peer ada(*server, "Ada");
  Peer bo(*server, "Bo");
  ASSERT_EQ(ada.order("fate:perish"), "");
  ASSERT_EQ(bo.order("fate:perish"), "");
  EXPECT_TRUE(ada.await_closing());
  EXPECT_THAT(ada.farewell, HasSubstr("Bo scored"));
  ASSERT_EQ(server->process.await_exit(), 0) << server->process.text();
  EXPECT_THAT(read_file(home.data("scores.jsonl")),
              AllOf(HasSubstr("Ada"), HasSubstr("Bo"), HasSubstr("in a party")));
  std::string morgues;
  for (const auto& file : std::filesystem::directory_iterator(home.data("parties/morgue")))
    morgues += read_file(file.path());
  EXPECT_THAT(morgues, AllOf(HasSubstr("Ada: "), HasSubstr("Bo: "), HasSubstr("Belongings")));
}

TEST_F(Seats, AJoiningHeroKeepsOffEveryTrap) {
  const Context tool = game({.plugin_dirs = {content, arena_pack}});
  const World world(tool, 1);
  const Command join{.action = tool.row("actions", "journey:join"), .text = ""};
  world.submit(0, join);
  const Rules rules(world.inspect());
  const Components<Position> positions(rules);
  const Position first = positions[Turns(rules).hero_at_seat(0)];
  for (const Point step : directions) {
    if (tile_is(Grid(rules).plan(first.map), first.at + step, SPN_TILE_SOLID)) continue;
    Grid(rules).move({.entity = rules.spawn(tool.row("objects", "fixtures:spike")),
                      .map = first.map,
                      .to = first.at + step});
  }
  ASSERT_EQ(world.submit(1, join).reception, SPN_ACCEPTED);
  EXPECT_GT(distance(positions[Turns(rules).hero_at_seat(1)].at, first.at), 1);
}

TEST_F(Seats, AChallengeHoldsForTheWholeParty) {
  home.write("dare/pack.json", R"({"version": "1.0.0", "needs": ["challenges"]})");
  const Path rows = home.write("dare/dare.json", R"({"challenges": {"bold": {"name": "bold"}}})");
  const std::string pack = rows.parent_path();
  start({"--route=dungeon", "--plugin-dir", pack, "--challenge=bold"}, {.plugin_dirs = {pack}});
  for (const char* name : {"Ada", "Bo"}) {
    Peer peer(*server, name);
    EXPECT_TRUE(std::ranges::any_of(span(peer.view().assets), [&](const Asset& asset) {
      return server->tool.id_of(asset.noun.look) == "dare:bold";
    })) << name;
  }
}

TEST_F(Seats, WatchingAnEmptyServerSaysSoUntilSomebodyJoins) {
  start();
  Terminal watcher(joining({"--watch"}));
  ASSERT_TRUE(watcher.await("Nobody has joined")) << watcher.text();
  const Peer ada(*server, "Ada");
  EXPECT_TRUE(watcher.await("HP")) << watcher.text();
}

TEST_F(Seats, EachEndNoticesWhenTheOtherFallsSilent) {
  start({"--route=dungeon", "--silence-limit", "4"});
  const std::unique_ptr<Served> first = std::move(server);
  const Peer vanished(*first, "Bo");

  start({"--route=dungeon", "--name=second", "--silence-limit", "4"});
  Terminal ada(joining({"--name", "Ada"}));
  ASSERT_TRUE(ada.await("HP")) << ada.text();
  server->process.signal(SIGSTOP);
  EXPECT_EQ(ada.await_exit(), 1);
  EXPECT_THAT(ada.text(), HasSubstr("stopped answering"));
  EXPECT_TRUE(first->process.await("Bo has dropped out."));
}

TEST_F(Seats, JoiningTakesOnTheServersPacksOrSaysWhatToInstall) {
  start({"--route=dungeon", "--disable=wands"}, {.disable = {"wands"}});
  Terminal ada(joining({"--name", "Ada", "--enable=tides"}));
  EXPECT_TRUE(ada.await("HP")) << ada.text();

  start_in({"###", "#@#", "###"});
  EXPECT_THAT(home.run(server->join({"--name", "Ada", "--bot"})).err,
              AllOf(HasSubstr("packs that you do not: arena"), HasSubstr("spinneret pack add")));
}

TEST(Invitations, NobodyIsToldToJoinTheAddressThatMeansAll) {
  for (const char* all : {"0.0.0.0", "::"}) {
    const std::string words = net::invitation({net::asio::ip::make_address(all), 7117}, "code");
    EXPECT_THAT(words, AllOf(HasSubstr(":7117 --code code"), Not(HasSubstr("join 0.0.0.0")),
                             Not(HasSubstr("[::]"))));
  }
}

}  // namespace spn::test::seats
