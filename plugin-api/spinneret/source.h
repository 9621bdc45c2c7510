/* Who is to thank, or to blame. It travels with every effect, status and wound, so credit for a
 * kill follows poison and traps. */
#ifndef SPINNERET_SOURCE_H
#define SPINNERET_SOURCE_H

#include <spinneret/types.h>

typedef struct spn_source {
  spn_entity actor; /* May be nobody, or gone by now. */
  spn_row means;    /* The item's kind, ability, object, terrain or status; or none. */
} spn_source;

#endif
