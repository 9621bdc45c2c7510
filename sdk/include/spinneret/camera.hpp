// Pictures of the game, taken off screen. camera.h says what each call promises.
#pragma once

#include <spinneret/camera.h>

#include <spinneret/display.hpp>
#include <spinneret/shapes/camera.hpp>

namespace spn {

template <>
inline constexpr const char* name_of<spn_camera> = SPN_CAMERA;

class Camera : public Service<spn_camera> {
 public:
  using Service::Service;

  // The rest is generated from camera.h.
  void resize(Point size) const { call<&spn_camera::resize>(size); }
  void roll() const { call<&spn_camera::roll>(); }
  std::string develop(spn_picture picture, const char* title) const {
    return &given(call<&spn_camera::develop>(picture, title));
  }
  void press(Key key) const { call<&spn_camera::press>(key); }
  std::string cast() const { return &given(call<&spn_camera::cast>()); }
};

}  // namespace spn
