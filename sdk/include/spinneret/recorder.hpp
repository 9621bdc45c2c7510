// One recording that is being written. recorder.h says what each call promises.
#pragma once

#include <spinneret/recorder.h>

#include <spinneret/shapes/recorder.hpp>
#include <spinneret/tool.hpp>

namespace spn {

template <>
inline constexpr const char* name_of<spn_recorder> = SPN_RECORDER;

using Recorder = Service<spn_recorder>;

class Recording : private Recorder {
 public:
  Recording(const Recorder& recorder, const std::string& path, const World& world)
      : Recorder(recorder), raw_(call<&spn_recorder::open>(path.c_str(), world.raw())) {
    if (raw_ == nullptr) throw Failure("the recorder has failed");
  }
  Recording(const Recording&) = delete;
  Recording& operator=(const Recording&) = delete;
  // NOLINTNEXTLINE(bugprone-exception-escape): only a service that was never linked throws.
  ~Recording() { call<&spn_recorder::close>(raw_); }

  void follow(const World& world) const { call<&spn_recorder::follow>(raw_, world.raw()); }
  const char* write(spn_sealing sealing) const { return call<&spn_recorder::write>(raw_, sealing); }

 private:
  spn_recording* raw_;
};

}  // namespace spn
