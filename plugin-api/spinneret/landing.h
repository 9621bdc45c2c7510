/* Where creatures and things may come down, so that nobody is stranded and nothing is lost.
 *
 * A tile is *in reach* if one could walk from it to a hero on its map, or to the map's entrance or
 * exit. On a map with none of those, every tile is. */
#ifndef SPINNERET_LANDING_H
#define SPINNERET_LANDING_H

#include <spinneret/grid.h>

#define SPN_LANDING "landing/1"
typedef struct spn_landing {
  /* Whether a creature may be forced to a tile of its map, whoever stands there now. The tile must
   * be open, and either in reach or within a walk of the creature. No enemy of the heroes may enter
   * a safe zone. The grid's `move` asks this of every forced move that has a source. */
  bool (*allows)(void* self, spn_entity creature, spn_point to);
  /* Where a thing that falls at a place comes to rest: the nearest open tile in reach, and if it
   * can be helped no hazard. (-1, -1) only if the map has no such tile. */
  spn_point (*resting_place)(void* self, spn_position);
  /* Whether two of a tile's neighbours would be cut off from each other if it were solid. */
  bool (*is_only_way)(void* self, spn_position);
} spn_landing;

#endif
