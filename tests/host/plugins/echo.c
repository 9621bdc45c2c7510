/* A tool that prints its options, both as `echo` and as what runs by default. */
#include <spinneret/shorthand.h>
#include <spinneret/tool.h>
#include <stdio.h>
#include <stdlib.h>

struct options {
  int32_t anim_rate;
  bool loud;
  spn_row fruit;
  spn_text_list words;
};

struct echo {
  const spn_host* host;
  spn_context* context;
};

static int32_t run(void* self, const void* given) {
  const struct echo* echo = self;
  const struct options* options = given;
  printf("%d %d %s", options->anim_rate, options->loud,
         echo->host->row_id(echo->context, options->fruit));
  for (uint32_t i = 0; i < options->words.size; ++i) printf(" <%s>", options->words.data[i].data);
  if (options->anim_rate == 9) echo->host->fail(echo->context, "nine is too many");
  return options->loud ? 7 : 0;
}

static void declare(const spn_host* host, spn_context* context) {
  const spn_field fields[] = {
      SPN_FIELD(struct options, anim_rate, SPN_FIELD_INTEGER, .doc = "How slow", .maximum = 9),
      SPN_FIELD(struct options, loud, SPN_FIELD_BOOL, .doc = "Shout"),
      SPN_FIELD(struct options, fruit, SPN_FIELD_ROW, .of = "fruit"),
      {.name = "words",
       .kind = SPN_FIELD_TEXT,
       .offset = offsetof(struct options, words),
       .size = sizeof(spn_text),
       .flags = SPN_FIELD_LIST | SPN_FIELD_POSITIONAL}};
  const struct options defaults = {.anim_rate = 1};
  const spn_type all = {"options", sizeof defaults, &defaults, fields, 4};
  const spn_type named = {"options", sizeof defaults, &defaults, fields, 3};
  const spn_type facet = {"pace", sizeof defaults, &defaults, fields, 1};
  host->declare_table(context, "fruit", "Things to eat");
  host->declare_facet(context, &facet, "fruit", SPN_ALWAYS);
  host->tool->declare_subcommand(context, &(spn_subcommand){"echo", "Say it back", &all, run});
  host->tool->declare_subcommand(context, &(spn_subcommand){"", "The default", &named, run});
}

static void* setup(const spn_host* host, spn_context* context) {
  struct echo* echo = malloc(sizeof *echo);
  if (echo != NULL) *echo = (struct echo){host, context};
  return echo;
}

SPN_EXPORT = {.abi = SPN_ABI_VERSION,
              .size = sizeof(spn_plugin),
              .id = "echo",
              .version = "1.0.0",
              .role = SPN_ROLE_TOOL,
              .declare = declare,
              .setup = setup,
              .teardown = free};
