/* Things that can be carried: rows of table "items". */
#ifndef SPINNERET_ITEMS_H
#define SPINNERET_ITEMS_H

#include <spinneret/geometry.h>
#include <spinneret/grid.h>

/* A component of every item. After changing its plus, call `refit`. */
#define SPN_ITEM "items:item"
typedef struct spn_item {
  int32_t count;
  int32_t plus; /* On a weapon, launcher or missile, combat adds it to accuracy and damage. */
  int32_t charges;
  bool cursed;
  bool appraised;    /* Its plus, charges and curse are known. */
  spn_entity holder; /* SPN_NO_ENTITY on the floor. */
  spn_row worn_on;   /* Of table "places", or SPN_NO_ROW. */
} spn_item;

/* A component of whoever has carried anything. Read it freely; change it through the service. */
#define SPN_INVENTORY "items:inventory"
enum { SPN_PACK_SLOTS = 26 };
typedef struct spn_inventory {
  spn_entity_list slots; /* Slot 1 first; SPN_NO_ENTITY where one is free. */
} spn_inventory;

/* A component of an item that only one hero may pick up. It lapses when that hero does so, or
 * falls. */
#define SPN_RESERVED "items:reserved"
typedef struct spn_reserved {
  spn_entity hero;
} spn_reserved;

/* What an item is to a hero who holds it, or who is told its kind and offered it. */
typedef struct spn_valuation {
  uint32_t purposes SPN_BITS(SPN_HEALS); /* As in spn_offer, of using or equipping it; */
  int32_t worth;                         /* likewise. */
  int32_t missed;                        /* How much it would be missed: 0 for junk. */
  bool fits;                             /* The hero's pack has room for it. */
  bool kept;                             /* It is equipped, or a keepsake. */
} spn_valuation;

#define SPN_ITEMS "items/1"
typedef struct spn_items {
  /* SPN_NO_ROW for what is no item. */
  spn_row (*category)(void* self, spn_row kind) SPN_OF(categories);
  /* Whether a kind bursts however gently it comes down, as a potion does. */
  bool (*is_fragile)(void* self, spn_row kind);

  /* The row whose look a hero sees for a kind: itself, or its disguise. Any row may be passed. */
  spn_row (*appearance)(void* self, spn_entity hero, spn_row kind);
  /* Teaches a hero its kind, plus, charges and curse, and says what it is. */
  void (*identify)(void* self, spn_entity hero, spn_entity item);
  /* Whether the hero would pick it up by stepping on it. */
  bool (*wants)(void* self, spn_entity hero, spn_entity item);
  spn_valuation (*value)(void* self, spn_entity hero, spn_entity item);

  spn_entity (*in_slot)(void* self, spn_entity holder, int32_t slot);
  bool (*carries)(void* self, spn_entity holder, spn_row kind);
  /* Puts it in a pack, where it may join a stack and be destroyed. False if there is no room. */
  bool (*give)(void* self, spn_entity holder, spn_entity item);
  /* Lays it where landing.h says that it comes to rest, out of any inventory. */
  void (*drop)(void* self, spn_entity item, spn_entity map, spn_point);
  /* Gives a new hero the "kit" of its class, identified and equipped. */
  void (*outfit)(void* self, spn_entity hero);
  /* One more line of a kit: identified, uncursed, and equipped in place of what is worn. */
  void (*issue)(void* self, spn_entity hero, spn_row kind, int32_t count, int32_t plus);

  /* Parts `count` from a stack, or all of it if it has no more. Returns them, in no pack and on no
   * map. */
  spn_entity (*take)(void* self, spn_entity item, int32_t count);
  /* Makes what a worn item grants agree with its plus. */
  void (*refit)(void* self, spn_entity item);
  /* Destroys an item that lies on a map, and runs its "on_burst" there on the actor's account. */
  void (*burst)(void* self, spn_entity item, spn_entity actor);
} spn_items;

/* A hero is picking an item up, room or no room. A veto means that the handler has disposed of it,
 * as with gold. */
#define SPN_ON_PICK_UP "OnPickUp"
typedef struct spn_on_pick_up {
  spn_entity hero, item;
} spn_on_pick_up;

/* A worn item has just granted its stats and traits afresh. Whatever else is granted with its kind
 * and its entity as the grantor lasts as long as they do. */
#define SPN_ON_REFITTED "OnRefitted"
typedef struct spn_on_refitted {
  spn_entity wearer, item;
} spn_on_refitted;

/* A missile has flown, and has struck at any creature in its way. It is on no map yet: next it
 * bursts, breaks or comes to rest. A handler may destroy it or put it somewhere instead. */
#define SPN_ON_MISSILE_LANDED "OnMissileLanded"
typedef struct spn_on_missile_landed {
  spn_entity thrower, missile;
  spn_position place;
  spn_flight_end how;
} spn_on_missile_landed;

/* A throw or a shot is being previewed. Handlers show, through spn_views, what else its landing
 * would set off, as far as the hero knows. They change nothing and draw nothing. */
#define SPN_ON_MISSILE_AIMED "OnMissileAimed"
typedef struct spn_on_missile_aimed {
  spn_entity thrower;
  spn_position place;
  spn_flight_end how;
} spn_on_missile_aimed;

#endif
