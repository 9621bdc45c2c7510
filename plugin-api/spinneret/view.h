/* What a seat sees and may ask. A view holds only what its hero knows. It has no entity ids, which
 * would betray things unseen, and no sentences: prose.h turns its rows into words. */
#ifndef SPINNERET_VIEW_H
#define SPINNERET_VIEW_H

#include <spinneret/look.h>
#include <spinneret/seat.h>

/* What something is good for. Bots play by these, and need to know no item by name. */
enum {
  SPN_HEALS = 1 << 0,
  SPN_FEEDS = 1 << 1,
  SPN_RESTORES_MANA = 1 << 2,
  SPN_CURES = 1 << 3,    /* Ends harmful statuses. */
  SPN_HARMS = 1 << 4,    /* Damages whoever it reaches. */
  SPN_HINDERS = 1 << 5,  /* Weakens, holds or removes whoever it reaches. */
  SPN_EMPOWERS = 1 << 6, /* Helps in a fight, for a while. */
  SPN_ESCAPES = 1 << 7,
  SPN_IMPROVES = 1 << 8, /* A lasting gain, best taken at a quiet moment. */
  SPN_REVEALS = 1 << 9,
  SPN_UNTRIED = 1 << 10,    /* The hero does not know what it does. */
  SPN_DISCARDS = 1 << 11,   /* Makes room in the pack. */
  SPN_USES_GROUND = 1 << 12 /* It is worth what its preview shows it to set off. */
};
#define SPN_PURPOSE_NAMES                                                                    \
  "heals,feeds,restores_mana,cures,harms,hinders,empowers,escapes,improves,reveals,untried," \
  "discards,ground"

/* Something that happened in the hero's sight: a line for the log if its message has text, and a
 * flourish if the feel layer knows it. */
typedef struct spn_cue {
  spn_phrase phrase;
  spn_point at, from; /* Each is (-1, -1) if the cue has none, or the hero cannot see it. */
  spn_points tiles;   /* The seen part of its path, in order, or of its area. */
} spn_cue;

typedef enum spn_layer { SPN_LAYER_OBJECT, SPN_LAYER_ITEM, SPN_LAYER_CREATURE } spn_layer;

enum {
  SPN_SIGHTING_REMEMBERED = 1 << 0, /* Out of sight now, and perhaps gone. */
  SPN_SIGHTING_HOSTILE = 1 << 1,
  SPN_SIGHTING_ASLEEP = 1 << 2,
  SPN_SIGHTING_UNAWARE = 1 << 3,
  SPN_SIGHTING_FLEEING = 1 << 4,
  SPN_SIGHTING_WANTED = 1 << 5, /* The hero would pick it up. */
  SPN_SIGHTING_HAZARD = 1 << 6, /* Better not stepped on. */
  SPN_SIGHTING_ROOTED = 1 << 7, /* It cannot walk. */
  /* It is hunting, and could strike or shoot the hero within a turn. */
  SPN_SIGHTING_ABOUT_TO_STRIKE = 1 << 8,
  /* No thing, but the place that something unseen has lately attacked the hero from. */
  SPN_SIGHTING_UNSEEN_ATTACKER = 1 << 9
};

typedef struct spn_sighting {
  spn_point at;
  spn_noun noun;
  spn_layer layer;
  uint32_t flags SPN_BITS(SPN_SIGHTING_REMEMBERED);
  int32_t health;                  /* Percent, rounded up; 0 for what has none. */
  spn_row status SPN_OF(statuses); /* The newest of its statuses, whose colour tints it. */
} spn_sighting;

/* A tile picked out over everything on it: a telegraph, a ring, a cone of sight. */
typedef struct spn_mark {
  spn_point at;
  spn_row look;
  int32_t turns;  /* Until it strikes; 0 if it is not counting. */
  bool dangerous; /* Routes keep off it. */
} spn_mark;

/* A number on the status line. Its row, in table "gauges" or "counters", has a look and this facet.
 */
#define SPN_GAUGE_STYLE "view:gauge_style"
typedef struct spn_gauge_style {
  bool bar;          /* Drawn as a bar up to its limit, not as a bare number. */
  int32_t order;     /* Lowest first. When room runs out, the last are left off. */
  uint32_t purposes; /* What fills it. */
} spn_gauge_style;

typedef struct spn_gauge {
  spn_row gauge SPN_OF(gauges, counters);
  int32_t value, limit;
} spn_gauge;

/* A word on the status line: a status, or a state such as hunger. One whose look is an action says
 * that a choice is open: the hero may take one of that action's offers, whenever it likes. */
typedef struct spn_badge {
  spn_row look;
  int32_t turns;                       /* 0 if it is not counting down. */
  uint32_t remedy SPN_BITS(SPN_HEALS); /* The purposes that end it; 0 if it is welcome. */
} spn_badge;

