/* Who sees what. Lines of sight are symmetric. A tile is seen if it is in line, within the stat
 * "sight", and either lit or within the stat "glow". Monsters need no light to perceive. */
#ifndef SPINNERET_SIGHT_H
#define SPINNERET_SIGHT_H

#include <spinneret/types.h>

typedef struct spn_field_of_view {
  spn_entity map;
  int32_t width, height; /* The map's. */
  spn_point from;
  const uint8_t* seen SPN_LENGTH(width, height); /* For every tile of the map, row by row. */
  spn_points tiles;                              /* Those seen. */
} spn_field_of_view;

#define SPN_SIGHT "sight/1"
typedef struct spn_sight {
  /* The viewer must be on a map, or be a hero who has been. A hero's lasts until it is next asked
   * for; anyone else's until the next call. */
  const spn_field_of_view* (*field)(void* self, spn_entity viewer);
  /* Allows for hiding, invisibility and telepathy. Everyone perceives themselves, and a hero the
   * others on its map. */
  bool (*perceives)(void* self, spn_entity viewer, spn_entity target);
} spn_sight;

#endif
