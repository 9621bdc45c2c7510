/* Two verbs: `hoard`, which counts in its instance and not in a component, and `idle`. */
#include <spinneret/effects.h>
#include <spinneret/shorthand.h>
#include <stdlib.h>

typedef struct hoard {
  int32_t size;
} hoard;

typedef struct plugin {
  const spn_rules_api* rules;
  spn_pool* hoards;
  int32_t count;
} plugin;

static void run(void* instance, const void* parameters, const spn_cast* cast) {
  (void)parameters;
  (void)cast;
  plugin* self = instance;
  ((hoard*)self->rules->add(self->hoards, SPN_WORLD))->size = ++self->count;
}

static void declare(const spn_host* host, spn_context* context) {
  const spn_field size = SPN_FIELD(hoard, size, SPN_FIELD_INTEGER, .doc = "");
  host->rules->declare_component(context, SPN_TYPE(hoard, size), NULL);
  const spn_verb verb = {.run = run};
  const spn_type used = {"hoard", sizeof(hoard), NULL, &size, 1};
  const spn_type unused = {"idle", sizeof(hoard), NULL, &size, 1};
  host->declare_case(context, SPN_VERBS, &used, &verb, sizeof verb);
  host->declare_case(context, SPN_VERBS, &unused, &verb, sizeof verb);
}

static void* setup(const spn_host* host, spn_context* context) {
  plugin* self = calloc(1, sizeof *self);
  if (self == NULL) return NULL;
  self->rules = host->rules;
  self->hoards = host->rules->pool(context, "hoard", sizeof(hoard), SPN_REQUIRED);
  return self;
}

SPN_EXPORT = {SPN_THIS_ABI,       "hoarder",      "1.0.0",
              .declare = declare, .setup = setup, .teardown = free};
