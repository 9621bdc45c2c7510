// Generated from interface.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/interface.h>
#include <spinneret/shapes/runs.hpp>

namespace spn::shapes {

inline constexpr spn_value menu_entry_fields[]{
  {.name = "label", .kind = SPN_VALUE_STRING, .size = sizeof(void*), .offset = offsetof(spn_menu_entry, label)},
  {.name = "details", .kind = SPN_VALUE_STRING, .size = sizeof(void*), .offset = offsetof(spn_menu_entry, details)},
};
inline constexpr spn_shape menu_entry{.name = "spn_menu_entry", .size = sizeof(spn_menu_entry), .fields = {menu_entry_fields, 2}};

inline constexpr spn_constant errand_constants[]{
  {"depart", SPN_DEPART},
  {"continue", SPN_CONTINUE},
  {"begin", SPN_BEGIN},
  {"change_packs", SPN_CHANGE_PACKS},
  {"review", SPN_REVIEW},
  {"see_demos", SPN_SEE_DEMOS},
};
inline constexpr spn_shape errand{.name = "spn_errand", .size = sizeof(spn_errand), .constants = {errand_constants, 6}};

inline constexpr spn_value pack_switch_fields[]{
  {.name = "id", .kind = SPN_VALUE_STRING, .size = sizeof(void*), .offset = offsetof(spn_pack_switch, id)},
  {.name = "summary", .kind = SPN_VALUE_STRING, .size = sizeof(void*), .offset = offsetof(spn_pack_switch, summary)},
  {.name = "on", .kind = SPN_VALUE_BOOL, .size = sizeof(bool), .offset = offsetof(spn_pack_switch, on)},
};
inline constexpr spn_shape pack_switch{.name = "spn_pack_switch", .size = sizeof(spn_pack_switch), .fields = {pack_switch_fields, 3}};

inline constexpr spn_value decision_fields[]{
  {.name = "errand", .kind = SPN_VALUE_ENUM, .size = sizeof(spn_errand), .offset = offsetof(spn_decision, errand), .shape = &errand},
  {.name = "index", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint32_t), .offset = offsetof(spn_decision, index)},
  {.name = "plan", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_run_plan), .offset = offsetof(spn_decision, plan), .shape = &run_plan},
  {.name = "seed", .kind = SPN_VALUE_SIGNED, .size = sizeof(int64_t), .offset = offsetof(spn_decision, seed)},
  {.name = "packs", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_pack_switch), .offset = offsetof(spn_decision, packs), .flags = SPN_VALUE_SPAN, .shape = &pack_switch},
};
inline constexpr spn_shape decision{.name = "spn_decision", .size = sizeof(spn_decision), .fields = {decision_fields, 5}, .doc = "Lasts until the next call."};

inline constexpr spn_value score_fields[]{
  {.name = "name", .kind = SPN_VALUE_STRING, .size = sizeof(void*), .offset = offsetof(spn_score, name)},
  {.name = "score", .kind = SPN_VALUE_SIGNED, .size = sizeof(int64_t), .offset = offsetof(spn_score, score)},
  {.name = "summary", .kind = SPN_VALUE_STRING, .size = sizeof(void*), .offset = offsetof(spn_score, summary), .doc = "\"killed by a rat on floor 1\""},
  {.name = "rank", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_score, rank)},
  {.name = "latest", .kind = SPN_VALUE_BOOL, .size = sizeof(bool), .offset = offsetof(spn_score, latest), .doc = "The run that has just ended."},
  {.name = "facts", .kind = SPN_VALUE_STRING, .size = sizeof(void*), .offset = offsetof(spn_score, facts), .flags = SPN_VALUE_NULLABLE, .doc = "\"2027-01-02, seed 7, 903 turns\"; may be NULL."},
};
inline constexpr spn_shape score{.name = "spn_score", .size = sizeof(spn_score), .fields = {score_fields, 6}, .doc = "Scores come a board at a time. A board holds runs that can be compared, best first. It starts with a heading: an entry whose rank is 0, and whose summary is the board's title."};

inline constexpr spn_constant start_constants[]{
  {"at_title", SPN_AT_TITLE},
  {"at_form", SPN_AT_FORM},
  {"as_guest", SPN_AS_GUEST},
};
inline constexpr spn_shape start{.name = "spn_start", .size = sizeof(spn_start), .constants = {start_constants, 3}};

