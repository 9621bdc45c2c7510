/* Whoever strikes a monster with "spines" in melee is pricked. */
#include <spinneret/combat.h>
#include <spinneret/shorthand.h>
#include <stdlib.h>

typedef struct spiny {
  spn_roll spines;
} spiny;

typedef struct plugin { /* One for each world. Handles only: state belongs in components. */
  const spn_rules_api* rules;
  const spn_census* census;
  const void* const* spiny; /* By row. */
  const spn_binding* combat;
  spn_dice* dice;
  spn_row pricked;
} plugin;

static spn_verdict prick(void* instance, void* payload) {
  const plugin* self = instance;
  const spn_on_hit* hit = payload;
  const spiny* victim = self->spiny[spn_about(self->census, hit->victim)->kind];
  if (victim == NULL || !hit->melee) return SPN_CARRY_ON;
  spn_harm harm = {.victim = hit->attacker, .source = {hit->victim}, .message = self->pricked};
  harm.amount = self->rules->roll(self->dice, victim->spines);
  SPN_CALL(spn_combat, self->combat, harm, &harm);
  return SPN_CARRY_ON;
}

static void declare(const spn_host* host, spn_context* context) {
  const spn_field spines = SPN_FIELD(spiny, spines, SPN_FIELD_ROLL, .doc = "Damage to a striker");
  host->declare_facet(context, SPN_TYPE(spiny, spines), "monsters", SPN_WHEN_GIVEN);
}

static void* setup(const spn_host* host, spn_context* context) {
  plugin* self = malloc(sizeof *self);
  if (self == NULL) return NULL;
  self->rules = host->rules;
  self->census = host->rules->census(context);
  self->spiny = host->facet(context, "spiny", sizeof(spiny), SPN_REQUIRED);
  self->combat = host->service(context, SPN_COMBAT, sizeof(spn_combat), SPN_REQUIRED);
  self->dice = host->rules->dice(context, "spines");
  self->pricked = host->row(context, "messages", "pricked", SPN_REQUIRED);
  host->rules->subscribe(context, SPN_HANDLER(SPN_ON_HIT, spn_on_hit, prick, self));
  return self;
}

SPN_EXPORT = {SPN_THIS_ABI, "@ID@", "0.1.0", .declare = declare, .setup = setup, .teardown = free};
