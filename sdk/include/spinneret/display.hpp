// Frames in, keys out. display.h says what each call promises.
#pragma once

#include <spinneret/display.h>

#include <spinneret/look.hpp>

namespace spn {

using Cell = spn_cell;
using Frame = spn_frame;
using Key = spn_key;

constexpr Key typed(char32_t character) { return static_cast<Key>(character); }
constexpr Key shifted(Key key) { return static_cast<Key>(key | SPN_KEY_SHIFT); }

template <>
inline constexpr const char* name_of<spn_display> = SPN_DISPLAY;

class Display : public Service<spn_display> {
 public:
  using Service::Service;

  bool open() const { return call<&spn_display::open>(); }
  void close() const { call<&spn_display::close>(); }
  Point size() const { return call<&spn_display::size>(); }
  int32_t columns(char32_t glyph) const { return call<&spn_display::columns>(glyph); }
  void show(const Frame& frame) const { call<&spn_display::show>(&frame); }
  Key read(int32_t milliseconds) const { return call<&spn_display::read>(milliseconds); }
  int64_t now() const { return call<&spn_display::now>(); }
};

}  // namespace spn
