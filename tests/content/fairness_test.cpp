#include <set>
#include <spinneret/affixes.hpp>

#include "core/items/bazaar.hpp"

namespace spn::test::fairness {

std::vector<std::string> kinds_of(const Bazaar& arena, const std::string& category) {
  std::vector<std::string> kinds;
  for (const Row kind : arena.rows("items")) {
    if (arena.items.category(kind) == arena.id("categories", category)) {
      kinds.emplace_back(arena.id_of(kind));
    }
  }
  return kinds;
}

std::vector<Row> looks_of(const Bazaar& arena, const std::string& category) {
  std::vector<Row> looks;
  for (const std::string& kind : kinds_of(arena, category)) {
    looks.push_back(arena.items.appearance(arena.hero(), arena.id("items", kind)));
  }
  return looks;
}

TEST(Identification, EveryKindHasALookOfItsOwnThatDependsOnTheSeedAlone) {
  const Bazaar arena(hall());
  for (const auto& [category, least] :
       {std::pair{"wands", 17U}, {"scrolls", 20U}, {"potions", 14U}, {"rings", 15U}}) {
    const std::vector<Row> looks = looks_of(arena, category);
    EXPECT_GE(looks.size(), least);
    EXPECT_EQ(std::set(looks.begin(), looks.end()).size(), looks.size());
    EXPECT_EQ(looks_of(Bazaar(hall(5, 5)), category), looks);
    EXPECT_NE(looks_of(Bazaar(seeded(hall(), 2)), category), looks);
  }
}

TEST(Identification, WhatOneHeroLearnsAnotherDoesNot) {
  Bazaar arena({.rows = {"####", "#@@#", "####"}});
  arena.use("quaff", arena.hand("potions:haste"));
  EXPECT_TRUE(arena.knows("potions:haste", 0));
  EXPECT_FALSE(arena.knows("potions:haste", 1));
}

// All that a seat can find out about one belonging, save its disguise.
std::vector<int64_t> everything_about(const Bazaar& arena, Entity item) {
  std::vector<int64_t> facts;
  for (const Offer& offer : copy_of(arena.view().offers)) {
    facts.insert(facts.end(), {offer.action, offer.aim, offer.range, offer.purposes, offer.worth,
                               offer.refusal});
    for (const Point target : {Point{0, 1}, Point{1, 1}, Point{3, 1}, Point{12, 2}}) {
      const Answer& answer = arena.seat().ask(SPN_ASK_PREVIEW, take_up(offer, target));
      facts.insert(facts.end(),
                   {answer.refusal, answer.warning, answer.path.size, answer.area.size});
    }
  }
  for (const Phrase& line : arena.seat().ask(SPN_ASK_ABOUT, {.slot = arena.slot_of(item)}).lines) {
    facts.insert(facts.end(), {line.message, line.amount, line.means.look});
  }
  const Noun noun = arena.view().pack.data[0].noun;
  facts.insert(facts.end(), {noun.plus, noun.charges, noun.flags});
  return facts;
}

TEST(Identification, NoOfferPreviewOrDescriptionTellsOneUnknownKindFromAnother) {
  Bazaar arena(hall());
  for (const char* category : {"wands", "scrolls", "potions", "rings"}) {
    std::set<std::vector<int64_t>> distinct;
    for (const std::string& kind : kinds_of(arena, category)) {
      if (arena.knows(kind)) continue;
      const Entity item = arena.spawn(arena.id("items", kind), 9);
      Affixes(arena).set(item, no_row);  // Any kind may be runic, and that is meant to show.
      if (kind == "wands:cold") arena.state[item].charges = 0;
      arena.items.give(arena.hero(), item);
      distinct.insert(everything_about(arena, item));
      arena.destroy(item);
    }
    EXPECT_EQ(distinct.size(), 1U) << category;
  }
}

TEST(Identification, AnUnknownWandFliesDisguisedUnlessItIsAboutToBurst) {
  Bazaar arena(hall());
  arena.use("throw", arena.hand("wands:fire"), {4, 1});
  EXPECT_TRUE(arena.cue("lob").phrase.means.flags & SPN_NOUN_UNIDENTIFIED);
  arena.use("throw", arena.hand("wands:fire"), {7, 1});
  EXPECT_EQ(arena.cue("lob").phrase.means.look, arena.id("items", "wands:fire"));
}

TEST(Previews, TheyWarnBeforeAKnownWandCatchesItsUser) {
  Bazaar arena({.rows = {"#########", "#@d.....#", "#.......#", "#########"}});
  const Entity wand = arena.hand_known("wands:fire");
  EXPECT_NE(arena.preview("zap", wand, {2, 1}).warning, no_row);
  EXPECT_NE(arena.preview("throw", wand, {2, 1}).warning, no_row);
  EXPECT_EQ(arena.preview("throw", wand, {1, 2}).warning, no_row);
  EXPECT_EQ(arena.preview("zap", arena.hand_known("wands:haste"), {1, 1}).warning, no_row);
  arena.destroy(arena.find('d'));
  arena.turns.settle();
  EXPECT_EQ(arena.preview("zap", wand, {3, 1}).warning, no_row);
  EXPECT_EQ(arena.preview("throw", wand, {7, 1}).warning, no_row);
}

TEST(Previews, AHelpfulSplashNeedsNoConfirmingButAHarmfulOneDoes) {
  Bazaar arena({.rows = {"#####", "#@d.#", "#####"}});
  const auto warning = [&](const char* kind) {
    return arena.preview("throw", arena.hand_known(kind), {2, 1}).warning;
  };
  for (const char* boon : {"potions:healing", "potions:mending", "potions:mana", "wands:haste"})
    EXPECT_EQ(warning(boon), no_row) << boon;
  for (const char* bane : {"wands:slow", "wands:cancellation", "wands:light"})
    EXPECT_NE(warning(bane), no_row) << bane;
}

TEST(Bursts, OnAFullFloorEveryoneDiesAtMostOnceAndNoTwoShareATile) {
  const Layout packed{.rows = {"######", "#dddd#", "#d@dd#", "#dddd#", "######"}};
  for (const char* category : {"wands", "potions"}) {
    for (const std::string& kind : kinds_of(Bazaar(packed), category)) {
      Bazaar arena(packed);
      const std::vector<Entity> crowd = copy_of(Components<Map>(arena)[arena.map].creatures);
      for (const Entity creature : crowd) arena.health[creature].points = 3;
      arena.use("throw", arena.hand(kind), {3, 2});
      std::set<std::pair<int32_t, int32_t>> taken;
      size_t gone = 0;
      for (const Entity creature : crowd) {
        const Position* place = arena.positions.find(creature);
        if (place == nullptr) ++gone;
        EXPECT_TRUE(place == nullptr || taken.emplace(place->at.x, place->at.y).second) << kind;
      }
      const std::vector<std::string> cues = arena.cues();
      EXPECT_EQ(static_cast<size_t>(std::count(cues.begin(), cues.end(), "dies")), gone) << kind;
    }
  }
}

TEST(Plugins, EachCanBeLeftOutAndCancellationStillWorksOnWhatRemains) {
  for (const std::string left_out : {"scrolls", "potions", "rings"}) {
    Layout layout = hall();
    layout.packs.disable = {left_out};
    Bazaar arena(layout);
    const bool potions = left_out != "potions";
    arena.hand(potions ? "potions:haste" : "scrolls:sleep");
    arena.use("zap", arena.hand("wands:cancellation"), {1, 1});
    EXPECT_EQ(arena.carried(potions ? "potions:water" : "scrolls:blank_paper"), 1);
  }
}

TEST(Plugins, EveryClassCanBeOutfittedWithoutThem) {
  for (const std::vector<std::string>& left_out :
       {std::vector<std::string>{"wands"}, {"wands", "scrolls", "potions", "rings", "hunger"}}) {
    Layout layout = hall();
    layout.packs.disable = left_out;
    for (const char* hero_class : {"heroes:warden", "heroes:ranger", "heroes:adept"}) {
      layout.hero_class = hero_class;
      Bazaar arena(layout);
      arena.items.outfit(arena.hero());
      EXPECT_TRUE(Components<Wielding>(arena).has(arena.hero()));
    }
  }
}

}  // namespace spn::test::fairness
