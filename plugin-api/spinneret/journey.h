/* The run: a route of stages, walked down to its prize and back out. A route may fork, and may have
 * side branches. The party travels together. A stage's map is made when it is first entered, on
 * dice keyed by the stage, and is then kept. */
#ifndef SPINNERET_JOURNEY_H
#define SPINNERET_JOURNEY_H

#include <spinneret/types.h>

/* The facet of table "stages". */
#define SPN_STAGE "journey:stage"
typedef struct spn_stage {
  int32_t depth;            /* How hard it is, and the level that things are spawned at there. */
  spn_variant generator;    /* A case of SPN_GENERATORS, tagged "make". */
  spn_row way_back, way_on; /* The terrain put at its entrance and its exit; none for stairs. */
  /* A monster that waits at the exit, and shuts it while it lives. On a route's last stage it
   * holds the prize. May be none. */
  spn_row guardian;
  spn_row greeting; /* A message for the first arrival, or none. */
  bool signposted;  /* Its exit is known from the start, and is a goal as soon as it is open. */
} spn_stage;

/* A facet of table "routes". A run that names no route takes the first with the highest. */
#define SPN_ROUTE_RANK "journey:route_rank"
typedef struct spn_route_rank {
  int32_t preference;
} spn_route_rank;

/* What a generator made: a map from spn_grid.create_map, and two different tiles of it with a walk
 * between them. */
typedef struct spn_ground {
  spn_entity map;
  spn_point entrance, exit;
} spn_ground;

#define SPN_GENERATORS "generator"
typedef struct spn_generator {
  /* It may mark sites on the map. It must not look at the heroes, or at any other map. */
  spn_ground (*generate)(void* self, const void* parameters, spn_row stage SPN_OF(stages));
} spn_generator;

/* A component of every map that a generator made. Read it freely. */
#define SPN_PLACE "journey:place"
typedef struct spn_place {
  spn_row stage;
  int32_t depth;
  spn_point entrance, exit;
  spn_entity guardian;   /* Nobody once it is dead. */
  spn_entity_list sites; /* In the order they were marked. */
  bool visited;
  bool roused; /* The prize has been carried in. */
} spn_place;

/* A part of a map that its generator picked out. It is an entity whose kind, a row of table
 * "sites", is its tag. A mechanic claims one by adding a component of its own to it. */
#define SPN_SITE "journey:site"
typedef struct spn_site {
  spn_entity map;
  spn_point at;
  int32_t radius;
  spn_point_list tiles; /* Its shape or its course, if a disc will not do. */
} spn_site;

/* A facet of table "sites". */
#define SPN_EXTENT "journey:extent"
typedef struct spn_extent {
  int32_t radius; /* Of a site that is marked with a radius of 0. */
} spn_extent;

typedef struct spn_site_order {
  spn_row tag SPN_OF(sites);
  spn_entity map;
  spn_point at;
  int32_t radius;
  spn_points tiles;
} spn_site_order;

#define SPN_JOURNEY "journey/1"
typedef struct spn_journey {
  /* The line that the run follows, in order: at each fork the way that was chosen, or else the
   * first. No branch is on it. Lasts until the command ends, or the party travels. */
  spn_rows (*stages)(void* self) SPN_OF(stages);
  /* Nobody until it has been made. */
  spn_entity (*map_of)(void* self, spn_row stage SPN_OF(stages));
  /* Takes the party to a stage, whatever shuts the way: to its exit if it lies behind them, else to
   * its entrance; from a branch, to the stairs that lead there. Its way becomes the chosen one, or
   * its branch opens. False, with nothing changed, if it is not on the route. */
  bool (*travel)(void* self, spn_row stage SPN_OF(stages));
  spn_entity (*mark_site)(void* self, const spn_site_order*);
  spn_entity (*bearer)(void* self); /* Whoever carries the prize, or nobody. */
} spn_journey;

/* Since 1.1, SPN_ASK_ABOUT with any row of table "routes" charts the run's own route. Each line is
 * a stage, in order, and each branch that is offered follows the stage that has its stairs: subject
 * the stage, or its guise; object   the stage that leads to it within its way or its branch; none
 * for a way's first; amount   its leg, from 0, which all the ways of a fork share; or
 * SPN_ON_A_BRANCH; total    its standing, which the message puts into words. */
enum { SPN_ON_A_BRANCH = -1 };
typedef enum spn_standing { SPN_UNVISITED, SPN_HERE, SPN_VISITED, SPN_CLOSED } spn_standing;

/* Two events with one payload. Every stream is keyed by the stage while they last, and no hero is
 * on the map. Claim sites and reshape the land before SPN_PRIORITY_REACT, when it is stocked. */
#define SPN_ON_MAP_MADE "OnMapMade"
#define SPN_ON_MAP_ROUSED "OnMapRoused" /* The prize is first about to be carried in. */
typedef struct spn_on_map_made {
  spn_entity map;
  spn_row stage SPN_OF(stages);
  int32_t depth;
} spn_on_map_made;

/* May the party take these stairs? To shut the way, set `refusal` and veto. It is also asked when a
 * view is built, so its handlers change nothing and draw nothing. */
#define SPN_ON_LEAVING "OnLeaving"
typedef struct spn_on_leaving {
  spn_entity hero, map;
  spn_row stage SPN_OF(stages);
  bool onward;                                    /* By the exit, not the entrance. */
  spn_row refusal SPN_OF(messages) SPN_AMENDABLE; /* A message that says why not. */
} spn_on_leaving;

/* A hero has come to a map, with the rest of the party or by joining it. */
#define SPN_ON_ENTERED "OnEntered"
typedef struct spn_on_entered {
  spn_entity hero, map;
  spn_row stage SPN_OF(stages);
  spn_entity from; /* The map it left, or nobody. */
  bool first;      /* It is the first hero ever to come here. */
} spn_on_entered;

#endif