inline constexpr spn_value lobby_fields[]{
  {.name = "saved", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_menu_entry), .offset = offsetof(spn_lobby, saved), .flags = SPN_VALUE_SPAN, .shape = &menu_entry, .doc = "A hero's name, and \"level 4 warden on floor 3\"."},
  {.name = "recordings", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_menu_entry), .offset = offsetof(spn_lobby, recordings), .flags = SPN_VALUE_SPAN, .shape = &menu_entry},
  {.name = "scores", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_score), .offset = offsetof(spn_lobby, scores), .flags = SPN_VALUE_SPAN, .shape = &score},
  {.name = "packs", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_pack_switch), .offset = offsetof(spn_lobby, packs), .flags = SPN_VALUE_SPAN, .shape = &pack_switch, .doc = "Those that are optional."},
  {.name = "daily_seed", .kind = SPN_VALUE_SIGNED, .size = sizeof(int64_t), .offset = offsetof(spn_lobby, daily_seed)},
  {.name = "plan", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_run_plan), .offset = offsetof(spn_lobby, plan), .shape = &run_plan, .doc = "What the form for a new run starts from. It names the route."},
  {.name = "seed", .kind = SPN_VALUE_SIGNED, .size = sizeof(int64_t), .offset = offsetof(spn_lobby, seed)},
  {.name = "start", .kind = SPN_VALUE_ENUM, .size = sizeof(spn_start), .offset = offsetof(spn_lobby, start), .shape = &start},
};
inline constexpr spn_shape lobby{.name = "spn_lobby", .size = sizeof(spn_lobby), .fields = {lobby_fields, 8}, .doc = "What the title screen has to offer. Saves and recordings come latest first."};

inline constexpr spn_constant wish_constants[]{
  {"play_on", SPN_PLAY_ON},
  {"leave", SPN_LEAVE},
  {"over", SPN_OVER},
};
inline constexpr spn_shape wish{.name = "spn_wish", .size = sizeof(spn_wish), .constants = {wish_constants, 3}};

inline constexpr spn_constant parting_constants[]{
  {"quit", SPN_QUIT},
  {"again", SPN_AGAIN},
  {"review_all", SPN_REVIEW_ALL},
  {"review_end", SPN_REVIEW_END},
};
inline constexpr spn_shape parting{.name = "spn_parting", .size = sizeof(spn_parting), .constants = {parting_constants, 4}};

inline constexpr spn_value remains_fields[]{
  {.name = "morgue", .kind = SPN_VALUE_STRING, .size = sizeof(void*), .offset = offsetof(spn_remains, morgue), .flags = SPN_VALUE_NULLABLE, .doc = "The file's path."},
  {.name = "recorded", .kind = SPN_VALUE_BOOL, .size = sizeof(bool), .offset = offsetof(spn_remains, recorded)},
};
inline constexpr spn_shape remains{.name = "spn_remains", .size = sizeof(spn_remains), .fields = {remains_fields, 2}, .doc = "What is left of a run. Each is NULL, or false, if it was not kept."};

inline constexpr spn_constant way_constants[]{
  {"eject", SPN_EJECT},
  {"forward", SPN_FORWARD},
  {"back", SPN_BACK},
  {"seek", SPN_SEEK},
  {"next_stage", SPN_NEXT_STAGE},
  {"last_stage", SPN_LAST_STAGE},
};
inline constexpr spn_shape way{.name = "spn_way", .size = sizeof(spn_way), .constants = {way_constants, 6}};

inline constexpr spn_value winding_fields[]{
  {.name = "way", .kind = SPN_VALUE_ENUM, .size = sizeof(spn_way), .offset = offsetof(spn_winding, way), .shape = &way},
  {.name = "amount", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_winding, amount)},
};
inline constexpr spn_shape winding{.name = "spn_winding", .size = sizeof(spn_winding), .fields = {winding_fields, 2}};

inline constexpr spn_value footage_fields[]{
  {.name = "turn", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_footage, turn)},
  {.name = "turns", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_footage, turns)},
  {.name = "ended", .kind = SPN_VALUE_BOOL, .size = sizeof(bool), .offset = offsetof(spn_footage, ended)},
};
inline constexpr spn_shape footage{.name = "spn_footage", .size = sizeof(spn_footage), .fields = {footage_fields, 3}, .doc = "Where a recording stands."};

