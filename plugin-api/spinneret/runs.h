/* A front service that starts a run at its seat, and says how it stands. A run is started with
 * ordinary commands, so a recording needs nothing else. Text lasts until the next call. */
#ifndef SPINNERET_RUNS_H
#define SPINNERET_RUNS_H

#include <spinneret/view.h>

/* A row left as SPN_NO_ROW means the default. */
typedef struct spn_run_plan {
  const char* name;
  spn_row hero_class SPN_OF(classes);
  spn_row route SPN_OF(routes);
  spn_row start SPN_OF(stages); /* A stage: the run is then practice. */
  bool wizard;
} spn_run_plan;

typedef struct spn_run_report {
  const char* name;
  spn_row hero_class SPN_OF(classes);
  spn_outcome outcome;
  spn_row stage;
  int32_t turn;
  int64_t score;
  bool scored;
  const char* cause;   /* "killed by a rat"; "" while it is being played. */
  const char* summary; /* The cause, or "level 4 warden"; and then where. */
} spn_run_report;

#define SPN_RUNS "runs/1"
typedef struct spn_runs {
  /* In a new world. Returns why it could not, or NULL. */
  const char* (*begin)(void* self, const spn_run_plan*)SPN_NULLABLE;
  const spn_run_report* (*report)(void* self)SPN_NULLABLE; /* NULL if the seat has no hero. */
} spn_runs SPN_FOR(front);

#endif
