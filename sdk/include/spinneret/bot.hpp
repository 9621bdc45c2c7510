// A player that is a program. bot.h says what each call promises.
#pragma once

#include <spinneret/bot.h>

#include <spinneret/context.hpp>
#include <spinneret/shapes/bot.hpp>

namespace spn {

template <>
inline constexpr const char* name_of<spn_bot> = SPN_BOT;

class Bot : public Service<spn_bot> {
 public:
  using Service::Service;

  // The rest is generated from bot.h.
  bool play(spn_bot_style bot_style) const { return call<&spn_bot::play>(bot_style); }
};

}  // namespace spn
