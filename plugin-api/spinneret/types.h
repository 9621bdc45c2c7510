/* The values that game state and content are made of. */
#ifndef SPINNERET_TYPES_H
#define SPINNERET_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Marks say what C cannot. Each follows what it marks: after a function's parameters, its result.
 * A compiler sees none of them. Unless marked, a pointer is never NULL, and is to one value. */
#ifndef SPN_OF
#define SPN_OF(...)     /* The tables that a row may be of, or the family of a variant. */
#define SPN_BITS(first) /* Flags, from the enum that starts with this one. */
#define SPN_LENGTH(...) /* It points to as many as these fields, multiplied. */
#define SPN_NULLABLE    /* It may be NULL; or, if it is a point, (-1, -1). */
#define SPN_LASTING     /* What this result points to lasts until the command ends, at least. */
#define SPN_OUT         /* Whoever is given this pointer may write through it. */
#define SPN_AMENDABLE   /* A handler may change this field of an event. */
#define SPN_MAY_OMIT    /* A case may leave this function NULL. */
#define SPN_FOR(role)   /* The role that provides and calls this table, if not rules. */
#endif

/* Something in a world. Ids are never reused. SPN_WORLD always exists, and carries the components
 * that belong to the whole run. (An enum, so that C++ will not mistake it for a number.) */
typedef enum spn_entity { SPN_NO_ENTITY, SPN_WORLD, SPN_LAST_ENTITY = INT32_MAX } spn_entity;

/* A row of content, in any table. Its number holds for one catalogue only and depends on which
 * packs are loaded: never sort by it. Saves, hashes and recordings use the row's id. */
typedef enum spn_row { SPN_NO_ROW, SPN_LAST_ROW = INT32_MAX } spn_row;

/* A tile, or a step between two. y grows downwards. In JSON: [x, y]. */
typedef struct spn_point {
  int32_t x, y;
} spn_point;

/* Dice not yet rolled. In JSON: "2d4+1", "d6" or 3. */
typedef struct spn_roll {
  int32_t count, sides, bonus;
} spn_roll;

/* Host-owned UTF-8, followed by a zero byte. `data` may be NULL when `size` is 0. */
typedef struct spn_text {
  const char* data;
  uint32_t size;
} spn_text;

/* One case of a family (see spn_host.declare_family) with its parameters. Content only.
 * `which` indexes spn_host.cases(). `parameters` is NULL when the row gave no case. */
typedef struct spn_variant {
  uint32_t which;
  const void* parameters;
} spn_variant;

/* A host-owned list. In state, change its length only through spn_rules_api.resize. */
#define SPN_LIST(element) \
  struct {                \
    element* data;        \
    uint32_t size;        \
    uint32_t capacity;    \
  }

/* A borrowed array. Whatever hands one out says how long it lasts. */
#define SPN_SPAN(element) \
  struct {                \
    const element* data;  \
    uint32_t size;        \
  }

typedef SPN_LIST(spn_row) spn_row_list;
typedef SPN_LIST(spn_entity) spn_entity_list;
typedef SPN_LIST(spn_point) spn_point_list;
typedef SPN_LIST(spn_text) spn_text_list;
typedef SPN_LIST(spn_variant) spn_variant_list;
typedef SPN_LIST(uint8_t) spn_byte_list;

typedef SPN_SPAN(spn_row) spn_rows;
typedef SPN_SPAN(spn_entity) spn_entities;
typedef SPN_SPAN(spn_point) spn_points;
typedef SPN_SPAN(uint8_t) spn_bytes;

#endif
