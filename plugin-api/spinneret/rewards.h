/* Experience, gold and score. A kill is worth the victim's stat "experience" to whoever the harm's
 * source names. A hero's level and score are in spn_hero. */
#ifndef SPINNERET_REWARDS_H
#define SPINNERET_REWARDS_H

#include <spinneret/types.h>

/* A component of heroes that have earned anything. Change it only through the service. */
#define SPN_PROGRESS "journey:progress"
typedef struct spn_progress {
  int32_t experience; /* Toward the next level. */
  int32_t gold;
  int32_t kills;
  int32_t combo, combo_turn; /* How many kills it has made in that turn. */
} spn_progress;

typedef struct spn_tally {
  spn_row means; /* As in spn_source. */
  int32_t kills;
} spn_tally;

/* A component of heroes that have killed anything: what they did it with, in order of first use. */
#define SPN_KILL_TALLY "journey:kill_tally"
typedef struct spn_kill_tally {
  SPN_LIST(spn_tally) by_means;
} spn_kill_tally;

/* Amounts below zero count as zero. Totals stop at their limits. */
typedef struct spn_reward {
  int32_t experience;
  int32_t level_share; /* Percent of the hero's present level bar: at least 1 experience. */
  int32_t gold;        /* It scores too. */
  int64_t score;
} spn_reward;

#define SPN_REWARDS "rewards/1"
typedef struct spn_rewards {
  /* Does nothing for whoever is not a hero still playing. */
  void (*award)(void* self, spn_entity hero, const spn_reward*);
  /* False, with nothing changed, if the hero has too little. */
  bool (*spend)(void* self, spn_entity hero, int32_t gold);
} spn_rewards;

#endif
