/* What the host found, and what the loaded plugins declared: for tools that list, document or check
 * packs. All of it lasts as long as the catalogue, and no string in it is NULL. */
#ifndef SPINNERET_OUTLINE_H
#define SPINNERET_OUTLINE_H

#include <spinneret/schema.h>

typedef struct spn_found_pack {
  const char *id, *version, *summary;
  /* "rules", "cosmetic", "front" or "tool"; "data" with no library; "unknown" if not mapped. */
  const char* role;
  const char* path;
  bool enabled;
  bool named;   /* By --pack. */
  bool bundled; /* Part of the game as installed, and not an optional pack. */
} spn_found_pack;

typedef enum spn_declared {
  SPN_DECLARED_TABLE,
  SPN_DECLARED_FACET,     /* `of` lists its tables. */
  SPN_DECLARED_COMPONENT, /* `of` lists the tables of its prototypes. */
  SPN_DECLARED_FAMILY,    /* `of` is its tag. */
  SPN_DECLARED_CASE,      /* `of` is its family. */
  SPN_DECLARED_EVENT,     /* `number` is 1 if it can be vetoed. */
  SPN_DECLARED_HANDLER,   /* `of` is its event, and `number` its priority. */
  SPN_DECLARED_SERVICE,   /* One for each pack that offers it. `number` is an spn_provision. */
  SPN_DECLARED_SUBCOMMAND,
  SPN_DECLARED_NEED /* `name` is a pack that this one needs. `number` is 1 if this is essential. */
} spn_declared;

typedef struct spn_declaration {
  spn_declared what;
  const char *name, *doc, *of;
  const char* fallback; /* A family's. */
  int32_t number;
  /* Of a facet, component or case; else NULL. It has defaults, and each integer its whole range. */
  const spn_type* type;
  const char* pack;
} spn_declaration;
typedef SPN_SPAN(spn_declaration) spn_declarations;

/* One facet or prototype of a row, as finally merged. */
typedef struct spn_row_part {
  const spn_type* type;
  const void* value;
  const char *pack, *name;
  bool is_prototype;
} spn_row_part;

/* One thing that a file said about a row. */
typedef struct spn_origin {
  const char* path; /* From the row's key down: "stats.stats:speed". */
  const char *pack, *file;
  bool stands; /* Nothing later has overruled it. */
} spn_origin;

typedef struct spn_running {
  int32_t turn;
  const char *event, *plugin, *handler; /* NULL if none is running. */
} spn_running;

typedef struct spn_outline {
  SPN_SPAN(spn_found_pack) packs; /* Disabled ones too. */
  /* In the order that they were made; then the handlers, in the order that they run; then services,
   * subcommands and needs. */
  SPN_SPAN(spn_declaration) declarations;
  /* The program, and the options that make another process choose the same packs. */
  SPN_SPAN(spn_text) command;
  /* The innermost handler on this thread, in any world. A signal handler may call it. */
  spn_running (*running)(void);
} spn_outline;

#endif
