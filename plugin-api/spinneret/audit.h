/* What state must hold to. It is checked before a save is written and after one is read, so rules
 * can trust whatever they load, and the game never writes a save that it would refuse.
 *
 * First the host holds each component to its description:
 *   an integer   is in its range, or has a name;
 *   a point      is within 10,000 of zero each way, and a roll within the limits of JSON's;
 *   a row        is of one of its tables;
 *   an entity    has been made and, until it is destroyed, has any loaded component named by `of`.
 * With SPN_FIELD_REQUIRED, a row is not SPN_NO_ROW and an entity exists. */
#ifndef SPINNERET_AUDIT_H
#define SPINNERET_AUDIT_H

#include <spinneret/types.h>

/* Then the host emits this, for what a description cannot say: that an index is inside its list, or
 * a tile on its map. A handler only reads. If something is amiss it calls spn_host.fail, and the
 * save is refused as damaged, or is not written. Maps and positions have been checked by
 * SPN_PRIORITY_AMEND. */
#define SPN_ON_AUDIT "OnAudit"
typedef struct spn_on_audit {
  bool loading; /* Otherwise it is about to be saved. */
} spn_on_audit;

#endif