inline constexpr spn_value interface_adjust_parameters[]{
  {.name = "setting", .kind = SPN_VALUE_STRING, .size = sizeof(void*)},
  {.name = "value", .kind = SPN_VALUE_STRING, .size = sizeof(void*)},
};
inline constexpr spn_value interface_confirm_parameters[]{
  {.name = "question", .kind = SPN_VALUE_STRING, .size = sizeof(void*)},
};
inline constexpr spn_value interface_tell_parameters[]{
  {.name = "title", .kind = SPN_VALUE_STRING, .size = sizeof(void*)},
  {.name = "text", .kind = SPN_VALUE_STRING, .size = sizeof(void*)},
};
inline constexpr spn_value interface_choose_parameters[]{
  {.name = "title", .kind = SPN_VALUE_STRING, .size = sizeof(void*)},
  {.name = "menu_entries", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_menu_entry), .flags = SPN_VALUE_SPAN, .shape = &menu_entry},
  {.name = "selected", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)},
};
inline constexpr spn_value interface_welcome_parameters[]{
  {.name = "lobby", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_lobby), .flags = SPN_VALUE_POINTER, .shape = &lobby},
};
inline constexpr spn_value interface_notify_parameters[]{
  {.name = "text", .kind = SPN_VALUE_STRING, .size = sizeof(void*)},
  {.name = "alarming", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)},
};
inline constexpr spn_value interface_show_ending_parameters[]{
  {.name = "scores", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_score), .flags = SPN_VALUE_SPAN, .shape = &score},
  {.name = "remains", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_remains), .flags = SPN_VALUE_POINTER, .shape = &remains},
};
inline constexpr spn_value interface_watch_parameters[]{
  {.name = "milliseconds", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)},
};
inline constexpr spn_value interface_review_parameters[]{
  {.name = "footage", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_footage), .flags = SPN_VALUE_POINTER, .shape = &footage},
};
inline constexpr spn_value interface_overhear_parameters[]{
  {.name = "afresh", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)},
};
inline constexpr spn_slot interface_slots[]{
  {.name = "open", .offset = offsetof(spn_interface, open), .result = {.name = "result", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)}, .doc = "Takes over the display. If it cannot, it fails the seat with the reason."},
  {.name = "close", .offset = offsetof(spn_interface, close), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .doc = "Restores the display. Harmless if it is not open."},
  {.name = "adjust", .offset = offsetof(spn_interface, adjust), .result = {.name = "result", .kind = SPN_VALUE_STRING, .size = sizeof(void*), .flags = SPN_VALUE_NULLABLE}, .parameters = {interface_adjust_parameters, 2}, .doc = "Changes a setting, at any time. Returns NULL, or what is wrong, which lasts until the next call. The settings are: anim_rate 0.1 to 5: how long animations take, against the normal colours auto, true, 256, 16 or none: see tints.h reduced_flashing on or off overlay.<id> on or off, for each overlay that is loaded: see overlay.h settings_file a path, from which the player's options are read and where they are kept hints_file a path, where hints that were given are noted. Without it none is given bestiary_file a path, where the monsters that were met are noted from run to run seed the run's, in digits, for the last screen to show"},
  {.name = "confirm", .offset = offsetof(spn_interface, confirm), .result = {.name = "result", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)}, .parameters = {interface_confirm_parameters, 1}},
  {.name = "tell", .offset = offsetof(spn_interface, tell), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {interface_tell_parameters, 2}},
  {.name = "choose", .offset = offsetof(spn_interface, choose), .result = {.name = "result", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)}, .parameters = {interface_choose_parameters, 3}, .doc = "A menu, after which a different world may be watched. Returns the index chosen, or -1."},
  {.name = "welcome", .offset = offsetof(spn_interface, welcome), .result = {.name = "result", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_decision), .shape = &decision}, .parameters = {interface_welcome_parameters, 1}, .doc = "The title screen. It shows the scores and the options itself."},
  {.name = "step", .offset = offsetof(spn_interface, step), .result = {.name = "result", .kind = SPN_VALUE_ENUM, .size = sizeof(spn_wish), .shape = &wish}, .doc = "Shows the game and waits for the player. It returns after at most one accepted command, with the result already on the screen, so that a save between steps delays nothing. The end of a run is left for the next step to show, so that it is on the disk before the player sees it."},
  {.name = "notify", .offset = offsetof(spn_interface, notify), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {interface_notify_parameters, 2}, .doc = "A line for the log."},
  {.name = "obituary", .offset = offsetof(spn_interface, obituary), .result = {.name = "result", .kind = SPN_VALUE_STRING, .size = sizeof(void*)}, .doc = "The hero, their belongings and discoveries, the last messages and the map, as plain text. Call it before show_ending. Lasts until the next call."},
  {.name = "show_ending", .offset = offsetof(spn_interface, show_ending), .result = {.name = "result", .kind = SPN_VALUE_ENUM, .size = sizeof(spn_parting), .shape = &parting}, .parameters = {interface_show_ending_parameters, 2}},
  {.name = "watch", .offset = offsetof(spn_interface, watch), .result = {.name = "result", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)}, .parameters = {interface_watch_parameters, 1}, .doc = "Shows a game that somebody else is playing, with the last command's cues and no --MORE--, and waits that long. The watcher can pause it. A negative time waits for a key. False if the watcher leaves."},
  {.name = "review", .offset = offsetof(spn_interface, review), .result = {.name = "result", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_winding), .shape = &winding}, .parameters = {interface_review_parameters, 1}, .doc = "The same for a recording: the watcher sets the pace, and says where to go next."},
  {.name = "overhear", .offset = offsetof(spn_interface, overhear), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {interface_overhear_parameters, 1}, .doc = "Logs the last command's messages, and shows nothing. `afresh` forgets all that came before."},
};
inline constexpr spn_shape interface{.name = "spn_interface", .size = sizeof(spn_interface), .slots = {interface_slots, 14}, .doc = "One service, since all its screens share a display, a log and the player's keys. To change just one of them, replace it and pass the other calls on."};