/* A line of the tracker, and for a bot something to do. */
typedef struct spn_goal {
  spn_phrase phrase;
  spn_point at SPN_NULLABLE; /* (-1, -1) if it has no known place. */
  /* What to submit once there, or SPN_NO_ROW if arriving is enough. */
  spn_row action SPN_OF(actions);
  /* Below 0 it only informs. 0: when all is explored. 1: once rested. Above: at once, highest
   * first; and with no place that means "do not stand still". */
  int32_t urgency;
} spn_goal;

/* A facet of table "messages", for one that is the phrase of a goal. */
#define SPN_GOAL_STYLE "view:goal_style"
typedef struct spn_goal_style {
  bool optional; /* A fight that players choose for themselves: exploring never leads there. */
} spn_goal_style;

enum {
  SPN_ASSET_COUNTED = 1 << 0,  /* Its count matters from turn to turn, so it is always on screen. */
  SPN_ASSET_UNUSABLE = 1 << 1, /* Just now. */
  /* It is part of the hero's build: a lasting rule, such as a perk, that other heroes lack. */
  SPN_ASSET_BUILD = 1 << 2,
  SPN_ASSET_CHALLENGE = 1 << 3 /* A rule that the run is played under, and is scored apart for. */
};

/* Something that the hero has to hand: a weapon, ammunition, a talent, a perk. */
typedef struct spn_asset {
  spn_row heading; /* Its look names the group. */
  spn_noun noun;
  int32_t turns; /* Until it can be used again; 0 if it is not counting down. */
  uint32_t flags SPN_BITS(SPN_ASSET_COUNTED);
} spn_asset;

/* A place on the hero's map that it knows of, and may want to travel to. */
typedef struct spn_landmark {
  spn_point at;
  spn_row look;
} spn_landmark;

typedef struct spn_belonging {
  int32_t slot; /* From 1. It keeps its slot while it is carried. */
  spn_noun noun;
  spn_row category SPN_OF(categories); /* Its look is the heading it is listed under. */
  spn_row worn_on SPN_OF(places);      /* Where it is equipped, or SPN_NO_ROW. */
} spn_belonging;

typedef enum spn_aim { SPN_AIM_NONE, SPN_AIM_NEIGHBOUR, SPN_AIM_TILE } spn_aim;
#define SPN_AIM_NAMES "none,neighbour,tile"

/* One thing that an action could be done with: a command that lacks only its target. */
typedef struct spn_offer {
  spn_row action SPN_OF(actions);
  int32_t slot;   /* The belonging, or 0. */
  spn_row choice; /* Otherwise the row, whose look names it. */
  spn_aim aim;
  int32_t range;
  uint32_t purposes SPN_BITS(SPN_HEALS); /* As far as the hero knows. */
  /* HARMS and HEALS: about how many hit points. IMPROVES: the gain over what is in use now.
   * DISCARDS: how much it would be missed. */
  int32_t worth;
  int32_t mana;
  spn_row refusal SPN_OF(messages); /* Why it cannot be done just now, or SPN_NO_ROW. */
  int32_t price;                    /* The gold that it costs; below zero, that it brings in. */
  spn_noun goods; /* What the hero would get, if that says more than the choice's look. */
} spn_offer;

/* A row of table "actions" has a look (its name, and its help as the description) and this. */
#define SPN_CONTROL "turns:control"
typedef struct spn_control {
  spn_text_list keys; /* Default keys: "e", ">", "ctrl-w", "tab". With none it is not listed. */
  spn_text prompt;    /* Heads the menu of its offers, or asks for its target. */
  bool offered;       /* It is done with one of the view's offers, which says how to aim. */
  spn_aim aim;        /* Otherwise, how the action itself is aimed. */
  bool worded;        /* The player types the command's text, in answer to the prompt. */
  bool secret;        /* Help and menus list it only while it has an offer. */
  bool reserved;      /* A server gives it on a player's behalf, and takes it from no player. */
} spn_control;

typedef enum spn_outcome { SPN_PLAYING, SPN_WON, SPN_DIED } spn_outcome;

enum {
  SPN_VIEW_MAP = 1 << 0,
  SPN_VIEW_THINGS = 1 << 1,
  SPN_VIEW_STATUS = 1 << 2,
  SPN_VIEW_PACK = 1 << 3,
  SPN_VIEW_CUES = 1 << 4,
  SPN_VIEW_LANDMARKS = 1 << 5,
  SPN_VIEW_ASSETS = 1 << 6,
  SPN_VIEW_ALL = (1 << 7) - 1
};

