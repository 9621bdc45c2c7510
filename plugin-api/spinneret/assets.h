/* Publishing a hero's assets: what it has to hand, such as a weapon, arrows, a talent or a perk. */
#ifndef SPINNERET_ASSETS_H
#define SPINNERET_ASSETS_H

#include <spinneret/view.h>

#define SPN_ASSETS "assets/1"
typedef struct spn_assets {
  /* During an OnView for SPN_VIEW_ASSETS. It joins the others that have its heading. */
  void (*show)(void* self, const spn_asset*);
} spn_assets;

#endif
