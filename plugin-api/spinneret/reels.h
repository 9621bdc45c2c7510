/* A tool service that shows what one seat saw in a recording, at any moment, in any order and at
 * once. It runs no rules, so it needs none of the packs that the recording was made with.
 * A moment is what was seen after a command, or in co-op after a round of them. They count from 0.
 */
#ifndef SPINNERET_REELS_H
#define SPINNERET_REELS_H

#include <spinneret/tool.h>

typedef struct spn_reel spn_reel;

typedef struct spn_reel_extent {
  int64_t moments; /* 0 if the file is no use at all. */
  int32_t turns;
  /* Why it stops short of the file's end. Lasts as long as the reel. */
  const char* trouble SPN_NULLABLE;
} spn_reel_extent;

#define SPN_REELS "reels/1"
typedef struct spn_reels {
  /* Always returns a reel: look at its extent. */
  spn_reel* (*open)(void* self, const char* path, int32_t seat, spn_reel_extent* extent SPN_OUT);
  void (*close)(void* self, spn_reel*); /* After the seats that it is shown at. */
  /* Before anything is linked at that seat, which then has the recording's rows and looks. Of all
   * questions, it is answered those about the hero and about the ledgers. */
  void (*show_at)(void* self, spn_reel*, spn_seat*);
  /* The first moment that reaches this turn, or else the last. */
  int64_t (*find)(void* self, spn_reel*, int32_t turn);
  /* To that moment, or the nearest that there is. Returns NULL, or why it cannot, which lasts until
   * the next call. There is no hero to be seen until the first. */
  const char* (*wind)(void* self, spn_reel*, int64_t moment)SPN_NULLABLE;
} spn_reels SPN_FOR(tool);

#endif
