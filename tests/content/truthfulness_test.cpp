// What the log and the previews say is what happens.
#include "core/items/bazaar.hpp"

namespace spn::test::truthfulness_test {

Layout with_spell(const std::string& effects, const std::string& more = "") {
  return {
      .rows = {"#########", "#.......#", "#@...d..#", "#.......#", "#########"},
      .packs = {.json = R"({"abilities": {"spell": {"name": "spell", "aim": "tile", "effects": )" +
                        effects + "}}" + more + "}"}};
}

const Answer& aim(const Bazaar& bazaar, Point at = {5, 2}) {
  const Row spell = bazaar.id("abilities", "test:spell");
  bazaar.abilities.learn(bazaar.hero(), spell);
  return bazaar.seat().ask(SPN_ASK_PREVIEW,
                           {.action = bazaar.id("actions", "cast"), .target = at, .choice = spell});
}

TEST(Previews, ShowABlastOnAnyBranchThatMayBeTaken) {
  const std::string blast = R"({"do": "disc", "radius": 4})";
  for (const std::string& effects :
       {R"({"chance": 50, "else": )" + blast + "}", R"({"on": "heroes", "else": )" + blast + "}",
        R"({"do": "one_of", "choices": ["cure", )" + blast + "]}",
        R"({"do": "bolt", "on": "creatures", "then": )" + blast + "}",
        R"({"do": "square", "on": "creatures", "then": )" + blast + "}",
        R"({"do": "disc", "on": "heroes", "else": )" + blast + "}",
        R"({"do": "arc", "then": )" + blast + "}",
        R"({"do": "move", "how": "push", "else": )" + blast + "}"}) {
    const Bazaar bazaar(with_spell(effects));
    const Answer& answer = aim(bazaar);
    EXPECT_EQ(bazaar.bare_id(answer.warning), "would_be_caught") << effects;
    EXPECT_EQ(std::count(begin(answer.area), end(answer.area), Point{5, 2}), 1) << effects;
  }
}

TEST(Previews, ShowNoBranchThatCannotBeTaken) {
  const Bazaar bazaar(with_spell(R"({"on": "heroes", "then": {"do": "disc", "radius": 4}})"));
  EXPECT_EQ(aim(bazaar).area.size, 0U);
}

TEST(Previews, OfASnareThatLaysItselfAgainEnd) {
  const Bazaar bazaar(with_spell(R"({"do": "spawn", "kind": "snare"})", R"(, "objects": {"snare":
      {"on_enter": {"chance": 50, "then": {"do": "spawn", "kind": "snare"}}}})"));
  const Answer& answer = aim(bazaar);
  EXPECT_EQ(answer.area.size, 1U);
  EXPECT_EQ(answer.warning, no_row);
}

TEST(Previews, OfBlastsWithinBlastsAreCutShortWithAWarning) {
  std::string effects = R"({"do": "say", "message": "effects:made"})";
  for (int32_t depth = 0; depth < 12; ++depth)
    effects.insert(0, R"({"do": "disc", "radius": 2, "on": "anything", "then": )").append("}");
  const Bazaar bazaar(with_spell(effects));
  EXPECT_NE(aim(bazaar).warning, no_row);
}

TEST(Runaways, InWhatAMonsterDoesAsItDiesNameTheMonster) {
  Bazaar bazaar(with_spell(R"("kill")", R"(, "monsters": {"hydra": {"like": "arena:dummy",
      "on_death": [{"do": "spawn", "kind": "hydra"}, {"do": "disc", "on": "monsters", "then": "kill"}]}})"));
  bazaar.put("test:hydra", {3, 2});
  ASSERT_EQ(bazaar.cast("test:spell", {3, 2}), "");
  EXPECT_EQ(bazaar.cue("runaway").phrase.means.look, bazaar.id("monsters", "test:hydra"));
}

TEST(Wounds, ThatKillAreToldWithAllTheirDamageAndWhatDealtIt) {
  const Bazaar bazaar(with_spell(R"({"do": "damage", "amount": 150})"));
  ASSERT_EQ(bazaar.cast("test:spell", {5, 2}), "");
  EXPECT_EQ(bazaar.cue("hurt_by").phrase.amount, 150);
  EXPECT_EQ(bazaar.cue("hurt_by").phrase.means.look, bazaar.id("abilities", "test:spell"));
}

TEST(Wounds, ThatGoWithoutSayingAreNamedWhenTheyKill) {
  for (const char* status : {"burning", "poisoned"}) {
    const Bazaar bazaar(hall());
    bazaar.health[bazaar.hero()].points = 1;
    bazaar.afflict(bazaar.hero(), status, 5);
    bazaar.wait();
    EXPECT_EQ(bazaar.cue("finished_off").phrase.means.look, bazaar.id("statuses", status));
  }
}

TEST(Epitaphs, NameThePoisonWhenThePoisonerIsDead) {
  const Bazaar bazaar(with_spell(R"("kill")"));
  const Row poisoned = bazaar.id("statuses", "poisoned");
  bazaar.health[bazaar.hero()].points = 1;
  bazaar.statuses.apply({bazaar.hero(), poisoned, 5, {bazaar.find('d')}});
  bazaar.cast("test:spell", {5, 2});
  EXPECT_EQ(bazaar.bare_id(bazaar.view().ending.message), "died_of");
  EXPECT_EQ(bazaar.view().ending.means.look, poisoned);
}

}  // namespace spn::test::truthfulness_test
