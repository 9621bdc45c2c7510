// Publishing a hero's assets. assets.h says what each call promises.
#pragma once

#include <spinneret/assets.h>

#include <spinneret/shapes/assets.hpp>
#include <spinneret/views.hpp>

namespace spn {

template <>
inline constexpr const char* name_of<spn_assets> = SPN_ASSETS;

class Assets : public Service<spn_assets> {
 public:
  using Service::Service;

  // The rest is generated from assets.h.
  void show(const Asset& asset) const { call<&spn_assets::show>(&asset); }
};

}  // namespace spn
