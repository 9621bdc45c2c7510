// Pieces of map drawn in ASCII. prefabs.h says what each call promises.
#pragma once

#include <spinneret/prefabs.h>

#include <spinneret/context.hpp>
#include <spinneret/shapes/prefabs.hpp>

namespace spn {

using Stencil = spn_stencil;
using StencilTile = spn_stencil_tile;

template <>
inline constexpr const char* name_of<spn_prefabs> = SPN_PREFABS;

class Prefabs : public Service<spn_prefabs> {
 public:
  using Service::Service;

  // The rest is generated from prefabs.h.
  Stencil stencil(Row prefab) const { return call<&spn_prefabs::stencil>(prefab); }
};

}  // namespace spn
