/* The core of the ABI: what a plugin exports, and what the host offers every plugin.
 *
 * A plugin has three steps in its life:
 *   declare   once for each catalogue. It names its tables, components, events and services.
 *             When every plugin has declared, content is read and frozen.
 *   setup     once for each instance. It links: it turns names into handles, and subscribes.
 *             It calls no service and touches no state, as other instances may not exist yet.
 *   teardown  once for each setup that returned an instance. Nothing is called after it.
 * A rules plugin has an instance in each world, a front or cosmetic plugin at each seat that uses
 * it, and a tool has one. Worlds may run on different threads: keep nothing in statics.
 *
 * No exception, C++ type or free() crosses this boundary. Strings are UTF-8, and the host copies
 * any that it keeps. The host's tables carry their size and grow only at the end. A service keeps
 * its shape for as long as its name, since anyone may replace it. */
#ifndef SPINNERET_PLUGIN_H
#define SPINNERET_PLUGIN_H

#include <spinneret/contract.h>
#include <spinneret/outline.h>
#include <spinneret/schema.h>

#define SPN_ABI_VERSION 1

/* What a plugin may ask the host for. Asking for more fails its setup, by name. */
typedef enum spn_role {
  SPN_ROLE_RULES,    /* State, events, rules services and rules dice: rules.h. */
  SPN_ROLE_COSMETIC, /* A seat to look from, and cosmetic services: seat.h. */
  SPN_ROLE_FRONT,    /* The same, with front services and the right to submit commands. */
  SPN_ROLE_TOOL      /* Worlds, snapshots, subcommands and tool services: tool.h. */
} spn_role;

/* One plugin's identity in one catalogue, world or seat. Every call is attributed through it. */
typedef struct spn_context spn_context;

typedef enum spn_log_level {
  SPN_LOG_DEBUG,
  SPN_LOG_INFO,
  SPN_LOG_WARN,
  SPN_LOG_ERROR
} spn_log_level;

/* What linking does when a name is unknown. Either way the caller gets a handle that is safe to
 * use and finds nothing; for a service that is NULL, and for a row SPN_NO_ROW. */
typedef enum spn_linkage {
  SPN_REQUIRED, /* Fail the plugin, naming what it lacked. */
  SPN_OPTIONAL
} spn_linkage;

/* Which rows of its tables have a facet. */
typedef enum spn_presence {
  SPN_WHEN_GIVEN, /* Those that give at least one of its fields. */
  SPN_ALWAYS
} spn_presence;

typedef enum spn_provision {
  SPN_PROVIDES,
  /* Takes the place of the plugin that provides it. When the replacer links the service it gets
   * the one that it replaced, so it can pass calls on. Replacers chain: the last in load order is
   * called first. Anyone else who links it gets that one, and so does the provider. */
  SPN_REPLACES,
  /* A front service that is used only at a seat where a tool has called spn_tool_api.stand_in, or
   * at every seat if SPINNERET_DISPLAY names its plugin. Linking it there gives that plugin the
   * usual one.
   */
  SPN_STANDS_BY
} spn_provision;

/* A table of functions, and the instance to pass them first. `self` is set once every setup is
 * over: keep the pointer to the binding, not a copy. */
typedef struct spn_binding {
  const void* functions;
  void* self;
} spn_binding;
typedef SPN_SPAN(spn_binding) spn_bindings;

/* An open set of alternatives, such as the verbs of effects. Any plugin may add a case. */
typedef struct spn_family {
  const char* name;
  const char* tag;      /* The JSON key that picks the case, or NULL if content never does. */
  const char* fallback; /* The case of an object with no tag, or NULL. */
} spn_family;

/* An event, a service or a family, and what its owner has said of it. */
typedef struct spn_contract {
  spn_contract_kind kind;
  const char* name;
  const spn_shape* shape; /* NULL if it is not described. */
  const char* pack;
  spn_role role; /* Who may use it. A front plugin may use what is cosmetic too. */
  bool can_be_vetoed;
} spn_contract;
typedef SPN_SPAN(spn_contract) spn_contracts;

/* Names: tables, families, events and services are global, and a clash is an error naming both
 * plugins. So start yours with your pack's id: "tides_depths", "tides_OnFlood", "tides/1".
 * Rows, facets, components and cases belong to the pack that declares them, as "pack:name". A bare
 * name means the caller's own, else one of a pack that it needs, else a bundled one. */
