// What keys cost through a slow network, counted in messages that call for a reply.
#include <gmock/gmock.h>

#include <spinneret/items.hpp>

#include "relay.hpp"
#include "support/arena.hpp"

namespace spn::test::round_trips {

constexpr auto arena_pack = SPINNERET_SOURCE_DIR "/tests/support/arena";

class FarAway : public testing::Test {
 protected:
  // Ada has darts and a dagger, and is hurt by that much.
  void serve(std::vector<std::string> rows, int32_t wounds = 0) {
    const Arena arena({.rows = std::move(rows), .legend = {{'%', "ration"}}});
    for (const Entity hero : arena.turns.heroes())
      arena.assign(arena.heroes[hero].name, hero == arena.hero() ? "Ada" : "Bo");
    Items(arena).issue(arena.hero(), arena.id("items", "armoury:dart"), 9, 0);
    Items(arena).issue(arena.hero(), arena.id("items", "armoury:dagger"), 1, 0);
    arena.health[arena.hero()].points -= wounds;
    arena.wait(static_cast<int32_t>(arena.turns.heroes().size()));
    save_as_party(home, arena.world);
    server = std::make_unique<Served>(home, packs, Packs{.plugin_dirs = {arena_pack}});
  }

  void join() {
    relay = std::make_unique<Relay>(*server, 200ms);
    ada = std::make_unique<Terminal>(
        Launch{Words{game_program} + relay->join(Words{"--name", "Ada", "--no-feel"} + packs),
               home.environment()});
    ASSERT_TRUE(ada->await("HP")) << ada->text();
    watcher = std::make_unique<Peer>(*server, "");
    cost("", "HP");
  }

  int32_t cost(const char* keys, const char* sign, const char* closing_keys = "") const {
    return relay->cost(*ada, keys, sign, closing_keys);
  }

  void await_hero_at(Point at) const {
    ASSERT_TRUE(watcher->await([&] { return watcher->view().at == at; })) << ada->text();
  }

  net::SentCourse step_east(int64_t seen) const {
    return {{SPN_STEER_STEP, {server->tool.row("actions", "walking:walk")}, east, {}, 1}, seen};
  }

  Words packs{"--plugin-dir", arena_pack};
  Home home;
  std::unique_ptr<Served> server;
  std::unique_ptr<Relay> relay;
  std::unique_ptr<Terminal> ada;
  std::unique_ptr<Peer> watcher;
};

TEST_F(FarAway, LookingAndMenusCostNothing) {
  serve({"########", "#@.%..d#", "#......#", "########"});
  join();
  const int32_t before = relay->requests();
  relay->hold(true);
  for (const auto& [keys, sign] : {std::pair{"i", "dagger"},
                                   {"x\t", "You would kill it"},
                                   {"x\t\tj", "Look"},
                                   {"t", "Throw what"},
                                   {"q", "You have nothing to"}}) {
    ada->send(keys);
    ASSERT_TRUE(ada->await(sign)) << keys << '\n' << ada->text();
    if (!ada->shows("Esc")) continue;
    ada->send("\x1b");
    ASSERT_TRUE(ada->await([&] { return !ada->shows("Esc"); })) << ada->text();
  }
  relay->hold(false);
  cost("", "HP");
  EXPECT_EQ(relay->requests(), before);
}

TEST_F(FarAway, EachKeyOfAFightCostsOne) {
  serve({"#########", "#@...d.d#", "#......d#", "#########"});
  join();
  EXPECT_EQ(cost("\t\t\t\t", "HP"), 4);
  EXPECT_LE(cost("ta", "confirm", "\r"), 2) << "one to aim, and one to let fly";
}

TEST_F(FarAway, AHeldKeyIsSentWithoutWaitingForAnyReply) {
  serve({"##############", "#@...........#", "##############"});
  join();
  const int32_t before = relay->requests();
  relay->hold(true);
  ada->send("llllllll..");
  EXPECT_TRUE(ada->await([&] { return relay->requests() == before + 10; })) << relay->requests();
  relay->hold(false);
  await_hero_at({9, 1});
}

TEST_F(FarAway, ExploringAndRunningAreNotPaidForByTheStep) {
  const std::string wall(42, '#');
  serve({wall, "#@" + std::string(39, ',') + "#", wall});
  join();
  EXPECT_EQ(cost("o", "nowhere left"), 1);
  const int32_t before = relay->requests();
  ada->send("H");
  await_hero_at({1, 1});
  cost("", "HP");
  EXPECT_EQ(relay->requests(), before + 1);
}

TEST_F(FarAway, AClickOnAFarTileCostsOne) {
  serve({"##############", "#@...........#", "##############"});
  join();
  const int32_t before = relay->requests();
  const Place hero = ada->cursor();
  const std::string cell = std::to_string(hero.x + 8) + ';' + std::to_string(hero.y + 1);
  ada->send("\x1b[<0;" + cell + "M\x1b[<0;" + cell + 'm');
  await_hero_at({8, 1});
  cost("", "HP");
  EXPECT_EQ(relay->requests(), before + 1);
}

TEST_F(FarAway, RestingIsNotPaidForByTheTurn) {
  serve({"####", "#@.#", "####"}, 2);
  join();
  EXPECT_EQ(cost("R", "doing you no good"), 1) << "nothing heals in an arena";
}

TEST_F(FarAway, StepsThatWereSentBeforeAnEnemyWasSeenAreDropped) {
  serve({"############", "#@,,,,,,,,b#", "############"});
  Peer peer(*server, "Ada");
  const net::SentCourse step = step_east(peer.view().serial);
  const auto sees_enemy = [&] {
    return std::ranges::any_of(span(peer.view().sightings), [](const Sighting& one) {
      return (one.flags & SPN_SIGHTING_HOSTILE) != 0;
    });
  };
  while (!sees_enemy()) ASSERT_EQ(peer.follow(step).given, 1);
  const int64_t serial = peer.view().serial;
  EXPECT_TRUE(peer.follow(step).dropped);
  EXPECT_EQ(peer.view().serial, serial);
}

TEST_F(FarAway, AStepIsDroppedIfAFriendHasMovedTheHero) {
  serve({"#######", "#@@...#", "#######"});
  Peer peer(*server, "Ada");
  Peer bo(*server, "Bo");
  const net::SentCourse step = step_east(peer.view().serial);
  ASSERT_EQ(bo.order("walking:walk", {1, 1}), "");
  EXPECT_TRUE(peer.follow(step).dropped);
  EXPECT_EQ(peer.follow(step_east(peer.view().serial)).given, 1);
}

TEST_F(FarAway, ACourseEndsAtTheFirstSightOfAnEnemy) {
  serve({"################", "#@,,,,,,,,,,,,d#", "################"});
  Peer peer(*server, "Ada");
  net::SentCourse exploring = step_east(peer.view().serial);
  exploring.course.steering = SPN_STEER_WAY;
  exploring.course.way.topic = SPN_ASK_EXPLORE;
  exploring.course.most = 100;
  const int32_t health = peer.party.members.at(0).health;
  const int32_t given = peer.follow(exploring).given;
  EXPECT_GT(given, 3);
  EXPECT_EQ(peer.view().at, (Point{1 + given, 1})) << "no command was a blow";
  EXPECT_EQ(peer.party.members.at(0).health, health);
}

}  // namespace spn::test::round_trips
