/* Blows, wounds and death. Tables "monsters" and "classes" hold the kinds that can fight. */
#ifndef SPINNERET_COMBAT_H
#define SPINNERET_COMBAT_H

#include <spinneret/grid.h>

/* A component of whatever can be hurt. Its limit is the stat "max_health". */
#define SPN_HEALTH "combat:health"
typedef struct spn_health {
  int32_t points;  /* 0 once it is dead. */
  int32_t mending; /* Thousandths of a point regained so far. */
} spn_health;

/* A component: the item that a creature strikes with in melee. Whoever equips it sets this. */
#define SPN_WIELDING "combat:wielding"
typedef struct spn_wielding {
  spn_entity weapon;
} spn_wielding;

/* A facet: an item's blow, or a creature's natural one. */
#define SPN_ATTACK "combat:attack"
typedef struct spn_attack {
  spn_roll damage;
  spn_row element;         /* Of table "elements", or none. */
  spn_row message;         /* For a hit, in place of the usual. */
  int32_t delay;           /* The time it takes, in percent of a turn. */
  int32_t piercing;        /* Percent of armour ignored. */
  int32_t ambush;          /* Percent added against a victim that is unaware or helpless. */
  int32_t reach;           /* In melee: it also strikes the enemies this many tiles in line. */
  bool sweeps;             /* In melee: it also strikes every other enemy beside the attacker. */
  spn_variant_list on_hit; /* Effects on a victim that survives. */
} spn_attack;

typedef struct spn_strike {
  spn_entity attacker, victim;
  spn_entity missile;  /* The item thrown or shot; or none, for melee. */
  spn_entity launcher; /* What shot it: its damage and its plus are added. */
} spn_strike;

typedef struct spn_harm {
  spn_entity victim;
  int32_t amount SPN_AMENDABLE;
  spn_row element SPN_OF(elements);
  spn_source source;
  int32_t piercing; /* Percent of armour ignored. */
  bool spares;      /* It never takes the last hit point. */
  bool blast;       /* It comes from `centre`, not from the source's actor. */
  spn_point centre SPN_NULLABLE;
  spn_row message SPN_OF(messages); /* Told with the amount dealt, before any death; or none. */
} spn_harm;

typedef struct spn_odds {
  int32_t chance;      /* To hit, in percent. */
  int32_t least, most; /* Damage of an ordinary hit. */
  int32_t mean;        /* Of one attempt, misses counted, in hundredths. */
} spn_odds;

#define SPN_COMBAT "combat/1"
typedef struct spn_combat {
  bool (*strike)(void* self, const spn_strike*); /* One blow. True if it landed. */
  spn_odds (*odds)(void* self, const spn_strike*);
  /* Returns the points lost. Whoever it kills is finished before it returns. */
  int32_t (*harm)(void* self, const spn_harm*);
  int32_t (*heal)(void* self, spn_entity, int32_t amount); /* Returns the points gained. */
  void (*kill)(void* self, const spn_harm*);               /* Whatever the amount. Once only. */
} spn_combat;

/* A blow has landed and done its damage. The victim may be gone. */
#define SPN_ON_HIT "OnHit"
typedef struct spn_on_hit {
  spn_entity attacker, victim;
  spn_entity weapon; /* Or the missile. */
  int32_t damage;
  bool natural; /* With no weapon. */
  bool melee;
  bool critical;
} spn_on_hit;

/* Harm is about to be done, armour and resistance allowed for. Amend the amount, or veto it. */
#define SPN_ON_HARM "OnHarm"
typedef struct spn_on_harm {
  spn_harm harm SPN_AMENDABLE;
} spn_on_harm;

/* It has been done, and the victim lives. */
#define SPN_ON_WOUNDED "OnWounded"
typedef struct spn_on_wounded {
  spn_harm harm;
} spn_on_wounded;

/* The victim is dead and off its map, but still whole. Next it is destroyed, unless a hero. */
#define SPN_ON_DEATH "OnDeath"
typedef struct spn_on_death {
  spn_harm harm;
  spn_position place;
} spn_on_death;

#endif
