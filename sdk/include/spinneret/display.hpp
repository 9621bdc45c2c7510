// Frames in, keys out. display.h says what each call promises.
#pragma once

#include <spinneret/display.h>

#include <spinneret/look.hpp>
#include <spinneret/shapes/display.hpp>

namespace spn {

using Cell = spn_cell;
using Frame = spn_frame;
using Key = spn_key;

constexpr Key typed(char32_t character) { return static_cast<Key>(character); }
constexpr Key shifted(Key key) { return static_cast<Key>(key | SPN_KEY_SHIFT); }
constexpr Key pasted(char32_t character) { return static_cast<Key>(character | SPN_KEY_PASTED); }

constexpr Key moused(Key gesture, Point cell) {
  return static_cast<Key>(gesture + cell.x + cell.y * SPN_MOUSE_ROW);
}
// SPN_NO_KEY for a key of the keyboard.
constexpr Key gesture_of(Key key) { return static_cast<Key>(key - key % SPN_KEY_CLICK); }
constexpr Point cell_of(Key key) {
  const auto place = static_cast<int32_t>(key % SPN_KEY_CLICK);
  return {place % SPN_MOUSE_ROW, place / SPN_MOUSE_ROW};
}

template <>
inline constexpr const char* name_of<spn_display> = SPN_DISPLAY;

class Display : public Service<spn_display> {
 public:
  using Service::Service;

  // The rest is generated from display.h.
  bool open() const { return call<&spn_display::open>(); }
  void close() const { call<&spn_display::close>(); }
  Point size() const { return call<&spn_display::size>(); }
  int32_t columns(uint32_t glyph) const { return call<&spn_display::columns>(glyph); }
  void show(const Frame& frame) const { call<&spn_display::show>(&frame); }
  Key read(int32_t milliseconds) const { return call<&spn_display::read>(milliseconds); }
  int64_t now() const { return call<&spn_display::now>(); }
  void wake_on(int32_t descriptor) const { call<&spn_display::wake_on>(descriptor); }
};

}  // namespace spn
