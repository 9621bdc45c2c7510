#include <spinneret/journey.hpp>

#include "field.hpp"

namespace spn::test::hazards {

TEST(Restraint, LastsSeveralTurns) {
  for (uint64_t seed = 1; seed <= 8; ++seed) {
    const Field field({"####", "#@\"#", "####"}, {}, seed);
    for (field.walk(east); field.is_stuck(field.hero());) field.wait();
    EXPECT_THAT(field.turn(), testing::AnyOf(3, 4, 5));
  }
}

TEST(Restraint, LetsACreatureFightButNotWalk) {
  const Field field({"#####", "#.@b#", "#####"});
  field.afflict(field.hero(), "restrained", 9);
  field.afflict(field.find('b'), "restrained", 9);
  field.walk(east);
  EXPECT_EQ(field.health_of(field.find('b')), 15);
  EXPECT_EQ(field.health_of(field.hero()), 97);
  field.walk(west);
  EXPECT_EQ(field.where(field.hero()), (Point{2, 1}));
}

TEST(Restraint, CanBeStruggledOutOfEarlyByHeroAndMonster) {
  const Field field({"######", "#.@.b#", "######"});
  field.afflict(field.hero(), "restrained", 500);
  field.afflict(field.find('b'), "restrained", 500);
  field.wait(25);
  EXPECT_FALSE(field.is_stuck(field.find('b')));
  EXPECT_TRUE(field.is_stuck(field.hero()));
  field.destroy(field.find('b'));
  for (int32_t tries = 0; tries < 40; ++tries) field.walk(west);
  EXPECT_EQ(field.where(field.hero()), (Point{1, 1}));
}

TEST(Restraint, DoesNotRefreshAndIsFollowedByAShortImmunity) {
  const Field field(room(3));
  const Entity hero = field.hero();
  field.afflict(hero, "restrained", 2);
  field.afflict(hero, "restrained", 50);
  field.wait(2);
  EXPECT_FALSE(field.is_stuck(hero));
  field.afflict(hero, "restrained", 50);
  EXPECT_FALSE(field.is_stuck(hero));
  field.wait(4);
  field.afflict(hero, "restrained", 50);
  EXPECT_TRUE(field.is_stuck(hero));
}

TEST(Restraint, CannotBeKeptUpEvenByARingOfSpiders) {
  const Field field({"#####", "#sss#", "#s@s#", "#sss#", "#####"});
  int32_t run = 0;
  int32_t longest = 0;
  int32_t free = 0;
  for (int32_t turn = 0; turn < 100; ++turn) {
    field.combat.heal(field.hero(), 100);
    field.wait();
    run = field.is_stuck(field.hero()) ? run + 1 : 0;
    longest = std::max(longest, run);
    free += run == 0 ? 1 : 0;
  }
  EXPECT_THAT(longest, testing::AllOf(testing::Ge(2), testing::Le(5)));
  EXPECT_GE(free, 40);
}

void expect_loose(const Field& field, Entity creature) {
  EXPECT_FALSE(field.is_stuck(creature));
  EXPECT_FALSE(field.stats.has(creature, field.id("traits", "rooted")));
}

TEST(Restraint, EndsWithATeleportASwapAPushOrFireForHeroAndMonster) {
  for (const std::string cause : {"teleport", "swap", "push", "fire"}) {
    for (const bool on_hero : {true, false}) {
      SCOPED_TRACE(cause + (on_hero ? " on a hero" : " on a monster"));
      const Field field({"########", "#.\"@d\".#", "########"});
      const Entity victim = on_hero ? field.hero() : field.find('d');
      field.shove(victim, {on_hero ? 2 : 5, 1});
      ASSERT_TRUE(field.is_stuck(victim));
      field.abilities.use(on_hero ? field.find('d') : field.hero(),
                          field.id("abilities", "props:" + cause), field.where(victim));
      expect_loose(field, victim);
    }
  }
}

TEST(Restraint, IsBurntOffACreatureThatFireCannotHurt) {
  const Field field({"######", "#@d\".#", "######"});
  const Entity victim = field.find('d');
  field.stats.modify(victim, {field.id("stats", "fire_resistance"), 100, {field.kind_of(victim)}});
  field.shove(victim, {3, 1});
  ASSERT_TRUE(field.is_stuck(victim));
  const Row fire = field.id("elements", "fire");
  EXPECT_EQ(field.combat.harm({.victim = victim, .amount = 5, .element = fire}), 0);
  EXPECT_FALSE(field.is_stuck(victim));
}

TEST(Restraint, EndsWhenItsOwnerSwapsWithSomebodyElse) {
  const Field field({"#####", "#@\"d#", "#####"});
  field.walk(east);
  field.cast("props:swap", {3, 1});
  expect_loose(field, field.hero());
}

TEST(Restraint, EndsWithAMonstersPolymorphButAHeroWhoDoesNotChangeStaysStuck) {
  const Field field({"######", "#@\"\"d#", "######"});
  field.shove(field.hero(), {2, 1});
  field.shove(field.find('d'), {3, 1});
  for (const Point tile : {Point{2, 1}, Point{3, 1}})
    field.abilities.use(field.hero(), field.id("abilities", "props:polymorph"), tile);
  EXPECT_FALSE(field.is_stuck(field.find('d')));
  EXPECT_TRUE(field.is_stuck(field.hero()));
  field.wait(5);
  expect_loose(field, field.hero());
}

TEST(Restraint, DoesNotFollowAHeroDownTheStairsAndRunsOutForAMonsterLeftBehind) {
  const Field field(Field::no_hero());
  Field::begin_run(field, false);
  const Entity floor = field.heros_map();
  const Point stairs = Components<Place>(field)[floor].exit;
  const Entity monster = field.spawn(field.id("monsters", "arena:dummy"));
  field.shove(field.hero(), stairs);
  field.grid.move({monster, floor, field.grid.nearest_room(floor, stairs, SPN_TILE_OCCUPIED)});
  field.abilities.use(monster, field.id("abilities", "spin_web"), stairs);
  field.afflict(monster, "restrained", 5);
  ASSERT_TRUE(field.is_stuck(field.hero()));
  ASSERT_EQ(field.act("journey:descend"), "");
  expect_loose(field, field.hero());
  ASSERT_EQ(field.act("journey:ascend"), "");
  field.wait(5);
  expect_loose(field, monster);
}

struct Witness {
  void accepted(int32_t /*seat*/, const Command& /*command*/) { ++commands; }
  void drawn(const spn_draw& /*draw*/) { ++draws; }

