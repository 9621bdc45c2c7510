// Counters, amounts, tests and hooks, as a pack of JSON uses them.
#include <gmock/gmock.h>

#include <spinneret/counters.hpp>
#include <spinneret/hooks.hpp>
#include <spinneret/items.hpp>

#include "support/arena.hpp"

namespace spn::test::hooks_test {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

const std::vector<std::string> moments{
    "turn",   "step",    "level",   "strike", "hit",     "struck",  "harm",      "wound",
    "harmed", "wounded", "kill",    "healed", "inflict", "recover", "afflicted", "push",
    "summon", "equip",   "unequip", "use",    "cast",    "empower", "throw",     "burst",
    "land",   "gain",    "lose",    "miss",   "dodge",   "pushed",  "dying"};

// The trait `witness` counts each moment in a counter of the same name.
std::string pack_text() {
  std::string counters;
  std::string hooks;
  for (const std::string& moment : moments) {
    counters += "\"seen_" + moment + "\": {},";
    hooks += (hooks.empty() ? "\"" : ",\"") + moment;
    hooks += R"(": {"do": "count", "add": 1, "counter": "seen_)" + moment + "\"}";
  }
  return R"({"counters": {)" + counters + R"(
    "fury": {"name": "Fury", "most": 3, "gauge": true, "stats": {"armour": 2}, "traits": "flying"},
    "notches": {"kept_by": "bearer", "stats": {"power": 1}}},
  "traits": {
    "witness": {"hooks": {)" +
         hooks + R"(}},
    "cruel": {"name": "cruelty", "description": "Adds {=add}, if over {=harm.at_least}; {=-evasion}.",
      "stats": {"evasion": -4},
      "hooks": {"harm": {"if": "health", "at_least": 96, "then": {"do": "amend", "percent": 200, "add": 1}}}},
    "echo": {"hooks": {"wound": {"do": "damage", "amount": {"read": "amount"}}}},
    "thorny": {"hooks": {"wounded": {"do": "damage", "amount": 1}}},
    "clumsy": {"hooks": {"strike": {"do": "amend", "set": 0}}},
    "thrifty": {"hooks": {"use": {"do": "amend", "set": 0}, "cast": {"do": "amend", "add": -3}}},
    "catcher": {"hooks": {"land": {"if_means": "wands", "then": {"do": "self",
      "then": ["give", {"do": "give", "charges": 1}]}}}},
    "ticking": {"hooks": {"turn": {"do": "damage", "amount": 2}}}},
  "items": {
    "notched": {"name": "axe", "category": "weapons", "damage": 1,
      "hooks": {"hit": {"if_used": true, "then": {"do": "count", "counter": "notches", "add": 1}}}},
    "charm": {"name": "charm", "category": "weapons", "works_carried": true,
      "hooks": {"harmed": {"if_element": "fire", "then": "prevent"}}}},
  "abilities": {
    "everything": {"mana": 5, "aim": "tile", "range": 5, "effects": [
      {"do": "status", "status": "slowed", "turns": 1}, {"do": "move", "how": "push"},
      {"do": "self", "then": [{"do": "status", "status": "blind", "turns": 1}, {"do": "heal", "amount": 1},
                              {"do": "spawn", "kind": "arena:dummy"}, "teach"]}]},
    "vent": {"aim": "tile", "range": 5, "effects": {"do": "damage",
      "amount": {"dice": 1, "read": "fury", "times": 7, "per": 2, "most": 9}}},
    "bomb": {"aim": "tile", "range": 5, "effects": {"do": "wait", "turns": 3, "routine": "bang"}},
    "flood": {"effects": {"do": "repeat", "times": 1000, "then": {"do": "repeat", "times": 1000,
      "then": {"do": "wait", "turns": 9, "routine": "bang"}}}}},
  "routines": {"bang": {"glyph": "!", "effects": {"do": "damage", "amount": 30}}}})";
}

