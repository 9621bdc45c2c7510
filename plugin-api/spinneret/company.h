/* The interface's front services for a game that other people are playing too. */
#ifndef SPINNERET_COMPANY_H
#define SPINNERET_COMPANY_H

#include <spinneret/types.h>

typedef struct spn_companion {
  const char* name;
  int32_t health; /* Percent; 0 once its run is over. */
  bool away;      /* Its player has dropped out. */
} spn_companion;

/* The interface copies all of it. Its text may be anything. */
typedef struct spn_party {
  /* When this file descriptor can be read there is news: `step` and `watch` then return at once if
   * they are only waiting for a key. */
  int32_t descriptor;
  SPN_SPAN(spn_companion) companions; /* The others. */
  const char* prompt;                 /* Who is being waited for, or "". */
  bool urgent;                        /* It is this seat's player. */
} spn_party;

#define SPN_COMPANY "company/1"
typedef struct spn_company {
  void (*show)(void* self, const spn_party*); /* From the first call on, the player can chat. */
  /* What the player has said since the last call, or NULL. Lasts until the next. */
  const char* (*take_speech)(void* self)SPN_NULLABLE;
} spn_company SPN_FOR(front);

typedef struct spn_news_source {
  void* self;
  /* Brings the seat's view up to date, and may call `show` above and the interface's `notify`.
   * False once no more news can come. */
  bool (*fetch)(void* self);
} spn_news_source;

/* An interface that has this service keeps its menus, prompts and cursors up to date. */
#define SPN_LIVE_SCREENS "live_screens/1"
typedef struct spn_live_screens {
  /* The source is copied. `step` fetches from it whenever such a screen is open. */
  void (*follow)(void* self, const spn_news_source*);
} spn_live_screens SPN_FOR(front);

#endif