  int32_t commands = 0;
  int32_t draws = 0;
};

// Opens every menu and aims everything everywhere, and confirms nothing that would be accepted.
void dither(const Field& field) {
  std::vector<Offer> offers = copy_of(field.view().offers);
  for (const char* action : {"effects:use", "walking:walk", "traps:search"})
    offers.push_back({.action = field.id("actions", action)});
  for (const Offer& offer : offers) {
    field.seat().ask(SPN_ASK_ABOUT, take_up(offer));
    for (const Point tile : square(field.where(field.hero()), 3)) {
      const Command command = take_up(offer, tile);
      if (field.preview(command).refusal) {
        EXPECT_NE(field.submit(command), "");
      }
    }
  }
}

TEST(ACancelledAction, CostsNoTurnNoDrawAndNoLineOfTheRecordFreeWebbedOrConfused) {
  for (const char* status : {"freed", "restrained", "confused"}) {
    Witness witness;
    const Field field({"######", "#@\".^#", "#..d!#", "######"},
                      {{'^', "fire_trap"}, {'!', "potions:flame"}});
    field.expose_traps();
    field.give("armoury:dart");
    field.give("book_of_doom");
    for (const char* spell : {"spin_web", "great_web", "frost_nova", "chain_lightning"})
      field.abilities.learn(field.hero(), field.id("abilities", spell));
    field.afflict(field.hero(), status, 9);
    const Arena twin = Arena::reloaded(field);
    field.world.on_accepted(witness);
    field.world.on_drawn(witness);
    dither(field);
    EXPECT_EQ(witness.commands + witness.draws, 0) << status;
    field.walk(south);
    twin.walk(south);
    EXPECT_EQ(witness.commands, 1);
    EXPECT_EQ(field.world.hash(), twin.world.hash()) << status;
  }
}

}  // namespace spn::test::hazards
