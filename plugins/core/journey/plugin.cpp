#include "joining.hpp"
#include "quest.hpp"
#include "spoils.hpp"
#include "teach_verb.hpp"

using namespace spn::journey;

SPN_EXPORT = spn::plugin<Itinerary, Guises, Atlas, Party, Careers, KillCredit, Spoils, Endings,
                         Stairs, Quest, TeachVerb, Joining>(
    {.id = "journey",
     .version = "1.0.0",
     .summary = "The run: routes, stairs, levels, gold, score, death and victory",
     .needs = "grid, stats, turns, view, effects, combat, abilities, items"});
