/* Pieces of map drawn in ASCII, rows of table "prefabs", for any generator to stamp. */
#ifndef SPINNERET_PREFABS_H
#define SPINNERET_PREFABS_H

#include <spinneret/types.h>

typedef enum spn_stroke {
  SPN_STROKE_NONE,  /* A space: not part of it. */
  SPN_STROKE_WALL,  /* # */
  SPN_STROKE_DOOR,  /* +, which on its outline is a way in that the generator may use. */
  SPN_STROKE_EXIT,  /* >, where the stage's exit must be. */
  SPN_STROKE_GROUND /* . and every symbol of its legend. */
} spn_stroke;

typedef struct spn_stencil_tile {
  spn_stroke stroke;
  spn_row terrain SPN_OF(terrain); /* None: the generator's own wall, door or floor. */
  spn_row site SPN_OF(sites);      /* To be marked here, or none. */
} spn_stencil_tile;

typedef struct spn_stencil {
  int32_t width, height;
  const spn_stencil_tile* tiles SPN_LENGTH(width, height); /* Row by row. */
} spn_stencil;

#define SPN_PREFABS "prefabs/1"
typedef struct spn_prefabs {
  /* Mirrored at random, either way. Lasts until the next call. */
  spn_stencil (*stencil)(void* self, spn_row prefab SPN_OF(prefabs));
} spn_prefabs;

#endif
