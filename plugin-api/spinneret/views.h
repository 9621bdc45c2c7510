/* The rules' side of the view: telling heroes what happened, and publishing what they know. */
#ifndef SPINNERET_VIEWS_H
#define SPINNERET_VIEWS_H

#include <spinneret/tiles.h>
#include <spinneret/view.h>

/* Something that happened. Each hero who is its subject or object, or who sees it happen, gets it
 * as a cue, with every name as that hero knows it now. To see it is to see any of its tiles; or,
 * with a map, `at`; or, with none, to perceive its subject or its object. */
typedef struct spn_news {
  spn_row message SPN_OF(messages);
  spn_entity subject, object;
  spn_entity item; /* The {means}; or if there is none, */
  spn_row means;   /* this row, disguised if the hero has not identified it. */
  int32_t amount, total;
  /* With no map, it happens where its object is and comes from its subject; or, with no object on
   * a map, where its subject is. With a map, `at` and `from` say where. */
  spn_entity map;
  spn_point at SPN_NULLABLE, from SPN_NULLABLE;
  spn_points tiles;
  bool heard; /* Every hero on the map is told, seen or not. */
} spn_news;

#define SPN_VIEWS "views/1"
typedef struct spn_views {
  /* Arm it and forget it: no rule may depend on who was told. */
  void (*tell)(void* self, const spn_news*);
  spn_noun (*noun)(void* self, spn_entity hero, spn_entity thing);

  /* The hero's map as the hero knows it, with the creatures it perceives. For previews and
   * refusals. Lasts until the next call. */
  const spn_plan* (*known_plan)(void* self, spn_entity hero);
  /* Teach a hero a tile of its map, or a thing that lies on it, without its being seen. */
  void (*reveal_tile)(void* self, spn_entity hero, spn_point);
  void (*reveal_thing)(void* self, spn_entity hero, spn_entity thing);

  /* During OnView, each for the part that it belongs to. */
  void (*show_mark)(void* self, const spn_mark*);
  void (*show_gauge)(void* self, const spn_gauge*);
  void (*show_badge)(void* self, const spn_badge*);
  void (*show_goal)(void* self, const spn_goal*);
  void (*show_belonging)(void* self, const spn_belonging*);
  void (*show_offer)(void* self, const spn_offer*);
  void (*show_landmark)(void* self, const spn_landmark*);
  /* The last one shown is the one seen. A region's own is shown at SPN_PRIORITY_PREPARE, so weather
   * shows its sky later. */
  void (*show_sky)(void* self, spn_row sky SPN_OF(skies));

  /* During a preview or OnDescribe. */
  void (*show_path)(void* self, spn_points);
  void (*show_area)(void* self, spn_points);
  void (*show_line)(void* self, const spn_phrase*);
  void (*warn)(void* self, spn_row message SPN_OF(messages));
} spn_views;

/* The events that build a view and an answer. Their handlers change nothing and draw nothing. */
#define SPN_ON_VIEW "OnView"
typedef struct spn_on_view {
  spn_entity hero;
  /* Some of THINGS, STATUS, PACK, LANDMARKS and ASSETS. Show nothing of the others. */
  uint32_t parts SPN_BITS(SPN_VIEW_MAP);
  const spn_view* view; /* Its hero's place and its MAP part are up to date. */
} spn_on_view;

#define SPN_ON_DESCRIBE "OnDescribe"
typedef struct spn_on_describe {
  spn_entity hero;
  spn_entity subject; /* A belonging or a creature that the hero perceives; or else */
  spn_row row;        /* the row that was asked about. */
  spn_matchup matchup SPN_AMENDABLE;
} spn_on_describe;

#endif
