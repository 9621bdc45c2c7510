#include "tools/check/author.hpp"

namespace spn::check_test::outlining {

using Outlines = Author;

TEST_F(Outlines, TheReferenceGivesCommonKeysOnceAndSaysWhatACaseDoes) {
  const std::string page = run({"content", "--reference"});
  EXPECT_THAT(page, says("| `glyph` | text |", "### scenario:wait\n\nPasses turns.\n", "=> 0"));
  EXPECT_EQ(page.find("| `glyph` | text |"), page.rfind("| `glyph` | text |"));
}

TEST_F(Outlines, APacksTextStaysTextInTheCompendiumAndInAMergedRow) {
  const std::string pack = write_wolves(R"("name": "<b>|\u009b", "damage": "7d9")");
  EXPECT_THAT(run({"compendium", "--pack", pack}), says(R"(| \<b>\|\u009b |)", "| 7d9 |"));
  EXPECT_THAT(run({"content", "warg", "--pack", pack}), says(R"("<b>|\u009b")", "wolves.json"));
}

TEST_F(Outlines, APatchDeepInsideACaseIsCredited) {
  home.write("rich/pack.json", R"({"version": "1.0.0"})");
  home.write("rich/a.json",
             R"({"mechanics": {"mechanics:rite": {"runs": {"reward": {"gold": 9}}}}})");
  EXPECT_THAT(run({"content", "mechanics/rite", "--pack", home.path() + "/rich"}),
              testing::ContainsRegex(R"(runs +mechanics \+ errands \+ rich .*"gold":9[,}])"));
}

TEST_F(Outlines, TheAtlasPrintsTheMapOfASeedWithItsHeroAndSites) {
  const Words atlas{"atlas", "duskmoor", "--plain", "--sites", "--seed"};
  const std::string page = run(atlas + Words{"1"});
  EXPECT_THAT(page, says("@", "overworld:ritual_circle at ", "=> 0"));
  EXPECT_EQ(page.find('\x1b'), std::string::npos);
  EXPECT_NE(run(atlas + Words{"2"}), page);
}

TEST_F(Outlines, TheAtlasSendsColourIntoAPipeOnlyWhenAsked) {
  EXPECT_EQ(run({"atlas", "floor_1"}).find('\x1b'), std::string::npos);
  EXPECT_THAT(run({"atlas", "floor_1", "--coloured"}), says("\x1b[38;5;"));
}

}  // namespace spn::check_test::outlining
