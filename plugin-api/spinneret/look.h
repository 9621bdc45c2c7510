/* How things are named and drawn. All of it is content, so every role can read it. */
#ifndef SPINNERET_LOOK_H
#define SPINNERET_LOOK_H

#include <spinneret/types.h>

/* In the terminal's own order. */
typedef enum spn_colour {
  SPN_BLACK,
  SPN_RED,
  SPN_GREEN,
  SPN_BROWN,
  SPN_BLUE,
  SPN_MAGENTA,
  SPN_CYAN,
  SPN_GREY,
  SPN_DARK_GREY,
  SPN_BRIGHT_RED,
  SPN_BRIGHT_GREEN,
  SPN_YELLOW,
  SPN_BRIGHT_BLUE,
  SPN_BRIGHT_MAGENTA,
  SPN_BRIGHT_CYAN,
  SPN_WHITE
} spn_colour;
#define SPN_COLOUR_NAMES                                                                   \
  "black,red,green,brown,blue,magenta,cyan,grey,dark_grey,bright_red,bright_green,yellow," \
  "bright_blue,bright_magenta,bright_cyan,white"

typedef enum spn_grammar {
  SPN_COUNTABLE, /* a rat, the rat, 3 rats */
  SPN_MASS,      /* chain mail, the chain mail, 30 gold */
  SPN_UNIQUE,    /* the First Shadow */
  SPN_PROPER     /* Duskmoor */
} spn_grammar;

/* A facet that a row of any table may have. */
#define SPN_LOOK "view:look"
typedef struct spn_look {
  spn_text name;
  spn_text plural; /* Empty: the regular plural, before " of " if the name has one. */
  spn_grammar grammar;
  spn_text description;
  spn_text glyph; /* One character, one column wide. */
  spn_text ascii; /* Its twin for terminals without UTF-8; empty if the glyph is ASCII. */
  spn_colour colour, background;
} spn_look;

enum {
  SPN_NOUN_YOU = 1 << 0,
  SPN_NOUN_UNSEEN = 1 << 1, /* "something": it has no look. */
  SPN_NOUN_PLUS_KNOWN = 1 << 2,
  SPN_NOUN_CHARGES_KNOWN = 1 << 3,
  SPN_NOUN_CURSED = 1 << 4, /* And known to be. */
  SPN_NOUN_ELITE = 1 << 5,
  SPN_NOUN_UNIDENTIFIED = 1 << 6 /* Its look is a disguise. */
};

/* A thing as one hero knew it at one moment. All zeroes is nothing at all. */
typedef struct spn_noun {
  spn_row look;
  int32_t count, plus, charges;
  uint32_t flags SPN_BITS(SPN_NOUN_YOU);
} spn_noun;

/* Since 1.1, the top bits of a noun's flags hold its affix (see affixes.h), or SPN_NO_ROW. Take it
 * out of flags that are stored or sent, as a row's number means nothing elsewhere. */
#define SPN_NOUN_AFFIX_SHIFT 12
static inline spn_row spn_noun_affix(const spn_noun* noun) {
  return (spn_row)(noun->flags >> SPN_NOUN_AFFIX_SHIFT);
}
static inline void spn_set_noun_affix(spn_noun* noun, spn_row affix) {
  noun->flags &= (1U << SPN_NOUN_AFFIX_SHIFT) - 1;
  noun->flags |= (uint32_t)affix << SPN_NOUN_AFFIX_SHIFT;
}

typedef enum spn_tone {
  SPN_TONE_PLAIN,
  SPN_TONE_QUIET,
  SPN_TONE_GOOD,
  SPN_TONE_BAD,
  SPN_TONE_DANGER,
  SPN_TONE_MAGIC,
  SPN_TONE_TRIUMPH
} spn_tone;

/* The facet of table "messages". Its text is a template:
 *   {subject} {object} {means}   "you", "the rat", "something"; {Subject} starts with a capital
 *   {a subject}                  "a rat", "3 arrows", "a +1 spear"; likewise {A subject}
 *   {bare subject}               "rat"
 *   {subject's}                  "your", "the rat's"
 *   {hit|hits}                   the first if the subject is "you" or plural, else the second
 *   {amount} {total}             numbers; {+amount} always has a sign
 *   {amount turn|turns}         "1 turn", "3 turns"; likewise {total turn|turns}
 * Anything else, in braces or not, stands as it is written. */
#define SPN_MESSAGE "view:message"
typedef struct spn_message {
  spn_text text;     /* Empty for a cue that is only seen. */
  spn_text own_text; /* Takes its place when the subject is "you", unless empty. */
  spn_tone tone;
  spn_tone hurt_tone; /* Takes its place when the object is "you", unless PLAIN. */
  bool interrupts;    /* Stops resting, travelling and exploring. */
  bool personal;      /* Only its subject is told. */
} spn_message;

/* A sentence not yet put into words. */
typedef struct spn_phrase {
  spn_row message SPN_OF(messages);
  spn_noun subject, object, means;
  int32_t amount, total;
} spn_phrase;

#endif
