/* What the host gives tool plugins: subcommands, and the making, saving and inspecting of worlds.
 * Different worlds and seats may be made and used on different threads at once. */
#ifndef SPINNERET_TOOL_H
#define SPINNERET_TOOL_H

#include <spinneret/outline.h>
#include <spinneret/seat.h>

typedef struct spn_world spn_world;
typedef struct spn_seat spn_seat;

typedef struct spn_subcommand {
  const char* name; /* "" is what runs when the command line names none. */
  const char* summary;
  /* Each field is an option: `reload_every` is --reload-every. Integers, bools, text, rows and
   * lists of them are allowed, and are checked as they would be in JSON. */
  const spn_type* options;
  /* Returns the exit status. After spn_host.fail the reason is printed and the status is 1. */
  int32_t (*run)(void* self, const void* options);
} spn_subcommand;

typedef enum spn_fault {
  SPN_NO_FAULT,
  SPN_FAULT_PLUGIN,      /* A plugin failed, or broke a rule of the host's. */
  SPN_FAULT_DAMAGED,     /* The bytes are not a whole snapshot. */
  SPN_FAULT_INCOMPATIBLE /* The snapshot needs a pack, a row or a format that is not here. */
} spn_fault;

/* Its strings last as long as the world. */
typedef struct spn_world_status {
  spn_fault fault;
  const char* reason; /* "" with no fault. */
  uint64_t seed;
  int32_t turn;
  int64_t commands; /* How many it has accepted, before any snapshot too. */
} spn_world_status;

/* The hash of one part of the state: "entities", a component ("grid:map") or a stream
 * ("dice/combat:blows"). Empty pools and streams never drawn from have none. */
typedef struct spn_digest {
  const char* name;
  uint64_t hash;
} spn_digest;
typedef SPN_SPAN(spn_digest) spn_digests;

typedef struct spn_draw {
  int32_t turn;
  const char *event, *plugin, *handler; /* The innermost handler that was running. */
  const char* stream;                   /* "pack:name", or "spawn of pack:kind". */
  int32_t bound, value;
} spn_draw;

/* Either function may be NULL. What they are passed lasts for the call. */
typedef struct spn_observer {
  void* self;
  void (*accepted)(void* self, int32_t seat, const spn_command*); /* After it has run. */
  void (*drawn)(void* self, const spn_draw*);
} spn_observer;

typedef struct spn_watcher {
  void* self;
  /* A handler has returned, or is about to give way to another: whatever has changed since the
   * last call is its doing. It may only read the world. Before an outermost handler, all three
   * names are "": what has changed is the doing of a tool. */
  void (*yielded)(void* self, const char* event, const char* plugin, const char* handler);
} spn_watcher;

/* A world that is somewhere else, as one seat sees it. Each keeps the promises of spn_seat_api. */
typedef struct spn_remote {
  void* self;
  const struct spn_view* (*view)(void* self, uint32_t parts);
  const struct spn_answer* (*ask)(void* self, const struct spn_question*);
  spn_reply (*submit)(void* self, const spn_command*);
} spn_remote;

/* Content that is not the catalogue's, such as a recording's, for one seat. It may have rows of its
 * own, numbered after the catalogue's. Each function keeps the promises of its namesake in
 * spn_host, for as long as the seat. */
typedef struct spn_scenery {
  void* self;
  const void* const* (*facet)(void* self, const char* name); /* "pack:name"; "" if undeclared. */
  spn_rows (*rows)(void* self, const char* table);
  const char* (*row_id)(void* self, spn_row);
  const char* (*row_table)(void* self, spn_row);
} spn_scenery;

typedef struct spn_pack {
  const char* id;
  const char* version;
  bool shapes_rules; /* A rules plugin or a data pack: saves and recordings depend on it. */
} spn_pack;
typedef SPN_SPAN(spn_pack) spn_packs;

/* A pack as it lies on disk. No string is NULL, and what is not known is "". */
typedef struct spn_pack_folder {
  const char *path, *id, *version, *summary, *group;
  /* The path of its code, if it has any: a .so, or else a script. It has not been opened. */
  const char* library;
  const char* fault; /* Why its pack.json cannot be used. */
  bool on_by_default;
} spn_pack_folder;
typedef SPN_SPAN(spn_pack_folder) spn_pack_folders;

