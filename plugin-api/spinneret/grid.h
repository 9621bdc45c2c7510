/* Maps, and where things are on them. A step goes to any of the 8 neighbours. */
#ifndef SPINNERET_GRID_H
#define SPINNERET_GRID_H

#include <spinneret/source.h>
#include <spinneret/tiles.h>

/* Components. Read them freely; change them only through the service. */
#define SPN_MAP "grid:map"
typedef struct spn_map {
  spn_row stage; /* The row whose look names it. */
  int32_t width, height;
  spn_row_list terrain;      /* Row by row. */
  spn_byte_list light;       /* Not 0 where lit. */
  spn_entity_list creatures; /* In order of arrival. */
  spn_entity_list things;    /* Items and objects, likewise. */
  spn_byte_list heights;     /* Row by row; empty if the map is flat. They never change. */
} spn_map;

#define SPN_POSITION "grid:position"
typedef struct spn_position {
  spn_entity map;
  spn_point at;
} spn_position;

/* Whatever has this fills its tile: no two share one. Those of different sides are enemies,
 * unless either is neutral. */
#define SPN_CREATURE "grid:creature"
typedef enum spn_side { SPN_SIDE_MONSTERS, SPN_SIDE_HEROES, SPN_SIDE_NEUTRAL } spn_side;
typedef struct spn_creature {
  spn_side side;
} spn_creature;

/* Nobody perceives a thing that has this. Remove it to reveal the thing. Objects may start so. */
#define SPN_HIDDEN "grid:hidden"
typedef struct spn_hidden {
  int32_t difficulty; /* Of noticing it, in percent. */
} spn_hidden;

typedef struct spn_blueprint {
  spn_row stage;
  int32_t width, height; /* 3 to 1,024 each. */
  const spn_row* terrain SPN_OF(terrain) SPN_LENGTH(width, height);
  const uint8_t* light SPN_LENGTH(width, height) SPN_NULLABLE;   /* NULL: lit throughout. */
  const uint8_t* heights SPN_LENGTH(width, height) SPN_NULLABLE; /* NULL: flat. */
} spn_blueprint;

typedef enum spn_move_cause {
  SPN_MOVE_PLACE, /* Made, dropped, or come from another map. */
  SPN_MOVE_WALK,
  SPN_MOVE_PUSH,
  SPN_MOVE_SLIDE,
  SPN_MOVE_SWAP, /* Changes places with the creature that is there. */
  SPN_MOVE_TELEPORT
} spn_move_cause;

typedef struct spn_move {
  spn_entity entity;
  spn_entity map; /* SPN_NO_ENTITY: the one it is on. */
  spn_point to;
  spn_move_cause cause;
  spn_source source;
} spn_move;

#define SPN_GRID "grid/1"
typedef struct spn_grid {
  spn_entity (*create_map)(void* self, const spn_blueprint*);
  /* Follows every change, and lasts as long as the map. */
  const spn_plan* (*plan)(void* self, spn_entity map)SPN_LASTING;
  /* Both leave the rim as it is. */
  void (*set_terrain)(void* self, spn_entity map, spn_point, spn_row terrain SPN_OF(terrain));
  void (*set_light)(void* self, spn_entity map, spn_point, bool lit);
  /* Grows whenever the map's terrain or light changes. For caches only: it is not saved. */
  uint32_t (*revision)(void* self, spn_entity map);

  spn_entity (*creature_at)(void* self, spn_entity map, spn_point);
  /* Oldest first. Lasts until the next call: copy it before acting on it. */
  spn_entities (*things_at)(void* self, spn_entity map, spn_point);

  /* The one way that anything gets anywhere. False, with nothing changed, if the tile is solid, or
   * is taken and the mover is a creature, or if landing.h forbids it. */
  bool (*move)(void* self, const spn_move*);
  void (*lift)(void* self, spn_entity); /* Takes it off its map. */

  /* Both look for a tile that is not solid and has none of the flags `avoid`, and return (-1, -1)
   * if there is none. The nearest is the nearest to walk to. */
  spn_point (*nearest_room)(void* self, spn_entity map, spn_point,
                            uint32_t avoid SPN_BITS(SPN_TILE_SOLID));
  spn_point (*random_room)(void* self, spn_entity map, uint32_t avoid SPN_BITS(SPN_TILE_SOLID));
} spn_grid;

/* Three events follow a move, in this order, with one payload. Most steps are heard by nobody:
 * listen to the narrowest that will do. */
#define SPN_ON_DISPLACED "OnDisplaced" /* Any cause but walking. */
#define SPN_ON_MOVED "OnMoved"         /* Every move. */
#define SPN_ON_ARRIVED "OnArrived"     /* A creature came to things, or to reactive terrain. */
typedef struct spn_on_moved {
  spn_entity entity;
  spn_position from; /* Its map is SPN_NO_ENTITY if it was nowhere. */
  spn_position to;
  spn_move_cause cause;
  spn_source source;
} spn_on_moved;

#endif
