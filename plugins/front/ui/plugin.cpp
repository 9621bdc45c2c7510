// The parts, a folder a line. Each uses only those before it. docs/interface.md is the guide.
#include "interface_service.hpp"

namespace spn::ui {

// clang-format off
constexpr spn_plugin descriptor = plugin<
    TuningTable,
    /* settings  */ PlayerSettings, Keymap,
    /* widgets   */ Console, Panels, Menus, Cards, TextPrompt,
    /* words     */ Lexicon, Readouts, Heading, Descriptions, RunStory, CommandList,
    /* animation */ Overlays, FlourishTable, Timeline,
    /* map       */ Paints, TerrainStyles, Ground, Figures, MapPane, Minimap, StatusColours,
    /* scene     */ Log, PartyLine, StatusStrip, Sidebar, AnimationPlayer, Scene, DangerWatch, FirstRunHints,
    /* pages     */ Help, InfoPages, Bestiary, ListMenus, Overview, RouteScreen, KeyEditor, OptionsScreen,
    /* play      */ MapCursor, CommandSender, CourseSender, Enemies, AutoFight, LeftBehind, Autopilot, OfferMenu, ActionKeys, InventoryScreen, MapButtons, SharedWorld, Controls,
    /* lobby     */ TitleBackdrop, ScoreTable, ChallengeForm, RunForm, TitleScreen, MorgueText, EndScreen,
    /* watching  */ Spectator, ReplayViewer,
    InterfaceService>({.id = "ui",
            .version = "1.0.0",
            .summary = "The screens and keys that a person plays through",
            .role = SPN_ROLE_FRONT,
            .needs = "view, walking, prose"});
// clang-format on

}  // namespace spn::ui

SPN_EXPORT = spn::ui::descriptor;
