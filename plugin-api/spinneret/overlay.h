/* How cosmetic plugins decorate the interface. Each adds one overlay, which paints, and any number
 * of flourishes, the cases that rows of table "flourishes" ask for when a cue comes.
 *
 * The cues of one command make a performance. The interface calls a flourish for each, then
 * `conclude`, paints frames for as long as was claimed, and calls `finish`. Times are milliseconds
 * from its start at the normal rate: the interface scales them, and may skip any or all frames. */
#ifndef SPINNERET_OVERLAY_H
#define SPINNERET_OVERLAY_H

#include <spinneret/tints.h>
#include <spinneret/view.h>

typedef enum spn_claim {
  SPN_LINGERS, /* Frames go on until then, while the interface waits for the next key. */
  SPN_BLOCKS,  /* So does the performance, before any --MORE--; a key ends it. */
  SPN_HOLDS,   /* It blocks, and no later flourish or cue starts sooner: a missile in flight. */
  SPN_INDULGES /* It blocks, and the limit on a performance's length is raised to make room. */
} spn_claim;

/* No time is later than this: one that is counts as it. */
#define SPN_LATEST 1000000

struct spn_cue_beat;

typedef struct spn_timeline {
  void (*claim)(void* self, spn_claim, int32_t until);
  /* The tile looks as it did before the command until then, and later cues there wait too. */
  void (*reach)(void* self, spn_point tile, int32_t time);
  /* Runs flourishes in order, for one that is made of others. */
  void (*show)(void* self, const struct spn_cue_beat*,
               const spn_variant_list* flourishes SPN_OF(flourish));
} spn_timeline;

/* A cue's place in a performance. It lasts for the call. */
typedef struct spn_cue_beat {
  const spn_cue* cue SPN_NULLABLE; /* NULL in `conclude`. */
  spn_point at;                    /* Where to show it: a tile in sight, or (-1, -1). */
  int32_t start;
  spn_colour accent; /* The row's, else its means'; grey if the hero has not identified that. */
  const spn_view *before, *after; /* The same map, either side of the command. */
  const spn_timeline* timeline;
  void* self; /* The timeline's. */
} spn_cue_beat;

#define SPN_FLOURISHES "flourish"
typedef struct spn_flourish {
  void (*stage)(void* self, const void* parameters, const spn_cue_beat*);
} spn_flourish SPN_FOR(front);

/* The map's part of a frame. */
typedef struct spn_easel {
  spn_cell* cells SPN_LENGTH(stride, height) SPN_OUT; /* Row by row, `stride` apart. */
  int32_t width, height, stride;
  spn_point origin;     /* The tile in the first cell. It may be off the map. */
  const spn_view* view; /* As far as the performance has got. */
  int32_t now;          /* 0 outside a performance. */
  bool calm;            /* The player has asked for less flashing. */
} spn_easel;

/* The exact colours of the frame that is about to be painted: see tints.h. */
typedef struct spn_tinting {
  /* Laid out as the easel's cells are. NULL in sixteen colours or none. */
  spn_tint* tints SPN_NULLABLE SPN_OUT;
  int32_t motion; /* Milliseconds for which flames and water have moved. It stands still at rest. */
} spn_tinting;

/* A line of the log that the last command added. */
typedef struct spn_lettering {
  spn_row message SPN_OF(messages);
  spn_cell* cells SPN_LENGTH(count) SPN_OUT;
  int32_t count;
  int32_t now;
  bool calm;
} spn_lettering;

/* Any function may be NULL. None is called, nor any of the plugin's flourishes, while the player
 * has it switched off. */
#define SPN_OVERLAYS "overlay"
typedef struct spn_overlay {
  const char* id;    /* Its switch is the setting "overlay.<id>". */
  const char* title; /* For a menu. */
  int32_t order;     /* Lowest first. Ours run from 10 to 40. */
  /* Every cue is staged. The beat starts when all that blocks so far has ended. */
  void (*conclude)(void* self, const spn_cue_beat*) SPN_MAY_OMIT;
  /* These three paint every frame of the map, in a performance or not. Keep them quick. */
  void (*paint_ground)(void* self, const spn_easel*) SPN_MAY_OMIT; /* Under things and creatures. */
  void (*paint_air)(void* self, const spn_easel*) SPN_MAY_OMIT;    /* Over them, and under marks. */
  void (*distort)(void* self, const spn_easel*) SPN_MAY_OMIT;      /* Last of all. */
  /* True if it recoloured the line. */
  bool (*letter)(void* self, const spn_lettering*) SPN_MAY_OMIT;
  void (*finish)(void* self) SPN_MAY_OMIT; /* Played or skipped: keep only what stays on the map. */
  void (*forget)(void* self) SPN_MAY_OMIT; /* A different world is next: keep nothing. */
  /* Before the three that paint. The tints last until they have. */
  void (*begin_frame)(void* self, const spn_tinting*) SPN_MAY_OMIT;
  /* After them: whether more motion would change the frame. Then more come, for a few seconds. */
  bool (*is_moving)(void* self) SPN_MAY_OMIT;
} spn_overlay SPN_FOR(front);

#endif
