/* One vocabulary of effects, for wands, traps, abilities and weather alike. An effect is a case of
 * this family, tagged "do"; a field that holds effects is a list of them. Shapes and conditions are
 * verbs too, which run the effects under their "then". docs/effects.md lists them all. */
#ifndef SPINNERET_EFFECTS_H
#define SPINNERET_EFFECTS_H

#include <spinneret/source.h>
#include <spinneret/tiles.h>

/* Where effects are happening, to whom, and on whose account. */
typedef struct spn_cast {
  spn_source source;
  spn_entity bearer; /* The item, object or creature whose effects these are; may be nobody. */
  spn_entity map;
  spn_point from;    /* Where they come from: the caster, or the centre of a blast. */
  spn_point at;      /* The tile that they are aimed at. */
  spn_entity target; /* The creature there, or nobody. */
  int32_t power;     /* Added to damage and healing, in percent. */
  int32_t charges;   /* How many were spent, for verbs that count them. */
  bool blast;        /* `from` is the centre of a blast. */
} spn_cast;

/* Where they would happen, as far as a hero knows. */
typedef struct spn_forecast {
  const spn_plan* plan;
  spn_entity hero;
  spn_point from, at;
} spn_forecast;

#define SPN_VERBS "verb"
typedef struct spn_verb {
  /* An earlier effect may have moved or destroyed the target, and there may never have been one. */
  void (*run)(void* self, const void* parameters, const spn_cast*);
  /* Shows through spn_views where it would reach. NULL for a verb that stays on its tile. */
  void (*preview)(void* self, const void* parameters, const spn_forecast*) SPN_MAY_OMIT;
} spn_verb;

#define SPN_EFFECTS "effects/1"
typedef struct spn_effects {
  /* In order. Effects that nest over 24 deep, or number over 100,000, are stopped and named. */
  void (*run)(void* self, const spn_variant_list* effects SPN_OF(verb), const spn_cast*);
  /* On a creature where it stands, with it as the bearer. Nothing happens if it is on no map. */
  void (*run_on)(void* self, const spn_variant_list* effects SPN_OF(verb), spn_entity target,
                 spn_source);
  void (*preview)(void* self, const spn_variant_list* effects SPN_OF(verb), const spn_forecast*);
} spn_effects;

/* A facet of terrain and of table "objects". The target is whoever set it off. */
#define SPN_TRIGGERS "effects:triggers"
typedef struct spn_triggers {
  spn_variant_list on_enter; /* A creature arrives, or the object is made under one. */
  spn_variant_list on_use;   /* A hero uses it, from its tile or a neighbouring one. */
  bool hazard;               /* An object that those who know of it keep off. */
  spn_row harmless_to;       /* A trait. */
} spn_triggers;

/* A component of objects that somebody made: their effects are on that account. */
#define SPN_MAKER "effects:maker"
typedef struct spn_maker {
  spn_entity actor;
} spn_maker;

/* Magic is being stripped from a creature. Each plugin undoes what is its own. */
#define SPN_ON_CANCELLED "OnCancelled"
typedef struct spn_on_cancelled {
  spn_entity target;
  spn_source source;
} spn_on_cancelled;

/* A creature's kind has just changed. Each plugin makes what is its own fit the new one. */
#define SPN_ON_POLYMORPHED "OnPolymorphed"
typedef struct spn_on_polymorphed {
  spn_entity target;
  spn_row was;
  spn_source source;
} spn_on_polymorphed;

#endif
