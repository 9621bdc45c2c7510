#include <filesystem>
#include <set>

#include "player.hpp"

namespace spn::test::options_test {

class Settings : public testing::Test {
 protected:
  // Returns the objection.
  std::string adopt(Player& who) const {
    const char* objection = who.screen.adjust("settings_file", path.c_str());
    return objection ? objection : "";
  }
  std::string adopt(const std::string& members) {
    home.write("settings.json", "{\"version\": 1, " + members + "}");
    return adopt(player);
  }

  std::vector<Cell> cells() const {
    const Frame& frame = player.puppet.frame();
    return {frame.cells, frame.cells + tile_count(frame)};
  }

  Scratch home;
  std::string path = home.path() + "/settings.json";
  Player player{small_room};
  Point start = player.at();
};

TEST_F(Settings, AChosenKeyBeatsItsUsualOwnerAndHelpShowsIt) {
  ASSERT_EQ(adopt(R"("keys": {"walking:wait": ["o", "ctrl-w"]} // A note.)"
                  "\n"),
            "");
  player.press("o\027.");
  EXPECT_EQ(player.commands(), 2);
  EXPECT_EQ(player.at(), start);
  player.press("?");
  EXPECT_THAT(player.text(), testing::ContainsRegex("o +wait"));
}

TEST_F(Settings, EachLayoutWalksEveryWayAndLeavesEveryCommandAKey) {
  const std::map<std::string, std::string> layouts{
      {"standard", "kulnjbhy"},     {"qwertz", "kulnjbhz"},        {"dvorak", "tgnbhxdf"},
      {"colemak", "eliknbhj"},      {"laptop_azerty", "zedcxwqa"}, {"laptop", "wedcxzaq"},
      {"laptop_qwertz", "wedcxyaq"}};
  ASSERT_EQ(layouts.size(), player.rows("layouts").size());
  player.puppet.resize({80, 60});
  for (const auto& [layout, keys] : layouts) {
    ASSERT_EQ(adopt(R"("options": {"layout": ")" + layout + "\"}"), "");
    for (size_t way = 0; way < directions.size(); ++way) {
      player.press(keys.substr(way, 1));
      EXPECT_EQ(player.at(), start + directions[way]) << layout;
      player.press(keys.substr((way + 4) % 8, 1));
    }
    player.press("/");
    EXPECT_THAT(player.text(), Not(testing::ContainsRegex("│ {7}[A-Z]"))) << layout;
  }
}

TEST_F(Settings, ChangesInTheGameAreKeptForTheNextOne) {
  ASSERT_EQ(adopt(player), "");
  EXPECT_FALSE(std::filesystem::exists(path));
  player.press("O\r/wait\raSy\033j\rjjjj\r");
  Player next(small_room);
  ASSERT_EQ(adopt(next), "");
  next.press("Sd");
  EXPECT_EQ(next.commands(), 2);
  EXPECT_EQ(next.at(), start + east);
}

TEST_F(Settings, ThoseChosenAtTheTitleAreKeptAndInForceInTheRun) {
  ASSERT_EQ(adopt(player), "");
  player.queue("oj\r\t\t\t\t\r\033q").screen.welcome({.seed = SPN_ANY_SEED});
  EXPECT_THAT(read_file(path), HasSubstr(R"("layout": "ui:laptop")"));
  player.press("d");
  EXPECT_EQ(player.at(), (start + Point{1, 0}));
}

TEST_F(Settings, AnyKeyCanBeWrittenAndReadBack) {
  ASSERT_EQ(adopt(player), "");
  player.press("O\r/wait\rb\"y");
  player.press("O\r/wait\rb\\y");
  player.press("O\r/wait\rb\001");
  player.press("O\r/wait\rbж");
  Player next(small_room);
  ASSERT_EQ(adopt(next), "");
  next.press("\"\\\001ж.");
  EXPECT_EQ(next.commands(), 5);
}

TEST_F(Settings, NotesAndTheChoicesForAbsentPacksSurviveAChange) {
  ASSERT_EQ(adopt(R"(/* Mine. */ "feel": {"mist": false}, "keys": {"tides:swim": "W"})"), "");
  std::filesystem::permissions(path, std::filesystem::perms(0600));
  player.press("Ojjj\r");
  EXPECT_EQ(read_file(path), R"({"version": 2, /* Mine. */ "feel": {"mist": false}, )"
                             R"("keys": {"tides:swim": "W"}, "options": {"ascii_only": true}})");
  EXPECT_EQ(std::filesystem::status(path).permissions(), std::filesystem::perms(0600));
}