inline constexpr spn_value challenge_picker_pick_parameters[]{
  {.name = "challenges", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .flags = SPN_VALUE_SPAN, .of = "challenges"},
};
inline constexpr spn_slot challenge_picker_slots[]{
  {.name = "pick", .offset = offsetof(spn_challenge_picker, pick), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {challenge_picker_pick_parameters, 1}, .doc = "Before `welcome`."},
  {.name = "picked", .offset = offsetof(spn_challenge_picker, picked), .result = {.name = "result", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .flags = SPN_VALUE_SPAN, .of = "challenges"}, .doc = "After it. Lasts until the next call."},
};
inline constexpr spn_shape challenge_picker{.name = "spn_challenge_picker", .size = sizeof(spn_challenge_picker), .slots = {challenge_picker_slots, 2}, .doc = "The challenges that are ticked on the form for a new run. An interface need not provide it."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_menu_entry*) { return &spn::shapes::menu_entry; }
constexpr const spn_shape* spn_shape_of(const spn_errand*) { return &spn::shapes::errand; }
constexpr const spn_shape* spn_shape_of(const spn_pack_switch*) { return &spn::shapes::pack_switch; }
constexpr const spn_shape* spn_shape_of(const spn_decision*) { return &spn::shapes::decision; }
constexpr const spn_shape* spn_shape_of(const spn_score*) { return &spn::shapes::score; }
constexpr const spn_shape* spn_shape_of(const spn_start*) { return &spn::shapes::start; }
constexpr const spn_shape* spn_shape_of(const spn_lobby*) { return &spn::shapes::lobby; }
constexpr const spn_shape* spn_shape_of(const spn_wish*) { return &spn::shapes::wish; }
constexpr const spn_shape* spn_shape_of(const spn_parting*) { return &spn::shapes::parting; }
constexpr const spn_shape* spn_shape_of(const spn_remains*) { return &spn::shapes::remains; }
constexpr const spn_shape* spn_shape_of(const spn_way*) { return &spn::shapes::way; }
constexpr const spn_shape* spn_shape_of(const spn_winding*) { return &spn::shapes::winding; }
constexpr const spn_shape* spn_shape_of(const spn_footage*) { return &spn::shapes::footage; }
constexpr const spn_shape* spn_shape_of(const spn_interface*) { return &spn::shapes::interface; }
constexpr const spn_shape* spn_shape_of(const spn_challenge_picker*) { return &spn::shapes::challenge_picker; }
// NOLINTEND
