#include "content/spiders/field.hpp"

namespace spn::test::hazards {

Command dart_at(const Field& field, Point target) {
  return {field.id("actions", "throw"), target, field.give("armoury:dart")};
}

TEST(ATrickShot, SetsOffAKnownTrapOverThreeByThree) {
  const Field field({"########", "#...d..#", "#@..^dd#", "#......#", "########"},
                    {{'^', "spike_pit"}});
  field.expose_traps();
  const Command shot = dart_at(field, {4, 2});
  EXPECT_THAT(copy_of(field.preview(shot).area), UnorderedElementsAreArray(square({4, 2}, 1)));
  field.submit(shot);
  EXPECT_THAT(field.cues(), testing::IsSupersetOf({"trick_shot", "trap_bursts"}));
  EXPECT_EQ(field.health_of(field.find('d', 0)), 88);
  EXPECT_EQ(field.health_of(field.find('d', 1)), 88);
  EXPECT_EQ(field.health_of(field.find('d', 2)), 100);
  EXPECT_FALSE(field.exists(field.find('^')));
}

TEST(ATrickShot, SpreadsNoFurtherForATrapThatSpreadsByItself) {
  const Field field({"########", "#@..^dd#", "########"}, {{'^', "fire_trap"}});
  field.expose_traps();
  field.submit(dart_at(field, {4, 1}));
  EXPECT_LT(field.health_of(field.find('d', 0)), 100);
  EXPECT_EQ(field.health_of(field.find('d', 1)), 100);
}

TEST(ATrickShot, BurstsAPotionOnTheFloor) {
  const Field field({"########", "#@..!dd#", "########"}, {{'!', "potions:venom"}});
  field.submit(dart_at(field, {4, 1}));
  EXPECT_TRUE(field.has_status(field.find('d', 0), "poisoned"));
  EXPECT_FALSE(field.has_status(field.find('d', 1), "poisoned"));
  EXPECT_FALSE(field.exists(field.find('!')));
}

TEST(ATrickShot, SparesWhatItsVictimDrops) {
  const Field field({"#######", "#@..d.#", "#######"});
  const Entity victim = field.find('d');
  Items(field).give(victim, field.spawn(field.id("items", "potions:venom")));
  field.health[victim].points = 1;
  for (int32_t darts = 0; darts < 8 && field.exists(victim); ++darts)
    field.submit(dart_at(field, {4, 1}));
  ASSERT_FALSE(field.exists(victim));
  EXPECT_EQ(field.tiles_of("potions:venom").size(), 1U);
}

TEST(ATrickShot, NeedsTheMissileToEndOnSomethingKnown) {
  const Field field({"#########", "#@.!..^!#", "#########"},
                    {{'^', "fire_trap"}, {'!', "potions:venom"}});
  field.submit(dart_at(field, {6, 1}));
  EXPECT_THAT(field.cues(), Not(Contains("trick_shot")));
  EXPECT_EQ(field.tiles_of("potions:venom").size(), 2);
  EXPECT_TRUE(field.hidden.has(field.find('^')));
}

TEST(ATrickShot, ChainsThroughTrapsAndPotionsAndWarnsIfItComesBack) {
  const Field field({"########", "#@...^.#", "#.!^!..#", "#......#", "########"},
                    {{'^', "spike_pit"}, {'!', "potions:venom"}});
  field.expose_traps();
  const Command shot = dart_at(field, {5, 1});
  EXPECT_EQ(field.bare_id(field.preview(shot).warning), "would_be_caught");
  field.submit(shot);
  EXPECT_THAT(field.cues(), Contains("chain_reaction"));
  EXPECT_THAT(field.tiles_of("spike_pit"), IsEmpty());
  EXPECT_TRUE(field.has_status(field.hero(), "poisoned"));
}

TEST(ATrickShot, CompletesAChainOfTwoHundred) {
  std::string line = "#@...";
  for (int32_t pair = 0; pair < 100; ++pair) line += "^!";
  line += "d#";
  const std::string wall(line.size(), '#');
  const Field field({wall, line, wall}, {{'^', "fire_trap"}, {'!', "potions:venom"}});
  field.expose_traps();
  field.submit(dart_at(field, {5, 1}));
  EXPECT_THAT(field.tiles_of("fire_trap"), IsEmpty());
  EXPECT_THAT(field.tiles_of("potions:venom"), IsEmpty());
  EXPECT_TRUE(field.has_status(field.find('d'), "poisoned"));
}

TEST(ATrickShot, IsPreviewedAlikeWhateverIsUnknown) {
  const auto previewed = [](const char* line, const char* potion) {
    const Field field({"##########", line, "##########"}, {{'^', "fire_trap"}, {'!', potion}});
    const Answer& answer = field.preview(dart_at(field, {4, 1}));
    return std::pair(copy_of(answer.area), answer.warning);
  };
  const auto plain = previewed("#@..!,,,,#", "potions:healing");
  EXPECT_EQ(plain.first.size(), 3);
  EXPECT_EQ(previewed("#@..!,,,,#", "potions:flame"), plain);
  EXPECT_EQ(previewed("#@.^!,,,,#", "potions:healing"), plain);
}

TEST(ATrickShot, IsNotPreviewedThroughWhatLiesInTheDark) {
  Field field({"##########", "#@..!,,,,#", "##########"}, {{'!', "potions:flame"}});
  field.put("potions:flame", {5, 1});
  EXPECT_EQ(field.preview(dart_at(field, {4, 1})).area.size, 3);
}

TEST(ATrickShot, HurtsJustThoseInThePreviewedAreaOnAnyFloor) {
  for (uint32_t seed = 1; seed <= 12; ++seed) {
    Picture rows = room(7);
    uint32_t noise = seed;
    for (std::string& line : rows) {
      for (char& tile : line) {
        noise = noise * 1664525 + 1013904223;
        if (tile == '.') tile = "^^dd."[(noise >> 24) % 5];
      }
    }
    rows[4].replace(5, 2, ".^");
    const Field field(rows, {{'^', "spike_pit"}});
    field.expose_traps();
    const Command shot = dart_at(field, {6, 4});
    const std::vector<Point> area = copy_of(field.preview(shot).area);
    std::map<Entity, bool> doomed;
    for (const Entity creature : field.health)
      doomed[creature] = testing::Value(area, Contains(field.where(creature)));
    field.submit(shot);
    for (const auto& [creature, caught] : doomed)
      EXPECT_EQ(field.health_of(creature) < 100, caught) << "seed " << seed;
  }
}

}  // namespace spn::test::hazards
