// The strings of a display that has no terminal: its keys are a script, and its clock pretends.
#pragma once

#include <functional>
#include <spinneret/display.hpp>

namespace spn::test {

struct PuppetStrings {
  // A key that is typed ahead can be read at once. Any other comes only when it is waited for
  // without limit. When the script runs out, the display is gone until it has more.
  void (*add_key)(void* self, Key, bool typed_ahead);
  void (*resize)(void* self, Point size);
  const Frame* (*frame)(void* self);
  int32_t (*frames_shown)(void* self);
  void (*add_key_later)(void* self, Key, int32_t milliseconds);  // From now, on its clock.
  void (*on_show)(void* self, const std::function<void()>*);
  const char* (*text)(void* self);  // Of the frame, a line a row.
  int32_t (*keys_left)(void* self);

  static constexpr auto type_name = "puppet/1";
};

class Puppet : public Service<PuppetStrings> {
 public:
  using Service::Service;

  void add_key(Key key, bool typed_ahead) const { call<&PuppetStrings::add_key>(key, typed_ahead); }
  void resize(Point size) const { call<&PuppetStrings::resize>(size); }
  const Frame& frame() const { return given(call<&PuppetStrings::frame>()); }
  int32_t frames_shown() const { return call<&PuppetStrings::frames_shown>(); }
  std::string text() const { return call<&PuppetStrings::text>(); }
  int32_t keys_left() const { return call<&PuppetStrings::keys_left>(); }
  void add_key_later(Key key, int32_t milliseconds) const {
    call<&PuppetStrings::add_key_later>(key, milliseconds);
  }
  void on_show(const std::function<void()>& listener) const {
    call<&PuppetStrings::on_show>(&listener);
  }
};

}  // namespace spn::test
