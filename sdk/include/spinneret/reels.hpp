// A recording to wind back and forth. reels.h says what each call promises.
#pragma once

#include <spinneret/reels.h>

#include <spinneret/tool.hpp>

namespace spn {

template <>
inline constexpr const char* name_of<spn_reels> = SPN_REELS;

class Reels : public Service<spn_reels> {
 public:
  explicit Reels(const Context& tool) : Service(tool), tool_(tool) {}

  spn_reel_extent open(const std::string& path) const {
    return call<&spn_reels::open>(path.c_str());
  }
  int64_t find(int32_t turn) const { return call<&spn_reels::find>(turn); }
  World wind(int64_t commands) const {
    spn_world* world = call<&spn_reels::wind>(commands);
    if (world == nullptr) throw Failure("the recording cannot be wound there");
    return World::borrow(tool_, world);
  }

 private:
  Context tool_;
};

}  // namespace spn
