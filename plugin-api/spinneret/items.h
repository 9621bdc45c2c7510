/* Things that can be carried: rows of table "items". */
#ifndef SPINNERET_ITEMS_H
#define SPINNERET_ITEMS_H

#include <spinneret/types.h>

/* A component of every item. */
#define SPN_ITEM "items:item"
typedef struct spn_item {
  int32_t count;
  int32_t plus; /* On a weapon, launcher or missile, combat adds it to accuracy and damage. */
  int32_t charges;
  bool cursed;
  bool appraised;    /* Its plus, charges and curse are known. */
  spn_entity holder; /* SPN_NO_ENTITY on the floor. */
} spn_item;

#define SPN_ITEMS "items/1"
typedef struct spn_items {
  /* The row whose look a hero sees for a kind: itself, or its disguise. Any row may be passed. */
  spn_row (*appearance)(void* self, spn_entity hero, spn_row kind);
  /* Whether the hero would pick it up by stepping on it. */
  bool (*wants)(void* self, spn_entity hero, spn_entity item);
  spn_entity (*in_slot)(void* self, spn_entity holder, int32_t slot);
  bool (*carries)(void* self, spn_entity holder, spn_row kind);
  /* Puts it in a pack, where it may join a stack and be destroyed. False if there is no room. */
  bool (*give)(void* self, spn_entity holder, spn_entity item);
  /* Lays it on the nearest floor, out of any pack. */
  void (*drop)(void* self, spn_entity item, spn_entity map, spn_point);
  /* Gives a new hero the "kit" of its class, identified and equipped. */
  void (*outfit)(void* self, spn_entity hero);
} spn_items;

/* A hero is picking an item up. A veto means that the handler has disposed of it, as with gold. */
#define SPN_ON_PICK_UP "OnPickUp"
typedef struct spn_on_pick_up {
  spn_entity hero, item;
} spn_on_pick_up;

#endif
