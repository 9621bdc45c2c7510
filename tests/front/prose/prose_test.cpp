#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <spinneret/prose.hpp>

#include "front/ui/player.hpp"

namespace spn::test::prose_test {

class Words : public testing::Test {
 protected:
  Noun noun(const char* id, int32_t count = 1, uint32_t flags = 0) const {
    return {.look = tool.row("monsters", id), .count = count, .flags = flags};
  }
  std::string say(const char* id, Phrase phrase) const {
    phrase.message = tool.row("messages", id);
    return prose.say(phrase);
  }

  Context tool = Player(small_room).tool;
  Seat seat{tool};
  Prose prose = seat.link<Prose>();
  Noun you{.flags = SPN_NOUN_YOU};
};

TEST_F(Words, ArticlesFollowGrammarAndSound) {
  EXPECT_EQ(prose.name(noun("test:harpy"), SPN_INDEFINITE), "a harpy");
  EXPECT_EQ(prose.name(noun("test:ox"), SPN_INDEFINITE), "an ox");
  EXPECT_EQ(prose.name(noun("test:unicorn"), SPN_INDEFINITE), "a unicorn");
  EXPECT_EQ(prose.name(noun("test:slime"), SPN_INDEFINITE), "slime");
  EXPECT_EQ(prose.name(noun("test:slime"), SPN_DEFINITE), "the slime");
  EXPECT_EQ(prose.name(noun("test:king"), SPN_INDEFINITE), "the Pale King");
  EXPECT_EQ(prose.name(noun("test:king"), SPN_BARE), "Pale King");
  EXPECT_EQ(prose.name(noun("test:bob"), SPN_DEFINITE), "Bob");
}

TEST_F(Words, PluralsAreRegularUnlessGiven) {
  EXPECT_EQ(prose.name(noun("test:harpy", 3), SPN_INDEFINITE), "3 harpies");
  EXPECT_EQ(prose.name(noun("test:leech", 2), SPN_DEFINITE), "the 2 leeches of doom");
  EXPECT_EQ(prose.name(noun("test:ox", 2), SPN_BARE), "oxen");
  EXPECT_EQ(prose.name(noun("test:slime", 30), SPN_INDEFINITE), "30 slime");
}

TEST_F(Words, OnlyWhatIsKnownIsNamed) {
  Noun ox = noun("test:ox");
  ox.plus = -2;
  ox.charges = 1;
  EXPECT_EQ(prose.name(ox, SPN_INDEFINITE), "an ox");
  ox.flags = SPN_NOUN_PLUS_KNOWN | SPN_NOUN_CHARGES_KNOWN | SPN_NOUN_CURSED;
  EXPECT_EQ(prose.name(ox, SPN_INDEFINITE), "a cursed -2 ox (1 charge)");
  ox.flags |= SPN_NOUN_UNSEEN;
  EXPECT_EQ(prose.name(ox, SPN_INDEFINITE), "something");
}

TEST_F(Words, VerbsAgreeWithTheSubject) {
  const Noun harpy = noun("test:harpy");
  EXPECT_EQ(say("test:blow", {{}, you, harpy, noun("test:ox"), 3, 9}),
            "You hit the harpy with an ox for 3 of 9.");
  EXPECT_THAT(say("test:blow", {{}, harpy, you}), HasSubstr("The harpy hits you "));
  EXPECT_THAT(say("test:blow", {{}, noun("test:harpy", 2), you}), HasSubstr("harpies hit you "));
}

TEST_F(Words, UnitsAgreeWithTheirNumbers) {
  EXPECT_THAT(say("combat:odds_line", {.amount = 50, .total = 1}), HasSubstr("about 1 blow to"));
  EXPECT_THAT(say("combat:odds_line", {.amount = 1, .total = 2}), HasSubstr("about 2 blows to"));
  EXPECT_THAT(say("statuses:status_line", {.amount = 1}), HasSubstr("for 1 more turn."));
}

TEST_F(Words, NoBundledMessagePutsAPluralAfterOne) {
  for (const Row message : tool.rows("messages")) {
    EXPECT_THAT(prose.say({.message = message, .amount = 1, .total = 1}),
                testing::Not(testing::ContainsRegex("(^| )1 (more )?[a-z]+s([ .,!]|$)")));
  }
}

TEST_F(Words, PossessivesCapitalsAndSigns) {
  EXPECT_EQ(say("test:owning", {{}, you, noun("test:harpy"), noun("test:ox"), 0}),
            "Your ox, the harpy's +0. An ox! Harpy?");
}

TEST_F(Words, TheHeroHasItsOwnText) {
  EXPECT_EQ(say("test:own", {.subject = you}), "You die.");
  EXPECT_EQ(say("test:own", {.subject = noun("test:bob")}), "Bob dies.");
}

TEST_F(Words, AnythingElseStandsAsWritten) {
  EXPECT_EQ(say("test:odd", {.subject = you}), "{} {nobody} {you} } {Amount} %s {a {amount");
}

TEST_F(Words, ControlCharactersNeverComeOut) {
  EXPECT_EQ(prose.name(noun("test:vandal"), SPN_BARE), "van\uFFFD[2Jdal");
}

// A blank that the language does not know would reach the player in its braces.
TEST(BundledMessages, UseOnlyTheTemplateLanguage) {
  const Context tool = game();
  const Seat seat(tool);
  const auto prose = seat.link<Prose>();
  for (const Row message : tool.rows("messages")) {
    for (const uint32_t flags : {0U, uint32_t{SPN_NOUN_YOU}}) {
      const std::string said = prose.say({.message = message, .subject = {.flags = flags}});
      EXPECT_EQ(said.find_first_of("{}|"), std::string::npos) << tool.id_of(message);
    }
  }
}

RC_GTEST_PROP(Utf8, AnyBytesBecomeTextThatSurvivesAnotherPass, (const std::string& bytes)) {
  const auto mend = [](std::string_view text) {
    std::string mended;
    while (!text.empty()) utf8::append(mended, utf8::take(text));
    return mended;
  };
  RC_ASSERT(mend(mend(bytes)) == mend(bytes));
}

TEST(Utf8, OverlongAndSurrogateFormsAreBroken) {
  for (std::string_view bytes : {"\xC0\x9B", "\xE0\x80\x9B", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
    EXPECT_EQ(utf8::take(bytes), utf8::replacement);
  }
}

}  // namespace spn::test::prose_test
