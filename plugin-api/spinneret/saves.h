/* A tool service that keeps a party's world safe on the disk, and recorded, just as a lone hero's
 * is. Each function that returns text returns what went wrong, until the next call; or NULL. */
#ifndef SPINNERET_SAVES_H
#define SPINNERET_SAVES_H

#include <spinneret/tool.h>

/* Each is empty if there is none. They last until the next call. */
typedef struct spn_saved_party {
  spn_bytes snapshot;
  spn_bytes notes;
  const char* path; /* Of the save. */
} spn_saved_party;

typedef enum spn_keeping {
  SPN_KEEP_UP,  /* Record, and save in the background if it is time to. */
  SPN_KEEP_NOW, /* Record and save, and wait for the disk. */
  /* The run is over: score each hero and write its morgue file, erase the save, and put the
   * recording with the others. */
  SPN_KEEP_ENDED
} spn_keeping;

#define SPN_SAVES "saves/1"
typedef struct spn_saves {
  /* Takes the files of that name, which no other game can until `close`. One party at a time. */
  const char* (*open)(void* self, const char* name, spn_saved_party* found SPN_OUT)SPN_NULLABLE;
  /* Once: the world made from that snapshot, or a new one if there was none. */
  void (*follow)(void* self, spn_world*);
  /* Between commands. A failed world is only recorded. */
  const char* (*keep)(void* self, spn_keeping)SPN_NULLABLE;
  /* Whatever else the caller must keep with the save. Only this user can read it. */
  const char* (*write_notes)(void* self, spn_bytes)SPN_NULLABLE;
  void (*close)(void* self); /* Before the world is destroyed. */
} spn_saves SPN_FOR(tool);

#endif
