#include <spinneret/bot.hpp>

#include "content/set_pieces/visit.hpp"

namespace spn::test::set_piece_rules {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

const std::vector<std::string> bundled{
    "moat",       "briar_cache",      "ember_walk",     "live_pool",      "gallery_of_darts",
    "dormitory",  "watching_statues", "menagerie",      "ice_house",      "locked_vault",
    "strongroom", "prisoner",         "barricade",      "counterweight",  "altar",
    "toll_gate",  "three_cases",      "flooding_vault", "spiders_larder", "mimics",
    "arena",      "belled_hoard",     "changeling_font"};

// A floor of wide rooms for each set piece, with nothing else on it; and three pieces of its own.
Packs showrooms() {
  std::string stages;
  std::string route;
  const auto add = [&](const std::string& name, const std::string& pieces) {
    stages +=
        R"(, "show_)" + name + R"(": {"like": "showroom", "first_set_pieces": )" + pieces + "}";
    route += R"("show_)" + name + R"(", )";
  };
  for (const std::string& name : bundled) add(name, "\"set_pieces:" + name + "\"");
  for (const std::string name : {"walled_in", "too_large", "own"}) add(name, "\"" + name + "\"");
  return {.json = R"({
    "habitats": {"show": {}},
    "rooms": {"wide": {"width": 8, "height": 5, "found": {"weight": 10000, "habitats": "show"}}},
    "set_pieces": {
      "own": {"parts": {"depth": [100, 100], "terrain": "fountain", "goal": true}},
      "too_large": {"parts": [{"put": "ration", "goal": true}, {"count": 500, "terrain": "magma"}]},
      "walled_in": {"parts": [{"site": "prize", "depth": [100, 100], "put": "ration", "goal": true},
                              {"in": "outside", "terrain": "magma"},
                              {"site": "lock", "in": "door", "terrain": "magma", "opened_by": "prize"}]}},
    "stages": {"showroom": {"like": "floor_4", "habitats": ["dungeon", "show"], "set_pieces": 0,
                            "contents": [], "wanderers": [], "features": [],
                            "generator": {"vaults": 0, "features": [], "rooms": 10}})" +
                  stages + R"(},
    "routes": {"tour": {"prize": "element", "stages": [)" +
                  route + R"("showroom"]}}})"};
}

class Show : public Visit {
 public:
  explicit Show(const std::string& piece, uint64_t seed = 1)
      : Visit({.seed = seed, .route = "tour", .practise = "show_" + piece, .packs = showrooms()}) {
    toughen();
  }

  int32_t awake() const {
    const Components<Intent> intents(*this);
    return static_cast<int32_t>(std::ranges::count_if(
        monsters(), [&](Entity monster) { return intents[monster].mood != SPN_ASLEEP; }));
  }
  int32_t cost_of_treading(Point at) const {
    const int32_t before = hit_points();
    stand_at(at);
    return before - hit_points();
  }
  bool has_things(Point at) const { return tile_is(plan(), at, SPN_TILE_THINGS); }
  Point site(const std::string& tag) const {
    for (const Entity one : place().sites) {
      if (kind_of(one) == id("sites", "set_pieces:" + tag)) return sites[one].at;
    }
    return nowhere;
  }
};

TEST(SetPieces, AMoatYieldsToAThread) {
  const Show show("moat");
  const Point plinth = show.the("set_pieces:plinth");
  EXPECT_FALSE(show.can_walk_beside(plinth));
  ASSERT_TRUE(show.spin("reel", plinth, 5));
  EXPECT_FALSE(show.has_things(plinth));
}

TEST(SetPieces, BriarsBarTheCaseUntilTheyAreBurnt) {
  const Show show("briar_cache");
  EXPECT_FALSE(show.can_walk_safely_beside(show.the("case")));
  for (const Point at : show.all("brambles")) {
    show.spin("strike_a_light", at, 1);
    show.combat.heal(show.hero(), 10'000);  // Flames take a share of any health.
  }
  show.stand_at(show.place().entrance);
  show.wait(15);
  EXPECT_TRUE(show.can_walk_safely_beside(show.the("case")));
}

TEST(SetPieces, CoalsSpareTheWet) {
  const Show show("ember_walk");
  EXPECT_GT(show.cost_of_treading(show.the("coals")), 0);
  show.stand_at(show.site("aid"));
  EXPECT_EQ(show.cost_of_treading(show.the("coals")), 0);
}

TEST(SetPieces, LiveWaterIsEarthedByAFarLever) {
  const Show show("live_pool");
  EXPECT_GT(show.cost_of_treading(show.the("terrain/live_water")), 0);
  EXPECT_FALSE(show.can_walk_safely_beside(show.the("case")));
  ASSERT_TRUE(show.use(show.the("earthing_lever")));
  EXPECT_TRUE(show.can_walk_safely_beside(show.the("case")));
}

TEST(SetPieces, AHairTriggerIsSpentByAFootOrAHand) {
  const Show show("gallery_of_darts");
  const std::vector<Point> triggers = show.all("hair_trigger");
  EXPECT_GT(show.cost_of_treading(triggers.at(0)), 0);
  ASSERT_TRUE(show.use(triggers.at(1)));
  EXPECT_LE(show.all("hair_trigger").size(), triggers.size() - 2);
}

TEST(SetPieces, ALooseBoardWakesTheDormitory) {
  const Show show("dormitory");
  EXPECT_EQ(show.awake(), 0);
  EXPECT_TRUE(show.can_walk_safely_beside(show.the("case")));
  show.stand_at(show.the("loose_board"));
  EXPECT_GE(show.awake(), 3);
}

TEST(SetPieces, OnlyStandingStatuesWake) {
  const Show rash("watching_statues");
  ASSERT_TRUE(rash.use(rash.the("watched_case")));
  EXPECT_GE(rash.awake(), 3);

  const Show careful("watching_statues");
  for (const Point at : careful.all("watching_statue")) ASSERT_TRUE(careful.use(at));
  ASSERT_TRUE(careful.use(careful.the("watched_case")));
  EXPECT_THAT(careful.monsters(), IsEmpty());
}

TEST(SetPieces, TheMenagerieStaysShutUntilItsLeverIsPulled) {
  const Show show("menagerie");
  const Point beast = show.positions[show.monsters().at(0)].at;
  EXPECT_FALSE(show.can_walk_beside(beast));
  ASSERT_TRUE(show.use(show.the("cage_lever")));
  EXPECT_TRUE(show.can_walk_beside(beast));
  EXPECT_GE(show.awake(), 1);
}

TEST(SetPieces, OneSparkThawsThePrizeAndItsKeepers) {
  const Show show("ice_house");
  const Point prize = show.the("ice_block");
  ASSERT_TRUE(show.spin("strike_a_light", prize, 1));
  EXPECT_EQ(show.terrain_at(prize), "shallows");
  EXPECT_GE(show.monsters().size(), 2U);
}

TEST(SetPieces, AVaultTakesAKeyThatAnotherSetPieceHolds) {
  int32_t lodged = 0;
  for (uint64_t seed = 1; seed <= 3; ++seed) {
    const Show show("locked_vault", seed);
    if (tile_is(show.plan(), show.the("iron_key"), SPN_TILE_SOLID)) ++lodged;
    const Point gate = show.the("locked_gate");
    show.use(gate);
    EXPECT_THAT(show.cues(), Contains("locked"));
    show.give("iron_key");
    show.use(gate);
    EXPECT_EQ(show.terrain_at(gate), "open_door");
  }
  EXPECT_GT(lodged, 0);
}

TEST(SetPieces, AStrongroomsKeeperDropsItsKey) {
  const Show show("strongroom");
  EXPECT_THAT(show.all("iron_key"), IsEmpty());
  for (const Entity monster : show.monsters()) show.slay(monster, show.hero());
  EXPECT_THAT(show.all("iron_key"), SizeIs(1));
}

TEST(SetPieces, AFreedCaptiveTakesTheHeroesSide) {
  const Show show("prisoner");
  show.clear_monsters();
  show.give("iron_key");
  ASSERT_TRUE(show.use(show.the("terrain/captive")));
  EXPECT_EQ(Components<Creature>(show)[show.monsters().at(0)].side, SPN_SIDE_HEROES);
}

TEST(SetPieces, ABarricadeIsTornDownLoudlyOrBurnt) {
  const Show torn("barricade");
  ASSERT_TRUE(torn.use(torn.the("terrain/barricade")));
  EXPECT_GE(torn.awake(), 2);

  const Show burnt("barricade");
  const size_t straw = burnt.all("straw").size();
  ASSERT_TRUE(burnt.spin("strike_a_light", burnt.the("terrain/barricade"), 1));
  burnt.wait(12);
  EXPECT_LT(burnt.all("straw").size(), straw);
}

TEST(SetPieces, AWinchLeavesTimeToWalkInAndAnotherLetsOneOut) {
  const Show show("counterweight");
  const Point gate = show.the("portcullis");
  ASSERT_TRUE(show.use(show.site("key")));
  for (const Point step : copy_of(show.geometry.route(
           show.plan(), {.from = show.here(), .blocked = SPN_TILE_SOLID, .to = gate})))
    ASSERT_EQ(show.act("walk", {.target = step}), "");
  const Point inner = show.all("winch").at(0);
  show.stand_at(inner);
  show.wait(12);
  EXPECT_EQ(show.terrain_at(gate), "portcullis");
  EXPECT_EQ(show.act("effects:use", {.target = inner}), "");
  EXPECT_EQ(show.terrain_at(gate), "passage");
}

TEST(SetPieces, AnAltarTakesAMonsterAndNoHero) {
  const Show show("altar");
  const Point altar = show.the("hungry_altar");
  EXPECT_EQ(show.cost_of_treading(altar), 0);
  show.stand_at(show.place().entrance);
  EXPECT_THAT(show.all("portcullis"), SizeIs(1));
  show.grid.move({.entity = show.monsters().at(0), .to = altar, .cause = SPN_MOVE_PUSH});
  EXPECT_THAT(show.all("portcullis"), IsEmpty());
}

TEST(SetPieces, ATollCanBePaidInBlood) {
  const Show show("toll_gate");
  const int32_t before = show.stat(show.hero(), "max_health");
  ASSERT_TRUE(show.use(show.the("terrain/toll_gate")));
  ASSERT_TRUE(show.answer(show.id("choices", "toll_in_blood")));
  EXPECT_EQ(show.stat(show.hero(), "max_health"), before - 3);
  EXPECT_TRUE(show.can_walk_beside(show.the("set_pieces:plinth")));
}

TEST(SetPieces, OpeningOneOfThreeCasesSealsTheOthers) {
  const Show show("three_cases");
  ASSERT_TRUE(show.use(show.the("jealous_case")));
  ASSERT_THAT(show.all("sealed_case"), SizeIs(2));
  EXPECT_FALSE(show.use(show.the("sealed_case")));
}

TEST(SetPieces, AFloodIsMarkedAndThenTakesTheUnopenedChests) {
  const Show show("flooding_vault");
  ASSERT_TRUE(show.use(show.the("sluice_chest")));
  EXPECT_TRUE(std::ranges::any_of(span(show.view().marks), &Mark::dangerous));
  const int32_t before = show.hit_points();
  show.wait(5);
  EXPECT_THAT(show.all("sinking_chest"), SizeIs(3));
  show.wait(2);
  EXPECT_THAT(show.all("sinking_chest"), IsEmpty());
  EXPECT_LT(show.hit_points(), before);
}

TEST(SetPieces, BurningALarderBurnsItsPrizes) {
  const Show show("spiders_larder");
  EXPECT_THAT(show.all("wrapped_body"), SizeIs(2));
  ASSERT_TRUE(show.spin("strike_a_light", show.the("web"), 1));
  show.wait(6);
  EXPECT_LT(show.all("wrapped_body").size(), 2U);
}

TEST(SetPieces, OnlyAFalseChestBites) {
  const Show show("mimics");
  ASSERT_TRUE(show.use(show.the("true_chest")));
  EXPECT_THAT(show.monsters(), IsEmpty());
  ASSERT_TRUE(show.use(show.the("false_chest")));
  EXPECT_EQ(show.bare_id(show.kind_of(show.monsters().at(0))), "mimic");
}

TEST(SetPieces, AnArenaShutsForSixteenTurnsAndThenPays) {
  const Show show("arena");
  ASSERT_TRUE(show.use(show.the("objects/gong")));
  EXPECT_THAT(show.all("portcullis"), SizeIs(1));
  show.wait(13);
  EXPECT_GE(show.monsters().size(), 2U);
  EXPECT_THAT(show.all("sealed_case"), SizeIs(1));
  show.wait(3);
  EXPECT_THAT(show.all("sealed_case"), IsEmpty());
  EXPECT_THAT(show.all("portcullis"), IsEmpty());
}

TEST(SetPieces, ABelledChestWakesTheWholeFloor) {
  const Show show("belled_hoard");
  const Entity far_off = show.deliver("rat").at(0);
  ASSERT_TRUE(show.use(show.the("belled_chest")));
  EXPECT_EQ(Components<Intent>(show)[far_off].mood, SPN_HUNTING);
}

TEST(SetPieces, AFontTradesAWandOnce) {
  const Show show("changeling_font");
  const Point font = show.the("terrain/font");
  ASSERT_TRUE(show.use(font));
  const auto offers = span(show.view().offers);
  const auto wand = std::ranges::find_if(offers, [&](const Offer& offer) {
    return show.bare_id(offer.action) == "answer" && offer.slot != 0;
  });
  ASSERT_NE(wand, offers.end());
  const Entity given = show.items.in_slot(show.hero(), wand->slot);
  ASSERT_TRUE(show.answer(wand->choice, wand->slot));
  EXPECT_FALSE(show.exists(given));
  EXPECT_GT(show.maps[show.map()].things.size, 0U);
  EXPECT_FALSE(show.use(font));
}

TEST(SetPieces, EachGivesNoticeAndLetsTheExplorerBy) {
  for (const std::string& piece : bundled) {
    SCOPED_TRACE(piece);
    const Show show(piece);
    const Seat seat(show.tool);
    seat.sit(show.world);
    const auto bot = seat.link<Bot>();
    show.clear_monsters();
    const Entity floor = show.map();
    const int32_t unhurt = show.hit_points();
    bool told = false;
    while (show.map() == floor) {
      ASSERT_TRUE(bot.play(SPN_BOT_EXPLORER));
      ASSERT_LT(show.turn(), 600);
      ASSERT_GE(show.hit_points(), unhurt);
      told = told || std::ranges::any_of(show.cues(), [](const std::string& cue) {
               return cue.ends_with("_notice");
             });
    }
    EXPECT_TRUE(told);
  }
}

TEST(SetPieces, APackAddsOneInJson) { EXPECT_GE(Show("own").all("fountain").size(), 1U); }

TEST(SetPieces, OneThatDoesNotFitOrCannotBeSolvedLeavesNothing) {
  for (const char* piece : {"too_large", "walled_in"}) {
    const Show show(piece);
    EXPECT_THAT(show.all("magma"), IsEmpty()) << piece;
    EXPECT_THAT(show.all("ration"), IsEmpty()) << piece;
  }
}

TEST(SetPieces, APartThatNamesNoOtherIsRefused) {
  const Packs packs{
      .json = R"({"set_pieces": {"odd": {"parts": {"goal": true, "opened_by": "key"}}}})"};
  EXPECT_THAT([&] { Expedition({.packs = packs}); },
              testing::ThrowsMessage<std::exception>(
                  HasSubstr("test:odd has a part opened by one that it lacks: set_pieces:key")));
}

}  // namespace spn::test::set_piece_rules
