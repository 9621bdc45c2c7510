// All bundled content can be read: on every terrain, on every stage and under every sky.
#include "legibility.hpp"

#include "gallery.hpp"
#include "support/program.hpp"

namespace spn::test::legibility_test {

using testing::HasSubstr;

TEST(BundledContent, HasNoGlyphWithTwoMeaningsAndNothingHardToSee) {
  for (const painting::Illegible& fault :
       painting::Legibility(game({.enable = {"packs"}})).faults())
    ADD_FAILURE() << fault.why;
}

TEST(BundledContent, GivesEveryTerrainCreatureSkyAndMoteItsOwnColours) {
  const Context tool = game({.enable = {"packs"}});
  const Facet<Paint> paints(tool);
  for (const char* table : {"terrain", "monsters", "skies", "telegraphs"}) {
    for (const Row row : tool.rows(table))
      EXPECT_TRUE(exact_colour(paints.find(row), Facet<Look>(tool)[row].colour)) << tool.id_of(row);
  }
  for (const Row row : tool.rows("motes")) EXPECT_NE(paints.find(row), nullptr) << tool.id_of(row);
}

TEST(BundledContent, HasNoRedGroundThatIsHarmless) {
  const Context tool = game({.enable = {"packs"}});
  for (const Row row : tool.rows("terrain")) {
    constexpr uint32_t marked = SPN_TILE_SOLID | SPN_TILE_HAZARD | SPN_TILE_FIXTURE;
    const Look& look = Facet<Look>(tool)[row];
    if (look.colour != SPN_RED && look.colour != SPN_BRIGHT_RED) continue;
    EXPECT_TRUE(Facet<Terrain>(tool)[row].flags & marked) << tool.id_of(row);
  }
}

// Each terrain once in sight, once remembered, and under creatures, things and warnings.
class Exhibition : public Gallery {
 public:
  using Gallery::Gallery;

  enum Band { ground, memory, things, warnings, creatures };

  // The same number always gives the same terrain, in whichever band.
  static Point place(Band band, size_t number) {
    return {static_cast<int32_t>(number % width), 3 * band + static_cast<int32_t>(number / width)};
  }

  // `turn` shifts the figures, so that they come to stand on other terrain.
  void arrange(size_t turn) {
    sightings.clear();
    marks.clear();
    for (size_t number = 0; number < terrains.size(); ++number) {
      for (const Band band : {ground, memory, things, warnings, creatures})
        lay(place(band, number), terrains[number], band != memory);
      const auto pick = [&](const char* table) {
        return tool.rows(table)[(number + turn) % tool.rows(table).size()];
      };
      sightings.push_back({place(things, number), {pick("items")}, SPN_LAYER_ITEM});
      for (const Band band : {warnings, creatures}) {
        sightings.push_back({.at = place(band, number),
                             .noun = {pick("monsters")},
                             .layer = SPN_LAYER_CREATURE,
                             .status = number % 3 == 0 ? pick("statuses") : no_row});
      }
      marks.push_back({place(warnings, number), pick("telegraphs"), 1, number % 2 == 0});
    }
  }

  template <class Judge>
  void under_every_sky(Judge judge) {
    ASSERT_LE(terrains.size(), 3 * width);
    size_t turn = 0;
    for (const char* table : {"stages", "skies"}) {
      for (const Row row : tool.rows(table)) {
        arrange(++turn);
        const bool is_sky = tool.table_of(row) == "skies";
        const Shown& frame = is_sky ? draw(tool.rows("stages").front(), row) : draw(row);
        for (size_t number = 0; number < terrains.size(); ++number) {
          judge(frame, number);
          ASSERT_FALSE(testing::Test::HasFailure())
              << tool.id_of(terrains[number]) << " in " << tool.id_of(row);
        }
      }
    }
  }

  bool is_plain(size_t number) const {
    return painting::is_plain_ground(Facet<Look>(tool)[terrains[number]],
                                     Facet<Terrain>(tool)[terrains[number]].flags);
  }

