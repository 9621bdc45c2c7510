// A kill is credited to the hero at the start of the chain that led to it.
#include <spinneret/rewards.hpp>

#include "core/items/bazaar.hpp"

namespace spn::test::kill_credit_test {

constexpr auto cast_list = R"({"monsters": {
  "frail": {"like": "arena:dummy", "stats": {"max_health": 3}},
  "bomb": {"like": "frail", "on_death": {"do": "disc", "then": {"do": "damage", "amount": 9}}},
  "spore": {"like": "frail", "on_death":
    {"do": "disc", "then": {"do": "status", "status": "poisoned", "turns": 9}}}},
  "objects": {"pit": {"on_enter": "kill"}},
  "abilities": {
    "shove": {"aim": "tile", "effects": {"do": "move", "how": "push"}},
    "call": {"aim": "tile", "effects": {"do": "spawn", "kind": "arena:dummy"}},
    "charm": {"aim": "tile", "effects": "charm"}}})";

Layout line(const std::string& middle) {
  const std::string wall(middle.size(), '#');
  return {
      .rows = {wall, middle, wall},
      .legend = {{'f', "test:frail"}, {'n', "test:bomb"}, {'s', "test:spore"}, {'^', "test:pit"}},
      .packs = {.json = cast_list}};
}

int32_t kills(const Arena& arena, int32_t seat = 0) {
  const Progress* progress = Components<Progress>(arena).find(arena.hero(seat));
  return progress != nullptr ? progress->kills : 0;
}

TEST(KillCredit, FollowsAChainOfExplosions) {
  const Arena arena(line("#@..nnf#"));
  arena.combat.kill({.victim = arena.find('n'), .source = {arena.hero()}});
  EXPECT_EQ(kills(arena), 3);
}

TEST(KillCredit, FollowsPoisonThatOutlivesItsSourceAndASave) {
  const Arena arena(line("#@..sf#"));
  arena.combat.kill({.victim = arena.find('s'), .source = {arena.hero()}});
  const Arena later = Arena::reloaded(arena);
  later.wait(5);
  EXPECT_EQ(kills(later), 2);
}

TEST(KillCredit, GoesToWhoeverPushedTheVictimIntoAnothersTrap) {
  const Arena arena(line("#@f^.d#"));
  Components<Maker>(arena).add(arena.find('^')).actor = arena.find('d');
  ASSERT_EQ(arena.cast("test:shove", {2, 1}), "");
  EXPECT_EQ(kills(arena), 1);
}

TEST(KillCredit, ForAnAllysKillGoesToItsOwnMaster) {
  for (const auto& [spell, at] : {std::pair{"test:call", Point{3, 1}}, {"test:charm", {4, 1}}}) {
    const Arena arena(line("#@@.df#"));
    arena.wait();
    ASSERT_EQ(arena.abilities.use(arena.hero(1), arena.id("abilities", spell), at), SPN_ONE_TURN);
    arena.combat.kill(
        {.victim = arena.find('f'), .source = {arena.grid.creature_at(arena.map, at)}});
    EXPECT_EQ(kills(arena, 0), 0) << spell;
    EXPECT_EQ(kills(arena, 1), 1) << spell;
  }
}

TEST(KillCredit, GoesToNobodyIfNoHeroHadAHandInIt) {
  const Arena arena(line("#@..nf#"));
  arena.combat.kill({.victim = arena.find('n')});
  EXPECT_FALSE(arena.exists(arena.find('f')));
  EXPECT_EQ(kills(arena), 0);
}

}  // namespace spn::test::kill_credit_test
