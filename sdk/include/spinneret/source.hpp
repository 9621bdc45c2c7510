// Who is to thank, or to blame.
#pragma once

#include <spinneret/source.h>

#include <spinneret/schema.hpp>
#include <spinneret/shapes/source.hpp>

namespace spn {

using Source = spn_source;

inline void describe(Fields<Source>& field) {
  field(&Source::actor, "actor");
  field(&Source::means, "means");
}

}  // namespace spn
