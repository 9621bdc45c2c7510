/* What the host gives rules plugins: state, events and dice.
 *
 * All state lives here, in components, so that it is saved and hashed with no code of yours. An
 * instance holds handles, and caches that it can rebuild from state. Rules use integers only. */
#ifndef SPINNERET_RULES_H
#define SPINNERET_RULES_H

#include <spinneret/plugin.h>
#include <spinneret/seat.h>

typedef struct spn_event spn_event; /* One event in one world. */
typedef struct spn_dice spn_dice;   /* One stream of chance. */

/* Rules read these two so often that the host lets them be read in place, by entity. It moves the
 * arrays as they grow: keep the handle, and go through the functions below. */
typedef struct spn_pool { /* Every component of one type in one world. */
  void* const* components;
  uint32_t size;
} spn_pool;

typedef struct spn_record {
  spn_row kind; /* An entity keeps its kind once destroyed. */
  bool exists;
  bool dying; /* OnEntityDestroyed has begun. */
} spn_record;
typedef SPN_SPAN(spn_record) spn_census;

/* NULL if it has none. */
static inline void* spn_find(const spn_pool* pool, spn_entity entity) {
  return (uint32_t)entity < pool->size ? pool->components[entity] : NULL;
}

static inline const spn_record* spn_about(const spn_census* census, spn_entity entity) {
  return &census->data[(uint32_t)entity < census->size ? entity : SPN_NO_ENTITY];
}

/* Handlers run in order of (priority, plugin id, order of subscription), lowest first. Any number
 * will do; these name the bands. */
enum {
  SPN_PRIORITY_VETO = 100,    /* Forbid it. */
  SPN_PRIORITY_PREPARE = 200, /* The owner fills in the basics. */
  SPN_PRIORITY_AMEND = 300,   /* Change the numbers. */
  SPN_PRIORITY_REACT = 400,   /* Do something because of it. */
  SPN_PRIORITY_OBSERVE = 500  /* Take note of how it ended. */
};

/* A veto ends the dispatch. Vetoing an event that cannot be vetoed fails the world. */
typedef enum spn_verdict { SPN_CARRY_ON, SPN_VETO } spn_verdict;

typedef struct spn_event_type {
  const char* name;
  const char* doc;
  uint32_t size; /* Of the payload. */
  bool can_be_vetoed;
} spn_event_type;

typedef struct spn_subscription {
  const char* event;
  uint32_t size;    /* Of the payload, as the handler knows it. */
  const char* name; /* Shown by `spinneret plugins --order`, in traces and in errors. */
  int32_t priority;
  spn_verdict (*handler)(void* self, void* payload);
  void* self;
  spn_linkage linkage;
} spn_subscription;

