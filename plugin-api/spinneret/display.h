/* The front service that an interface draws on: frames of cells in, keys out, and a clock. A
 * terminal is one display. Another may draw off screen, read a script and only pretend to wait. */
#ifndef SPINNERET_DISPLAY_H
#define SPINNERET_DISPLAY_H

#include <spinneret/look.h>

enum {
  SPN_CELL_STANDS_OUT = 1 << 0, /* Its background means something: keep it apart without colour. */
  SPN_CELL_CONTINUES = 1 << 1,  /* The right half of the wide character before it. */
  SPN_CELL_TINTED = 1 << 2,     /* The tint beside it counts: see tints.h. */
  SPN_CELL_BOLD = 1 << 3,       /* A creature: heavier than the rest, in any colours or none. */
  SPN_CELL_SHINES = 1 << 4      /* A spark or a flame, which may light the map round it. */
};

/* A display never shows a control character, and never a glyph in the colour of its background. */
typedef struct spn_cell {
  uint32_t glyph;             /* A code point. */
  uint8_t ascii;              /* Its twin, for a display that cannot show it. */
  uint8_t colour, background; /* spn_colour */
  uint8_t flags SPN_BITS(SPN_CELL_STANDS_OUT);
} spn_cell;

typedef enum spn_mouse { SPN_MOUSE_OFF, SPN_MOUSE_BUTTONS, SPN_MOUSE_MOTION } spn_mouse;

typedef struct spn_frame {
  int32_t width, height;
  const spn_cell* cells SPN_LENGTH(width, height); /* Row by row. */
  spn_point cursor; /* On what matters most, for the eye and for screen readers. */
  spn_mouse mouse;  /* What is to be reported for as long as this frame is shown. */
} spn_frame;

/* A key is the code point that it types (ctrl-a is 1), or one of these. */
typedef enum spn_key {
  SPN_NO_KEY = 0, /* The wait ran out. */
  SPN_KEY_TAB = 9,
  SPN_KEY_ENTER = 13,
  SPN_KEY_ESCAPE = 27,
  SPN_KEY_BACKSPACE = 127,
  SPN_KEY_UP = 0x110000,
  SPN_KEY_DOWN,
  SPN_KEY_LEFT,
  SPN_KEY_RIGHT,
  SPN_KEY_HOME,
  SPN_KEY_END,
  SPN_KEY_PAGE_UP,
  SPN_KEY_PAGE_DOWN,
  SPN_KEY_RESIZED,           /* Ask for the size again, and show a new frame. */
  SPN_KEY_GONE,              /* A hang-up, a signal or the end of a script. It repeats for ever. */
  SPN_KEY_SHIFT = 0x200000,  /* Added to SPN_KEY_TAB, and to the keys from UP to PAGE_DOWN. */
  SPN_KEY_PASTED = 0x400000, /* Added to a printable code point that was pasted. It is only text. */
  /* The mouse. Each has its cell added: the column, and the row times SPN_MOUSE_ROW. */
  SPN_KEY_CLICK = 1 << 24,
  SPN_KEY_RIGHT_CLICK = 2 << 24,
  SPN_KEY_HOVER = 3 << 24,
  SPN_KEY_WHEEL_UP = 4 << 24,
  SPN_KEY_WHEEL_DOWN = 5 << 24
} spn_key;

enum { SPN_FOREVER = -1, SPN_MOUSE_ROW = 1024 };

#define SPN_DISPLAY "display/1"
typedef struct spn_display {
  /* Call nothing else until it succeeds. If it cannot, it fails the seat with the reason. */
  bool (*open)(void* self);
  void (*close)(void* self);     /* Harmless if it is not open. */
  spn_point (*size)(void* self); /* Columns and rows. It changes only with SPN_KEY_RESIZED. */
  /* The cells that a printable code point takes: 1, 2, or 0 for one that cannot stand alone. */
  int32_t (*columns)(void* self, uint32_t glyph);
  void (*show)(void* self, const spn_frame*); /* A frame of any other size is clipped. */
  /* The next key. It waits at most this long on the display's own clock; 0 only looks. */
  spn_key (*read)(void* self, int32_t milliseconds);
  int64_t (*now)(void* self); /* Milliseconds from some fixed moment. It never goes back. */
  /* While this file descriptor can be read, a wait runs out at once. -1 for none. */
  void (*wake_on)(void* self, int32_t descriptor);
} spn_display SPN_FOR(front);

#endif
