// Looks, nouns and messages.
#pragma once

#include <spinneret/look.h>

#include <spinneret/context.hpp>
#include <spinneret/shapes/look.hpp>

namespace spn {

using Colour = spn_colour;
using Look = spn_look;
using Message = spn_message;
using Noun = spn_noun;
using Phrase = spn_phrase;

template <>
inline constexpr const char* name_of<Look> = SPN_LOOK;
template <>
inline constexpr const char* name_of<Message> = SPN_MESSAGE;

inline Row affix_of(const Noun& noun) { return spn_noun_affix(&noun); }

inline Noun with_affix(Noun noun, Row affix) {
  spn_set_noun_affix(&noun, affix);
  return noun;
}

}  // namespace spn
