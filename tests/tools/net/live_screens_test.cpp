// Whatever screen a player has open, the shared world goes on in sight.
#include <gmock/gmock.h>

#include <spinneret/items.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/runs.hpp>
#include <spinneret/seat.hpp>

#include "lobby.hpp"
#include "support/arena.hpp"

namespace spn::test::live_screens_test {

class WithAScreenOpen : public testing::Test {
 protected:
  // Ada, who has darts, and Bo.
  void serve(std::vector<std::string> rows) {
    const Arena arena({.rows = std::move(rows)});
    for (const Entity hero : arena.turns.heroes())
      arena.assign(arena.heroes[hero].name, hero == arena.hero() ? "Ada" : "Bo");
    Items(arena).issue(arena.hero(), arena.id("items", "armoury:dart"), 9, 0);
    arena.wait(2);
    save_as_party(home, arena.world);
    packs = {"--plugin-dir", arena_pack};
    start({.plugin_dirs = {arena_pack}});
  }

  // Ada and Bo stand by the first stairs of a real dungeon.
  void serve_at_the_stairs() {
    const Context tool = game();
    const World world(tool, 1);
    const Seat seat(tool);
    seat.sit(world);
    seat.link<Runs>().begin({.name = "Ada", .route = tool.row("routes", "dungeon")});
    world.submit(1, {.action = tool.row("actions", "journey:join"), .text = "Bo"});
    const Rules rules(world.inspect());
    const Turns turns(rules);
    const Entity map = Components<Position>(rules)[turns.hero_at_seat(0)].map;
    for (const Entity creature : copy_of(Components<Map>(rules)[map].creatures)) {
      if (!Components<Hero>(rules).has(creature)) rules.destroy(creature);
    }
    const Point stairs = Components<spn_place>(rules)[map].exit;
    Grid(rules).move({.entity = turns.hero_at_seat(1), .to = stairs});
    turns.settle();
    save_as_party(home, world);
    start({});
  }

  void start(const Packs& content) {
    server = std::make_unique<Served>(home, packs + Words{"--turn-limit", "1"}, content);
    bo = std::make_unique<Peer>(*server, "Bo");
    ada = std::make_unique<Terminal>(
        Launch{Words{game_program} + server->join(Words{"--name", "Ada", "--no-feel"} + packs),
               home.environment()});
    ASSERT_TRUE(ada->await("HP")) << ada->text();
  }

  void open(const char* keys, const char* sign) const {
    ada->send(keys);
    ASSERT_TRUE(ada->await(sign)) << sign << '\n' << ada->text();
  }

  static constexpr auto arena_pack = SPINNERET_SOURCE_DIR "/tests/support/arena";
  Home home;
  Words packs;
  std::unique_ptr<Served> server;
  std::unique_ptr<Peer> bo;
  std::unique_ptr<Terminal> ada;
};

TEST_F(WithAScreenOpen, EachShowsTheTurnTheHealthAndTheLogAsTheyChange) {
  serve({"#######", "#@...@#", "#######"});
  const std::vector<std::pair<const char*, const char*>> screens{
      {"i", "dart"},        {"?", "Help"},         {"/", "Commands"},    {"O", "Options"},
      {"@", "Ada the"},     {"m", "Messages"},     {"D", "Discoveries"}, {"M", "Esc close"},
      {"\"hold", "> hold"}, {"x", "travel there"}, {"t", "confirm"},     {"_", "Travel where?"}};
  for (const auto& [keys, sign] : screens) {
    ASSERT_NO_FATAL_FAILURE(open(keys, sign));
    ASSERT_EQ(bo->order("walking:wait"), "");
    const std::string turn = "Turn " + std::to_string(bo->view().turn);
    EXPECT_TRUE(ada->await([&, sign = sign] {
      return ada->shows(turn) && ada->shows("HP") && ada->shows("Bo") && ada->shows(sign);
    })) << turn
        << '\n'
        << ada->text();
    ada->send("\033");
    ASSERT_TRUE(ada->await([&] { return !ada->shows("Esc"); }));
  }
  open("?", "Help");
  bo->send(net::Speech{.words = "behind you"});
  EXPECT_TRUE(ada->await("Bo: behind you")) << ada->text();
}

TEST_F(WithAScreenOpen, AThrowAimedOnOneFloorIsNotMadeOnTheNextAndItsKeysGoNowhere) {
  serve_at_the_stairs();
  open("t\r", "confirm");
  ASSERT_EQ(bo->order("journey:descend"), "");
  ASSERT_TRUE(ada->await("nothing was done")) << ada->text();
  const int64_t serial = bo->view().serial;
  ada->send("hjkl.\r\033\"done\r");
  ASSERT_TRUE(
      bo->await([&] { return !bo->speeches.empty() && bo->speeches.back() == "Ada: done"; }));
  EXPECT_EQ(bo->view().serial, serial);
}

TEST_F(WithAScreenOpen, WordsBeingTypedSurviveAChangeOfFloor) {
  serve_at_the_stairs();
  open("\"wait for", "> wait for");
  ASSERT_EQ(bo->order("journey:descend"), "");
  ASSERT_TRUE(ada->await("floor 2")) << ada->text();
  ada->send(" me\r");
  EXPECT_TRUE(bo->await([&] { return among(bo->speeches, "Ada: wait for me"); }));
}

TEST_F(WithAScreenOpen, TheCursorStaysOnAnEnemyThatMoves) {
  serve({"###########", "#@.....b#@#", "###########"});
  open("t", "confirm");
  const auto on_enemy = [&] { return ada->cell(ada->cursor()).glyph == 'b'; };
  ASSERT_TRUE(ada->await(on_enemy)) << ada->text();
  const Place before = ada->cursor();
  EXPECT_TRUE(ada->await([&] {
    bo->order("walking:wait");  // Whenever Ada's turn has run out.
    return ada->cursor() != before && on_enemy();
  })) << ada->text();
}

TEST_F(WithAScreenOpen, AServerThatGoesIsNoticedBehindAMenu) {
  serve({"#######", "#@...@#", "#######"});
  open("O", "Options");
  server.reset();
  EXPECT_EQ(ada->await_exit(), 1);
  EXPECT_THAT(ada->output(), testing::HasSubstr("connection"));
}

}  // namespace spn::test::live_screens_test
