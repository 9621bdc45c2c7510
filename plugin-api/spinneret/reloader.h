/* A tool service that moves a game into a new process, where the packs are as they are now on the
 * disk. Text lasts until the next call. */
#ifndef SPINNERET_RELOADER_H
#define SPINNERET_RELOADER_H

#define SPN_RELOADER "reloader/1"
typedef struct spn_reloader {
  /* Has a child process load the packs and that save, and play a few turns. Returns what went
   * wrong there, or NULL. */
  const char* (*vet)(void* self, const char* save);
  /* Runs this process's command line again, in its place, with --reloaded and that --name. Close
   * the display first. It returns only to say why it could not. */
  const char* (*restart)(void* self, const char* name);
} spn_reloader;

#endif
