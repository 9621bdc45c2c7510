/* What lets content remember and compare: counters, the amounts that read them, and tests.
 * docs/counters.md shows how each is written. */
#ifndef SPINNERET_COUNTERS_H
#define SPINNERET_COUNTERS_H

#include <spinneret/effects.h>

/* Whose number is meant. The usual is a counter's keeper, and otherwise the target. */
typedef enum spn_whose {
  SPN_OF_USUAL,
  SPN_OF_TARGET,
  SPN_OF_ACTOR,
  SPN_OF_BEARER,
  SPN_OF_ITEM, /* The one that the actor has in use, or that the moment is about. */
  SPN_OF_RUN
} spn_whose;
#define SPN_WHOSE_NAMES "usual,target,actor,bearer,item,run"
#define SPN_READABLE_TABLES "counters,readings,stats,statuses"

/* dice + read * times / per, kept between least and most. JSON may give the dice alone. */
typedef struct spn_amount {
  spn_roll dice;
  spn_row read SPN_OF(counters, readings, stats, statuses);
  spn_whose of;
  int32_t times, per;
  int32_t least, most;
} spn_amount;

/* A field that holds tests is a list of this family, tagged "test". The case with no tag has the
 * keys of a condition, but for its chance. */
#define SPN_TESTS "test"
typedef struct spn_test {
  /* It changes nothing and draws nothing, as views ask it too. */
  bool (*passes)(void* self, const void* parameters, const spn_cast*);
} spn_test;

#define SPN_COUNTERS "counters/1"
typedef struct spn_counters {
  /* A counter, a reading, a stat, or the turns left of a status. The run's are SPN_WORLD's. */
  int32_t (*read)(void* self, spn_entity, spn_row what SPN_OF(counters, readings, stats, statuses));
  /* Within the counter's limits. */
  void (*set)(void* self, spn_entity, spn_row counter SPN_OF(counters), int32_t value);
  /* What an amount comes to, once the caller has rolled its dice. */
  int32_t (*total)(void* self, const spn_amount*, int32_t rolled, const spn_cast*);
  bool (*passes)(void* self, const spn_variant_list* tests SPN_OF(test), const spn_cast*);
} spn_counters;

#endif
