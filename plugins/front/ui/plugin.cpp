#include "front.hpp"

namespace spn::ui {

constexpr spn_plugin descriptor =
    plugin<Manners, Preferences, Keymap, Console, Lexicon, Overlays, Log, Panels, Menus, Prompt,
           Repertoire, MapPane, Readouts, Fellows, StatusStrip, Sidebar, Wardrobe, Timeline,
           Performance, Scene, Descriptions, Pointer, Orders, Lookout, Coach, KeyEditor,
           OptionsScreen, Listings, Autopilot, Actions, Sheets, Overview, Controls, Masthead,
           ScoreTable, RunForm, Opening, Obituary, Ending, Spectator, Reviewer, Front>(
        {.id = "ui",
         .version = "1.0.0",
         .summary = "The screens and keys that a person plays through",
         .role = SPN_ROLE_FRONT,
         .needs = "view, walking, prose"});

}  // namespace spn::ui

SPN_EXPORT = spn::ui::descriptor;
