/* Steps and melee, the same for heroes and monsters. */
#ifndef SPINNERET_WALKING_H
#define SPINNERET_WALKING_H

#include <spinneret/turns.h>

#define SPN_WALKING "walking/1"
typedef struct spn_walking {
  /* Toward a neighbouring tile: it attacks an enemy there, and otherwise walks. A hero changes
   * places with a friend. The confused may go astray, and the rooted struggle instead. */
  spn_ticks (*step)(void* self, spn_entity creature, spn_point to);
} spn_walking;

#endif
