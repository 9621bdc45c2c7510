/* Stats and traits. A stat is a base, from the entity's kind or else from table "stats", plus
 * modifiers that each know their source. A trait, from table "traits", is had or not had. */
#ifndef SPINNERET_STATS_H
#define SPINNERET_STATS_H

#include <spinneret/types.h>

/* No stat is further from zero, which leaves rules room to multiply. */
#define SPN_MOST_STAT 1000000

typedef struct spn_stat_value {
  spn_row stat;
  int32_t value;
} spn_stat_value;
typedef SPN_LIST(spn_stat_value) spn_stat_list;

/* A facet: "stats": {"speed": 150}, "traits": ["flying"]. On a monster or a class these are its
 * own. On anything else they are what it adds to whoever it is granted to. */
#define SPN_QUALITIES "stats:qualities"
typedef struct spn_qualities {
  spn_stat_list stats;
  spn_row_list traits;
} spn_qualities;

/* What a modifier is owed to: a status or a level (a row), or a thing worn (its entity too). */
typedef struct spn_grantor {
  spn_row row;
  spn_entity entity;
} spn_grantor;

typedef struct spn_modifier {
  spn_row quality SPN_OF(stats, traits); /* A stat, or a trait with an amount of 1. */
  int32_t amount;
  spn_grantor grantor;
} spn_modifier;

#define SPN_STATS "stats/1"
typedef struct spn_stats {
  /* Within the stat's own limits. */
  int32_t (*value)(void* self, spn_entity, spn_row stat SPN_OF(stats));
  /* What it would be if the entity were of another kind. With nobody, the kind's own. */
  int32_t (*value_as)(void* self, spn_entity, spn_row kind, spn_row stat SPN_OF(stats));
  bool (*has)(void* self, spn_entity, spn_row trait SPN_OF(traits));
  spn_rows (*traits)(void* self, spn_entity) SPN_OF(traits); /* Lasts until the next call. */

  /* Adds to any modifier of that quality from the same grantor. */
  void (*modify)(void* self, spn_entity, const spn_modifier*);
  void (*grant)(void* self, spn_entity, spn_grantor);  /* All the qualities of its row. */
  void (*revoke)(void* self, spn_entity, spn_grantor); /* All that is owed to it. */
  /* Grows whenever any modifier changes. For caches only: it is not saved. */
  uint64_t (*revision)(void* self);
} spn_stats;

#endif