TEST_F(Settings, TwoGamesEachKeepTheirOwnChange) {
  Player other(small_room);
  ASSERT_EQ(adopt(player) + adopt(other), "");
  player.press("Ojjj\r");
  other.press("Ojjjj\r");
  player.press("O\r/wait\ra~");
  EXPECT_THAT(read_file(path),
              testing::AllOf(HasSubstr(R"("ascii_only": true)"), HasSubstr(R"("mouse": false)"),
                             HasSubstr(R"("walking:wait": ["~"])")));
}

TEST_F(Settings, ACommandKeepsTheSpellingThatTheFileGivesIt) {
  ASSERT_EQ(adopt(R"("keys": {"wait": "W" /* Mine. */})"), "");
  player.press("O\r/wait\rbж");
  EXPECT_THAT(read_file(path), HasSubstr(R"({"wait": ["W", "ж"] /* Mine. */})"));
  player.press("O\r/wait\rd");
  EXPECT_THAT(read_file(path), HasSubstr("{/* Mine. */}"));
}

TEST_F(Settings, TheHintsThatAnotherGameHasGivenStayGiven) {
  const std::string hints = home.path() + "/hints";
  player.screen.adjust("hints_file", hints.c_str());
  home.write("hints", "other:hint\n");
  player.press("..");
  EXPECT_THAT(read_file(hints), testing::StartsWith("other:hint\nui:"));
}

TEST_F(Settings, AMisspeltFeelPluginAndAKeyThatCannotArriveAreNamed) {
  ASSERT_EQ(adopt(R"("feel": {"goer": false, "shake": false}, "keys": {"wait": "ctrl-z"})"), "");
  player.press("m");
  EXPECT_THAT(player.text(), testing::AllOf(HasSubstr("\"goer\""), HasSubstr("ctrl-z does nothing"),
                                            Not(HasSubstr("shake"))));
}

TEST_F(Settings, AnIdThatIsGoneIsToldPassedOverAndKept) {
  ASSERT_EQ(adopt(R"("options": {"palette": "gone:sepia", "layout": "laptp"},
                     "keys": {"walking:wiat": "w"})"),
            "");
  player.press("m");
  EXPECT_THAT(player.text(), testing::AllOf(HasSubstr("laptop"), HasSubstr("walking:wait")));
  player.press("Ojjj\r");
  EXPECT_THAT(read_file(path), testing::AllOf(HasSubstr("gone:sepia"), HasSubstr("walking:wiat"),
                                              HasSubstr("ascii_only")));
  EXPECT_THAT(read_file(path), Not(HasSubstr("mouse"))) << "it still follows the default";
}

TEST_F(Settings, ThoseOfALaterReleaseAreNamedAsSuch) {
  for (const char* file : {R"({"sound": true, "version": 3})", R"({"version" : 3})"}) {
    home.write("settings.json", file);
    EXPECT_THAT(adopt(player), HasSubstr("later release")) << file;
  }
}

TEST_F(Settings, ABadFileIsRefusedWithItsPlace) {
  const std::map<std::string, std::string> faults{
      {R"("options": {"mose": true})", "mouse"},
      {R"("options": {"animation_percent": 0})", "options.animation_percent"},
      {R"("keys": {"ui:help": "control-h"})", "keys.ui:help"},
      {"\n\"options\": {]", "2"}};
  for (const auto& [members, place] : faults)
    EXPECT_THAT(adopt(members), testing::AllOf(HasSubstr(path), HasSubstr(place)));
}

TEST_F(Settings, AFileThatGoesBadDuringPlayIsNotOverwritten) {
  ASSERT_EQ(adopt(player), "");
  home.write("settings.json", "{oops");
  player.press("Ojjj\r");
  EXPECT_THAT(player.text(), HasSubstr("not kept"));
  EXPECT_EQ(read_file(path), "{oops");
}

TEST_F(Settings, AsciiAndMonochromeReachEveryCellAndTheTargetStillStandsOut) {
  ASSERT_EQ(adopt(R"("options": {"ascii_only": true, "palette": "monochrome"})"), "");
  player.screen.notify("蜘蛛", true);
  player.press("x");
  const std::set<int> greys{SPN_BLACK, SPN_DARK_GREY, SPN_GREY, SPN_WHITE};
  for (const Cell& cell : cells()) {
    ASSERT_LT(cell.glyph, 0x80U);
    ASSERT_TRUE(greys.contains(cell.colour) && greys.contains(cell.background));
    ASSERT_NE(cell.colour, cell.background);
  }
  EXPECT_NE(player.under_cursor().background, player.under_cursor(east).background);
}

TEST_F(Settings, WithTheMouseOffNoneIsAskedForOrObeyed) {
  ASSERT_EQ(adopt(R"("options": {"mouse": false})"), "");
  player.play();
  player.mouse(SPN_KEY_CLICK, east).play();
  EXPECT_EQ(player.puppet.frame().mouse, SPN_MOUSE_OFF);
  EXPECT_EQ(player.commands(), 0);
}

}  // namespace spn::test::options_test