typedef struct spn_view {
  uint32_t size; /* As whoever made it knows it. */

  /* Always up to date. */
  bool has_hero; /* False until one has joined at this seat; all else is then empty. */
  bool due;      /* The world is waiting for this seat. */
  int32_t turn;
  int64_t serial; /* Grows with each accepted command, anyone's. */
  const char* name;
  spn_row hero_class SPN_OF(classes);
  spn_row stage;
  spn_point at;
  spn_row pending SPN_OF(actions); /* The only action it will accept next, or SPN_NO_ROW. */
  spn_outcome outcome;
  spn_phrase ending; /* How it ended, as in "killed by a rat". */
  int32_t level;
  int64_t score;
  bool scored; /* False in practice and in wizard mode. */

  /* SPN_VIEW_MAP. Arrays run row by row. */
  int32_t width, height;
  /* As remembered; SPN_NO_ROW where unknown. */
  const spn_row* terrain SPN_OF(terrain) SPN_LENGTH(width, height) SPN_NULLABLE;
  /* The same as SPN_TILE flags: see tiles.h. */
  const uint16_t* tiles SPN_LENGTH(width, height) SPN_NULLABLE;
  const uint8_t* seen SPN_LENGTH(width, height) SPN_NULLABLE; /* Not 0 where the hero sees now. */
  /* NULL on a flat map. The lie of the land is known from the start. */
  const uint8_t* heights SPN_LENGTH(width, height) SPN_NULLABLE;

  /* SPN_VIEW_THINGS */
  SPN_SPAN(spn_sighting) sightings; /* Lowest layer first, the hero included. */
  SPN_SPAN(spn_mark) marks;

  /* SPN_VIEW_STATUS */
  SPN_SPAN(spn_gauge) gauges; /* In order. */
  SPN_SPAN(spn_badge) badges;
  SPN_SPAN(spn_goal) goals;
  /* Of table "skies", whose look names and tints the scene; none underground. */
  spn_row sky SPN_OF(skies);

  /* SPN_VIEW_PACK */
  SPN_SPAN(spn_belonging) pack;
  SPN_SPAN(spn_offer) offers;

  /* SPN_VIEW_CUES: those of the last accepted command. They are never saved or hashed. */
  SPN_SPAN(spn_cue) cues;

  /* SPN_VIEW_LANDMARKS */
  SPN_SPAN(spn_landmark) landmarks;

  /* SPN_VIEW_ASSETS, since 1.1 */
  SPN_SPAN(spn_asset) assets; /* Those of one heading are together. */

  /* SPN_VIEW_CUES, since 1.1: see remarks.h. They are neither recorded nor sent. */
  SPN_SPAN(spn_text) remarks;
} spn_view;

typedef enum spn_topic {
  SPN_ASK_PREVIEW, /* What would `command` do? Fills refusal, warning, path and area. */
  SPN_ASK_ROUTE,   /* The way to command.target over known tiles: path, or refusal. */
  SPN_ASK_EXPLORE, /* The way to the nearest wanted item or unknown tile: path, or refusal. */
  /* Tell me about the belonging in command.slot, else the row command.choice, else the creature
   * at command.target (the hero too). Fills lines, and for another creature the matchup.
   * A row of table "ledgers" is a page of discoveries, whose lines are grouped by subject. */
  SPN_ASK_ABOUT,
  /* Who could hurt the hero before it next acts, if `command` were a step, a blow or a wait? Fills
   * a line for each enemy: its subject is the enemy, its amount the hardest ordinary hit, and its
   * total all that the enemy has time for. */
  SPN_ASK_RISK
} spn_topic;

typedef struct spn_question {
  spn_topic topic;
  spn_command command;
} spn_question;

/* A melee with another creature, in numbers. */
typedef struct spn_matchup {
  int32_t health;          /* Its hit points. */
  int32_t dealt, suffered; /* By the hero, in hundredths of a hit point a blow, misses counted. */
  int32_t pace;            /* Its speed, in percent of the hero's. */
  int32_t blows_to_kill, blows_to_die; /* Expected, misses counted; 0 for never. */
} spn_matchup;

typedef struct spn_answer {
  uint32_t size; /* As whoever made it knows it. */
  spn_row refusal SPN_OF(messages);
  spn_row warning SPN_OF(messages); /* A message to confirm before going ahead, or SPN_NO_ROW. */
  spn_points path;                  /* In order, without the hero's own tile. */
  spn_points area;
  SPN_SPAN(spn_phrase) lines;
  spn_matchup matchup;
  /* Since 1.1, in a preview: the tiles that would catch, conduct or be fallen into, and about how
   * many hit points that would cost the enemies in sight. `lines` says it in words. */
  spn_points chain;
  int32_t chain_harm;
} spn_answer;

#endif
