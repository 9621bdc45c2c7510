/* An affix is one more row that an item or a monster bears besides its kind, such as a sword's rune
 * or an Elite's mark. It is a row of table "affixes", attached as hooks.h says, and its bearer is
 * named after it. Since 1.1. */
#ifndef SPINNERET_AFFIXES_H
#define SPINNERET_AFFIXES_H

#include <spinneret/types.h>

/* A component. Read it freely; change it through the service. A hero knows a monster's affix on
 * sight, and an item's once the item is appraised. */
#define SPN_AFFIXED "population:affixed"
typedef struct spn_affixed {
  spn_row affix SPN_OF(affixes);
} spn_affixed;

/* The facet of table "affixes". */
#define SPN_AFFIX "population:affix"
typedef struct spn_affix {
  spn_text before, after;    /* Words that go round its bearer's name. */
  spn_row_list borne_by;     /* Categories of item, and traits of monsters. */
  spn_row_list not_borne_by; /* Kinds, and traits of monsters. */
  int32_t worth;             /* Added to an item's merit. */
} spn_affix;

#define SPN_AFFIXES "affixes/1"
typedef struct spn_affixes {
  /* In place of any that it has. SPN_NO_ROW takes that away. */
  void (*set)(void* self, spn_entity bearer, spn_row affix SPN_OF(affixes));
} spn_affixes;

#endif
