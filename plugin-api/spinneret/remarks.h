/* Free text on the screen, for the author of a pack: what a script prints in wizard mode. Players
 * are told things with messages instead, which can be patched, recorded and sent over a network. */
#ifndef SPINNERET_REMARKS_H
#define SPINNERET_REMARKS_H

#include <spinneret/types.h>

#define SPN_REMARKS "remarks/1"
typedef struct spn_remarks {
  /* Adds a line to every seat's view of this command. Only the first 40 are kept. */
  void (*say)(void* self, const char* line);
} spn_remarks;

#endif
