// What a visitor has, what they cannot reach, and what cannot harm them.
#include "visitors.hpp"

#include <gmock/gmock.h>

#include <csignal>
#include <deque>
#include <filesystem>
#include <random>

namespace spn::test::web_visitors {

using testing::HasSubstr;
using testing::Not;

// The id that follows that key, in the next message that has one.
std::string id_after(Visitor& visitor, const std::string& key) {
  return visitor.hears("\"" + key + "\":\"").substr(0, 32);
}

TEST(WebVisitors, EachHasTheirOwnHeroesAndNoSightOfTheServer) {
  const Home home;
  const WebServer server(home, {trial_pack, "--games=2"});
  Visitor ada(server, {{"title", 1}});
  ada.begin_run();
  ada.type("..&\x12");
  ada.sees("Turn 2");
  ada.type("O");
  ada.sees("settings.json");
  EXPECT_THAT(ada.screen(), AllOf(Not(HasSubstr(home.path())), Not(HasSubstr("reloaded"))));

  Visitor bo(server, {{"play", 2}});
  bo.sees("New run");
  EXPECT_THAT(bo.screen(), Not(HasSubstr("Continue")));
  bo.type("n");
  bo.sees("Guest 2");
  EXPECT_THAT(bo.screen(), Not(HasSubstr("Packs")));
  Visitor(server, {{"title", 3}}).hears("as many games as it can hold");
  Visitor(server, {{"party", 2, std::string(32, 'a')}}).hears("That party is over");

  Visitor again(server, {{"play", 1}});
  ada.hears("opened in another window");
  again.sees("Turn 2");
  EXPECT_FALSE(std::filesystem::exists(home.data("saves"))) << "the owner's own are left alone";
}

TEST(WebVisitors, AGameThatDiesEndsNoOtherAndAServerThatDiesLosesNoRun) {
  const Home home;
  std::optional<WebServer> server(std::in_place, home, Words{trial_pack});
  Visitor ada(*server, {{"title", 1}});
  ada.sees("New run");
  const pid_t adas_game = server->children().at(0);
  Visitor bo(*server, {{"title", 2}});
  bo.begin_run();
  kill(adas_game, SIGKILL);
  ada.hears("The game has failed");
  bo.type("...");
  bo.sees("Turn 3");

  const std::string link = server->path;
  const std::string bos_game = "/proc/" + std::to_string(server->children().at(0)) + "/exe";
  server->terminal.signal(SIGKILL);
  for (std::error_code gone; !gone; usleep(10'000))
    std::filesystem::read_symlink(bos_game, gone).clear();
  server.emplace(home, Words{trial_pack});
  EXPECT_EQ(server->path, link);
  Visitor(*server, {{"play", 2}}).sees("Turn 3");
}

TEST(WebVisitors, APartyOutlastsARestartAndLeavesItsScoreAndItsReplay) {
  const Home home;
  std::optional<WebServer> server(std::in_place, home, Words{trial_pack});
  Visitor ada(*server, {{"party", 1}});
  const std::string party = id_after(ada, "id");
  ada.sees("Begin");
  for (const Key key : {typed('c'), SPN_KEY_END, SPN_KEY_ENTER, typed('b')})
    ada.press(static_cast<int32_t>(key));
  ada.sees("Turn 0");
  ada.type(".");
  ada.sees("Turn 1");
  server->terminal.signal(SIGTERM);
  ada.hears("saved your game and stopped");
  EXPECT_EQ(server->terminal.await_exit(), 0);

  server.emplace(home, Words{trial_pack});
  Visitor lobby(*server, {{"lobby", 1}});
  EXPECT_EQ(id_after(lobby, "id"), party);
  Visitor back(*server, {{"party", 1, party}});
  back.sees("Turn 1");
  back.type("q\r");
  back.sees("You die");
  lobby.hears("last draught");
  lobby.await([&] { return !std::filesystem::exists(home.data("web/parties/" + party)); },
              "its end");
  Visitor(*server, {{"party", 2, party}}).hears("That party is over");
  Visitor(*server, {{"title", 1}}).sees("1 kept");
}

TEST(WebVisitors, AnIdleGameIsSavedAndClosedAndTheDiskIsBounded) {
  const Home home;
  std::optional<WebServer> server(std::in_place, home, Words{trial_pack, "--idle=1"});
  Visitor ada(*server, {{"title", 1}});
  ada.type("nb..");
  ada.hears("idle");
  server.reset();

  // Past nine tenths of the disk, and with more replays than one visitor's share.
  const auto visitor = *std::filesystem::directory_iterator(home.data("web/visitors"));
  const auto replay = [&](const char* name, std::chrono::hours age) {
    std::filesystem::path path = visitor.path() / "recordings" / name;
    home.write(path.lexically_relative(home.path()), "");
    resize_file(path, 19 << 20);
    last_write_time(path, last_write_time(path) - age);
    return path;
  };
  const auto older = replay("older.jsonl", 2h);
  const auto newer = replay("newer.jsonl", 1h);
  server.emplace(home, Words{trial_pack, "--disk=20"});
  EXPECT_FALSE(exists(older));
  EXPECT_TRUE(exists(newer));
  Visitor(*server, {{"title", 2}}).hears("disk is full");
  Visitor(*server, {{"play", 1}}).sees("Turn 2");

  for (const char* name : {"a", "b", "c", "d", "e", "f", "g"})
    home.write((visitor.path() / "saves" / name).lexically_relative(home.path()).native() + ".save",
               "");
  Visitor hoarder(*server, {{"title", 1}});
  hoarder.sees("and 7 more");
  hoarder.type("nb");
  hoarder.sees("Too many heroes");
}

void send_garbled_messages(const WebServer& server) {
  for (const std::string& json :
       Words{"", "[]", R"({"key": 46})", R"({"want": "wizard"})",
             R"({"want": "play", "secret": "../../etc", "columns": 1, "rows": 1})",
             std::string(1000, '[')}) {
    Visitor garbler(server, std::nullopt);
    garbler.say(json);
    garbler.hears("did not understand");
    garbler.await_closing();
  }
  for (const int32_t key :
       {0, -1, 0xD800, int32_t{SPN_KEY_GONE}, int32_t{SPN_KEY_RESIZED}, INT32_MAX}) {
    Visitor garbler(server, {{"lobby"}});
    garbler.press(key);
    garbler.hears("no such key");
  }
  Visitor wordy(server, {{"lobby"}});
  wordy.say(R"({"key": 46})" + std::string(2000, ' '));
  wordy.await_closing();
}

void send_garbled_bytes(const WebServer& server) {
  const std::string sound =
      server.upgrade() + socket_frame(R"({"want":"lobby"})") + socket_frame("", 9);
  std::minstd_rand random(1);
  for (int32_t count = 0; count < 200; ++count) {
    std::string bytes = sound;
    for (int32_t changes = count % 4; changes >= 0; --changes) {
      const size_t place = random() % bytes.size();
      bytes[place] = static_cast<char>(random());
    }
    TcpClient garbler(server.port);
    garbler.send_bytes(bytes);
    garbler.receive(1);
  }
}

TEST(WebVisitors, GarbledFloodingAndSilentClientsHarmNobodyElse) {
  const Home home;
  const WebServer server(home, {trial_pack});
  Visitor ada(server, {{"title", 1}});
  ada.begin_run();
  send_garbled_messages(server);
  send_garbled_bytes(server);

  std::deque<TcpClient> silent;
  while (silent.size() < 300) silent.emplace_back(server.port).send_bytes("GET /");
  std::deque<Visitor> flooders;
  for (const std::string& frame : {socket_frame(R"({"key":46})"), socket_frame("", 9)}) {
    std::string flood;
    while (flood.size() < size_t{16} << 20) flood += flood + frame;
    const Visitor& flooder = flooders.emplace_back(server, Visitor::Opening{"lobby"});
    EXPECT_LT(flooder.send_bytes(flood), flood.size()) << "it is read only so fast";
  }
  ada.type(".");
  ada.sees("Turn 1");
  Visitor(server, {{"lobby", 2}}).hears("Guest 1");
}

TEST(WebVisitors, OneWhoStallsHoldsNobodyUpAndCatchesUpAfterwards) {
  const Home home;
  const WebServer server(home);
  Visitor ada(server, {{"title", 1, "", web::largest_screen}});
  ada.begin_run();
  Visitor lobby(server, {{"lobby", 2}});
  const std::string game = id_after(lobby, "id");
  Visitor watcher(server, {{"watch", 2, game}});
  Visitor stalled(server, {{"watch", 3, game}});

  constexpr size_t more_than_buffers_hold = 400 << 10;
  // Each size is a whole new picture, which neither the player nor one watcher is reading.
  for (int32_t columns = 199; watcher.bytes_painted < more_than_buffers_hold; --columns) {
    ada.say(R"({"rows":70,"columns":)" + std::to_string(columns) + "}");
    watcher.await([&] { return watcher.picture.size().x == columns; }, "a new size");
  }
  watcher.type("....");
  ada.type(".");
  for (Visitor* visitor : {&watcher, &stalled, &ada}) visitor->sees("Turn 1");
  const auto agree = [&] {
    return watcher.take_in(0) && stalled.take_in(0) && watcher.picture == ada.picture &&
           stalled.picture == ada.picture;
  };
  ada.await(agree, "the same picture for all");
  EXPECT_LT(stalled.bytes_painted, watcher.bytes_painted) << "what it missed was not kept for it";
  EXPECT_THAT(ada.screen(), HasSubstr("Turn 1")) << "a watcher's keys do nothing";
  ada.type("S");
  watcher.hears("The player has left");
}

}  // namespace spn::test::web_visitors
