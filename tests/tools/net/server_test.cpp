// What the server does when a command comes too late, and when its own terminal goes.
#include <gmock/gmock.h>

#include <csignal>

#include "lobby.hpp"
#include "support/arena.hpp"

namespace spn::test::server {

constexpr auto too_late = "turns:too_late";

struct Party {
  explicit Party(std::vector<std::string> rows) {
    const Arena arena(
        {.rows = std::move(rows), .legend = {{'!', "armoury:dagger"}, {'%', "ration"}}});
    for (const Entity hero : arena.turns.heroes())
      arena.assign(arena.heroes[hero].name, hero == arena.hero() ? "Ada" : "Bo");
    arena.wait(2);
    save_as_party(home, arena.world);
    const std::string pack = SPINNERET_SOURCE_DIR "/tests/support/arena";
    served =
        std::make_unique<Served>(home, Words{"--plugin-dir", pack}, Packs{.plugin_dirs = {pack}});
  }

  Home home;
  std::unique_ptr<Served> served;
};

int32_t slot_to_throw(Peer& peer) {
  for (const Belonging& belonging : peer.view().pack) {
    if (!belonging.worn_on) return belonging.slot;
  }
  return 0;
}

TEST(LateCommands, AThrowAimedOnOneFloorIsNotCarriedOutOnAnother) {
  const Home home;
  const Served served(home,
                      {"--route=dungeon", "--start=floor_2", "--seed=1", "--disable=bestiary"},
                      {.disable = {"bestiary"}});
  Peer ada(served, "Ada");
  Peer bo(served, "Bo");
  const Row floor_2 = bo.view().stage;
  const net::SentCommand aimed =
      bo.intend("items:throw", bo.view().at + Point{1, 0}, slot_to_throw(bo));
  ASSERT_EQ(ada.order("journey:ascend"), "");
  ASSERT_NE(ada.view().stage, floor_2);
  const int64_t serial = ada.view().serial;
  EXPECT_EQ(bo.give(aimed), too_late);
  EXPECT_EQ(bo.view().serial, serial);
}

TEST(LateCommands, ASlotThatNowHoldsSomethingElseIsLeftAlone) {
  const Party party({"######", "#@!%@#", "######"});
  Peer ada(*party.served, "Ada");
  const auto take = [&](Point at) {
    ASSERT_EQ(ada.order("walking:walk", at), "");
    if (ada.view().pack.size == 0) ada.order("items:pick_up");
    ASSERT_EQ(ada.view().pack.size, 1U);
  };
  take({2, 1});
  const net::SentCommand drop_the_dagger = ada.intend("items:drop", {}, 1);
  ASSERT_EQ(ada.give(drop_the_dagger), "");
  take({3, 1});
  EXPECT_EQ(ada.give(drop_the_dagger), too_late);
  EXPECT_EQ(ada.give(ada.intend("items:drop", {}, 1)), "");
}

TEST(LateCommands, AThrowIsNotMadeAtAFriendWhoHasSteppedIntoItsTarget) {
  const Party party({"#######", "#@!..@#", "#######"});
  Peer ada(*party.served, "Ada");
  Peer bo(*party.served, "Bo");
  ASSERT_EQ(ada.order("walking:walk", {2, 1}), "");
  if (ada.view().pack.size == 0) ada.order("items:pick_up");
  const net::SentCommand aimed = ada.intend("items:throw", {4, 1}, 1);
  const net::SentCommand step = ada.intend("walking:walk", {3, 1});
  ASSERT_EQ(bo.order("walking:walk", {4, 1}), "");
  EXPECT_EQ(ada.give(aimed), too_late);
  ASSERT_EQ(bo.order("walking:walk", {3, 1}), "");
  EXPECT_EQ(ada.give(step), "") << "a step only changes places with a friend";
}

TEST(Server, UnderNohupItOutlivesItsTerminal) {
  const Home home;
  Served served(home, {"--route=dungeon"}, {}, {"/usr/bin/env", "--ignore-signal=HUP"});
  Peer ada(served, "Ada");
  served.process.hang_up();
  served.process.signal(SIGHUP);
  for (int turn = 0; turn < 3; ++turn) ASSERT_EQ(ada.order("walking:wait"), "");
  EXPECT_TRUE(Peer(served, "Bo").view().has_hero);
}

TEST(Server, WithoutNohupAHangUpSavesAndStops) {
  const Home home;
  Served served(home, {"--route=dungeon"}, {}, {"/usr/bin/env", "--default-signal=HUP"});
  Peer ada(served, "Ada");
  served.process.signal(SIGHUP);
  EXPECT_TRUE(
      ada.await([&] { return ada.farewell == "The server has saved the game and stopped."; }));
}

TEST(Server, ATerminalThatHasStoppedReadingHoldsUpNeitherPlayNorSaving) {
  const Home home;
  Served served(home, {"--route=dungeon"});
  served.process.stop_output();
  Peer ada(served, "Ada");
  ASSERT_EQ(ada.order("walking:wait"), "");
  served.process.signal(SIGTERM);
  EXPECT_EQ(served.process.await_exit(), 0);
}

TEST(Server, WhoeverChatsTooFastIsToldThatNobodyHeard) {
  const Home home;
  const Served served(home, {"--route=dungeon"});
  Peer ada(served, "Ada");
  for (int line = 0; line < 20; ++line) ada.send(net::Speech{"Hello"});
  ASSERT_EQ(ada.order("walking:wait"), "");
  EXPECT_THAT(ada.speeches, testing::Contains(testing::HasSubstr("Nobody heard that")));
}

}  // namespace spn::test::server
