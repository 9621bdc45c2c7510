/* Putting a choice to a hero: rows of table "questions". The world does not wait for the answer,
 * which is a command of the action "answer" and takes no time.
 *
 * A view shows the hero's first open question as a goal of that action, whose means is the question
 * and whose subject is the speaker. Each choice is an offer. So is leaving, where that is allowed:
 * its choice is the question itself. */
#ifndef SPINNERET_QUESTIONS_H
#define SPINNERET_QUESTIONS_H

#include <spinneret/types.h>

typedef struct spn_asking {
  spn_entity hero;
  spn_row question SPN_OF(questions);
  spn_entity speaker; /* May be nobody. It is the bearer of the answer's effects. */
} spn_asking;

#define SPN_QUESTIONS "questions/1"
typedef struct spn_questions {
  /* False if it is no hero, or has too many questions open. */
  bool (*ask)(void* self, const spn_asking*);
  int32_t (*open)(void* self, spn_entity hero, spn_row question SPN_OF(questions)); /* How many. */
} spn_questions;

/* A hero has answered, and paid. The effects of the choice come next. */
#define SPN_ON_ANSWERED "OnAnswered"
typedef struct spn_on_answered {
  spn_entity hero;
  spn_row question SPN_OF(questions);
  spn_row choice SPN_OF(choices); /* None if it chose a belonging, */
  spn_entity item;                /* which is this. */
} spn_on_answered;

#endif
