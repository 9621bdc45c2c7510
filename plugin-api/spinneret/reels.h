/* A tool service that holds one recording open, and gives the world as it was after any number of
 * its commands, in any order and at once. Text lasts until the next `open`. */
#ifndef SPINNERET_REELS_H
#define SPINNERET_REELS_H

#include <spinneret/tool.h>

/* The length is 0 if the file is no use at all. */
typedef struct spn_reel_extent {
  int64_t commands;
  int32_t turns;
  const char* trouble; /* Why it stops short of the file's end, or NULL. */
} spn_reel_extent;

#define SPN_REELS "reels/1"
typedef struct spn_reels {
  /* Plays it through once, holding it to its digests. The last one's worlds are gone. */
  spn_reel_extent (*open)(void* self, const char* path);
  /* The fewest commands that reach this turn, or all of them. */
  int64_t (*find)(void* self, int32_t turn);
  /* The world after that many commands, or the nearest number that there is. Only look at it. It
   * lasts until the next call, which may return it again or another. */
  spn_world* (*wind)(void* self, int64_t commands);
} spn_reels;

#endif
