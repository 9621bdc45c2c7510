/* The working "tide". The shore is a ladder of terrains, and each firing floods or bares a rung. */
#include <spinneret/effects.h>
#include <spinneret/grid.h>
#include <spinneret/mechanics.h>
#include <spinneret/shorthand.h>
#include <stdlib.h>

typedef struct rung {
  spn_row dry, wet;
} rung;

/* The keys under "runs". */
typedef struct tide {
  SPN_LIST(rung) shore;
  spn_byte_list cycle;
  spn_variant_list undertow;
  int32_t warning_ms;
  spn_row gauge, ripple, rising, falling, floods, ebbs;
} tide;

/* A component of the mechanism. */
typedef struct phase {
  int32_t step; /* Indexes the cycle. */
} phase;

typedef struct plugin {
  const spn_rules_api* rules;
  const spn_census* census;
  spn_pool *phases, *mechanisms, *maps, *positions;
  const spn_binding *effects, *grid, *mechanics, *views;
} plugin;

enum { RIPPLE_REACH = 12 };

/* How many rungs are under water, that many firings from now. */
static uint32_t level_after(const plugin* self, const tide* sea, spn_entity mechanism,
                            uint32_t firings) {
  const phase* now = spn_find(self->phases, mechanism);
  const uint32_t step = now != NULL ? (uint32_t)now->step : 0;
  if (sea->cycle.size == 0) return 0;
  const uint32_t level = sea->cycle.data[(step + firings) % sea->cycle.size];
  return level < sea->shore.size ? level : sea->shore.size;
}

/* What that terrain is at that level of the sea. */
static spn_row at_level(const tide* sea, spn_row terrain, uint32_t level) {
  for (uint32_t height = 0; height < sea->shore.size; ++height) {
    const rung* ground = &sea->shore.data[height];
    if (terrain == ground->dry || terrain == ground->wet)
      return height < level ? ground->wet : ground->dry;
  }
  return terrain;
}

static void pour(void* instance, const void* parameters, const spn_beat* beat) {
  const plugin* self = instance;
  const uint32_t level = level_after(self, parameters, beat->mechanism, 0);
  const spn_map* map = spn_find(self->maps, beat->map);
  const spn_row* tile = map->terrain.data;
  for (spn_point at = {0, 0}; at.y < map->height; ++at.y) {
    for (at.x = 0; at.x < map->width; ++at.x, ++tile) {
      const spn_row wanted = at_level(parameters, *tile, level);
      if (wanted != *tile) SPN_CALL(spn_grid, self->grid, set_terrain, beat->map, at, wanted);
    }
  }
}

static bool advance(void* instance, const void* parameters, const spn_beat* beat) {
  const plugin* self = instance;
  const tide* sea = parameters;
  const uint32_t before = level_after(self, sea, beat->mechanism, 0);
  const uint32_t after = level_after(self, sea, beat->mechanism, 1);
  phase* now = self->rules->add(self->phases, beat->mechanism);
  if ((uint32_t)++now->step >= sea->cycle.size) now->step = 0;
  if (after == before) return true;
  pour(instance, sea, beat);
  for (uint32_t index = 0; index < beat->heroes.size; ++index) {
    const spn_news news = {.message = after > before ? sea->floods : sea->ebbs,
                           .subject = beat->heroes.data[index]};
    SPN_CALL(spn_views, self->views, tell, &news);
  }
  return true;
}

static void drag(void* instance, const void* parameters, const spn_beat* beat) {
  const plugin* self = instance;
  const tide* sea = parameters;
  const spn_map* map = spn_find(self->maps, beat->map);
  const spn_source source = {.means = spn_about(self->census, beat->mechanism)->kind};
  for (uint32_t index = 0; index < beat->heroes.size; ++index) {
    const spn_entity hero = beat->heroes.data[index];
    const spn_position* place = spn_find(self->positions, hero);
    if (place == NULL || place->map != beat->map) continue;
    const spn_row underfoot = map->terrain.data[place->at.y * map->width + place->at.x];
    if (at_level(sea, underfoot, 0) != underfoot)
      SPN_CALL(spn_effects, self->effects, run_on, &sea->undertow, hero, source);
  }
}

/* On the ground in sight that is about to go under. */
static void show_ripples(const plugin* self, const tide* sea, const spn_view* view, uint32_t next) {
  for (int32_t y = view->at.y - RIPPLE_REACH; y <= view->at.y + RIPPLE_REACH; ++y) {
    for (int32_t x = view->at.x - RIPPLE_REACH; x <= view->at.x + RIPPLE_REACH; ++x) {
      if (x < 0 || y < 0 || x >= view->width || y >= view->height) continue;
      const int32_t tile = y * view->width + x;
      if (!view->seen[tile] || (view->tiles[tile] & (SPN_TILE_OCCUPIED | SPN_TILE_THINGS)))
        continue;
      if (at_level(sea, view->terrain[tile], next) == view->terrain[tile]) continue;
      const spn_mark mark = {.at = {x, y}, .look = sea->ripple};
      SPN_CALL(spn_views, self->views, show_mark, &mark);
    }
  }
}

