/* One question that comes before every hostile act, so that one handler can keep the peace. */
#ifndef SPINNERET_HOSTILITY_H
#define SPINNERET_HOSTILITY_H

#include <spinneret/grid.h>

/* An actor is about to strike an enemy, run effects on one, summon a creature, or spend something
 * on an attack. A veto stops the act before it costs anything. Handlers change nothing. */
#define SPN_ON_HOSTILITY "OnHostility"
typedef struct spn_on_hostility {
  spn_entity actor;
  spn_position place; /* Where it would take effect. */
  /* Whoever vetoes sets this to the message that tells the actor why. */
  spn_row refusal SPN_OF(messages) SPN_AMENDABLE;
} spn_on_hostility;

#endif
