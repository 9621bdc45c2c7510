// How runes and artefacts are found, named and learnt. What each one does is in its scenario.
#include <filesystem>
#include <set>
#include <spinneret/affixes.hpp>
#include <spinneret/population.hpp>

#include "content/ground.hpp"
#include "wire/layout.hpp"

namespace spn::test::relics_test {

class Hoard : public Arena {
 public:
  explicit Hoard(uint64_t seed = 1) : Arena({.rows = {"#####", "#@..#", "#####"}, .seed = seed}) {}

  Entity give(const char* kind, const char* rune) const {
    const Entity item = spawn(id("items", kind));
    Affixes(*this).set(item, id("affixes", rune));
    Items(*this).give(hero(), item);
    turns.interject();
    return item;
  }

  bool is_sunless() const { return Stats(*this).has(hero(), id("traits", "sunless")); }
  Row rune_in_pack() const { return affix_of(view().pack.data[0].noun); }
};

TEST(Relics, EachScenarioHolds) { ground::expect_scenarios_to_hold("relics"); }

TEST(Relics, EachRuneAndArtefactHasAScenario) {
  const Hoard hoard;
  int32_t found = 0;
  for (const char* table : {"affixes", "items"}) {
    for (const Row row : hoard.rows(table)) {
      if (!hoard.id_of(row).starts_with("relics:")) continue;
      const std::string name = hoard.bare_id(row) + ".json";
      EXPECT_TRUE(
          std::filesystem::exists(SPINNERET_SOURCE_DIR "/tests/content/relics/scenarios/" + name))
          << name;
      ++found;
    }
  }
  EXPECT_GE(found, 30 + 24);
}

TEST(Runes, AreUnknownUntilTheirGearIsEquippedAndThenJoinTheBuild) {
  const Hoard hoard;
  hoard.give("armoury:spear", "relics:pyres");
  const Row pyres = hoard.id("affixes", "relics:pyres");
  EXPECT_EQ(hoard.rune_in_pack(), hoard.id("affixes", "population:unknown"));
  ASSERT_EQ(hoard.act("items:equip", {.slot = 1}), "");
  EXPECT_EQ(hoard.rune_in_pack(), pyres);
  EXPECT_TRUE(std::ranges::any_of(span(hoard.view().cues), [&](const Cue& cue) {
    return affix_of(cue.phrase.means) == pyres;
  }));
  EXPECT_TRUE(std::ranges::any_of(span(hoard.view().assets), [&](const Asset& asset) {
    return (asset.flags & SPN_ASSET_BUILD) && asset.noun.look == pyres;
  }));
}

TEST(Runes, TravelWithANounByTheirNameAndNotTheirNumber) {
  const Hoard hoard;
  const Row spear = hoard.id("items", "armoury:spear");
  const Row pyres = hoard.id("affixes", "relics:pyres");
  const Row winter = hoard.id("affixes", "relics:winter");
  wire::RowNumbers here;
  wire::RowNumbers there;  // Where the rune has another number.
  for (const Row row : {spear, pyres}) here.add(row);
  for (const Row row : {spear, winter}) there.add(row);
  std::vector<char> bytes;
  wire::Writer(here, bytes)(with_affix({spear, 1, 2, 0, SPN_NOUN_PLUS_KNOWN}, pyres));
  Noun arrived{};
  wire::Reader(there, {bytes.data(), bytes.size()})(arrived);
  EXPECT_EQ(affix_of(arrived), winter);
  EXPECT_EQ(with_affix(arrived, no_row).flags, SPN_NOUN_PLUS_KNOWN);
}

TEST(Runes, OfWandsAreLearntByAZap) {
  const Hoard hoard;
  hoard.give("wands:magic_missile", "relics:silken");
  ASSERT_EQ(hoard.act("wands:zap", {.target = {3, 1}, .slot = 1}), "");
  EXPECT_EQ(hoard.rune_in_pack(), hoard.id("affixes", "relics:silken"));
}

TEST(Runes, ThatAreKnownShowInAPreviewWhereTheyWouldActAndNowhereElse) {
  const auto area = [](const char* rune, const char* action, int32_t away, bool known = true) {
    const Arena arena(
        {.rows = {"###########", "#.........#", "#@......d.#", "#.........#", "###########"}});
    const Entity wand = arena.spawn(arena.id("items", "wands:striking"));
    Affixes(arena).set(wand, arena.id("affixes", rune));
    Items(arena).give(arena.hero(), wand);
    Items(arena).identify(arena.hero(), wand);
    Components<Item>{arena}[wand].appraised = known;
    const Command command{arena.id("actions", action), {1 + away, 2}, 1};
    return arena.seat().ask(SPN_ASK_PREVIEW, command).area.size;
  };
  EXPECT_EQ(area("relics:oily", "zap", 3), 9U);
  EXPECT_EQ(area("relics:oily", "zap", 2), 0U);
  EXPECT_EQ(area("relics:oily", "zap", 3, false), 0U);
  EXPECT_EQ(area("relics:rumbling", "throw", 3), 0U) << "it lands whole";
}

TEST(Artefacts, APreviewWarnsOfLightningThatWouldComeBackThroughWater) {
  const auto warns = [](const char* bow, const char* action) {
    const Arena arena({{"#######", "#@~~~~#", "#######"}, {{'~', "shallows"}}});
    arena.walk(east);
    for (const char* kind : {bow, "armoury:arrow"})
      Items(arena).issue(arena.hero(), arena.id("items", kind), 1, 0);
    const Answer& answer =
        arena.seat().ask(SPN_ASK_PREVIEW, {arena.id("actions", action), {5, 1}, 2});
    EXPECT_FALSE(answer.refusal);
    return answer.warning != no_row;
  };
  EXPECT_TRUE(warns("relics:stormstring", "items:fire"));
  EXPECT_FALSE(warns("relics:stormstring", "items:throw"));
}

TEST(Runes, GrantTheirTraitsOnlyWhileTheyAreWorn) {
  const Hoard hoard;
  hoard.give("armoury:robe", "relics:the_wayfarer");
  EXPECT_FALSE(hoard.is_sunless());
  ASSERT_EQ(hoard.act("items:equip", {.slot = 1}), "");
  EXPECT_TRUE(hoard.is_sunless());
  ASSERT_EQ(hoard.act("items:take_off", {.slot = 1}), "");
  EXPECT_FALSE(hoard.is_sunless());
}

TEST(Artefacts, AreEachDrawnOnceInARun) {
  const Hoard hoard;
  const Lottery lottery{"items", hoard.id("stages", "floor_5"), 0,
                        hoard.id("habitats", "relics:hoard")};
  std::set<Row> drawn;
  while (const Row artefact = Population(hoard).draw(lottery))
    ASSERT_TRUE(drawn.insert(artefact).second);
  EXPECT_GE(drawn.size(), 24U);
}

TEST(Runes, InALotOfRunicItemsAlwaysSuitTheirBearer) {
  const Hoard hoard;
  const Facet<Affix> affixes(hoard);
  for (int32_t draw = 0; draw < 60; ++draw) {
    const auto made =
        Population(hoard).deliver({hoard.id("lots", "relics:runic"), hoard.map, {3, 1}});
    ASSERT_EQ(made.size(), 1U);
    const Row rune = BorneAffixes(hoard).of(made[0]);
    ASSERT_NE(rune, no_row);
    EXPECT_TRUE(holds(affixes[rune].borne_by, Items(hoard).category(hoard.kind_of(made[0]))));
  }
}

}  // namespace spn::test::relics_test
