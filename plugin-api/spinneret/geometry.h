/* Lines, areas and routes over a plan. Pure functions: they read no state and draw no dice. What
 * one returns lasts until that same function is next called, so copy it before running effects. */
#ifndef SPINNERET_GEOMETRY_H
#define SPINNERET_GEOMETRY_H

#include <spinneret/tiles.h>

typedef struct spn_shot {
  spn_point from, toward;
  int32_t reach;
  bool pierces;    /* Passes through creatures. */
  bool overshoots; /* Flies on past `toward`, to its full reach. */
} spn_shot;

typedef enum spn_flight_end {
  SPN_ENDS_ON_TARGET, /* On the empty tile it was aimed at, short of its reach. */
  SPN_ENDS_AT_REACH,
  SPN_ENDS_ON_CREATURE,
  SPN_ENDS_AT_WALL /* On the last tile before it. */
} spn_flight_end;

typedef struct spn_flight {
  spn_points path; /* Without `from`. */
  spn_point end;   /* The path's last tile, or `from` if it is empty. */
  spn_flight_end how;
} spn_flight;

typedef enum spn_figure { SPN_DISC, SPN_SQUARE } spn_figure;

typedef struct spn_area {
  spn_point centre;
  int32_t radius;
  spn_figure outline;
} spn_area;

typedef struct spn_search {
  spn_point from;
  uint32_t blocked SPN_BITS(SPN_TILE_SOLID); /* Flags that it never enters, except at its goal. */
  /* It ends on the nearest other tile with one of these flags; or if 0, */
  uint32_t goal SPN_BITS(SPN_TILE_SOLID);
  spn_point to;  /* here. */
  int32_t limit; /* The most steps; 0 for any number. */
} spn_search;

enum { SPN_UNREACHED = UINT16_MAX };

typedef struct spn_flood {
  spn_points reached; /* Nearest first, starting with `from`. */
  /* For every tile, row by row; SPN_UNREACHED if not reached. */
  const uint16_t* steps SPN_LENGTH(plan.width, plan.height);
} spn_flood;

#define SPN_GEOMETRY "geometry/1"
typedef struct spn_geometry {
  /* Whether a straight line joins two tiles with none of the flags between them. Symmetric. */
  bool (*clear)(void* self, const spn_plan*, spn_point a, spn_point b,
                uint32_t flags SPN_BITS(SPN_TILE_SOLID));
  /* Of the straight lines to `toward`, it takes one that no wall blocks if there is one. */
  spn_flight (*fly)(void* self, const spn_plan*, const spn_shot*);
  /* The tiles that no barrier hides from the centre, nearest first. */
  spn_points (*cover)(void* self, const spn_plan*, const spn_area*);
  /* A shortest walk, without `from`. Empty if there is none. */
  spn_points (*route)(void* self, const spn_plan*, const spn_search*);
  /* Everywhere a search could walk to. Its goal is ignored. */
  spn_flood (*flood)(void* self, const spn_plan*, const spn_search*);
} spn_geometry;

#endif
