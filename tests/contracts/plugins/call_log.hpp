// What wrap_all tells the tests. Its build for each role provides this, as "wrap_front/1" and so
// on.
#pragma once

#include <cstdint>

namespace spn::wrap_all {

struct CallLog {
  // How often a slot, as "combat/1 harm", has been called.
  int64_t (*calls)(void* self, const char* slot);
  // How many of an event were emitted while no call to the service was passing through.
  int64_t (*emitted_outside)(void* self, const char* event, const char* service);
  // The sum of a field of the struct that a slot was passed, as "rewards/1 award", "gold".
  int64_t (*total)(void* self, const char* slot, const char* field);
};

}  // namespace spn::wrap_all
