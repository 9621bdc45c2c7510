#include "content/spiders/field.hpp"

namespace spn::test::hazards {

int32_t lost(const Field& field, size_t nth = 0) {
  return 100 - field.health_of(field.find('d', nth));
}

TEST(Spells, AtLeastSixteenAreLearntFromBooksAndCostMana) {
  const Field catalogue(room(1));
  int32_t spells = 0;
  for (const Row kind : catalogue.rows("items")) {
    const std::string book(catalogue.id_of(kind));
    if (!book.starts_with("spells:")) continue;
    SCOPED_TRACE(book);
    ++spells;
    const Field field({"####", "#@d#", "####"});
    ASSERT_EQ(field.act("spells:study", {.slot = field.give(book)}), "");
    EXPECT_EQ(field.view().pack.size, 0);
    std::vector<Offer> offers = copy_of(field.view().offers);
    std::erase_if(offers, [](const Offer& offer) {
      return offer.mana == 0 && !(offer.purposes & SPN_RESTORES_MANA);
    });
    ASSERT_EQ(offers.size(), 1U);
    const Offer spell = offers[0];
    field.mana[field.hero()].points = spell.mana - 1;
    EXPECT_EQ(field.submit(take_up(spell, {2, 1})), "too_little_mana");
    field.mana[field.hero()].points = spell.mana;
    EXPECT_EQ(field.submit(take_up(spell, {2, 1})), "");
    EXPECT_EQ(field.mana[field.hero()].points > 0, spell.purposes == SPN_RESTORES_MANA);
  }
  EXPECT_GE(spells, 16);
}

TEST(Books, GiveAHeroWithNoManaEnoughToCastAndAreNeverWasted) {
  const Field field(room(1));
  const Row most = field.id("stats", "max_mana");
  field.stats.modify(field.hero(), {most, -50});
  field.wait();
  field.act("spells:study", {.slot = field.give("book_of_frost_nova")});
  EXPECT_EQ(field.cast("frost_nova"), "");
  const int32_t before = field.stats.value(field.hero(), most);
  field.act("spells:study", {.slot = field.give("book_of_frost_nova")});
  EXPECT_THAT(field.cues(), Contains("spell_revised"));
  EXPECT_EQ(field.stats.value(field.hero(), most), before + 2);
}

TEST(FrostNova, IsColdToEveryHostileInViewAndToNobodyElse) {
  const Field field({"##########", "#d.@.dd#d#", "#.d......#", "##########"});
  Components<Creature>(field)[field.find('d', 2)].side = SPN_SIDE_HEROES;
  field.stats.modify(field.find('d', 4), {field.id("stats", "cold_resistance"), 100});
  field.cast("frost_nova");
  EXPECT_GT(lost(field, 0), 0);
  EXPECT_GT(lost(field, 1), 0);
  for (const size_t spared : {2U, 3U, 4U}) EXPECT_EQ(lost(field, spared), 0) << spared;
  EXPECT_EQ(field.health_of(field.hero()), 100);
  EXPECT_THAT(field.cues(), Contains("nova"));
}

TEST(ChainLightning, LeapsThreeTimesAsPreviewedButNotToTheUnseen) {
  const Field field({"##########", "#@d.d.ddd#", "##########"});
  const Row spell = field.id("abilities", "chain_lightning");
  field.abilities.learn(field.hero(), spell);
  const Command cast{field.id("actions", "cast"), {2, 1}, 0, spell};
  EXPECT_EQ(field.preview(cast).area.size, 4);
  field.grant(field.find('d', 1), "invisible");
  EXPECT_EQ(field.preview(cast).area.size, 1);
  field.submit(cast);
  for (const size_t struck : {0U, 1U, 2U, 3U}) EXPECT_GT(lost(field, struck), 0);
  EXPECT_EQ(lost(field, 4), 0);
}

TEST(Spells, KindleReachesPastACreatureAndSunLancePassesThroughIt) {
  const Field field({"#######", "#@d.\"d#", "#######"});
  field.cast("kindle", {4, 1});
  EXPECT_THAT(field.webs(), IsEmpty());
  EXPECT_EQ(lost(field, 0), 0);
  field.cast("sun_lance", {2, 1});
  EXPECT_GT(std::min(lost(field, 0), lost(field, 1)), 0);
}

TEST(Spells, ShatterDoesMoreToWhatIsWebbed) {
  const auto dealt = [](bool webbed) {
    const Field field({"####", "#@d#", "####"});
    if (webbed) field.cast("spin_web", {2, 1});
    for (int32_t casts = 0; casts < 2; ++casts) field.cast("shatter", {2, 1});
    return lost(field);
  };
  EXPECT_GT(dealt(true), 2 * dealt(false));
}

TEST(Spells, DoomFallsLate) {
  const Field field({"####", "#@d#", "####"});
  field.cast("doom", {2, 1});
  field.wait(4);
  EXPECT_EQ(lost(field), 0);
  field.wait();
  EXPECT_GE(lost(field), 27);
}

TEST(Spells, AGlyphWaitsForAnEnemy) {
  const Field field({"######", "#@..d#", "######"});
  field.cast("blasting_glyph", {2, 1});
  field.walk(east);
  field.walk(west);
  field.shove(field.find('d'), {2, 1});
  EXPECT_GE(lost(field), 3);
  EXPECT_EQ(field.health_of(field.hero()), 100);
}

TEST(Spells, SomeLayAStatusOnTheirTarget) {
  for (const auto& [spell, status] : std::map<std::string, std::string>{{"kindle", "burning"},
                                                                        {"miasma", "poisoned"},
                                                                        {"lullaby", "asleep"},
                                                                        {"dread", "afraid"}}) {
    const Field field({"#####", "#@.d#", "#####"});
    field.cast("spells:" + spell, {3, 1});
    EXPECT_TRUE(field.has_status(field.find('d'), status)) << spell;
    EXPECT_EQ(field.has_status(field.hero(), status), spell == "miasma") << spell;
  }
}

TEST(Spells, SomeMoveTheirCasterAndOneRootsIt) {
  const Field field({"########", "#@~.~.d#", "#......#", "########"}, {{'~', "deep_water"}});
  field.cast("far_step", {3, 1});
  EXPECT_EQ(field.where(field.hero()), (Point{3, 1}));
  field.cast("transpose", {6, 1});
  field.cast("stone_stance");
  field.walk(west);
  EXPECT_EQ(field.where(field.hero()), (Point{6, 1}));
}

TEST(Spells, SomeTradeInHealth) {
  const Field field({"####", "#@d#", "####"});
  field.cast("blood_price");
  EXPECT_EQ(field.health_of(field.hero()), 80);
  field.cast("leeching_touch", {2, 1});
  const int32_t fed = field.health_of(field.hero());
  EXPECT_EQ(fed, 80 + lost(field) / 2);
  field.afflict(field.hero(), "poisoned", 20);
  field.cast("knit_flesh");
  EXPECT_GT(field.health_of(field.hero()), fed);
  EXPECT_FALSE(field.has_status(field.hero(), "poisoned"));
}

TEST(Spells, ASpiritHoundFightsForItsCaller) {
  const Field field({"#######", "#@...d#", "#######"});
  field.cast("spirit_hound");
  field.wait(6);
  EXPECT_GT(lost(field), 0);
}

TEST(Spells, SecondSightShowsWhatIsBehindWallsAndUnderfoot) {
  const Field field({"###########", "#d#@.....^#", "###########"}, {{'^', "null_rune"}});
  field.cast("second_sight");
  EXPECT_EQ(field.view().sightings.size, 3);
}

}  // namespace spn::test::hazards
