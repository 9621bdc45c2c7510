/* A front service that plays from its seat alone. */
#ifndef SPINNERET_BOT_H
#define SPINNERET_BOT_H

#include <spinneret/types.h>

typedef enum spn_bot_style {
  SPN_BOT_EXPLORER,
  SPN_BOT_RANDOM,
  SPN_BOT_ASCETIC,  /* The explorer, but it uses nothing in its pack except food. */
  SPN_BOT_HEEDLESS, /* The explorer, but it does not step out of a telegraph. */
  SPN_BOT_DIRECT    /* The explorer, but it never uses the ground, silk or weather on purpose. */
} spn_bot_style;
#define SPN_BOT_STYLE_NAMES "explorer,random,ascetic,heedless,direct"

#define SPN_BOT "bot/1"
typedef struct spn_bot {
  /* Has exactly one command accepted. False if its hero is not due, or the world has failed. It
   * never reads cues, so it plays the same in a world that has just been loaded. */
  bool (*play)(void* self, spn_bot_style);
} spn_bot SPN_FOR(front);

#endif
