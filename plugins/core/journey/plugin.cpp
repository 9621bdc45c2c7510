#include "joining.hpp"
#include "kill_rewards.hpp"
#include "quest.hpp"
#include "retiring.hpp"
#include "route_chart.hpp"
#include "sites_verb.hpp"
#include "teach_verb.hpp"

using namespace spn::journey;

SPN_EXPORT = spn::plugin<RunRoute, Guises, Adjustments, LocalRules, StageMaps, SideStairs, Prizes,
                         RouteChart, Party, Levels, KillCredit, KillRewards, Endings, Retiring,
                         Stairs, Quest, TeachVerb, SitesVerb, Joining>(
    {.id = "journey",
     .version = "1.0.0",
     .summary = "The run: routes, stairs, levels, gold, score, death and victory",
     .needs = "grid, stats, turns, view, effects, combat, abilities, items"});
