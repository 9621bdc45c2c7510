/* A loader makes plugins of scripts. It is a library named after their extension, in a folder
 * called "loaders" wherever packs are looked for: loaders/lua.so serves each pack that has a
 * main.lua and no library. The host opens it only if such a pack is on.
 *
 * Each script is then a plugin in its own right, with its own id, names, dice and blame. */
#ifndef SPINNERET_LOADER_H
#define SPINNERET_LOADER_H

#include <spinneret/plugin.h>

/* What the pack's pack.json says, and where its script is. It lasts for the call. */
typedef struct spn_script {
  uint32_t size;
  const char *id, *version;
  spn_role role;
  const char* path;
} spn_script;

typedef struct spn_loader {
  uint32_t abi; /* SPN_ABI_VERSION */
  uint32_t size;
  /* NULL if memory has run out. A fault in the script is for `declare` to report. The descriptor
   * may start a larger struct, since spn_host.descriptor leads back to it. */
  const spn_plugin* (*open)(const spn_script*);
  void (*close)(const spn_plugin*); /* After every teardown. */
} spn_loader;

/* The one symbol a loader exports. */
#define SPN_LOADER_SYMBOL "spn_loader_descriptor"
#ifdef __cplusplus
#define SPN_EXPORT_LOADER \
  extern "C" __attribute__((visibility("default"))) const spn_loader spn_loader_descriptor
#else
#define SPN_EXPORT_LOADER \
  __attribute__((visibility("default"))) const spn_loader spn_loader_descriptor
#endif

#endif
