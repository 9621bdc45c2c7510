/* Describes an event and a service in C, and leaves one of each undescribed. Its wrapper of
 * combat/1 doubles all harm. */
#include <spinneret/combat.h>
#include <spinneret/shorthand.h>
#include <stdlib.h>

typedef struct on_wish {
  spn_entity hero;
  int32_t gold;
} on_wish;

typedef struct well {
  bool (*toss)(void* self, spn_entity hero, int32_t gold);
} well;

static const spn_shape on_wish_shape = {
    "on_wish", sizeof(on_wish),
    .fields = SPN_ALL(spn_value, SPN_VALUE(on_wish, hero, SPN_VALUE_ENTITY),
                      SPN_VALUE(on_wish, gold, SPN_VALUE_SIGNED, .flags = SPN_VALUE_AMENDABLE))};

static const spn_shape well_shape = {
    "well", sizeof(well),
    .slots = SPN_ALL(
        spn_slot,
        SPN_SLOT(well, toss, .result = SPN_ARGUMENT(bool, granted, SPN_VALUE_BOOL),
                 .parameters = SPN_ALL(spn_value, SPN_ARGUMENT(spn_entity, hero, SPN_VALUE_ENTITY),
                                       SPN_ARGUMENT(int32_t, gold, SPN_VALUE_SIGNED))))};

typedef struct instance {
  const spn_binding* combat;
} instance;
#define PASS_ON(...) SPN_CALL(spn_combat, ((instance*)self)->combat, __VA_ARGS__)

static bool toss(void* self, spn_entity hero, int32_t gold) {
  return PASS_ON(heal, hero, gold) > 0;
}
static bool strike(void* self, const spn_strike* blow) { return PASS_ON(strike, blow); }
static spn_odds odds(void* self, const spn_strike* blow) { return PASS_ON(odds, blow); }
static int32_t heal(void* self, spn_entity who, int32_t amount) {
  return PASS_ON(heal, who, amount);
}
static void slay(void* self, const spn_harm* wound) { PASS_ON(kill, wound); }

static int32_t harm(void* self, const spn_harm* wound) {
  spn_harm doubled = *wound;
  doubled.amount *= 2;
  return PASS_ON(harm, &doubled);
}

static void declare(const spn_host* host, spn_context* context) {
  host->rules->declare_event(context,
                             &(spn_event_type){"well_OnWish", "A wish", sizeof(on_wish), true});
  host->describe(context, SPN_CONTRACT_EVENT, "well_OnWish", &on_wish_shape);
  host->provide(context, "well/1", &(well){toss}, sizeof(well), SPN_PROVIDES);
  host->describe(context, SPN_CONTRACT_SERVICE, "well/1", &well_shape);

  host->rules->declare_event(context, &(spn_event_type){"well_OnEcho", "An echo", 4, false});
  host->provide(context, "well_bucket/1", &(well){toss}, sizeof(well), SPN_PROVIDES);

  host->provide(context, SPN_COMBAT, &(spn_combat){strike, odds, harm, heal, slay},
                sizeof(spn_combat), SPN_REPLACES);

  /* For the tests of mistakes. */
  const char* misdescribed = getenv("WISHING_WELL_MISDESCRIBES");
  if (misdescribed) host->describe(context, SPN_CONTRACT_EVENT, misdescribed, &on_wish_shape);
}

static void* setup(const spn_host* host, spn_context* context) {
  instance* self = malloc(sizeof *self);
  if (self) self->combat = host->service(context, SPN_COMBAT, sizeof(spn_combat), SPN_REQUIRED);
  return self;
}

SPN_EXPORT = {SPN_THIS_ABI,       .id = "wishing_well", .version = "1.0.0", .needs = "combat",
              .declare = declare, .setup = setup,       .teardown = free};
