#include "game.hpp"
#include "party_saves.hpp"
#include "scores_command.hpp"

SPN_EXPORT = spn::plugin<spn::play::Game, spn::play::PartySaves, spn::play::ScoresCommand>(
    {.id = "play",
     .version = "1.0.0",
     .summary = "Runs the game for a person: saves, recordings and scores",
     .role = SPN_ROLE_TOOL,
     .needs = "runs, replay"});