typedef struct spn_host {
  uint32_t size;
  const struct spn_rules_api* rules;
  const struct spn_seat_api* seat;
  const struct spn_tool_api* tool;

  /* At any time. */
  void (*log)(spn_context*, spn_log_level, const char* text);
  /* Gives up: the catalogue, world, seat or subcommand fails with this reason and the plugin's
   * name. The first reason stands. A failed world dispatches nothing more, and cannot be saved. */
  void (*fail)(spn_context*, const char* reason);

  /* During declare. */
  void (*declare_table)(spn_context*, const char* name, const char* doc);
  /* Adds the type's fields as keys of every row in `tables` (comma-separated, or "*"). A table
   * that no loaded plugin declares is passed over. */
  void (*declare_facet)(spn_context*, const spn_type*, const char* tables, spn_presence);
  void (*declare_family)(spn_context*, const spn_family*);
  /* The type's name is the case's. `functions` is the table that the family's header asks for. */
  void (*declare_case)(spn_context*, const char* family, const spn_type*, const void* functions,
                       uint32_t functions_size);
  /* `name` carries a version, as in "combat/1". The table is copied, and no function is NULL. */
  void (*provide)(spn_context*, const char* name, const void* functions, uint32_t functions_size,
                  spn_provision);

  /* During setup. Handles last as long as the instance. `size` is the struct's as the caller knows
   * it; one larger than the owner's fails the setup. */
  const spn_binding* (*service)(spn_context*, const char* name, uint32_t size, spn_linkage);
  /* Every case of a family, ordered by id. */
  spn_bindings (*cases)(spn_context*, const char* family);
  /* An array indexed by spn_row: each row's facet, in read-only memory, or NULL if it has none. */
  const void* const* (*facet)(spn_context*, const char* name, uint32_t size, spn_linkage);

  /* From setup on. What these return lasts as long as the catalogue. */
  /* A table's rows: pack by pack in load order, each pack's as it wrote them. */
  spn_rows (*rows)(spn_context*, const char* table);
  /* `tables` is comma-separated, or NULL for any. A tool's bare id may be any pack's. */
  spn_row (*row)(spn_context*, const char* tables, const char* id, spn_linkage);
  const char* (*row_id)(spn_context*, spn_row);    /* "pack:name"; "" for SPN_NO_ROW. */
  const char* (*row_table)(spn_context*, spn_row); /* "" for SPN_NO_ROW. */

  /* Since 1.1. */
  /* During declare, of what the caller has just declared or provided: see contract.h. Of several
   * descriptions of one service, the first stands. */
  void (*describe)(spn_context*, spn_contract_kind, const char* name, const spn_shape*);
  /* All of them, for as long as the catalogue. During declare: those described so far, until the
   * next is. */
  spn_contracts (*contracts)(spn_context*);
  /* From setup on: the tables, facets, components, families, cases and events of every pack, in the
   * order that they were declared. Pass over any other sort. It lasts for the setup. */
  spn_declarations (*declarations)(spn_context*);
  /* What the caller's library exports, or its loader made: see loader.h. */
  const struct spn_plugin* (*descriptor)(spn_context*);
} spn_host;

/* It grows at the end. A member that a library is too old to have counts as zero. */
typedef struct spn_plugin {
  uint32_t abi;        /* SPN_ABI_VERSION */
  uint32_t size;       /* sizeof(spn_plugin) */
  const char* id;      /* Lower-case letters, digits and underscores. */
  const char* version; /* "1.2.0" */
  const char* summary;
  spn_role role;
  const char* needs; /* Packs that must be loaded, and come first: "combat>=1.0, grid". Or NULL. */
  void (*declare)(const spn_host*, spn_context*); /* May be NULL. */
  void* (*setup)(const spn_host*, spn_context*);  /* Returns the instance; NULL is failure. */
  void (*teardown)(void* self);
  /* Since 1.1, and may be NULL. Each instance is asked as its world or seat fails, whoever is at
   * fault. A script that is running says where it is, which is added to the reason. Otherwise NULL.
   */
  const char* (*traceback)(void* self);
} spn_plugin;

/* The one symbol a plugin exports: SPN_EXPORT = {.abi = SPN_ABI_VERSION, ...}; */
#define SPN_PLUGIN_SYMBOL "spn_plugin_descriptor"
#ifdef __cplusplus
#define SPN_EXPORT \
  extern "C" __attribute__((visibility("default"))) const spn_plugin spn_plugin_descriptor
#else
#define SPN_EXPORT __attribute__((visibility("default"))) const spn_plugin spn_plugin_descriptor
#endif

#endif
