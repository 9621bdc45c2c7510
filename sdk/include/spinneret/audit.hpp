// Checking state as it is saved and loaded. audit.h says what the host has checked already.
#pragma once

#include <spinneret/audit.h>

#include <spinneret/context.hpp>
#include <spinneret/shapes/audit.hpp>

namespace spn {

using OnAudit = spn_on_audit;

template <>
inline constexpr const char* name_of<OnAudit> = SPN_ON_AUDIT;

// A limit for a count that has no natural one. Two such can be added without overflow.
inline constexpr int32_t plenty = 1'000'000'000;

inline void insist(bool holds, const char* complaint) {
  if (!holds) throw Failure(complaint);
}

}  // namespace spn
