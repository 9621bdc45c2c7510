/* A tool service that writes a world's commands, and a film of what each seat saw, to a file that
 * `spinneret replay` can play.
 * Different recordings may be used on different threads at once. */
#ifndef SPINNERET_RECORDER_H
#define SPINNERET_RECORDER_H

#include <spinneret/tool.h>

typedef struct spn_recording spn_recording;

typedef enum spn_sealing {
  SPN_SEAL_WHEN_DUE, /* Add the world's digests if it has passed another 100 turns. */
  SPN_SEAL_FOR_SAVE, /* The same, and hold back none of the film: the world is being saved. */
  SPN_SEAL_NOW       /* Add both in any case: play is stopping. */
} spn_sealing;

#define SPN_RECORDER "recorder/1"
typedef struct spn_recorder {
  /* For a new world, the file is replaced. For a loaded one it is carried on, less any commands
   * that came after the snapshot. Nothing is touched until `write`. */
  spn_recording* (*open)(void* self, const char* path, spn_world*);
  /* Moves on to a world that was loaded from the last one's latest state. */
  void (*follow)(void* self, spn_recording*, spn_world*);
  /* Call it after each command, or round of them: the film gets what the seats see then. Returns
   * why the file is not up to date, or NULL. What could not be written is tried again by the next
   * call, until which the text lasts. */
  const char* (*write)(void* self, spn_recording*, spn_sealing)SPN_NULLABLE;
  void (*close)(void* self, spn_recording*); /* Its worlds must be given no more commands. */
} spn_recorder SPN_FOR(tool);

#endif
