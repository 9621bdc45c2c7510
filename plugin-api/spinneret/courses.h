/* Many commands for one message, where the world is far away. A course is carried out beside the
 * world, and ends at the first thing that its player ought to see. The view follows as news. */
#ifndef SPINNERET_COURSES_H
#define SPINNERET_COURSES_H

#include <spinneret/view.h>

/* How each command of a course gets its target. */
typedef enum spn_steering {
  SPN_STEER_STEP,  /* One command, at `direction` from wherever the hero then is, if that is any. */
  SPN_STEER_STILL, /* The command as it is, again and again. */
  SPN_STEER_RUN,   /* Off in `direction`, and along a passage, until there is a choice to make. */
  SPN_STEER_WAY    /* The first tile of the path that answers `way`. */
} spn_steering;

typedef struct spn_course {
  spn_steering steering;
  spn_command command;
  spn_point direction;
  spn_question way;
  int32_t most; /* Commands. */
} spn_course;

/* Of the courses that have ended, as far as the view shows, since this was last asked for. */
typedef struct spn_course_news {
  bool under_way; /* Some have not ended. */
  int32_t given;  /* Commands that were accepted. */
  /* One did not begin, as its player had something to see or to confirm first. */
  bool dropped;
  spn_row refusal SPN_OF(messages); /* Why the rules would not let one begin, or SPN_NO_ROW. */
} spn_course_news;

typedef struct spn_course_keeper {
  void* self;
  /* Returns at once. It ends any course before it, as a submitted command does. */
  void (*set)(void* self, const spn_course*);
  void (*halt)(void* self);   /* Returns at once. */
  void (*settle)(void* self); /* Returns when all have ended. The view is then up to date. */
  spn_course_news (*news)(void* self);
} spn_course_keeper;

/* An interface that has this service need not wait for the reply to each step. */
#define SPN_COURSES "courses/1"
typedef struct spn_courses {
  void (*entrust)(void* self, const spn_course_keeper*); /* The keeper is copied. */
} spn_courses SPN_FOR(front);

#endif
