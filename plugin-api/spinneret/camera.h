/* The front service of the off-screen display, plugin "svg", which stands by for the terminal. It
 * keeps the frames that it is shown, on a clock that only pretends to wait. */
#ifndef SPINNERET_CAMERA_H
#define SPINNERET_CAMERA_H

#include <spinneret/display.h>

#define SPN_CAMERA_PLUGIN "svg"

typedef enum spn_picture {
  SPN_STILL, /* The last frame. */
  SPN_STRIP, /* Up to eight frames side by side, cut down to where they differ. */
  SPN_FILM   /* Every frame, animated. */
} spn_picture;
#define SPN_PICTURE_NAMES "still,strip,film"

#define SPN_CAMERA "camera/1"
typedef struct spn_camera {
  void (*resize)(void* self, spn_point size); /* It starts at 80 by 24. */
  /* Keeps every frame from now on, starting with the last. Until then it keeps only the last. */
  void (*roll)(void* self);
  /* An SVG document of the frames kept. Lasts until the next call. */
  const char* (*develop)(void* self, spn_picture, const char* title);
  /* Queues a key. With none queued a wait runs out at once, and one for ever gets SPN_KEY_GONE. */
  void (*press)(void* self, spn_key);
  /* The frames kept since the last call, as the event lines of an asciicast, version 2. They are
   * then let go, so there may be any number. Lasts until the next call. */
  const char* (*cast)(void* self);
} spn_camera SPN_FOR(front);

#endif