/* At slack water there is nothing to count down to. */
static void show_forecast(const plugin* self, const tide* sea, spn_entity mechanism,
                          int32_t countdown) {
  const uint32_t level = level_after(self, sea, mechanism, 0);
  const uint32_t next = level_after(self, sea, mechanism, 1);
  const spn_gauge gauge = {sea->gauge, (int32_t)level, (int32_t)sea->shore.size};
  SPN_CALL(spn_views, self->views, show_gauge, &gauge);
  if (next == level) return;
  const spn_goal line = {
      .phrase = {.message = next > level ? sea->rising : sea->falling, .amount = countdown},
      .at = {-1, -1},
      .urgency = SPN_NOTICE};
  SPN_CALL(spn_views, self->views, show_goal, &line);
}

static void show(void* instance, const void* parameters, spn_entity mechanism,
                 const spn_on_view* looking) {
  const plugin* self = instance;
  const tide* sea = parameters;
  const spn_mechanism* timer = spn_find(self->mechanisms, mechanism);
  if (looking->parts & SPN_VIEW_STATUS) show_forecast(self, sea, mechanism, timer->countdown);
  const uint32_t next = level_after(self, sea, mechanism, 1);
  const bool imminent =
      next > level_after(self, sea, mechanism, 0) &&
      timer->countdown <= SPN_CALL(spn_mechanics, self->mechanics, turns, sea->warning_ms);
  if (imminent && (looking->parts & SPN_VIEW_THINGS)) show_ripples(self, sea, looking->view, next);
}

#define ROW_FIELD(owner, member, table, meaning)                           \
  SPN_FIELD(owner, member, SPN_FIELD_ROW, .doc = (meaning), .of = (table), \
            .flags = SPN_FIELD_REQUIRED)

static void declare(const spn_host* host, spn_context* context) {
  const spn_type* rungs = SPN_TYPE(rung, ROW_FIELD(rung, dry, "terrain", "At low water"),
                                   ROW_FIELD(rung, wet, "terrain", "Once the sea is over it"));
  const spn_type* keys = SPN_TYPE(
      tide, SPN_LIST_FIELD(tide, shore, SPN_FIELD_STRUCT, .doc = "Lowest first", .type = rungs),
      SPN_LIST_FIELD(tide, cycle, SPN_FIELD_INTEGER, .doc = "Rungs flooded, firing by firing"),
      SPN_LIST_FIELD(tide, undertow, SPN_FIELD_VARIANT,
                     .doc = "On each hero in the water, each turn", .of = SPN_VERBS),
      SPN_FIELD(tide, warning_ms, SPN_FIELD_INTEGER, .doc = "How long ripples come before a flood",
                .maximum = 60000),
      ROW_FIELD(tide, gauge, "gauges", "Shows the level"),
      ROW_FIELD(tide, ripple, "telegraphs", "The look of ground that is about to flood"),
      ROW_FIELD(tide, rising, "messages", "The tracker's line, with the turns left"),
      ROW_FIELD(tide, falling, "messages", "Likewise"),
      ROW_FIELD(tide, floods, "messages", "Told to each hero as it rises"),
      ROW_FIELD(tide, ebbs, "messages", "And as it falls"));
  const spn_working working = {.begin = pour, .tick = drag, .fire = advance, .show = show};
  host->declare_case(context, SPN_WORKINGS, keys, &working, sizeof working);
  host->rules->declare_component(
      context,
      SPN_TYPE(phase, SPN_FIELD(phase, step, SPN_FIELD_INTEGER, .doc = "Of the cycle",
                                .maximum = UINT16_MAX)),
      NULL);
}

static void* setup(const spn_host* host, spn_context* context) {
  const spn_rules_api* rules = host->rules;
  plugin* self = malloc(sizeof *self);
  if (self == NULL) return NULL;
  *self = (plugin){
      .rules = rules,
      .census = rules->census(context),
      .phases = rules->pool(context, "phase", sizeof(phase), SPN_REQUIRED),
      .mechanisms = rules->pool(context, SPN_MECHANISM, sizeof(spn_mechanism), SPN_REQUIRED),
      .maps = rules->pool(context, SPN_MAP, sizeof(spn_map), SPN_REQUIRED),
      .positions = rules->pool(context, SPN_POSITION, sizeof(spn_position), SPN_REQUIRED),
      .effects = host->service(context, SPN_EFFECTS, sizeof(spn_effects), SPN_REQUIRED),
      .grid = host->service(context, SPN_GRID, sizeof(spn_grid), SPN_REQUIRED),
      .mechanics = host->service(context, SPN_MECHANICS, sizeof(spn_mechanics), SPN_REQUIRED),
      .views = host->service(context, SPN_VIEWS, sizeof(spn_views), SPN_REQUIRED)};
  return self;
}

SPN_EXPORT = {SPN_THIS_ABI,       .id = "tides",  .version = "1.0.0", .role = SPN_ROLE_RULES,
              .declare = declare, .setup = setup, .teardown = free};
