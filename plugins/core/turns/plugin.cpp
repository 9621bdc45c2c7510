#include "commands.hpp"
#include "heroes.hpp"
#include "schedule.hpp"

namespace spn {

void describe(Fields<Control>& field) {
  field(&Control::keys, "keys", "Its default keys, such as e or ctrl-w");
  field(&Control::prompt, "prompt", "Heads its menu, or asks for its target");
  field(&Control::offered, "offered", "It is done with one of the view's offers");
  field(&Control::aim, "aim", "How it is aimed, unless it is offered").of(SPN_AIM_NAMES);
  field(&Control::worded, "worded", "The player types its text");
  field(&Control::secret, "secret", "It is listed only while it has an offer");
  field(&Control::reserved, "reserved", "Only a server may give it, on a player's behalf");
}

void describe(Fields<Hero>& field) {
  field(&Hero::seat, "seat");
  field(&Hero::name, "name");
  field(&Hero::pending, "pending").of("actions");
  field(&Hero::level, "level").initially(1).range(0, 100'000);
  field(&Hero::score, "score").range(0, INT64_MAX / 4);
  field(&Hero::scored, "scored").initially(true);
  field(&Hero::outcome, "outcome").of("playing,won,died");
  field(&Hero::ending, "ending").of("messages");
  field(&Hero::cause, "cause");
  field(&Hero::last_map, "last_map").of("grid:map");
  field(&Hero::last_at, "last_at");
  field(&Hero::idle, "idle");
}

}  // namespace spn

namespace spn::turns {

struct Contract {
  static void declare(Declarations& declare) {
    declare.table("actions", "What a player can command");
    declare.facet<Control>("actions", SPN_ALWAYS);
    declare.facet<ActionRules>("actions", SPN_ALWAYS);
    declare.family<spn_action>("do");
    declare.component<Hero>();
    declare.component<Clock>();
    declare.component<Timing>();
    declare.event<OnTurn>("A turn begins on a map that has a hero");
    declare.event<OnSettled>("A command has run its course");
    declare.service(spn_turns{.heroes = slot<&HeroRoster::heroes>,
                              .hero_at_seat = slot<&HeroRoster::hero_at_seat>,
                              .seat_hero = slot<&HeroRoster::seat_hero>,
                              .refusal = slot<&CommandRunner::refusal>,
                              .preview = slot<&CommandRunner::preview>,
                              .serial = slot<&Schedule::serial>,
                              .due = slot<&Schedule::due>,
                              .rouse = slot<&Schedule::rouse>,
                              .settle = slot<&Schedule::settle>,
                              .interject = slot<&Schedule::count_command>});
  }
};

SPN_EXPORT = plugin<HeroRoster, Schedule, CommandRunner, Contract>(
    {.id = "turns",
     .version = "1.0.0",
     .summary = "Time, heroes and their actions",
     .needs = "grid, stats"});

}  // namespace spn::turns
