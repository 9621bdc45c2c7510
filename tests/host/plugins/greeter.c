/* Rules that greet each new entity. Every build of it has a global function of the same name. */
#include <spinneret/rules.h>

int32_t missing_function(void);

const char* greeting(void) { return "greet_from_" ID; }

static spn_verdict greet(void* self, void* payload) {
  (void)self;
  (void)payload;
  return SPN_CARRY_ON;
}

static void* setup(const spn_host* host, spn_context* context) {
  const spn_subscription subscription = {
      .event = SPN_ON_ENTITY_CREATED, .name = greeting(), .priority = PRIORITY, .handler = greet};
  host->rules->subscribe(context, &subscription);
  return context;
}

SPN_EXPORT = {.abi = SPN_ABI_VERSION,
              .size = sizeof(spn_plugin),
              .id = ID,
              .version = "1.2.0",
              .setup = setup};
