/* A cosmetic service that puts a view's nouns and phrases into words. What it returns is free of
 * control characters, and lasts until the next call. */
#ifndef SPINNERET_PROSE_H
#define SPINNERET_PROSE_H

#include <spinneret/look.h>

typedef enum spn_article { SPN_BARE, SPN_INDEFINITE, SPN_DEFINITE } spn_article;

#define SPN_PROSE "prose/1"
typedef struct spn_prose {
  const char* (*name)(void* self, const spn_noun*, spn_article);
  const char* (*say)(void* self, const spn_phrase*);
} spn_prose SPN_FOR(cosmetic);

#endif
