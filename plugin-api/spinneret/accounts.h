/* What map mechanics have cost and paid, for tools that weigh them. */
#ifndef SPINNERET_ACCOUNTS_H
#define SPINNERET_ACCOUNTS_H

#include <spinneret/types.h>

/* A component of a mechanism (see mechanics.h) that has worn a hero down or rewarded one. Wear is
 * booked to the mechanic that is its means, or whose firing raised the telegraph that is; a bounty,
 * to the one that claims its site. */
#define SPN_ACCOUNT "mechanics:account"
typedef struct spn_account {
  int64_t wear; /* In thousandths of the victim's greatest health. */
  int64_t gold;
  int64_t level_percent; /* Of a level's bar. */
  int64_t loot;          /* Lots rolled. */
} spn_account;

#endif