typedef struct spn_rules_api {
  uint32_t size;

  /* During declare. */
  /* Rows of `tables` (comma-separated, or NULL) may hold a prototype of the component, as an object
   * under its name. `spawn` copies it in. */
  void (*declare_component)(spn_context*, const spn_type*, const char* tables);
  void (*declare_event)(spn_context*, const spn_event_type*);

  /* During setup. */
  spn_pool* (*pool)(spn_context*, const char* component, uint32_t size, spn_linkage);
  spn_event* (*event)(spn_context*, const char* name, uint32_t size); /* The size must be exact. */
  /* A stream derived from the run's seed, the plugin's id and `name`. */
  spn_dice* (*dice)(spn_context*, const char* name);
  void (*subscribe)(spn_context*, const spn_subscription*);

  /* From setup on. */
  const spn_census* (*census)(spn_context*);

  /* During play. An address stays valid until the command ends, even if its owner is destroyed or
   * its list grows. */
  /* Makes an entity of a kind (or of none), copies its prototype in and emits OnEntityCreated. */
  spn_entity (*spawn)(spn_context*, spn_row kind, int32_t level);
  /* Emits OnEntityDestroyed, then removes every component. Harmless if it is already gone. */
  void (*destroy)(spn_context*, spn_entity);
  void (*set_kind)(spn_context*, spn_entity, spn_row kind); /* Its components stay as they are. */

  /* The one it has, or a new one with the defaults. NULL if the entity does not exist. */
  void* (*add)(spn_pool*, spn_entity);
  void (*remove)(spn_pool*, spn_entity);
  /* The lowest entity above `after` that has one, or SPN_NO_ENTITY. Safe while they change. */
  spn_entity (*next)(spn_pool*, spn_entity after);

  /* `list` is an SPN_LIST inside a component. New elements are zeroes. */
  void (*resize)(spn_context*, void* list, uint32_t element_size, uint32_t size);
  void (*set_text)(spn_context*, spn_text* text, const char* value, uint32_t size);

  /* Runs the handlers now. Nesting deeper than 200 fails the world, naming the handler. In a failed
   * world none runs, and the verdict is SPN_VETO if there are any. */
  spn_verdict (*emit)(spn_event*, void* payload);

  /* C leaves the order of arguments open: never draw twice in one expression. */
  int32_t (*draw)(spn_dice*, int32_t bound); /* 0 to bound - 1. Below 1, it is 0. */
  int32_t (*roll)(spn_dice*, spn_roll);
  /* Until this is called again with NULL, every stream of every plugin starts afresh from `key`;
   * then each carries on where it was. What is made meanwhile owes nothing to the play before. */
  void (*key_dice)(spn_context*, const char* key);

  /* The number that traces, logs and recordings are stamped with. Whoever keeps time sets it. */
  int32_t (*turn)(spn_context*);
  void (*set_turn)(spn_context*, int32_t turn);

  /* Since 1.1. Gives `to` a copy of each component of `from`, and takes away any other. No event is
   * emitted, so the caller mends whatever must not be shared, such as a position. */
  void (*copy_components)(spn_context*, spn_entity from, spn_entity to);
  /* As `subscribe`, but the handler is called only if some entity has that component as the event
   * is emitted. So a plugin that has nothing to do on most turns costs nothing on them. */
  void (*subscribe_while)(spn_context*, const spn_subscription*, spn_pool*);
} spn_rules_api;

/* The host's own events. None can be vetoed. */

/* Once for each spawn, and never on loading a save. */
#define SPN_ON_ENTITY_CREATED "OnEntityCreated"
typedef struct spn_on_entity_created {
  spn_entity entity;
  spn_row kind;
  int32_t level; /* As given to `spawn`: how deep in the game it is made. */
  /* This spawn's own stream, seeded from the spawning plugin's stream "spawn". Handlers share it,
   * and draw in priority order. It lasts until the dispatch ends. */
  spn_dice* dice;
} spn_on_entity_created;

/* While its components can still be read. */
#define SPN_ON_ENTITY_DESTROYED "OnEntityDestroyed"
typedef struct spn_on_entity_destroyed {
  spn_entity entity;
} spn_on_entity_destroyed;

/* A seat has submitted a command: the only input a world ever has. The handler that runs it sets
 * `accepted`. A command that is not accepted is not recorded, so it must change nothing: a draw, a
 * spawn or a destroy on its account fails the world. */
#define SPN_ON_COMMAND "OnCommand"
typedef struct spn_on_command {
  int32_t seat;
  spn_command command; /* Its rows exist, and its text is not NULL. Nothing else is checked yet. */
  bool accepted SPN_AMENDABLE;
  spn_row refusal SPN_OF(messages) SPN_AMENDABLE; /* The message that says why not. */
} spn_on_command;

/* The service that the host turns to when a seat looks or asks. Neither may change state: a draw,
 * a spawn or a destroy fails the world. */
#define SPN_WINDOW "window/1"
typedef struct spn_window {
  const struct spn_view* (*view)(void* self, int32_t seat,
                                 uint32_t parts SPN_BITS(SPN_VIEW_MAP))SPN_NULLABLE;
  const struct spn_answer* (*ask)(void* self, int32_t seat, const struct spn_question*)SPN_NULLABLE;
} spn_window;

#endif
