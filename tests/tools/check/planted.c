/* A plugin with one fault in it, chosen by FAULT and ROLE when it is built. */
#include <spinneret/rules.h>
#include <spinneret/shorthand.h>
#include <spinneret/turns.h>
#include <stdlib.h>
#include <time.h>

enum fault {
  SOUND,
  GENEROUS,
  COUNTER,
  CACHED,
  REMEMBERED,
  RAND,
  CLOCK,
  ADDRESS,
  NOSY,
  GRASPING,
  CRASH,
  LOOP
};
static const enum fault fault = FAULT;

enum { FAULTY_TURN = 3, BLOCKS = 12 };

typedef struct tally {
  int32_t value;
} tally;

typedef struct plugin {
  const spn_rules_api* rules;
  spn_pool* tallies;
  spn_dice* dice;
  int32_t turns_seen;
} plugin;

static int32_t order_by_address(void) {
  void* blocks[BLOCKS];
  for (size_t i = 0; i < BLOCKS; ++i) blocks[i] = malloc(16 + 48 * i);
  int32_t order = 0;
  for (size_t i = 1; i < BLOCKS; ++i)
    order = 2 * order + ((uintptr_t)blocks[i - 1] < (uintptr_t)blocks[i]);
  for (size_t i = 0; i < BLOCKS; ++i) free(blocks[i]);
  return order;
}

static int32_t next_value(plugin* self) {
  static int32_t kept;
  static volatile bool for_ever = true;
  struct timespec now;
  switch (fault) {
    case GENEROUS:
      return 2;
    case COUNTER:
      return ++kept;
    case CACHED:
      if (kept == 0) kept = self->rules->roll(self->dice, (spn_roll){2, 4, 0});
      return kept;
    case REMEMBERED:
      return ++self->turns_seen;
    case RAND:
      return rand();
    case CLOCK:
      timespec_get(&now, TIME_UTC);
      return (int32_t)now.tv_nsec;
    case ADDRESS:
      return order_by_address();
    case CRASH:
      abort();
    case LOOP:
      while (for_ever) continue;
      return 0;
    default:
      return 1;
  }
}

static spn_verdict keep_tally(void* instance, void* payload) {
  plugin* self = instance;
  if (((const spn_on_turn*)payload)->turn >= FAULTY_TURN)
    ((tally*)self->rules->add(self->tallies, SPN_WORLD))->value = next_value(self);
  return SPN_CARRY_ON;
}

static void declare(const spn_host* host, spn_context* context) {
  const spn_field value = SPN_FIELD(tally, value, SPN_FIELD_INTEGER, .doc = "");
  const spn_type type = {"tally", sizeof(tally), NULL, &value, 1};
  host->declare_table(context, fault == GRASPING ? "seeds" : "planted_seeds", "");
  if (fault != NOSY) host->rules->declare_component(context, &type, NULL);
}

static void* setup(const spn_host* host, spn_context* context) {
  plugin* self = calloc(1, sizeof *self);
  if (self == NULL) return NULL;
  self->rules = host->rules;
  self->tallies = host->rules->pool(context, "tally", sizeof(tally), SPN_REQUIRED);
  self->dice = host->rules->dice(context, "luck");
  const spn_subscription each_turn = {SPN_ON_TURN,        sizeof(spn_on_turn), "keep a tally",
                                      SPN_PRIORITY_REACT, keep_tally,          self};
  host->rules->subscribe(context, &each_turn);
  return self;
}

SPN_EXPORT = {.abi = SPN_ABI_VERSION,
              .size = sizeof(spn_plugin),
              .id = "planted",
              .version = "1.0.0",
              .role = ROLE,
              .declare = declare,
              .setup = setup,
              .teardown = free};
