// The general verbs and keys belong to the core, and answer to the names that they had in 1.0.
#include <gtest/gtest.h>

#include "support/arena.hpp"

namespace spn::test::vocabulary_test {

// Each `name` becomes the bare name, or with `qualified` the name that it had under its old owner.
std::string pack_text(bool qualified) {
  const auto name = [&](const std::string& owner, const std::string& bare) {
    return '"' + (qualified ? owner + ":" : "") + bare + '"';
  };
  const auto verb = [&](const std::string& owner, const std::string& bare,
                        const std::string& keys = "") {
    return R"({"do": )" + name(owner, bare) + keys + "},";
  };
  const std::string heal = R"(: {"do": "heal", "amount": 7})";
  return R"({"traits": {"gifted": {)" + name("rings", "on_kill") + heal + "," +
         name("rings", "each_turn") + ": []," + name("rings", "when_struck") + ": []," +
         name("spiders", "on_natural_hit") + R"(: []}}, "statuses": {"primed": {)" +
         name("scrolls", "on_next_blow") + R"(: []}}, "abilities": {"all": {"effects": [)" +
         verb("wands", "polymorph") + verb("wands", "charm") + verb("wands", "cancel") +
         verb("wands", "dig", R"(, "terrain": "grid:floor")") + verb("wands", "illuminate") +
         verb("scrolls", "chart") + verb("scrolls", "detect", R"(, "categories": "items:food")") +
         verb("scrolls", "identify") + verb("scrolls", "enchant") + verb("scrolls", "recharge") +
         verb("scrolls", "lift_curses") + verb("potions", "teach") +
         verb("potions", "raise", R"(, "stats": {"armour": 2})") +
         verb("spells", "arc", R"(, "then": "kill")") +
         verb("traps", "deliver", R"(, "lot": "nothing")") + R"({"do": "say", "message": )" +
         name("wands", "crumbles") + R"(}]}}, "lots": {"nothing": {}}})";
}

void expect_it_works(const Packs& packs) {
  const Arena arena({.rows = {"#####", "#@.d#", "#####"}, .packs = packs});
  const Entity hero = arena.hero();
  ASSERT_EQ(arena.cast("test:all"), "");
  EXPECT_EQ(arena.stats.value(hero, arena.id("stats", "armour")), 2);
  EXPECT_EQ(arena.heroes[hero].level, 2);
  arena.stats.modify(hero, {arena.id("traits", "test:gifted"), 1, {}});
  arena.health[hero].points = 10;
  arena.combat.kill({.victim = arena.find('d'), .source = {hero}});
  EXPECT_EQ(arena.health_of(hero), 17);
}

TEST(Vocabulary, NeedsNoContentPlugin) {
  expect_it_works({.json = pack_text(false), .disable = {"content"}});
}

TEST(Vocabulary, KeepsItsOldSpellings) { expect_it_works({.json = pack_text(true)}); }

}  // namespace spn::test::vocabulary_test
