/* What lets the ground react: to an element, a blast, a creature thrown against it, or a change of
 * terrain. The core announces each of these, and each has a twin for previews. Fire, gas, thawing
 * ice and falls are plugins that listen. */
#ifndef SPINNERET_GROUND_H
#define SPINNERET_GROUND_H

#include <spinneret/effects.h>
#include <spinneret/grid.h>

typedef struct spn_reaction {
  spn_row element SPN_OF(elements);
  spn_variant_list then;
} spn_reaction;

/* A facet of terrain, objects, statuses and fields: what each element does to it. */
#define SPN_REACTIVE "combat:reactive"
typedef struct spn_reactive {
  SPN_LIST(spn_reaction) on_element;
} spn_reactive;

/* An element touches the tile `cast.at`, before any damage is done there. Any plugin may emit it.
 */
#define SPN_ON_ELEMENT "OnElement"
typedef struct spn_on_element {
  spn_cast cast;
  spn_row element SPN_OF(elements);
} spn_on_element;

#define SPN_ON_ELEMENT_AIMED "OnElementAimed"
typedef struct spn_on_element_aimed {
  spn_forecast forecast;
  spn_row element SPN_OF(elements);
} spn_on_element_aimed;

/* A disc or a square has run its effects, round `cast.at`. */
#define SPN_ON_BLAST "OnBlast"
typedef struct spn_on_blast {
  spn_cast cast;
  int32_t radius;
} spn_on_blast;

/* The creature `cast.target` has been thrown against the tile `cast.at`, or on to it, or has had it
 * give way underfoot. `cast.from` is where the creature is. */
#define SPN_ON_IMPACT "OnImpact"
typedef struct spn_on_impact {
  spn_cast cast;
} spn_on_impact;

/* The creature at `forecast.from` would be thrown against `forecast.at`, or on to it. */
#define SPN_ON_IMPACT_AIMED "OnImpactAimed"
typedef struct spn_on_impact_aimed {
  spn_forecast forecast;
} spn_on_impact_aimed;

/* After each change that spn_grid.set_terrain makes. */
#define SPN_ON_TERRAIN_CHANGED "OnTerrainChanged"
typedef struct spn_on_terrain_changed {
  spn_position place;
  spn_row was SPN_OF(terrain);
} spn_on_terrain_changed;

/* A component of a map on which something in the air adds to the flags of a tile. */
#define SPN_AIR "grid:air"
typedef struct spn_air {
  spn_byte_list flags; /* Row by row. */
  int32_t tiles;       /* How many have any. The component goes when none has. */
} spn_air;

#define SPN_AIR_FLAGS "air_flags/1"
typedef struct spn_air_flags {
  /* Some of SPN_TILE_OPAQUE, SPN_TILE_GLOWS and SPN_TILE_NOXIOUS, in place of the last. */
  void (*set)(void* self, spn_entity map, spn_point, uint32_t flags SPN_BITS(SPN_TILE_SOLID));
} spn_air_flags;

/* The plugin "fields" provides this. The verbs "field" and "clear_field" change what is there. */
#define SPN_FIELD_MAP "field_map/1"
typedef struct spn_field_map {
  spn_row (*field_at)(void* self, spn_entity map, spn_point) SPN_OF(fields); /* Or none. */
} spn_field_map;

/* An action has been previewed. A plugin that took note of what was aimed now shows what follows.
 */
#define SPN_ON_PREVIEWED "OnPreviewed"
typedef struct spn_on_previewed {
  spn_entity hero;
} spn_on_previewed;

/* What a command would set off in the ground: tiles that would catch, conduct or be fallen into. */
typedef struct spn_chain {
  spn_points tiles;
  spn_row message SPN_OF(messages); /* Says so, with `cause` as its subject; or none. */
  spn_row cause;
  /* About how much of their greatest health those on the tiles would lose. Above 0, a hero who is
   * on them is warned. */
  int32_t percent;
} spn_chain;

#define SPN_CHAINS "chains/1"
typedef struct spn_chains {
  void (*show)(void* self, const spn_chain*); /* During a preview. */
} spn_chains;

#endif
