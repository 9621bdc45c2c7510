/* Conditions that last some turns: rows of table "statuses". While one lasts, its row's stats and
 * traits are granted to whoever has it. */
#ifndef SPINNERET_STATUSES_H
#define SPINNERET_STATUSES_H

#include <spinneret/source.h>

typedef struct spn_affliction {
  spn_entity target;
  spn_row status SPN_OF(statuses);
  int32_t turns;
  spn_source source;
} spn_affliction;

#define SPN_STATUSES "statuses/1"
typedef struct spn_statuses {
  /* False if the target is immune, or already has one that does not refresh. */
  bool (*apply)(void* self, const spn_affliction*);
  void (*end)(void* self, spn_entity, spn_row status SPN_OF(statuses));
  /* 0 if it does not have it. */
  int32_t (*turns_left)(void* self, spn_entity, spn_row status SPN_OF(statuses));
  spn_row (*newest)(void* self, spn_entity) SPN_OF(statuses); /* Of those that show. */
  /* Pulls against whatever can be struggled out of. True if that ended something. */
  bool (*struggle)(void* self, spn_entity);
} spn_statuses;

#endif
