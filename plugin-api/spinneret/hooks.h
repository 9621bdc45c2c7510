/* Hooks: effects that a row runs at a moment in the life of whoever bears it. A creature bears its
 * kind, its traits, its statuses, its counters, what it wears, and any row that is attached to it
 * or to what it wears. docs/hooks.md lists the moments. */
#ifndef SPINNERET_HOOKS_H
#define SPINNERET_HOOKS_H

#include <spinneret/grid.h>

/* Something is happening to a creature, or by its doing. Whatever does not apply is zero. This is
 * also the payload of an event, which comes before the hooks. A veto is the verb "prevent". */
#define SPN_ON_MOMENT "OnMoment"
typedef struct spn_moment {
  spn_row moment SPN_OF(moments);
  spn_entity owner; /* Whose hooks run. */
  spn_entity other; /* Their target: the owner itself, another creature or nobody. */
  spn_entity item;  /* What it is about. With nobody, whatever the owner has in use. */
  spn_row means;    /* The status, ability, item's kind or the like. */
  spn_row element SPN_OF(elements);
  spn_position place; /* With no map, where the target is, or else the owner. */
  int32_t amount SPN_AMENDABLE;
} spn_moment;

#define SPN_HOOKS "hooks/1"
typedef struct spn_hooks {
  /* Emits OnMoment, and runs the owner's hooks. False if either prevented it. */
  bool (*fire)(void* self, spn_moment* SPN_OUT);
  /* Until the matching `end_use`, the user's moments are about this item, and its hooks run though
   * it is not worn. Either of `item` and `launcher` may be nobody. Uses nest. */
  void (*begin_use)(void* self, spn_entity user, spn_entity item, spn_entity launcher);
  void (*end_use)(void* self);

  /* Makes a creature or an item bear a row of any table: its hooks, stats and traits. Those of an
   * item go to its wearer. False if it was attached already. */
  bool (*attach)(void* self, spn_entity, spn_row);
  bool (*detach)(void* self, spn_entity, spn_row);
  /* Oldest first, with its counters that are above zero. Lasts until they change. */
  spn_rows (*attached)(void* self, spn_entity);

  spn_entity (*in_use)(void* self, spn_entity user); /* The item of `begin_use`, or nobody. */

  /* In an action's preview: shows where the owner's hooks would reach if this moment came, on the
   * map as the owner knows it. Give no moment whose item hides a hook from the owner. */
  void (*preview)(void* self, const spn_moment*, const spn_plan*);
} spn_hooks;

/* A row's hook is taking effect: its tests have passed, and its first verb is about to run. */
#define SPN_ON_HOOK_FIRED "OnHookFired"
typedef struct spn_on_hook_fired {
  spn_entity owner;
  spn_entity bearer; /* The item that has the row; or the owner. */
  spn_row row;
  spn_row moment SPN_OF(moments);
} spn_on_hook_fired;

#endif
