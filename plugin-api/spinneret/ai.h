/* What a monster has in mind. */
#ifndef SPINNERET_AI_H
#define SPINNERET_AI_H

#include <spinneret/turns.h>

typedef enum spn_mood { SPN_ASLEEP, SPN_WANDERING, SPN_HUNTING, SPN_FLEEING } spn_mood;

/* A component of every monster. Read it freely; change it through the service. */
#define SPN_INTENT "ai:intent"
typedef struct spn_intent {
  spn_mood mood;
  spn_entity quarry;
  spn_point last_seen;
  int32_t patience;    /* Acts left before it gives up on a quarry that it cannot perceive. */
  spn_point_list path; /* The steps it means to take, the next one last. */
} spn_intent;

/* A facet of table "monsters". */
#define SPN_FOLLOWER "ai:follower"
typedef struct spn_follower {
  bool follower; /* On the heroes' side, it keeps near them and takes the stairs with them. */
} spn_follower;

typedef struct spn_incitement {
  spn_entity monster;
  spn_entity quarry; /* May be nobody: it then takes on any enemy that it meets. */
  spn_point at;      /* Where it goes to look. */
  int32_t patience;  /* As in spn_intent. */
} spn_incitement;

#define SPN_MIND "mind/1"
typedef struct spn_mind {
  /* Called for every creature that is no hero, when its time comes. */
  spn_ticks (*act)(void* self, spn_entity creature);
  /* Both do nothing to what has no intent. */
  void (*incite)(void* self, const spn_incitement*); /* Wakes it, and sets it hunting. */
  void (*calm)(void* self, spn_entity monster);      /* Sets it wandering, with no quarry. */
} spn_mind;

#endif
