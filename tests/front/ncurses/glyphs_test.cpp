// What reaches the screen, whatever it can show, and where the cursor rests.
#include <spinneret/items.hpp>

#include "in_a_terminal.hpp"

namespace spn::test::glyphs_test {

TEST_F(InATerminal, WithFewColoursOrNoUtf8NothingVanishesAndHazardsAreMarked) {
  const Arena arena({.rows = {"########",  //
                              "#@.&.d!#",  //
                              "#......#",  //
                              "########"},
                     .legend = {{'&', "embers"}, {'!', "armoury:dart"}}});
  std::vector<ScreenCell> richest;
  for (const Words& kind : {Words{"TERM=xterm-256color"},
                            {"TERM=linux"},
                            {"TERM=vt100"},
                            {"TERM=xterm", "LANG=C"},
                            {"NO_COLOR=1", "LANG=C"}}) {
    SCOPED_TRACE(kind.front());
    Terminal terminal(resume(arena, kind));
    ASSERT_TRUE(on_map(terminal)) << terminal.text();
    const std::vector<ScreenCell> cells = terminal.cells();
    if (richest.empty()) richest = cells;
    for (size_t index = 0; index < 80UL * 21; ++index) {
      const ScreenCell& cell = cells[index];
      ASSERT_EQ(cell.glyph == ' ', richest[index].glyph == ' ') << terminal.text();
      ASSERT_TRUE(cell.colour == -1 || cell.colour != cell.background);
      ASSERT_TRUE(cell.glyph != '?' || richest[index].glyph == '?') << terminal.text();
    }
    const Place hero = terminal.cursor();
    const ScreenCell floor = terminal.cell({hero.x + 1, hero.y});
    const ScreenCell embers = terminal.cell({hero.x + 2, hero.y});
    EXPECT_NE(embers.glyph, floor.glyph);
    EXPECT_TRUE(embers.colour != floor.colour || embers.reverse != floor.reverse);
  }
}

TEST_F(InATerminal, WithoutUtf8OrColourAllIsAsciiAndTheTargetStillStandsOut) {
  Terminal terminal(play({"LANG=C", "NO_COLOR=1"}, "Zoë蜘"));
  ASSERT_TRUE(on_map(terminal));
  terminal.send("x");
  EXPECT_TRUE(terminal.await([&] { return terminal.cell(terminal.cursor()).reverse; }));
  terminal.send("\033@");
  ASSERT_TRUE(terminal.await("Zo??"));
  for (const char byte : terminal.output()) ASSERT_EQ(byte & 0x80, 0);
}

TEST_F(InATerminal, WideNamesKeepTheirColumnsInALocaleThatIsNotInstalled) {
  Terminal terminal(
      launch({game_program, "--seed", "1", "--route", "dungeon"}, {"LANG=xx_XX.UTF-8"}));
  ASSERT_TRUE(terminal.await("Begin"));
  terminal.send("na");
  ASSERT_TRUE(terminal.await([&] {
    const Place cursor = terminal.cursor();
    return terminal.shows("Name: a ") && terminal.cell({cursor.x - 1, cursor.y}).glyph == 'a';
  }));
  const Place start = terminal.cursor();
  terminal.send("蜘蛛é\033[31m");
  EXPECT_TRUE(terminal.await([&] { return terminal.cursor() == Place{start.x + 5, start.y}; }));
  EXPECT_THAT(terminal.text(), HasSubstr("Name: a蜘蛛é "));
  terminal.send("\177\177z");
  EXPECT_TRUE(terminal.await("Name: a蜘z  "));
  terminal.send("\rb");
  EXPECT_TRUE(on_map(terminal));
}

TEST_F(InATerminal, TheCursorRestsOnTheHeroAndThenOnTheTarget) {
  Arena arena({.rows = {"#########", "#d..@.b.#", "#########"}});
  Items(arena).issue(arena.hero(), arena.id("items", "armoury:dart"), 5, 0);
  Terminal terminal(resume(arena));
  ASSERT_TRUE(on_map(terminal)) << terminal.text();
  for (const auto& step : {std::pair{"t", U'b'}, {"\t", U'd'}, {"\033", U'@'}}) {
    terminal.send(step.first);
    EXPECT_TRUE(terminal.await([&] {
      return terminal.cell(terminal.cursor()).glyph == step.second;
    })) << terminal.text();
  }
}

TEST_F(InATerminal, TheCursorRestsOnTheSelectedRowAndTheChoiceOutlivesTheGame) {
  {
    Terminal terminal(play());
    ASSERT_TRUE(on_map(terminal));
    terminal.send("Ojjj");
    ASSERT_TRUE(terminal.await(
        [&] { return terminal.row(terminal.cursor().y).find("ASCII only") != std::string::npos; }));
    terminal.send("\rS");
    ASSERT_EQ(terminal.await_exit(), 0);
  }
  Terminal terminal(play());
  ASSERT_TRUE(on_map(terminal));
  for (const char byte : terminal.output()) ASSERT_EQ(byte & 0x80, 0);
}

TEST_F(InATerminal, AnEscapeSequenceInAPackOrANameIsOnlyText) {
  install_pack(R"({"items": {"armoury:long_sword": {"name": "pie\u001b]0;x\u0007"}}})");
  Terminal terminal(play());
  ASSERT_TRUE(on_map(terminal)) << terminal.text();
  terminal.send("i");
  ASSERT_TRUE(terminal.await("]0;x")) << terminal.text();
  EXPECT_THAT(terminal.output(), Not(HasSubstr("\033]")));

  // Whether it is played or refused.
  Terminal named(play({}, "A\033]0;y\007"));
  named.send("@");
  EXPECT_TRUE(named.await([&] { return named.shows("]0;y") || named.shows("name"); }))
      << named.text();
  EXPECT_THAT(named.output(), Not(HasSubstr("\033]")));
}

}  // namespace spn::test::glyphs_test
