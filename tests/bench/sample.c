/* A small rules plugin. The bench makes many of it, by numbering the id in copies of the library.
 */
#include <spinneret/rules.h>
#include <spinneret/shorthand.h>

struct mark {
  int32_t depth;
};

static spn_verdict notice(void* self, void* payload) {
  (void)self;
  (void)payload;
  return SPN_CARRY_ON;
}

static void declare(const spn_host* host, spn_context* context) {
  const spn_field depth = SPN_FIELD(struct mark, depth, SPN_FIELD_INTEGER, .doc = "How deep");
  spn_type type = {.name = "mark", .size = sizeof(struct mark), .fields = &depth, .field_count = 1};
  host->rules->declare_component(context, &type, "monsters");
  type.name = "marking";
  host->declare_facet(context, &type, "monsters", SPN_WHEN_GIVEN);
}

static void* setup(const spn_host* host, spn_context* context) {
  const spn_subscription wish = {
      .event = SPN_ON_ENTITY_CREATED, .name = "notice", .handler = notice};
  host->rules->subscribe(context, &wish);
  host->rules->pool(context, "mark", sizeof(struct mark), SPN_REQUIRED);
  host->facet(context, "marking", sizeof(struct mark), SPN_REQUIRED);
  return context;
}

SPN_EXPORT = {.abi = SPN_ABI_VERSION,
              .size = sizeof(spn_plugin),
              .id = "sample_0000",
              .version = "1.0.0",
              .declare = declare,
              .setup = setup};