  std::span<const Row> terrains = tool.rows("terrain");
};

void expect_creatures_to_stand_out(const Shown& frame, size_t number) {
  for (const auto band : {Exhibition::creatures, Exhibition::warnings}) {
    const Point at = Exhibition::place(band, number);
    EXPECT_GE(contrast(frame.colour(at), frame.background(at)), 450);
  }
}

TEST(TrueColour, BrightnessGoesFromCreaturesToThingsToGroundToMemory) {
  for (const char* light : {"on", "off"}) {
    Exhibition all("true");
    all.screen.adjust("overlay.light", light);
    int32_t least_creature = INT32_MAX;
    int32_t most_thing = 0;
    int32_t least_thing = INT32_MAX;
    int32_t most_ground = 0;
    int32_t least_tile = INT32_MAX;
    int32_t most_remembered_tile = 0;
    all.under_every_sky([&](const Shown& frame, size_t number) {
      const auto glyph = [&](Exhibition::Band band) {
        return luminance(frame.colour(Exhibition::place(band, number)));
      };
      const Rgb remembered = frame.background(Exhibition::place(Exhibition::memory, number));
      expect_creatures_to_stand_out(frame, number);
      least_creature = std::min(least_creature, glyph(Exhibition::creatures));
      most_thing = std::max(most_thing, glyph(Exhibition::things));
      least_thing = std::min(least_thing, glyph(Exhibition::things));
      if (!all.is_plain(number)) return;
      const Rgb tile = frame.background(Exhibition::place(Exhibition::ground, number));
      most_ground = std::max({most_ground, glyph(Exhibition::ground), luminance(tile)});
      least_tile = std::min(least_tile, luminance(tile));
      most_remembered_tile = std::max(most_remembered_tile, luminance(remembered));
      EXPECT_LT(chroma(remembered), 32);
    });
    EXPECT_GT(least_creature, most_thing);
    EXPECT_GT(least_thing, most_ground);
    EXPECT_GT(least_tile, most_remembered_tile);
  }
}

TEST(TrueColour, APaletteForColourBlindnessChangesHuesAndKeepsEveryContrast) {
  const Scratch folder;
  folder.write("settings.json", R"({"version": 1, "options": {"palette": "red_green"}})");
  Exhibition all("true");
  ASSERT_EQ(all.screen.adjust("settings_file", (folder.path() + "/settings.json").c_str()),
            nullptr);
  all.under_every_sky([&](const Shown& frame, size_t number) {
    expect_creatures_to_stand_out(frame, number);
    const Rgb tile = frame.background(Exhibition::place(Exhibition::ground, number));
    EXPECT_GE(tile.blue + 4, tile.green - tile.red) << "only green tells it from red";
  });
}

TEST(SixteenColours, OnlyMemoryIsDarkGreyAndNoCreatureHasTheHueOfTheGroundBesideIt) {
  Exhibition all("16");
  all.under_every_sky([&](const Shown& frame, size_t number) {
    for (const auto band : {Exhibition::ground, Exhibition::things, Exhibition::creatures})
      EXPECT_NE(frame.cell(Exhibition::place(band, number)).colour, SPN_DARK_GREY);
    if (all.is_plain(number)) {
      EXPECT_EQ(frame.cell(Exhibition::place(Exhibition::memory, number)).colour, SPN_DARK_GREY);
    }
  });

  Gallery field("16");
  for (const Row monster : field.tool.rows("monsters")) {
    field.sightings.clear();
    for (size_t number = 0; number < all.terrains.size(); ++number) {
      const Point at{static_cast<int32_t>(number % 20 * 4), static_cast<int32_t>(number / 20 * 2)};
      if (!all.is_plain(number) || at.y >= Gallery::height) continue;
      for (const Point tile : {at, at + east}) field.lay(tile, all.terrains[number], true);
      field.sightings.push_back({at, {monster}, SPN_LAYER_CREATURE});
    }
    const Shown& frame = field.draw(field.tool.rows("stages").front());
    for (const Sighting& one : field.sightings) {
      ASSERT_FALSE(
          painting::is_lost_among(frame.cell(one.at).colour, frame.cell(one.at + east).colour))
          << field.tool.id_of(monster);
    }
  }
}

TEST(OlderPacks, ARowThatIsLikeAnotherInANewColourIsShownInTheNewOne) {
  Gallery gallery("true", R"({
    "monsters": {"blue_rat": {"like": "bestiary:rat", "colour": "blue"}},
    "terrain": {"red_turf": {"like": "overworld:turf", "colour": "red"}}})");
  const Point at{3, 3};
  for (const Point tile : {at, at + east})
    gallery.lay(tile, gallery.tool.row("terrain", "test:red_turf"), true);
  gallery.sightings = {{at, {gallery.tool.row("monsters", "test:blue_rat")}, SPN_LAYER_CREATURE}};
  const Shown& frame = gallery.draw(gallery.tool.row("stages", "dungeon:floor_2"));
  EXPECT_GT(frame.colour(at).blue, frame.colour(at).red);
  EXPECT_GE(contrast(frame.colour(at), frame.background(at)), 450);
  EXPECT_GT(frame.background(at + east).red, frame.background(at + east).green);
  EXPECT_NE(frame.cell(at + east).glyph, ' ');
}

TEST(BadColours, AreRefusedByRowAndKey) {
  for (const std::string written : {"ff8000", "#f80", "#ff80zz", "#-f8000", "orange"}) {
    const std::string pack =
        R"({"monsters": {"fox": {"like": "bestiary:rat", "rgb": {"brown": ")" + written + "\"}}}}";
    EXPECT_THAT([&] { Gallery("true", pack); }, testing::ThrowsMessage<std::exception>(HasSubstr(
                                                    "monsters/test:fox: rgb has \"" + written)));
  }
}

TEST(CheckingAPack, TellsOfWhatIsHardToReadAndStillPassesIt) {
  const Home home;
  home.write("bog/pack.json", R"({"version": "1.0.0", "needs": ["bestiary", "overworld"]})");
  home.write("bog/rows.json", R"({
    "terrain": {"tar": {"name": "tar", "glyph": "!"},
                "chalk": {"name": "chalk", "glyph": ",", "rgb": {"grey": "#888888", "black": "#eeeeee"}}},
    "monsters": {"frog": {"like": "rat", "colour": "green", "rgb": {"green": "#104010"},
                          "found": {"from": 1, "habitats": "moor"}}}})");
  const Exit exit = home.run({"check", home.path() + "/bog", "--turns", "5", "--start", "floor_1"});
  EXPECT_EQ(exit.status, 0) << exit.out;
  for (const char* told :
       {"! has two meanings", "bog:chalk would outshine", "bog:frog would have a contrast",
        "bog:frog has the hue of overworld:turf"})
    EXPECT_THAT(exit.out, HasSubstr(told));
}

}  // namespace spn::test::legibility_test