class Hooked : public testing::Test {
 protected:
  Row trait(const std::string& name) const { return arena.id("traits", "test:" + name); }
  Row counter(const std::string& name) const { return arena.id("counters", "test:" + name); }
  int32_t stat(const char* name) const { return arena.stats.value(hero, arena.id("stats", name)); }

  Entity give(const char* kind) const {
    const Entity item = arena.spawn(arena.id("items", kind));
    Components<Item>{arena}[item].cursed = false;
    items.give(hero, item);
    return item;
  }

  Arena arena{{.rows = {"#########", "#.......#", "#.@d....#", "#.......#", "#########"},
               .packs = {.json = pack_text()}}};
  Entity hero = arena.hero();
  Entity dummy = arena.find('d');
  Counters counters{arena};
  Items items{arena};
  Moments hooks{arena};
};

TEST_F(Hooked, EveryMomentComes) {
  hooks.attach(hero, trait("witness"));
  give("test:notched");
  give("wands:magic_missile");
  ASSERT_EQ(arena.act("equip", {.slot = 1}), "");
  ASSERT_EQ(arena.act("take_off", {.slot = 1}), "");
  ASSERT_EQ(arena.walk(east), "");
  arena.stats.modify(dummy, {arena.id("stats", "accuracy"), 100});
  arena.combat.strike({dummy, hero});
  hooks.attach(hero, trait("clumsy"));
  hooks.attach(dummy, trait("clumsy"));
  arena.combat.strike({dummy, hero});
  arena.combat.strike({hero, dummy});
  ASSERT_EQ(arena.act("zap", {.target = arena.where(dummy), .slot = 2}), "");
  ASSERT_EQ(arena.act("throw", {.target = arena.where(dummy), .slot = 2}), "");
  ASSERT_EQ(arena.cast("test:everything", arena.where(dummy)), "");
  arena.grid.move({.entity = hero, .to = {6, 1}, .cause = SPN_MOVE_PUSH, .source = {dummy}});
  ASSERT_EQ(arena.walk(east), "");
  arena.combat.kill({.victim = dummy, .source = {hero}});
  hooks.detach(hero, trait("witness"));
  hooks.attach(hero, trait("witness"));
  arena.combat.kill({.victim = hero});
  for (const std::string& moment : moments)
    EXPECT_GT(counters.read(hero, counter("seen_" + moment)), 0) << moment;
}

TEST_F(Hooked, ACounterGrantsItsStatsForEachPointWithinItsLimits) {
  counters.set(hero, counter("fury"), 9);
  EXPECT_EQ(stat("armour"), 6);
  EXPECT_TRUE(arena.stats.has(hero, arena.id("traits", "flying")));
  EXPECT_EQ(Counters(Arena::reloaded(arena)).read(hero, counter("fury")), 3);
  counters.set(hero, counter("fury"), -1);
  EXPECT_EQ(stat("armour"), 0);
  EXPECT_FALSE(arena.stats.has(hero, arena.id("traits", "flying")));
}

TEST_F(Hooked, AnAmountReadsScalesAndIsCapped) {
  counters.set(hero, counter("fury"), 1);
  arena.cast("test:vent", arena.where(dummy));
  EXPECT_EQ(arena.health_of(dummy), 96);
  counters.set(hero, counter("fury"), 3);
  arena.cast("test:vent", arena.where(dummy));
  EXPECT_EQ(arena.health_of(dummy), 87);
}

TEST_F(Hooked, AHookAmendsHarmAndShowsOnlyWhenItsTestsPass) {
  hooks.attach(hero, trait("cruel"));
  arena.walk(east);
  EXPECT_EQ(arena.health_of(dummy), 89);
  EXPECT_THAT(arena.cues(), Contains("hook_fires"));
  arena.walk(east);
  EXPECT_EQ(arena.health_of(dummy), 84);
  EXPECT_THAT(arena.cues(), Not(Contains("hook_fires")));
}

TEST_F(Hooked, ADescriptionQuotesItsRow) {
  EXPECT_EQ(text(Facet<Look>(arena)[trait("cruel")].description), "Adds 1, if over 96; 4.");
}

