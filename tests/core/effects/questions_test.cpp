// Questions wait for their hero, and hold up nobody.
#include <gmock/gmock.h>

#include <spinneret/counters.hpp>
#include <spinneret/population.hpp>
#include <spinneret/questions.hpp>

#include "support/arena.hpp"

namespace spn::test::questions_test {

constexpr auto pack_text = R"({
  "questions": {"boon": {"lasting": true, "choices": ["strength", "dear"]},
                "chat": {"choices": "again"},
                "hopeless": {"lasting": true, "choices": "dear"}},
  "choices": {"strength": {"effects": {"do": "raise", "stats": {"power": 3}}},
              "dear": {"price": 10},
              "again": {"opens": "chat"}},
  "monsters": {
    "sage": {"name": "sage", "neutral": true, "on_talk": {"do": "ask", "question": "chat"}},
    "hermit_king": {"name": "king", "unique": true, "found": {"weight": 10000}}}})";

Layout layout(std::vector<std::string> rows) {
  return {.rows = std::move(rows), .legend = {{'s', "test:sage"}}, .packs = {.json = pack_text}};
}

void ask(const Arena& arena, const std::string& question) {
  ASSERT_TRUE(Questions(arena).ask({arena.hero(), arena.id("questions", "test:" + question)}));
}

std::string answer(const Arena& arena, const std::string& choice, int32_t seat = 0) {
  return arena.act("answer", {.choice = arena.id("choices,questions", "test:" + choice)}, seat);
}

TEST(Questions, ALastingOneHoldsUpNobodyAndSurvivesASave) {
  const Arena arena(layout({"######", "#@..@#", "######"}));
  ask(arena, "boon");
  ASSERT_EQ(arena.act("walking:wait"), "");
  EXPECT_EQ(answer(arena, "strength", 1), "no_question");
  ASSERT_EQ(arena.act("walking:wait", {}, 1), "");
  const Arena loaded = Arena::reloaded(arena);
  const int32_t turn = loaded.turn();
  EXPECT_EQ(answer(loaded, "boon"), "no_such_choice");
  EXPECT_EQ(answer(loaded, "dear"), "cannot_pay");
  EXPECT_EQ(answer(loaded, "strength"), "");
  EXPECT_EQ(loaded.stats.value(loaded.hero(), loaded.id("stats", "power")), 3);
  EXPECT_EQ(loaded.turn(), turn);
  EXPECT_EQ(answer(loaded, "strength"), "no_question");
}

TEST(Questions, AConversationComesFirstAndLapsesWhenTheHeroMovesOn) {
  const Arena arena(layout({"#####", "#...#", "#@s.#", "#...#", "#####"}));
  ask(arena, "boon");
  ASSERT_EQ(arena.walk(east), "");
  EXPECT_EQ(arena.where(arena.hero()), (Point{1, 2}));
  EXPECT_EQ(answer(arena, "strength"), "no_such_choice");
  EXPECT_EQ(answer(arena, "again"), "");
  EXPECT_EQ(answer(arena, "again"), "");
  arena.wait();
  EXPECT_EQ(answer(arena, "again"), "no_such_choice");
  EXPECT_EQ(answer(arena, "strength"), "");
}

TEST(Questions, OneThatCannotBeAnsweredCanBeLeft) {
  const Arena arena(layout({"###", "#@#", "###"}));
  ask(arena, "hopeless");
  EXPECT_EQ(answer(arena, "hopeless"), "");
  EXPECT_EQ(answer(arena, "dear"), "no_question");
}

TEST(Neutrals, AreLeftAloneAndBlockNoCorridor) {
  const Arena arena(layout({"#######", "#@s..b#", "#######"}));
  const int32_t health = arena.health_of(arena.find('s'));
  arena.wait(5);
  EXPECT_EQ(arena.health_of(arena.find('s')), health);
  ASSERT_EQ(arena.walk(east), "");
  EXPECT_EQ(arena.where(arena.hero()), (Point{2, 1}));
  EXPECT_EQ(answer(arena, "again"), "");
}

TEST(Uniques, AreDrawnOnceInARun) {
  const Arena arena(layout({"###", "#@#", "###"}));
  const spn_lottery lottery{.table = "monsters", .stage = arena.id("stages", "dungeon:floor_2")};
  const Row king = arena.id("monsters", "test:hermit_king");
  int32_t kings = 0;
  for (int32_t draws = 0; draws < 50; ++draws)
    kings += Population(arena).draw(lottery) == king ? 1 : 0;
  EXPECT_EQ(kings, 1);
  const Row next = Population(Arena::reloaded(arena)).draw(lottery);
  EXPECT_NE(next, king);
  EXPECT_NE(next, no_row);
}

}  // namespace spn::test::questions_test
