/* The whole of a run's route, with its forks and side branches. Since 1.1. */
#ifndef SPINNERET_ROUTES_H
#define SPINNERET_ROUTES_H

#include <spinneret/types.h>

#define SPN_ROUTES "routes/1"
typedef struct spn_routes {
  /* All that spn_journey.travel can reach, by any way or branch. Lasts until the command ends. */
  spn_rows (*every_stage)(void* self) SPN_OF(stages);
} spn_routes;

#endif
