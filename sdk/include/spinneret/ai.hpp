// What a monster has in mind. ai.h says what each call promises.
#pragma once

#include <spinneret/ai.h>

#include <spinneret/context.hpp>

namespace spn {

using Intent = spn_intent;

template <>
inline constexpr const char* name_of<Intent> = SPN_INTENT;

}  // namespace spn
