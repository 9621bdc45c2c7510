/* What is found where. A row of any table may have the key "found", which gives the depths and
 * habitats it is drawn in, and how often. A row of table "lots" is a list of things to make. */
#ifndef SPINNERET_POPULATION_H
#define SPINNERET_POPULATION_H

#include <spinneret/types.h>

typedef struct spn_lottery {
  const char* table;
  /* Only rows found in its habitats, or in no habitat in particular. With none, rows of every depth
   * and habitat take part, as for polymorph. */
  spn_row stage SPN_OF(stages);
  int32_t deeper; /* Added to the stage's depth. */
  /* If given, only rows that name it, whatever the stage's habitats. */
  spn_row habitat SPN_OF(habitats);
} spn_lottery;

typedef struct spn_delivery {
  spn_row what; /* A lot; or a monster, an item or an object. */
  spn_entity map;
  /* They go as near it as there is room. (-1, -1): each somewhere at random. */
  spn_point at SPN_NULLABLE;
  spn_entity reserved_for; /* The only hero who may take its items, or nobody. */
} spn_delivery;

#define SPN_POPULATION "population/1"
typedef struct spn_population {
  /* By weight, with one draw. Never a boss. SPN_NO_ROW, with no draw, if no row takes part. */
  spn_row (*draw)(void* self, const spn_lottery*);
  /* Makes what there is room for, at the map's depth, and at most 2,000 things. Returns them,
   * until the next call. The Elite loot table is the lot "population:elite_loot". */
  spn_entities (*deliver)(void* self, const spn_delivery*);
  /* Makes a monster an Elite, with its loot, or an ordinary one again. A boss stays as it is. */
  void (*set_elite)(void* self, spn_entity monster, bool elite);
} spn_population;

#endif
