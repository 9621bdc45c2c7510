// A player that is a program. bot.h says what each call promises.
#pragma once

#include <spinneret/bot.h>

#include <spinneret/context.hpp>

namespace spn {

template <>
inline constexpr const char* name_of<spn_bot> = SPN_BOT;

class Bot : public Service<spn_bot> {
 public:
  using Service::Service;

  bool play(spn_bot_style style) const { return call<&spn_bot::play>(style); }
};

}  // namespace spn