TEST(Quotes, OneThatFindsNothingIsRefusedByName) {
  EXPECT_THAT([] { game({.json = R"({"traits": {"x": {"description": "{=turns}"}}})"}); },
              testing::ThrowsMessage<std::exception>(HasSubstr("traits.x: {=turns} finds no")));
}

TEST_F(Hooked, NoHookSetsItselfOffEvenThroughAnother) {
  hooks.attach(hero, trait("echo"));
  arena.walk(east);
  EXPECT_EQ(arena.health_of(dummy), 90);
  hooks.detach(hero, trait("echo"));
  hooks.attach(hero, trait("thorny"));
  hooks.attach(dummy, trait("thorny"));
  arena.walk(east);
  EXPECT_EQ(arena.health_of(dummy), 84);
  EXPECT_EQ(arena.health_of(hero), 99);
}

TEST_F(Hooked, AWeaponCountsItsOwnBlowsAndGrantsOnlyWhileItIsWielded) {
  const Entity axe = give("test:notched");
  give("armoury:dart");
  arena.act("equip", {.slot = 1});
  arena.walk(east);
  arena.walk(east);
  arena.act("throw", {.target = arena.where(dummy), .slot = 2});
  EXPECT_EQ(counters.read(axe, counter("notches")), 2);
  EXPECT_EQ(stat("power"), 2);
  arena.act("take_off", {.slot = 1});
  EXPECT_EQ(stat("power"), 0);
}

TEST_F(Hooked, ACarriedItemCanPreventHarmOfOneElement) {
  give("test:charm");
  EXPECT_EQ(arena.combat.harm({hero, 5, arena.id("elements", "fire")}), 0);
  EXPECT_EQ(arena.combat.harm({hero, 5, arena.id("elements", "cold")}), 5);
}

TEST_F(Hooked, ChargesAndManaCanBeSpared) {
  hooks.attach(hero, trait("thrifty"));
  const Item& wand = Components<Item>(arena)[give("wands:magic_missile")];
  const int32_t charges = wand.charges;
  arena.act("zap", {.target = arena.where(dummy), .slot = 1});
  EXPECT_LT(arena.health_of(dummy), 100);
  EXPECT_EQ(wand.charges, charges);
  arena.cast("test:everything", arena.where(dummy));
  EXPECT_EQ(counters.read(hero, arena.id("readings", "mana")), 48);
}

TEST_F(Hooked, AWandThatHasBurstCanBeHandedBack) {
  hooks.attach(hero, trait("catcher"));
  const Entity wand = give("wands:magic_missile");
  arena.act("throw", {.target = arena.where(dummy), .slot = 1});
  EXPECT_LT(arena.health_of(dummy), 100);
  EXPECT_EQ(items.in_slot(hero, 1), wand);
  EXPECT_EQ(Components<Item>(arena)[wand].charges, 1);
}

TEST_F(Hooked, AMonsterHearsTurnsOnceItBearsAHookForThem) {
  hooks.attach(dummy, trait("ticking"));
  const Arena loaded = Arena::reloaded(arena);
  loaded.wait(3);
  EXPECT_EQ(loaded.health_of(dummy), 94);
}

TEST_F(Hooked, ARoutineWaitsUnderAMarkAndThroughASave) {
  arena.cast("test:bomb", arena.where(dummy));
  const Arena loaded = Arena::reloaded(arena);
  ASSERT_EQ(loaded.view().marks.size, 1U);
  EXPECT_EQ(loaded.view().marks.data[0].turns, 2);
  loaded.wait();
  EXPECT_EQ(loaded.health_of(dummy), 100);
  loaded.wait();
  EXPECT_EQ(loaded.health_of(dummy), 70);
  EXPECT_EQ(loaded.view().marks.size, 0U);
}

TEST_F(Hooked, TooMuchWaitingIsStopped) {
  ASSERT_EQ(arena.cast("test:flood"), "");
  EXPECT_THAT(arena.cues(), Contains("runaway"));
}

}  // namespace spn::test::hooks_test
