/* A rules plugin in plain C11: every third blow that a creature lands heals it by 1d3. */
#include <spinneret/combat.h>
#include <spinneret/rules.h>
#include <spinneret/shorthand.h>
#include <stdlib.h>

typedef struct tally {
  int32_t blows;
} tally;

typedef struct tithe {
  const spn_rules_api* rules;
  spn_pool* tallies;
  spn_dice* dice;
  const spn_binding* combat;
} tithe;

static spn_verdict count_blow(void* self, void* payload) {
  const tithe* plugin = self;
  const spn_on_hit* hit = payload;
  tally* count = plugin->rules->add(plugin->tallies, hit->attacker);
  if (count != NULL && ++count->blows % 3 == 0) {
    const spn_combat* combat = plugin->combat->functions;
    combat->heal(plugin->combat->self, hit->attacker,
                 plugin->rules->roll(plugin->dice, (spn_roll){1, 3, 0}));
  }
  return SPN_CARRY_ON;
}

static void declare(const spn_host* host, spn_context* context) {
  const spn_field fields[] = {SPN_FIELD(tally, blows, SPN_FIELD_INTEGER, .doc = "Landed so far")};
  const spn_type type = {
      .name = "tally", .size = sizeof(tally), .fields = fields, .field_count = 1};
  host->rules->declare_component(context, &type, NULL);
}

static void* setup(const spn_host* host, spn_context* context) {
  tithe* plugin = malloc(sizeof *plugin);
  if (plugin == NULL) return NULL;
  plugin->rules = host->rules;
  plugin->tallies = host->rules->pool(context, "tally", sizeof(tally), SPN_REQUIRED);
  plugin->dice = host->rules->dice(context, "healing");
  plugin->combat = host->service(context, SPN_COMBAT, sizeof(spn_combat), SPN_REQUIRED);
  host->rules->subscribe(context, &(spn_subscription){.event = SPN_ON_HIT,
                                                      .size = sizeof(spn_on_hit),
                                                      .name = "count blows",
                                                      .priority = SPN_PRIORITY_REACT,
                                                      .handler = count_blow,
                                                      .self = plugin});
  return plugin;
}

SPN_EXPORT = {.abi = SPN_ABI_VERSION,
              .size = sizeof(spn_plugin),
              .id = "tithe",
              .version = "1.0.0",
              .summary = "Every third blow heals",
              .role = SPN_ROLE_RULES,
              .needs = "combat>=1.0",
              .declare = declare,
              .setup = setup,
              .teardown = free};
