/* Spells, breaths and tricks: rows of table "abilities", the same for heroes and monsters. A
 * creature has those listed under "abilities" by its kind and its traits, and those it has learnt.
 */
#ifndef SPINNERET_ABILITIES_H
#define SPINNERET_ABILITIES_H

#include <spinneret/turns.h>

#define SPN_ABILITY "abilities:ability"
typedef struct spn_ability {
  spn_variant_list effects;
  spn_aim aim; /* With none, the effects start on the user. */
  int32_t range;
  int32_t mana;     /* Only those who have the component pay it. */
  int32_t cooldown; /* Turns before it can be used again. */
  spn_row message;  /* Told as it is used, with the ability as its means. */
  uint32_t purposes;
  int32_t worth;                  /* As in spn_offer. */
  spn_row action SPN_OF(actions); /* Since 1.1: the action that offers it, if not "cast". */
} spn_ability;

/* A component of heroes. Its limit is the stat "max_mana". */
#define SPN_MANA "abilities:mana"
typedef struct spn_mana {
  int32_t points;
  int32_t mending; /* Thousandths of a point regained so far. */
} spn_mana;

#define SPN_ABILITIES "abilities/1"
typedef struct spn_abilities {
  spn_rows (*known)(void* self, spn_entity) SPN_OF(abilities); /* Lasts until the next call. */
  /* False if it was known. */
  bool (*learn)(void* self, spn_entity, spn_row ability SPN_OF(abilities));
  /* A message that says why it cannot be used now, or SPN_NO_ROW. */
  spn_row (*refusal)(void* self, spn_entity, spn_row ability SPN_OF(abilities)) SPN_OF(messages);
  spn_ticks (*use)(void* self, spn_entity, spn_row ability SPN_OF(abilities), spn_point target);
} spn_abilities;

/* May a hero use this ability now? To charge a cost of your own, set `refusal` and veto. It is also
 * asked when a view is built, so its handlers change nothing and draw nothing. */
#define SPN_ON_ABILITY_ASKED "OnAbilityAsked"
typedef struct spn_on_ability_asked {
  spn_entity hero;
  spn_row ability SPN_OF(abilities);
  spn_row refusal SPN_OF(messages) SPN_AMENDABLE;
} spn_on_ability_asked;

/* A hero is using an ability. Its effects come next. */
#define SPN_ON_ABILITY_USED "OnAbilityUsed"
typedef struct spn_on_ability_used {
  spn_entity hero;
  spn_row ability SPN_OF(abilities);
} spn_on_ability_used;

#endif
