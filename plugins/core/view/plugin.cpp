#include <spinneret/assets.hpp>
#include <spinneret/tints.hpp>

#include "answers.hpp"
#include "glyph_check.hpp"

namespace spn {

void describe(Fields<Look>& field) {
  field(&Look::name, "name", "In lower case, unless it is a proper name");
  field(&Look::plural, "plural", "If it is irregular");
  field(&Look::grammar, "grammar", "Which articles it takes").of("countable,mass,unique,proper");
  field(&Look::description, "description", "Shown when it is looked at");
  field(&Look::glyph, "glyph", "A character one column wide; any after the first is passed over");
  field(&Look::ascii, "ascii", "The glyph's twin, for terminals without UTF-8");
  field(&Look::colour, "colour", "Of the glyph").of(SPN_COLOUR_NAMES).initially(SPN_GREY);
  field(&Look::background, "background", "Of its tile").of(SPN_COLOUR_NAMES);
}

void describe(Fields<ExactColour>& field) {
  field(&ExactColour::colour, "colour").of(SPN_COLOUR_NAMES);
  field(&ExactColour::rgb, "rgb");
}

void describe(Fields<Paint>& field) {
  field(&Paint::rgb, "rgb", "Its colours exactly, as #rrggbb. Black is a tile with no background")
      .keyed();
  field(&Paint::grain, "grain", "Of terrain: how much its tiles vary, in percent")
      .range(0, 100)
      .initially(12);
  field(&Paint::speckle, "speckle",
        "Of terrain: the percent of its tiles that show its glyph in true colour")
      .range(0, 100)
      .initially(100);
}

void describe(Fields<Message>& field) {
  constexpr auto tones = "plain,quiet,good,bad,danger,magic,triumph";
  field(&Message::text, "text", "A template; none for a cue that is only seen");
  field(&Message::own_text, "own_text", "Takes its place when the subject is the reader");
  field(&Message::tone, "tone", "How the log shows it").of(tones);
  field(&Message::hurt_tone, "hurt_tone", "Takes its place when the object is the reader")
      .of(tones);
  field(&Message::interrupts, "interrupts", "Stops resting, travelling and exploring");
  field(&Message::personal, "personal", "Only its subject is told");
}

void describe(Fields<GaugeStyle>& field) {
  field(&GaugeStyle::bar, "bar", "Drawn as a bar up to its limit");
  field(&GaugeStyle::order, "order", "Lowest first").initially(100);
  field(&GaugeStyle::purposes, "purposes", "What fills it").bits(SPN_PURPOSE_NAMES);
}

void describe(Fields<GoalStyle>& field) {
  field(&GoalStyle::optional, "optional", "As a goal, exploring never leads to it");
}

void describe(Fields<Noun>& field) {
  field(&Noun::look, "look").required();
  field(&Noun::count, "count");
  field(&Noun::plus, "plus");
  field(&Noun::charges, "charges");
  field(&Noun::flags, "flags");
}

}  // namespace spn

namespace spn::view {

struct Contract {
  static void declare(Declarations& declare) {
    declare.table("messages", "Everything that the rules say, and the cues that go with it");
    declare.table("gauges", "Numbers on the status line");
    declare.table("signs", "Badges, marks and headings that are no other table's rows");
    declare.table("ledgers", "Pages of what a hero has found out, filled in by OnDescribe");
    declare.table("skies", "What hangs over an open map");
    declare.facet<Look>("*");
    declare.facet<Paint>("*");
    declare.facet<Message>("messages", SPN_ALWAYS);
    declare.facet<GaugeStyle>("gauges,counters", SPN_ALWAYS);
    declare.facet<GoalStyle>("messages");
    declare.component<Memory>();
    declare.event<OnView>("A seat is looking: show what its hero knows");
    declare.event<OnDescribe>("A seat asks about something: add lines");
    declare.service(spn_window{.view = slot<&ViewBuilder::view>, .ask = slot<&Answers::ask>});
    declare.service(spn_assets{.show = slot<&ViewBuilder::show_asset>});
    declare.service(spn_views{.tell = slot<&CueDelivery::tell>,
                              .noun = slot<&Nouns::noun>,
                              .known_plan = slot<&Sightings::known_plan>,
                              .reveal_tile = slot<&Memories::reveal_tile>,
                              .reveal_thing = slot<&Memories::reveal_thing>,
                              .show_mark = slot<&ViewBuilder::show_mark>,
                              .show_gauge = slot<&ViewBuilder::show_gauge>,
                              .show_badge = slot<&ViewBuilder::show_badge>,
                              .show_goal = slot<&ViewBuilder::show_goal>,
                              .show_belonging = slot<&ViewBuilder::show_belonging>,
                              .show_offer = slot<&ViewBuilder::show_offer>,
                              .show_landmark = slot<&ViewBuilder::show_landmark>,
                              .show_sky = slot<&ViewBuilder::show_sky>,
                              .show_path = slot<&Answers::show_path>,
                              .show_area = slot<&Answers::show_area>,
                              .show_line = slot<&Answers::show_line>,
                              .warn = slot<&Answers::warn>});
  }
};

SPN_EXPORT = plugin<GlyphCheck, Nouns, Memories, Threats, UnseenAttackers, Sightings, CueDelivery,
                    RemarkList, ViewBuilder, ChainPreview, Answers, Contract>(
    {.id = "view", .version = "1.0.0", .summary = "What each hero knows", .needs = "sight"});

}  // namespace spn::view
