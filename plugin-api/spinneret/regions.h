/* Open maps, made by the generator "region". It runs a list of passes, cases of this family tagged
 * "pass", over the land. Then it joins up whatever they have cut off, and makes the map. */
#ifndef SPINNERET_REGIONS_H
#define SPINNERET_REGIONS_H

#include <spinneret/types.h>

enum {
  SPN_LAND_KEPT = 1 << 0,    /* Part of a site: later passes leave it as it is. */
  SPN_LAND_ROAD = 1 << 1,    /* Likewise, though other roads may join it. */
  SPN_LAND_SHIFTING = 1 << 2 /* It will not always be open, so no way may depend on it. */
};

/* A region while it is being made. Arrays run row by row, and passes change them in place. */
typedef struct spn_land {
  spn_row stage SPN_OF(stages);
  int32_t width, height;
  spn_row* terrain SPN_OF(terrain) SPN_LENGTH(width, height) SPN_OUT;
  /* They start at 128. The map keeps an eighth of each. */
  uint8_t* heights SPN_LENGTH(width, height) SPN_OUT;
  uint8_t* claims SPN_BITS(SPN_LAND_KEPT) SPN_LENGTH(width, height) SPN_OUT;
} spn_land;

#define SPN_PASSES "pass"
typedef struct spn_pass {
  /* Every stream of dice is keyed by the stage. */
  void (*run)(void* self, const void* parameters, const spn_land*);
} spn_pass;

/* A site, before there is a map to mark it on. */
typedef struct spn_plot {
  spn_row tag SPN_OF(sites);
  spn_point at; /* Unless it is shifting, there will be a walk to it from the entrance. */
  int32_t radius;
  spn_points tiles;
} spn_plot;
typedef SPN_SPAN(spn_plot) spn_plots;

/* For passes to call while they run. */
#define SPN_REGIONS "regions/1"
typedef struct spn_regions {
  void (*stake)(void* self, const spn_plot*); /* Its tiles are copied. */
  spn_plots (*plots)(void* self);             /* So far, in order. Lasts until the next stake. */
} spn_regions;

#endif
