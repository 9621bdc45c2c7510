// A recording to wind back and forth. reels.h says what each call promises.
#pragma once

#include <spinneret/reels.h>

#include <spinneret/shapes/reels.hpp>
#include <spinneret/tool.hpp>

namespace spn {

template <>
inline constexpr const char* name_of<spn_reels> = SPN_REELS;

class Reel : private Service<spn_reels> {
 public:
  Reel(const Context& tool, const std::string& path, int32_t seat = 0)
      : Service(tool), raw_(call<&spn_reels::open>(path.c_str(), seat, &extent_)) {
    if (raw_ == nullptr) throw Failure("the reel has failed");
  }
  Reel(const Reel&) = delete;
  Reel& operator=(const Reel&) = delete;
  // NOLINTNEXTLINE(bugprone-exception-escape): only a service that was never linked throws.
  ~Reel() { call<&spn_reels::close>(raw_); }

  const spn_reel_extent& extent() const { return extent_; }
  void show_at(const Seat& seat) const { call<&spn_reels::show_at>(raw_, seat.raw()); }
  int64_t find(int32_t turn) const { return call<&spn_reels::find>(raw_, turn); }
  // Throws the reason if it cannot.
  void wind(int64_t moment) const {
    if (const char* trouble = call<&spn_reels::wind>(raw_, moment)) throw Failure(trouble);
  }

 private:
  spn_reel_extent extent_{};
  spn_reel* raw_;
};

}  // namespace spn
