#include <spinneret/journey.hpp>

#include "content/spiders/field.hpp"

namespace spn::test::hazards {

struct Wizard : Field {
  explicit Wizard(bool enabled = true) : Field(no_hero()) { begin_run(*this, enabled); }

  std::string order(const std::string& action, Row choice = no_row, Point target = {}) const {
    return act("wizard:" + action, {.target = target, .choice = choice});
  }

  Point beside() const {
    return grid.nearest_room(heros_map(), where(hero()), SPN_TILE_OCCUPIED | SPN_TILE_THINGS);
  }

  std::vector<Offer> powers() const {
    std::vector<Offer> offers = copy_of(view().offers);
    std::erase_if(offers,
                  [&](const Offer& it) { return !id_of(it.action).starts_with("wizard:"); });
    return offers;
  }
};

TEST(WizardMode, IsUnscored) {
  EXPECT_FALSE(Wizard().view().scored);
  EXPECT_TRUE(Wizard(false).view().scored);
}

TEST(WizardMode, AConjuredPrizeWins) {
  const Wizard wizard;
  wizard.order("item", wizard.id("items", "journey:element"), wizard.where(wizard.hero()));
  ASSERT_EQ(wizard.act("ascend"), "");
  EXPECT_EQ(wizard.view().outcome, SPN_WON);
}

TEST(WizardMode, CannotBeTurnedOnOnceAnybodyHasJoined) {
  const Wizard honest(false);
  EXPECT_EQ(honest.act("wizard:enable"), "already_joined");
  EXPECT_EQ(honest.act("wizard:enable", {}, 1), "too_late_for_wizardry");
}

TEST(WizardMode, IsNeitherOfferedNorObeyedOutsideIt) {
  const Wizard honest(false);
  EXPECT_THAT(honest.powers(), IsEmpty());
  for (const Offer& offer : Wizard().powers())
    EXPECT_EQ(honest.submit(take_up(offer, honest.beside())), "not_a_wizard");
}

TEST(WizardMode, RefusesAChoiceFromTheWrongTableAndATileWithNoRoom) {
  const Wizard wizard;
  const Row wall = wizard.id("terrain", "grid:wall");
  const Point here = wizard.where(wizard.hero());
  for (const char* action : {"monster", "item", "object", "status", "learn", "travel", "heal"})
    EXPECT_EQ(wizard.order(action, wall, here), "not_offered") << action;
  EXPECT_EQ(wizard.order("monster", no_row, here), "not_offered");
  EXPECT_EQ(wizard.order("terrain", wall, here), "no_room_there");
  EXPECT_EQ(wizard.order("teleport"), "no_room_there");
  EXPECT_EQ(wizard.order("status", wizard.id("statuses", "poisoned")), "nobody_there");
}

TEST(AWizard, MakesMonstersItemsObjectsAndTerrainAtATileInNoTime) {
  const Wizard wizard;
  for (const auto& [action, kind] : std::map<std::string, std::string>{
           {"monster", "broodmother"}, {"item", "book_of_doom"}, {"object", "egg_sac"}}) {
    const Point tile = wizard.beside();
    wizard.order(action, wizard.id("monsters,items,objects", kind), tile);
    EXPECT_THAT(wizard.tiles_of(kind), ElementsAre(tile));
  }
  const Point tile = wizard.beside();
  wizard.order("terrain", wizard.id("terrain", "magma"), tile);
  EXPECT_EQ(wizard.bare_id(wizard.view().terrain[index_of(wizard.view(), tile)]), "magma");
  EXPECT_EQ(wizard.turn(), 0);
}

TEST(AWizard, GoesAnywhereAndSeesEverything) {
  const Wizard wizard;
  wizard.order("travel", wizard.id("stages", "floor_9"));
  EXPECT_EQ(wizard.bare_id(wizard.view().stage), "floor_9");
  const Point exit = Components<Place>(wizard)[wizard.heros_map()].exit;
  wizard.order("teleport", no_row, exit);
  EXPECT_EQ(wizard.view().at, exit);
  wizard.order("reveal");
  const View& view = wizard.view();
  EXPECT_EQ(std::count(view.terrain, view.terrain + tile_count(view), no_row), 0);
  EXPECT_GT(view.sightings.size, Components<Map>(wizard)[wizard.heros_map()].things.size);
}

TEST(AWizard, IdentifiesLearnsAdvancesAfflictsAndHeals) {
  const Wizard wizard;
  const Entity hero = wizard.hero();
  const Row potion = wizard.id("items", "potions:flame");
  wizard.order("item", potion, wizard.where(hero));
  EXPECT_NE(wizard.view().pack.data[0].noun.look, potion);
  wizard.order("identify");
  EXPECT_EQ(wizard.view().pack.data[0].noun.look, potion);
  wizard.order("learn", wizard.id("abilities", "doom"));
  EXPECT_THAT(wizard.abilities.known(hero), testing::Contains(wizard.id("abilities", "doom")));
  wizard.order("level");
  wizard.order("levels");
  EXPECT_EQ(wizard.view().level, 7);
  wizard.order("status", wizard.id("statuses", "poisoned"), wizard.where(hero));
  wizard.wait(2);
  EXPECT_EQ(wizard.health_of(hero), 98);
  wizard.order("heal");
  EXPECT_EQ(wizard.health_of(hero), 100);
  EXPECT_FALSE(wizard.has_status(hero, "poisoned"));
}

TEST(AWizard, CanTakeUpEveryOfferAndTheCommandsReplayToTheSameWorld) {
  const Wizard wizard;
  std::vector<Command> accepted;
  for (const Offer& offer : wizard.powers()) {
    if (wizard.view().outcome != SPN_PLAYING) break;
    const bool on_creature = offer.action == wizard.id("actions", "wizard:status");
    const Point tile = wizard.grid.nearest_room(
        wizard.heros_map(), {40, 9}, on_creature ? 0 : SPN_TILE_OCCUPIED | SPN_TILE_FIXTURE);
    const Command command = take_up(offer, tile == nowhere ? wizard.beside() : tile);
    if (wizard.submit(command).empty()) accepted.push_back(command);
  }
  EXPECT_GT(accepted.size(), 250);
  const Wizard replay;
  for (const Command& command : accepted) ASSERT_EQ(replay.submit(command), "");
  EXPECT_EQ(replay.world.hash(), wizard.world.hash());
  EXPECT_FALSE(Arena::reloaded(wizard).view().scored);
}

}  // namespace spn::test::hazards
