/* The front service that a person plays through. The tool that owns the world drives it, and sees
 * to saves, recordings and scores between its steps. Text passed to it may be anything.
 * Once the display has gone, every question is answered at once, with no. */
#ifndef SPINNERET_INTERFACE_H
#define SPINNERET_INTERFACE_H

#include <spinneret/runs.h>

/* Scores come a board at a time. A board holds runs that can be compared, best first. It starts
 * with a heading: an entry whose rank is 0, and whose summary is the board's title. */
typedef struct spn_score {
  const char* name;
  int64_t score;
  const char* summary; /* "killed by a rat on floor 1" */
  int32_t rank;
  bool latest;                    /* The run that has just ended. */
  const char* facts SPN_NULLABLE; /* "2027-01-02, seed 7, 903 turns"; may be NULL. */
} spn_score;
typedef SPN_SPAN(spn_score) spn_scores;

typedef struct spn_menu_entry {
  const char* label;
  const char* details;
} spn_menu_entry;
typedef SPN_SPAN(spn_menu_entry) spn_menu_entries;

typedef struct spn_pack_switch {
  const char *id, *summary;
  bool on;
} spn_pack_switch;
typedef SPN_SPAN(spn_pack_switch) spn_pack_switches;

#define SPN_ANY_SEED (-1)

typedef enum spn_start {
  SPN_AT_TITLE,
  SPN_AT_FORM, /* For a new run. Backing out leads to the title. */
  SPN_AS_GUEST /* Of somebody else's run: only a name and a class are asked for. */
} spn_start;

/* What the title screen has to offer. Saves and recordings come latest first. */
typedef struct spn_lobby {
  spn_menu_entries saved; /* A hero's name, and "level 4 warden on floor 3". */
  spn_menu_entries recordings;
  spn_scores scores;
  spn_pack_switches packs; /* Those that are optional. */
  int64_t daily_seed;
  spn_run_plan plan; /* What the form for a new run starts from. It names the route. */
  int64_t seed;
  spn_start start;
} spn_lobby;

typedef enum spn_errand {
  SPN_DEPART,
  SPN_CONTINUE, /* The saved hero at `index`. */
  SPN_BEGIN,    /* The plan, on that seed. With the daily seed and no route, it is the daily run. */
  SPN_CHANGE_PACKS, /* To `packs`, and then come back to the form, as far as it is filled in. */
  SPN_REVIEW,       /* The recording at `index`. */
  SPN_SEE_DEMOS
} spn_errand;

/* Lasts until the next call. */
typedef struct spn_decision {
  spn_errand errand;
  uint32_t index;
  spn_run_plan plan;
  int64_t seed;
  spn_pack_switches packs;
} spn_decision;

/* What is left of a run. Each is NULL, or false, if it was not kept. */
typedef struct spn_remains {
  const char* morgue SPN_NULLABLE; /* The file's path. */
  bool recorded;
} spn_remains;

typedef enum spn_parting {
  SPN_QUIT,
  SPN_AGAIN,
  SPN_REVIEW_ALL, /* After these two, show the ending again. */
  SPN_REVIEW_END
} spn_parting;

/* Where a recording stands. */
typedef struct spn_footage {
  int32_t turn, turns;
  bool ended;
} spn_footage;

typedef enum spn_way {
  SPN_EJECT,
  SPN_FORWARD, /* By `amount` commands. */
  SPN_BACK,    /* Likewise. */
  SPN_SEEK,    /* To the turn `amount`, or the nearest that there is. */
  SPN_NEXT_STAGE,
  SPN_LAST_STAGE /* To the latest arrival before now. */
} spn_way;

typedef struct spn_winding {
  spn_way way;
  int32_t amount;
} spn_winding;

typedef enum spn_wish {
  SPN_PLAY_ON,
  SPN_LEAVE, /* Save and go: the player asked, the terminal hung up, or a signal came. */
  SPN_OVER   /* The hero has won or died, and the player has seen it; or the world has failed. */
} spn_wish;

/* One service, since all its screens share a display, a log and the player's keys. To change just
 * one of them, replace it and pass the other calls on. */
#define SPN_INTERFACE "interface/1"
typedef struct spn_interface {
  /* Takes over the display. If it cannot, it fails the seat with the reason. */
  bool (*open)(void* self);
  void (*close)(void* self); /* Restores the display. Harmless if it is not open. */
  /* Changes a setting, at any time. Returns NULL, or what is wrong, which lasts until the next
   * call. The settings are:
   *   anim_rate          0.1 to 5: how long animations take, against the normal
   *   colours            auto, true, 256, 16 or none: see tints.h
   *   reduced_flashing   on or off
   *   overlay.<id>       on or off, for each overlay that is loaded: see overlay.h
   *   settings_file      a path, from which the player's options are read and where they are kept
   *   hints_file         a path, where hints that were given are noted. Without it none is given
   *   bestiary_file      a path, where the monsters that were met are noted from run to run
   *   seed               the run's, in digits, for the last screen to show */
  const char* (*adjust)(void* self, const char* setting, const char* value)SPN_NULLABLE;

  /* Between runs. */

  bool (*confirm)(void* self, const char* question);
  void (*tell)(void* self, const char* title, const char* text);
  /* A menu, after which a different world may be watched. Returns the index chosen, or -1. */
  int32_t (*choose)(void* self, const char* title, spn_menu_entries, int32_t selected);
  /* The title screen. It shows the scores and the options itself. */
  spn_decision (*welcome)(void* self, const spn_lobby*);

  /* Playing. */

  /* Shows the game and waits for the player. It returns after at most one accepted command, with
   * the result already on the screen, so that a save between steps delays nothing. The end of a run
   * is left for the next step to show, so that it is on the disk before the player sees it. */
  spn_wish (*step)(void* self);
  void (*notify)(void* self, const char* text, bool alarming); /* A line for the log. */
  /* The hero, their belongings and discoveries, the last messages and the map, as plain text. Call
   * it before show_ending. Lasts until the next call. */
  const char* (*obituary)(void* self);
  spn_parting (*show_ending)(void* self, spn_scores, const spn_remains*);

  /* Watching, in place of `step`. */

  /* Shows a game that somebody else is playing, with the last command's cues and no --MORE--, and
   * waits that long. The watcher can pause it. A negative time waits for a key. False if the
   * watcher leaves. */
  bool (*watch)(void* self, int32_t milliseconds);
  /* The same for a recording: the watcher sets the pace, and says where to go next. */
  spn_winding (*review)(void* self, const spn_footage*);
  /* Logs the last command's messages, and shows nothing. `afresh` forgets all that came before. */
  void (*overhear)(void* self, bool afresh);
} spn_interface SPN_FOR(front);

/* The challenges that are ticked on the form for a new run. An interface need not provide it. */
#define SPN_CHALLENGE_PICKER "challenge_picker/1"
typedef struct spn_challenge_picker {
  void (*pick)(void* self, spn_rows challenges SPN_OF(challenges)); /* Before `welcome`. */
  spn_rows (*picked)(void* self) SPN_OF(challenges); /* After it. Lasts until the next call. */
} spn_challenge_picker SPN_FOR(front);

#endif
