/* A tool service that makes a map, with all that is on it, from a few lines of ASCII. */
#ifndef SPINNERET_SKETCHES_H
#define SPINNERET_SKETCHES_H

#include <spinneret/tool.h>

typedef struct spn_legend_entry {
  char letter;
  spn_row kind; /* Terrain; or a monster, an object or an item, which stands on floor. */
} spn_legend_entry;

/* Unless the legend says otherwise, '#' is wall, '.' floor and ',' dark floor. Each '@' is a hero
 * with nothing in its pack, and seats go in reading order. The rim is part of the picture. */
typedef struct spn_sketch {
  SPN_SPAN(spn_text) lines;
  SPN_SPAN(spn_legend_entry) legend;
  spn_row hero_class SPN_OF(classes);
  spn_row stage; /* What the map is called. May be none. */
} spn_sketch;

#define SPN_SKETCHES "sketches/1"
typedef struct spn_sketches {
  /* In a new world, which is then ready to play. Returns why it could not, until the next call; or
   * NULL. */
  const char* (*lay_out)(void* self, spn_world*, const spn_sketch*)SPN_NULLABLE;
} spn_sketches SPN_FOR(tool);

#endif
