/* A test maps a copy of this and fills the descriptor in, so its plugin can be written beside it.
 */
#include <stdint.h>

uint64_t spn_plugin_descriptor[16];
