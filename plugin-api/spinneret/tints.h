/* Colours beyond the sixteen. A cell always has two of the sixteen, which are all that a display
 * needs. A tint travels beside it, and says exactly which red or which green is meant. */
#ifndef SPINNERET_TINTS_H
#define SPINNERET_TINTS_H

#include <spinneret/display.h>

/* In sRGB. */
typedef struct spn_rgb {
  uint8_t red, green, blue;
} spn_rgb;

/* It counts only beside a cell that has SPN_CELL_TINTED. Each half counts only while the cell still
 * has the spn_colour that it was made for. So code that knows nothing of tints may recolour or
 * replace a cell, and what it asked for is shown. */
typedef struct spn_tint {
  spn_rgb colour, background;
  uint8_t for_colour, for_background; /* spn_colour */
} spn_tint;

typedef enum spn_colour_mode {
  SPN_COLOURS_AUTO, /* The best that the display has. */
  SPN_COLOURS_TRUE,
  SPN_COLOURS_256,
  SPN_COLOURS_16, /* Or eight, if that is all there are. */
  SPN_COLOURS_NONE
} spn_colour_mode;
#define SPN_COLOUR_MODE_NAMES "auto,true,256,16,none"

/* A front service that a display provides beside display/1 if it can show tints. */
#define SPN_TINTED_DISPLAY "tinted_display/1"
typedef struct spn_tinted_display {
  /* Asks for a mode from the next frame on, and returns the one that it will use: never AUTO. It
   * is asked before every frame. While the display is not open, the answer is SPN_COLOURS_16. */
  spn_colour_mode (*choose)(void* self, spn_colour_mode wanted);
  /* One tint for each of the `count` cells of the next frame. They last until that is shown. */
  void (*tint)(void* self, const spn_tint* tints SPN_LENGTH(count), uint32_t count);
} spn_tinted_display SPN_FOR(front);

/* One of the sixteen colours, as one row means it. */
typedef struct spn_exact_colour {
  spn_colour colour;
  spn_text rgb; /* "#rrggbb" */
} spn_exact_colour;

/* A facet that a row of any table may have. It is passed over unless it has an entry for the colour
 * of the row's look: a row that is `like` another, in a new colour, inherits no wrong one. */
#define SPN_PAINT "view:paint"
typedef struct spn_paint {
  SPN_LIST(spn_exact_colour) rgb; /* The entry for black is the tile of a row with no background. */
  /* For terrain. */
  int32_t grain;   /* How far some of its tiles go towards the colour of its glyph, in percent. */
  int32_t speckle; /* The percent of its tiles that show its glyph, in true colour. */
} spn_paint;

#endif
