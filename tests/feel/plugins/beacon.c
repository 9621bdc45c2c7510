/* A stranger's cosmetic plugin, in C: one flourish, and an overlay that paints it. */
#include <spinneret/overlay.h>
#include <spinneret/plugin.h>
#include <spinneret/shorthand.h>
#include <stdlib.h>

struct beacon {
  int32_t lasts;
};

struct light {
  spn_point at;
  int32_t from, until;
};

static void stage(void* self, const void* parameters, const spn_cue_beat* beat) {
  const struct beacon* beacon = parameters;
  struct light* light = self;
  if (beat->at.x < 0) return;
  *light = (struct light){beat->at, beat->start, beat->start + beacon->lasts};
  beat->timeline->claim(beat->self, SPN_BLOCKS, light->until);
}

static void paint(void* self, const spn_easel* easel) {
  const struct light* light = self;
  const int32_t x = light->at.x - easel->origin.x;
  const int32_t y = light->at.y - easel->origin.y;
  if (easel->now < light->from || easel->now >= light->until) return;
  if (x >= 0 && y >= 0 && x < easel->width && y < easel->height)
    easel->cells[y * easel->stride + x].background = SPN_BLUE;
}

static void finish(void* self) { *(struct light*)self = (struct light){0}; }

static void declare(const spn_host* host, spn_context* context) {
  const spn_field lasts = SPN_FIELD(struct beacon, lasts, SPN_FIELD_INTEGER, .maximum = 9000);
  const spn_type type = {"beacon", sizeof(struct beacon), NULL, &lasts, 1};
  const spn_flourish flourish = {stage};
  host->declare_case(context, SPN_FLOURISHES, &type, &flourish, sizeof flourish);

  const spn_type nothing = {.name = "beacon", .size = 1};
  const spn_overlay overlay = {
      .id = "beacon", .title = "Beacons", .paint_air = paint, .finish = finish};
  host->declare_case(context, SPN_OVERLAYS, &nothing, &overlay, sizeof overlay);
}

static void* setup(const spn_host* host, spn_context* context) {
  (void)host;
  (void)context;
  return calloc(1, sizeof(struct light));
}

SPN_EXPORT = {.abi = SPN_ABI_VERSION,
              .size = sizeof(spn_plugin),
              .id = "beacon",
              .version = "1.0.0",
              .role = SPN_ROLE_COSMETIC,
              .needs = "ui",
              .declare = declare,
              .setup = setup,
              .teardown = free};
