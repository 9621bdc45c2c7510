/* What the host gives front and cosmetic plugins: a seat, one hero's window on a world. The
 * interface, the feel layer and the bots all sit at one, so none of them can leak or cheat.
 * view.h says what is seen there. */
#ifndef SPINNERET_SEAT_H
#define SPINNERET_SEAT_H

#include <spinneret/plugin.h>

struct spn_view;
struct spn_question;
struct spn_answer;

/* A seed and the accepted commands are a whole run. A command names no entity, only things that a
 * player can point at. Whatever its action does not use is zero. */
typedef struct spn_command {
  spn_row action SPN_OF(actions);
  spn_point target; /* A tile of the map that the seat sees. */
  int32_t slot;     /* A place in the pack, from 1. */
  spn_row choice;
  /* May be NULL. Valid UTF-8 of at most 255 bytes, or the command is refused. */
  const char* text SPN_NULLABLE;
} spn_command;

typedef enum spn_reception {
  SPN_ACCEPTED,
  SPN_REFUSED, /* Nothing changed, and nothing was recorded. */
  SPN_FAILED   /* The world has failed, or the seat has none. */
} spn_reception;

typedef struct spn_reply {
  spn_reception reception;
  spn_row refusal SPN_OF(messages); /* A message that says why, or SPN_NO_ROW. */
} spn_reply;

/* From the end of setup on. */
typedef struct spn_seat_api {
  uint32_t size;
  /* Brings `parts` of the view up to date. Each part lasts until it is next asked for, a command is
   * accepted or the seat moves. NULL if the seat has no world, or the world has failed. */
  const struct spn_view* (*view)(spn_context*, uint32_t parts SPN_BITS(SPN_VIEW_MAP));
  /* The answer lasts until the next question, command or move of the seat. NULL as above. */
  const struct spn_answer* (*ask)(spn_context*, const struct spn_question*);
  /* Front plugins only. Returns when the world next needs a command. */
  spn_reply (*submit)(spn_context*, const spn_command*);
  /* 0 to bound - 1, from this plugin's own dice, which no rule can feel. They are seeded when the
   * seat first sits, from that world's seed, the seat's number and the plugin's id. */
  int32_t (*draw)(spn_context*, int32_t bound);
} spn_seat_api;

#endif
