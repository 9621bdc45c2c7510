/* The front service that a person plays through. The tool that owns the world drives it, and sees
 * to saves, recordings and scores between its steps. Text passed to it may be anything.
 * Once the display has gone, every question is answered at once, with no. */
#ifndef SPINNERET_INTERFACE_H
#define SPINNERET_INTERFACE_H

#include <spinneret/types.h>

typedef struct spn_saved_hero {
  const char* name;
  const char* summary; /* "level 4 warden on floor 3" */
} spn_saved_hero;
typedef SPN_SPAN(spn_saved_hero) spn_saved_heroes;

/* Who is to play: a saved hero, or a new one of a class. Lasts until the next call. */
typedef struct spn_hero_choice {
  const char* name;   /* NULL if the player left instead. */
  spn_row hero_class; /* SPN_NO_ROW for a saved hero. */
} spn_hero_choice;

typedef struct spn_score {
  const char* name;
  int64_t score;
  const char* summary; /* "killed by a rat on floor 1" */
  int32_t rank;
  bool latest; /* The run that has just ended. */
} spn_score;
typedef SPN_SPAN(spn_score) spn_scores;

typedef struct spn_menu_entry {
  const char* label;
  const char* details;
} spn_menu_entry;
typedef SPN_SPAN(spn_menu_entry) spn_menu_entries;

typedef enum spn_wish {
  SPN_PLAY_ON,
  SPN_LEAVE, /* Save and go: the player asked, the terminal hung up, or a signal came. */
  SPN_OVER   /* The hero has won or died, and the player has seen it; or the world has failed. */
} spn_wish;

#define SPN_INTERFACE "interface/1"
typedef struct spn_interface {
  /* Takes over the display. If it cannot, it fails the seat with the reason. */
  bool (*open)(void* self);
  void (*close)(void* self); /* Restores the display. Harmless if it is not open. */
  /* The opening screen. A new hero never has a saved one's name. Given a class, it asks for none.
   */
  spn_hero_choice (*choose_hero)(void* self, spn_saved_heroes, spn_row hero_class);
  bool (*confirm)(void* self, const char* question);
  /* Shows the game and waits for the player. It returns after at most one accepted command, with
   * the result already on the screen, so that a save between steps delays nothing. The end of a run
   * is left for the next step to show, so that it is on the disk before the player sees it. */
  spn_wish (*step)(void* self);
  void (*notify)(void* self, const char* text, bool alarming); /* A line for the log. */
  /* The last screen. True if the player wants another run. */
  bool (*show_ending)(void* self, spn_scores);
  /* In place of `step`, for a game that somebody else is playing: shows it, with the last command's
   * cues and no --MORE--, and waits that long. The watcher can pause it. A negative time waits for
   * a key. False if the watcher leaves. */
  bool (*watch)(void* self, int32_t milliseconds);
  /* A menu of at least one entry, after which a different world may be watched. Returns the index
   * of the one chosen, or -1. */
  int32_t (*choose)(void* self, const char* title, spn_menu_entries, int32_t selected);
  /* Changes a setting, at any time. Returns NULL, or what is wrong, which lasts until the next
   * call. anim_rate          0.1 to 5: how long animations take, against the normal
   *   reduced_flashing   on or off
   *   overlay.<id>       on or off, for each overlay that is loaded: see overlay.h
   *   settings_file      a path, from which the player's options are read and where they are kept
   *   hints_file         a path, where hints that were given are noted. Without it none is given */
  const char* (*adjust)(void* self, const char* setting, const char* value);
} spn_interface;

#endif
