/* A map reduced to flags. The real map and a hero's memory of it take the same form, so one piece
 * of geometry serves for the rules and for previews. */
#ifndef SPINNERET_TILES_H
#define SPINNERET_TILES_H

#include <spinneret/types.h>

enum {
  /* From terrain. */
  SPN_TILE_SOLID = 1 << 0,   /* Cannot be walked on. */
  SPN_TILE_OPAQUE = 1 << 1,  /* Stops sight. */
  SPN_TILE_BARRIER = 1 << 2, /* Stops missiles, bolts and blasts. */
  SPN_TILE_HAZARD = 1 << 3,  /* Routes keep off it if they can. */
  SPN_TILE_FIXTURE = 1 << 4, /* Nothing is put here at random, and effects leave its terrain be. */
  SPN_TILE_GLOWS = 1 << 5,   /* Always lit. */
  SPN_TILE_SAFE = 1 << 6,    /* A safe zone: monsters keep out, and ignore whoever is in it. */
  /* From the rest of the state. */
  SPN_TILE_NOXIOUS = 1 << 7, /* Its air hurts. A hero is shown that by a mark instead. */
  SPN_TILE_LIT = 1 << 8,
  SPN_TILE_OCCUPIED = 1 << 9,  /* A creature stands here. */
  SPN_TILE_THINGS = 1 << 10,   /* Items or objects lie here. */
  SPN_TILE_REACTIVE = 1 << 11, /* Its terrain has triggers. */
  SPN_TILE_EDGE = 1 << 12,     /* The map's rim, which stops everything whatever its terrain. */
  /* In a hero's memory only. */
  SPN_TILE_UNKNOWN = 1 << 13,
  SPN_TILE_WANTED = 1 << 14
};

typedef struct spn_plan {
  int32_t width, height;
  /* Row by row. Every tile of the rim has SPN_TILE_EDGE. */
  const uint16_t* tiles SPN_LENGTH(width, height) SPN_BITS(SPN_TILE_SOLID);
} spn_plan;

/* The facet of table "terrain". */
#define SPN_TERRAIN "grid:terrain"
typedef struct spn_terrain {
  uint32_t flags;
} spn_terrain;

#endif
