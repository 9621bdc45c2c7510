// Maps from ASCII. sketches.h says what each call promises.
#pragma once

#include <spinneret/sketches.h>

#include <spinneret/shapes/sketches.hpp>
#include <spinneret/tool.hpp>

namespace spn {

using LegendEntry = spn_legend_entry;
using Sketch = spn_sketch;

template <>
inline constexpr const char* name_of<spn_sketches> = SPN_SKETCHES;

class Sketches : public Service<spn_sketches> {
 public:
  using Service::Service;

  // Throws the reason if it cannot.
  void lay_out(const World& world, const Sketch& sketch) const {
    if (const char* reason = call<&spn_sketches::lay_out>(world.raw(), &sketch))
      throw Failure(reason);
  }
};

}  // namespace spn