typedef enum spn_folder {
  SPN_FOLDER_DATA,   /* $XDG_DATA_HOME/spinneret: saves, recordings, scores, the user's packs. */
  SPN_FOLDER_CONFIG, /* $XDG_CONFIG_HOME/spinneret */
  SPN_FOLDER_STATE,  /* $XDG_STATE_HOME/spinneret: the log. */
  SPN_FOLDER_SHARED  /* The installation's read-only data. */
} spn_folder;

typedef struct spn_tool_api {
  uint32_t size;

  /* During declare. */
  void (*declare_subcommand)(spn_context*, const spn_subcommand*);

  /* From the end of setup on. */
  spn_packs (*packs)(spn_context*); /* Those enabled, in load order. */
  /* It may not exist yet. A front plugin may ask too. */
  const char* (*folder)(spn_context*, spn_folder);
  /* Reads a JSON file into the struct, as content is read; one in a pack's folder, with that pack's
   * names. On a fault it returns NULL and sets `error`, and the tool has not failed. Both last as
   * long as the catalogue. A front plugin may read too, and then they last as long as its seat. */
  const void* (*read_file)(spn_context*, const char* path, const spn_type*, const char** error);

  const spn_outline* (*outline)(spn_context*);
  /* These count from 0, and give zeroes past the end. Origins come in the order of writing. */
  spn_row_part (*row_part)(spn_context*, spn_row, uint32_t index);
  spn_origin (*row_origin)(spn_context*, spn_row, uint32_t index);

  /* Both always return a world, which the caller destroys: look at its status. */
  spn_world* (*create_world)(spn_context*, uint64_t seed);
  spn_world* (*load_world)(spn_context*, spn_bytes snapshot);
  void (*destroy_world)(spn_world*); /* Seats at it are left with no world. */
  spn_world_status (*status)(spn_world*);
  /* Checksummed and compressed; empty for a failed world. Lasts until the next call. */
  spn_bytes (*snapshot)(spn_world*);
  uint64_t (*hash)(spn_world*);       /* Of all rules state. */
  spn_digests (*digests)(spn_world*); /* Sorted by name. Lasts until the next call. */
  spn_reply (*submit)(spn_world*, int32_t seat, const spn_command*);
  void (*observe)(spn_world*, const spn_observer*); /* Adds one, for the life of the world. */
  void (*watch)(spn_world*, const spn_watcher*);    /* In place of the last one. */
  /* A rules context in that world, which may link at any time but not subscribe. What is changed
   * through it is in no recording. */
  spn_context* (*inspect)(spn_world*);

  spn_seat* (*open_seat)(spn_context*);
  void (*close_seat)(spn_seat*);
  /* Moves the seat to a world, or to none. Its plugins carry on as they are. */
  void (*sit)(spn_seat*, spn_world*, int32_t number);
  /* Until the seat next sits, it looks, asks and submits through these. They are copied. */
  void (*sit_remote)(spn_seat*, const spn_remote*);
  /* A front context at that seat, which may link at any time. Linking a service or a family sets
   * up the plugins behind it there, and those that they link in turn. */
  spn_context* (*seat_context)(spn_seat*);
  const char* (*seat_failure)(spn_seat*); /* NULL while all is well. */
  /* Before linking there: the services for which that plugin stands by become its own. */
  void (*stand_in)(spn_seat*, const char* plugin);
  /* Before linking there: its plugins read content through these. They are copied. */
  void (*set_scenery)(spn_seat*, const spn_scenery*);

  /* The packs that shaped the rules of a snapshot, read without loading it. None if it is damaged,
   * or of a later format. Lasts until this thread's next call. */
  spn_packs (*saved_packs)(spn_context*, spn_bytes snapshot);
  /* The pack at that path, or those in that folder and its groups, found as the host finds its own.
   * Nothing is loaded. Lasts until this thread's next call. */
  spn_pack_folders (*list_packs)(spn_context*, const char* path);
} spn_tool_api;

#endif
