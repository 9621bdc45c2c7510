/* What an interface can tell a display besides cells, for a touch screen and a screen reader. */
#ifndef SPINNERET_ASSISTIVE_H
#define SPINNERET_ASSISTIVE_H

#include <spinneret/display.h>

/* To press it is to press the key. */
typedef struct spn_button {
  spn_key key;
  const char* label;
} spn_button;
typedef SPN_SPAN(spn_button) spn_buttons;

/* What a screen is waiting for. */
typedef enum spn_expectation {
  SPN_EXPECTS_CHOICE,  /* From a menu, a question or a page. */
  SPN_EXPECTS_COMMAND, /* On the map. */
  SPN_EXPECTS_PLACE,   /* A click is final, so a finger should be able to point first. */
  SPN_EXPECTS_TEXT
} spn_expectation;

/* A front service that a display may provide beside display/1. It copies what it is given. */
#define SPN_ASSISTIVE_DISPLAY "assistive_display/1"
typedef struct spn_assistive_display {
  /* The keys that matter now, most useful first. They stand until the next call. */
  void (*offer)(void* self, spn_buttons, spn_expectation);
  void (*announce)(void* self, const char* line); /* A line has been added to the log. */
} spn_assistive_display SPN_FOR(front);

#endif
