/* What a monster has in mind. */
#ifndef SPINNERET_AI_H
#define SPINNERET_AI_H

#include <spinneret/types.h>

typedef enum spn_mood { SPN_ASLEEP, SPN_WANDERING, SPN_HUNTING, SPN_FLEEING } spn_mood;

/* A component of every monster. To raise the alarm, set it hunting with a place to look. */
#define SPN_INTENT "ai:intent"
typedef struct spn_intent {
  spn_mood mood;
  spn_entity quarry;
  spn_point last_seen;
  int32_t patience;    /* Acts left before it gives up on a quarry that it cannot perceive. */
  spn_point_list path; /* The steps it means to take, the next one last. */
} spn_intent;

#endif
