/* Time, heroes and their actions. Every creature on a map that has a hero acts when its time comes,
 * the lower entity first in a tie. Other maps stand still. */
#ifndef SPINNERET_TURNS_H
#define SPINNERET_TURNS_H

#include <spinneret/source.h>
#include <spinneret/view.h>

/* How long an act takes at normal speed. The stat "speed", in percent, divides it. */
typedef enum spn_ticks { SPN_FREE, SPN_ONE_TURN = 1000, SPN_MOST_TICKS = INT32_MAX } spn_ticks;

/* A creature with this component takes its orders from a seat. It is never destroyed. */
#define SPN_HERO "turns:hero"
typedef struct spn_hero {
  int32_t seat;
  spn_text name;
  spn_row pending; /* Rules never wait for input: they set this, and no other action is accepted. */
  int32_t level;
  int64_t score;
  bool scored;
  spn_outcome outcome;
  spn_row ending; /* A message. Its subject is the cause's actor, and its means the cause's. */
  spn_source cause;
  spn_entity last_map; /* Where it stood when it was last on a map. */
  spn_point last_at;
  /* Its player has let time pass for the party's sake. Until it is next due nothing harms it, and
   * whatever wears a hero down by the turn should leave it be. */
  bool idle;
} spn_hero;

typedef struct spn_order {
  int32_t seat;
  spn_entity hero; /* SPN_NO_ENTITY for an action marked "before_joining". */
  /* Even in a preview its text is not NULL, and its choice is a row or none. */
  spn_command command;
} spn_order;

/* A row of table "actions" names a case of this family under "perform", tagged "do". For a hero on
 * a map, a target that the action's control asks for is already known to be on it. */
#define SPN_ACTIONS "action"
typedef struct spn_action {
  /* A message that says why not, or SPN_NO_ROW. It changes nothing, draws nothing and uses only
   * what the hero knows. May be NULL. */
  spn_row (*refuse)(void* self, const void* parameters, const spn_order*)
      SPN_OF(messages) SPN_MAY_OMIT;
  spn_ticks (*perform)(void* self, const void* parameters, const spn_order*);
  /* Answers SPN_ASK_PREVIEW through spn_views, under the same limits as `refuse`. May be NULL. */
  void (*preview)(void* self, const void* parameters, const spn_order*) SPN_MAY_OMIT;
} spn_action;

enum { SPN_MOST_HEROES = 64 };

#define SPN_TURNS "turns/1"
typedef struct spn_turns {
  /* In the order they joined, fallen ones too. Lasts until the command ends. */
  spn_entities (*heroes)(void* self);
  spn_entity (*hero_at_seat)(void* self, int32_t seat);
  /* Makes a creature the hero of a seat, on the heroes' side. Then put it on a map. */
  void (*seat_hero)(void* self, spn_entity, int32_t seat, const char* name);

  /* Why the command would be refused, or SPN_NO_ROW. */
  spn_row (*refusal)(void* self, int32_t seat, const spn_command*) SPN_OF(messages);
  void (*preview)(void* self, int32_t seat, const spn_command*); /* One that is not refused. */
  int64_t (*serial)(void* self); /* How many commands have been accepted, this one included. */

  spn_entity (*due)(void* self); /* The hero that the world is waiting for. */
  /* Cuts a long act short, such as a doze: the creature acts again within a turn. */
  void (*rouse)(void* self, spn_entity creature);
  /* Runs the world until a hero is due, and emits OnSettled. Every command ends with this; a tool
   * that has arranged a world by hand calls it too. */
  void (*settle)(void* self);
  /* For such a tool: counts what it does next as a command, so that seats get its cues afresh. */
  void (*interject)(void* self);
} spn_turns;

/* Once a turn for each map that has a hero on it. */
#define SPN_ON_TURN "OnTurn"
typedef struct spn_on_turn {
  int32_t turn;
  spn_entity map;
  spn_entities heroes; /* Those on it as the turn began. */
} spn_on_turn;

/* A command has run its course, and the seats are about to look. */
#define SPN_ON_SETTLED "OnSettled"
typedef struct spn_on_settled {
  spn_entities heroes; /* All of them. */
} spn_on_settled;

#endif
