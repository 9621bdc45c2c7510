/* Map mechanics: rows of table "mechanics", which say where they run and which sites they claim.
 * The base keeps their timers, and only while a hero is on the map. Their rules are written in
 * seconds and metres. docs/mechanics.md lists the keys, and the verbs that go with the service. */
#ifndef SPINNERET_MECHANICS_H
#define SPINNERET_MECHANICS_H

#include <spinneret/source.h>
#include <spinneret/views.h>

/* A mechanic at work on one map is an entity, of that kind, with this component. Read it freely,
 * and keep state of your own in a component beside it. */
#define SPN_MECHANISM "mechanics:mechanism"
typedef struct spn_mechanism {
  spn_entity map;
  spn_entity_list sites; /* Those it claimed, in the order they were marked. */
  int32_t countdown;     /* Turns until it next fires. */
  int32_t remaining;     /* Turns that its world event has left; 0 between events. */
  int32_t meetings;      /* How often it has fired near a hero, penalised one or met one. */
} spn_mechanism;

typedef struct spn_beat {
  spn_entity mechanism, map;
  spn_entities heroes; /* Those on the map. */
  bool forced;         /* By a scenario or a wizard: do it if it can be done at all. */
} spn_beat;

/* What a mechanic does: the case under its key "runs", tagged "as". Any function may be NULL. */
#define SPN_WORKINGS "working"
typedef struct spn_working {
  /* Its map has been made, and is not yet stocked. */
  void (*begin)(void* self, const void* parameters, const spn_beat*) SPN_MAY_OMIT;
  /* Once a turn, after telegraphs have struck. */
  void (*tick)(void* self, const void* parameters, const spn_beat*) SPN_MAY_OMIT;
  /* Its timer has run out. If it returns false, it is asked again next turn. Otherwise the timer
   * is wound, its world event begins if it has one, and heroes within reach get its lesson. */
  bool (*fire)(void* self, const void* parameters, const spn_beat*) SPN_MAY_OMIT;
  /* Of its world event. */
  void (*end)(void* self, const void* parameters, const spn_beat*) SPN_MAY_OMIT;
  /* As a handler of OnView, for a hero on its map. */
  void (*show)(void* self, const void* parameters, spn_entity mechanism,
               const spn_on_view*) SPN_MAY_OMIT;
} spn_working;

/* A warning on the ground is an entity with this component. Its kind, a row of table "telegraphs",
 * says how it looks, how long it lasts and what it then does. Destroy it to call it off. */
#define SPN_TELEGRAPH "mechanics:telegraph"
typedef struct spn_telegraph {
  spn_entity map;
  spn_point from, at;
  spn_point_list tiles;
  int32_t turns; /* Until it strikes; 0 for a ring, which never does. */
  spn_source source;
} spn_telegraph;

typedef struct spn_omen {
  spn_row telegraph SPN_OF(telegraphs);
  spn_entity map;
  /* A line or a cone runs from one toward the other. Other shapes lie round `at`. */
  spn_point from, at;
  spn_points tiles;  /* In place of its row's shape, unless empty. */
  spn_source source; /* With no means, the row is the means. */
} spn_omen;

/* Damage as a share of greatest health. Fractions are carried, and the last point is left. */
typedef struct spn_wear {
  spn_entity victim;
  int32_t millionths;
  spn_row element SPN_OF(elements);
  spn_row message SPN_OF(messages); /* As in spn_harm. */
  spn_source source;
} spn_wear;

/* What each hero near a deed gets for it. */
typedef struct spn_bounty {
  int32_t metres;
  int32_t level_percent;
  int32_t gold;
  spn_row loot SPN_OF(lots); /* A lot, rolled for each hero and reserved for them; or none. */
  spn_row message SPN_OF(messages); /* Told to each, with the gold as its amount; or none. */
} spn_bounty;

#define SPN_MECHANICS "mechanics/1"
typedef struct spn_mechanics {
  int32_t (*turns)(void* self, int32_t milliseconds); /* Both round up. */
  int32_t (*tiles)(void* self, int32_t metres);

  /* Sets a mechanic to work on any map, unless it is. Rows that name a stage need no call. */
  void (*start)(void* self, spn_row mechanic SPN_OF(mechanics), spn_entity map);
  /* Its mechanism on that map, or nobody. Of several, the one whose site is nearest to `at`. */
  spn_entity (*find)(void* self, spn_row mechanic SPN_OF(mechanics), spn_entity map, spn_point at);
  /* Fires it now, or ends its world event if that is on. False if nothing came of it. */
  bool (*force)(void* self, spn_entity mechanism);
  void (*finish)(void* self, spn_entity mechanism); /* Ends its world event early. */
  /* Counts a meeting, and tells the row's "lesson" unless the hero has had it. For a working that
   * is met in some other way than by firing. */
  void (*meet)(void* self, spn_entity mechanism, spn_entity hero);

  /* Returns the telegraph. It lasts longer than its row says if a hero needs that to walk out. */
  spn_entity (*warn)(void* self, const spn_omen*);
  int32_t (*wear)(void* self, const spn_wear*); /* Returns the points lost. */
  void (*reward)(void* self, const spn_bounty*, spn_entity map, spn_point);

  /* A meter is in thousandths of a point, and is 0 on a map where its mechanic does not run. */
  int32_t (*meter)(void* self, spn_entity hero, spn_row mechanic SPN_OF(mechanics));
  void (*set_meter)(void* self, spn_entity hero, spn_row mechanic SPN_OF(mechanics),
                    int32_t thousandths);

  /* Of the heroes within that many metres of a tile; nobody if there is none. */
  spn_entity (*nearest_hero)(void* self, spn_entity map, spn_point, int32_t metres);
  /* A mechanism's sites, those with a hero nearest first. Lasts until the next call. */
  spn_entities (*nearest_sites)(void* self, spn_entity mechanism);
} spn_mechanics;

enum {
  SPN_FULL_METER = 100000,
  /* The urgency of a tracker line that only informs: bots do not go to its place. */
  SPN_NOTICE = -1
};

#endif
